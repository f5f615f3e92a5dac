"""A simulated class's work as Moodle hands it over: a ZIP and a grading worksheet."""

from collections.abc import Collection, Mapping
from pathlib import Path

from autograder.demo.classroom import student_id
from autograder.demo.faults import Upload
from autograder.intake.spreadsheets import csv_bytes
from autograder.packing import write_zip

FIRST_PARTICIPANT = 5200
HEADERS = {
    "en": "Identifier,Full name,Email address,Status,Grade,Maximum Grade,"
    "Last modified (submission),Last modified (grade),Feedback comments",
    "es": "Identificador,Nombre completo,Dirección de correo,Estado,Calificación,"
    "Calificación máxima,Última modificación (entrega),Última modificación (calificación),"
    "Comentarios de retroalimentación",
}
WORDS = {
    "en": {
        "participant": "Participant ",
        "student": "Student",
        "maximum": "10.00",
        "missing": "No submission|-",
        "on time": "Submitted for grading|Friday, 16 October 2026, 6:20 PM",
        "late": "Submitted for grading - 9 hours 6 mins late|Saturday, 17 October 2026, 9:05 AM",
    },
    "es": {
        "participant": "Participante",
        "student": "Estudiante",
        "maximum": "10,00",
        "missing": "Sin entrega|-",
        "on time": "Enviado para calificar|viernes, 16 de octubre de 2026, 18:20",
        "late": "Enviado para calificar - 9 horas 6 minutos después|"
        "sábado, 17 de octubre de 2026, 09:05",
    },
}


def write_download(path: Path, work: Mapping[int, Upload], lang: str) -> None:
    """`work` has each student's files, by the student's number."""
    files = (
        (f"{_name(number, lang)}_{FIRST_PARTICIPANT + number}_assignsubmission_file/{name}", data)
        for number, own in work.items()
        for name, data in own.items()
    )
    write_zip(path, files)


def write_worksheet(
    path: Path, work: Mapping[int, Upload], late: Collection[int], lang: str
) -> None:
    say = WORDS[lang]
    rows = [HEADERS[lang].split(",")]
    for number, files in work.items():
        state = "missing" if not files else "late" if number in late else "on time"
        status, date = say[state].split("|")
        who = [f"{say['participant']}{FIRST_PARTICIPANT + number}", _name(number, lang)]
        rows.append(
            [*who, f"{student_id(number)}@example.edu", status, "", say["maximum"], date, "-", ""]
        )
    path.write_bytes(csv_bytes(rows))


def _name(number: int, lang: str) -> str:
    return f"{WORDS[lang]['student']} {number:02}"
