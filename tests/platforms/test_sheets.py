import io
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from support.platforms import CANVAS, table

from autograder.errors import UserError
from autograder.intake.dates import submission_times
from autograder.intake.grade_columns import grade_column
from autograder.intake.sheets import read_sheet
from autograder.reporting.filled_sheet import fill
from autograder.scoring.results import StudentResult

SPANISH = [
    [
        "Identificador",
        "Nombre completo",
        "Número de ID",
        "Calificación",
        "Calificación máxima",
        "X",
    ],
    ["Participante11", "Ñu, Uno", "007", "", "10,00", "=1+1"],
    ["Participante 12", "Ñu, Dos", "008", "6,50", "10,00", "dos\nlíneas"],
]


def as_csv(rows, separator=",", encoding="utf-8", before=""):
    lines = (separator.join(f'"{cell}"' for cell in row) for row in rows)
    return (before + "\r\n".join(lines)).encode(encoding)


def as_xlsx(rows):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Notes"])
    students = workbook.create_sheet("Class")
    for row in rows:
        students.append(row)
    workbook.save(saved)
    return saved.getvalue()


def filled(data, scores, name="sheet.csv", **options):
    sheet = read_sheet(name, data.encode() if isinstance(data, str) else data)
    results = {
        row.line: StudentResult(row.name, "missing" if score is None else "graded", 8, score)
        for row, score in zip(sheet.rows, scores, strict=True)
    }
    return fill(sheet, grade_column(sheet, ["ps1"], **options), "ps1", results)


@pytest.mark.parametrize(
    "data",
    [
        as_csv(SPANISH, ",", "utf-8-sig"),
        as_csv(SPANISH, ";", "cp1252"),
        as_csv(SPANISH, "\t", "utf-16"),
        as_csv(SPANISH, ";", before="sep=;\r\n"),
        as_csv(SPANISH, ";", before="Notas, grupo A\r\n;;\r\n"),
        as_csv([SPANISH[0], [""] * 6, *SPANISH[1:], [""] * 6]),
        as_csv([[*row, ""] for row in SPANISH]),
    ],
)
def test_a_worksheet_goes_back_as_moodle_imports_it_however_it_was_saved(data):
    result = filled(data, [6, None])
    assert result.data.decode("utf-8-sig") == (
        "Identificador,Nombre completo,Número de ID,Calificación,Calificación máxima,X\r\n"
        'Participante11,"Ñu, Uno",007,"7,50","10,00",=1+1\r\n'
        'Participante 12,"Ñu, Dos",008,"6,50","10,00","dos\nlíneas"\r\n'
    )
    assert [note.kind for note in result.notes] == ["grade_kept"]


def test_a_worksheet_saved_as_a_workbook_goes_back_as_csv():
    rows = [SPANISH[0][:5], ["Participante11", "Uno", 7, None, 10]]
    result = filled(as_xlsx(rows), [6], "Notas.xlsx")
    assert (result.name, table(result.data)[0]["Calificación"]) == ("Notas.csv", "7.50")


def test_an_english_site_gets_a_decimal_point_from_a_spanish_excel():
    result = filled("Identifier;Grade;Maximum grade\nParticipant 1;;10,00", [6])
    assert table(result.data)[0]["Grade"] == "7.50"


def test_zero_is_a_grade_and_no_score_is_a_blank():
    result = filled("ID,Name\n1,A\n2,B\n", [0, None])
    assert [row["ps1"] for row in table(result.data)] == ["0.00", ""]


def test_canvas_changes_one_cell_and_leaves_the_rest():
    result = filled(CANVAS, [4, 8, None])
    expected = table(CANVAS.replace("4.50,,", "4.50,7.00,").encode())
    assert table(result.data) == expected
    assert [note.kind for note in result.notes] == ["grade_locked", "grade_kept"]


def test_an_unclear_canvas_column_is_asked_for():
    renamed = CANVAS.replace("ps1", "Homework")
    with pytest.raises(UserError, match=r'--column.*"Quiz \(70\)", "Homework \(71\)"'):
        filled(renamed, [4, 4, 4])
    for wanted in ("71", "homework", "Homework (71)"):
        assert table(filled(renamed, [4, 4, 4], wanted=wanted).data)[2]["Homework (71)"] == "7.00"


def test_a_roster_keeps_its_form_and_its_own_grades():
    result = filled("Grupo Ñ\nNIA;APELLIDOS;Nota\n007;Ñu;9\n".encode("cp1252"), [6.5])
    assert result.data.decode("cp1252") == "Grupo Ñ\r\nNIA;APELLIDOS;Nota;ps1\r\n007;Ñu;9;6,50\r\n"
    result = filled(
        as_xlsx([["NIA", "Nota", "X"], [7, None, "=B2*2"]]), [6], wanted="nota", maximum=10
    )
    rows = openpyxl.load_workbook(io.BytesIO(result.data))["Class"].values
    assert list(rows) == [("NIA", "Nota", "X"), (7, 7.5, "=B2*2")]


@pytest.mark.parametrize("written", ["001007", "1007", "1007.0", " 1007 ", "'01007", "1.007"])
def test_ids_survive_a_spreadsheet(written):
    assert list(read_sheet("r.csv", f"ID,Name\n{written},A".encode()).rows[0].ids) == ["id:1007"]


def test_footnotes_errors_and_row_numbers_are_not_ids():
    data = b"ID,NIA,Correo\n1,#REF!,a@example.edu\n2,12,\n,Printed on Monday 5,\nTotal,2,"
    assert [list(row.ids) for row in read_sheet("r.csv", data).rows] == [
        ["email:a@example.edu"],
        ["id:12"],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no column of student ids"),
        ("Nombre,Apellidos\nA,B", "never matched by name alone"),
        ("ID,Name\n", "lists no student"),
        ("ID,Name\n007,A\n7,B", "row 2: the id 007 is also in row 3"),
        ("ID;Name\n1,23457E+11;A", "rounded the id"),
        ('ID,Name\n1,"A\n2,B\n', "cannot be read as CSV"),
        ("Identifier,Grade,Maximum grade\nParticipant 1,,n/a", "not a clear maximum"),
        ("Identifier,Grade\nParticipant 1,", "--maximum"),
        ("Identifier,Grade,Scale\nParticipant 1,,Pass", "only one step"),
        (b"PK\x03\x04 cut short", "Excel workbook"),
        (b"\xd0\xcf\x11\xe0", r"old \.xls"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(UserError, match=cause):
        filled(text, [1])


def times(*dates):
    rows = [["ID", "Fecha de entrega"], *([n, date] for n, date in enumerate(dates))]
    return list(submission_times(read_sheet("r", as_csv(rows)), ZoneInfo("Europe/Madrid")).values())


@pytest.mark.parametrize(
    "date",
    [
        "Tuesday, 17 March 2026, 6:05 PM",
        "Tuesday, March 17, 2026, 6:05 PM",
        "martes, 17 de marzo de 2026, 18:05",
        "17 mar. 2026, 6:05 p.\u00a0m.",
        "17/03/2026 18:05",
        "3/17/26 18:05",
        "2026-03-17T17:05:00Z",
        "46098,753472222",
    ],
)
def test_dates(date):
    assert times(date, "-") == [datetime(2026, 3, 17, 17, 5, tzinfo=UTC)]


def test_a_date_is_never_guessed():
    assert times("02/03/2026 10:00", "17/03/2026 10:00")[0].month == 3
    with pytest.raises(UserError, match="day first or month first"):
        times("02/03/2026 10:00")
    with pytest.raises(UserError, match="is not a date"):
        times("Tuesday 10:00")
