"""The instructor's own sheet with the grades in it, in the form that their platform imports."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from autograder.intake.grade_columns import number
from autograder.intake.ledger import GradeColumn, Note
from autograder.intake.sheets import Sheet
from autograder.intake.spreadsheets import Place, csv_bytes, workbook_bytes
from autograder.scoring.results import StudentResult
from autograder.spelling import words


@dataclass(frozen=True)
class Filled:
    name: str
    data: bytes
    notes: list[Note]


def fill(
    sheet: Sheet, column: GradeColumn, title: str, results: Mapping[int, StudentResult]
) -> Filled:
    """`results` are by line. `title` heads the column if it is a new one."""
    changes: dict[Place, str | float] = {}
    index = column.index
    if index is None:
        index = max(n for row in sheet.table.rows for n, cell in enumerate(row) if cell.strip()) + 1
        changes[sheet.header_line, index] = title
    notes = []
    for line, result in results.items():
        there, grade = sheet.at(line, index).strip("-"), _scaled(sheet, column, result)
        if words(there) == "ex" or words(sheet.cell(line, "changeable")) == "no":
            notes.append(Note("grade_locked", result.student))
        elif grade is None:
            notes += [Note("grade_kept", result.student, there)] if there else []
        else:
            changes[line, index] = grade
            if there and number(there) != grade:
                notes.append(Note("grade_changed", result.student, f"{there} → {grade:g}"))
    if sheet.platform != "plain":
        rows = _changed_rows(sheet, changes, column.decimal_mark)
        return Filled(f"{PurePath(sheet.name).stem}.csv", _for_import(sheet, rows), notes)
    if sheet.table.worksheet:
        return Filled(sheet.name, workbook_bytes(sheet.data, sheet.table.worksheet, changes), notes)
    rows = _changed_rows(sheet, changes, column.decimal_mark)
    return Filled(sheet.name, csv_bytes(rows, sheet.table.separator, sheet.table.encoding), notes)


def _scaled(sheet: Sheet, column: GradeColumn, result: StudentResult) -> float | None:
    if result.score is None or not result.max_score:
        return None
    maximum = column.maximum or result.max_score
    grade = round(result.score / result.max_score * maximum, 2)
    # Moodle refuses a grade above its maximum, which extra credit can reach.
    return min(grade, maximum) if sheet.platform == "moodle" else grade


def _changed_rows(sheet: Sheet, changes: Mapping[Place, str | float], mark: str) -> list[list[str]]:
    rows = [list(row) for row in sheet.table.rows]
    width = max([len(sheet.header), *(index + 1 for _, index in changes)])
    for row in rows[sheet.header_line :]:
        row += [""] * (width - len(row)) if row else []
    for (line, index), value in changes.items():
        rows[line][index] = value if isinstance(value, str) else f"{value:.2f}".replace(".", mark)
    return rows


def _for_import(sheet: Sheet, rows: list[list[str]]) -> bytes:
    """Both platforms want UTF-8, the header on the first line, and rows as wide as it is."""
    width = max(n for n, title in enumerate(sheet.header) if title) + 1
    body = (row[:width] for row in rows[sheet.header_line + 1 :] if any(map(str.strip, row)))
    # Canvas reads decimal commas in its other columns only beside semicolons.
    separator = ";" if (sheet.platform, sheet.table.separator) == ("canvas", ";") else ","
    return csv_bytes([sheet.header[:width], *body], separator)
