"""The instructor's own sheet with the grades in it, in the form that their platform imports."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePath

from autograder.intake.grade_columns import spelled
from autograder.intake.ledger import GradeColumn, Note
from autograder.intake.sheets import Sheet
from autograder.intake.spreadsheets import Place, csv_bytes, workbook_bytes
from autograder.scoring.results import StudentResult
from autograder.spelling import words

NOT_FOR_CANVAS = ("group", "extension", "extra_days")  # it would make an assignment of each


@dataclass(frozen=True)
class Filled:
    name: str
    data: bytes
    notes: list[Note]
    grades: dict[int, str]  # by line, all that we have written


def fill(
    sheet: Sheet,
    column: GradeColumn,
    title: str,
    results: Mapping[int, StudentResult],
    stamps: Mapping[int, str] | None = None,
) -> Filled:
    """`results` and Moodle's `stamps` are by line. `title` heads the column if it is a new one."""
    changes: dict[Place, str | float] = {}
    if stamps and "graded" in sheet.columns:
        changes |= {(line, sheet.columns["graded"]): stamp for line, stamp in stamps.items()}
    index = column.index
    if index is None:
        index = max(n for row in sheet.table.rows for n, cell in enumerate(row) if cell.strip()) + 1
        changes[sheet.header_line, index] = title
    notes, grades = [], {}
    excused = ("ex", "n a") if sheet.platform == "canvas" else ("ex",)
    for line, result in results.items():
        there, grade = sheet.at(line, index).strip("-"), _scaled(sheet, column, result)
        if words(there) in excused or words(sheet.cell(line, "changeable")) == "no":
            is_news = grade is not None or words(there) != "n a"
            notes += [Note("grade_locked", result.student)] * is_news
        elif grade is None:
            notes += [Note("grade_kept", result.student, there)] if there else []
        else:
            changes[line, index], grades[line] = grade, spelled(grade)
            if there and spelled(there) != spelled(grade):
                notes.append(Note("grade_changed", result.student, f"{there} → {spelled(grade)}"))
    if column.steps:
        notes.append(Note("scale", sheet.name, _cut_offs(column.steps)))
    return Filled(*_saved(sheet, changes, column.decimal_mark), notes, grades)


def _saved(sheet: Sheet, changes: Mapping[Place, str | float], mark: str) -> tuple[str, bytes]:
    if sheet.platform == "plain" and sheet.table.worksheet:
        return sheet.name, workbook_bytes(sheet.data, sheet.table.worksheet, changes)
    rows = _changed_rows(sheet, changes, mark)
    if sheet.platform == "plain":
        return sheet.name, csv_bytes(rows, sheet.table.separator, sheet.table.encoding)
    return f"{PurePath(sheet.name).stem}.csv", _for_import(sheet, rows)


def _scaled(sheet: Sheet, column: GradeColumn, result: StudentResult) -> str | float | None:
    if result.score is None or not result.max_score:
        return None
    share = result.score / result.max_score
    if steps := column.steps:  # evenly spaced, and a tie goes up
        return steps[int(round(min(share, 1) * (len(steps) - 1), 9) + 0.5)]
    maximum = column.maximum or result.max_score
    grade = round(share * maximum, 2)
    # Moodle refuses a grade above its maximum, which extra credit can reach.
    return min(grade, maximum) if sheet.platform == "moodle" else grade


def _cut_offs(steps: tuple[str, ...]) -> str:
    starts = (100 * max(0, n - 0.5) / (len(steps) - 1) for n in range(len(steps)))
    return ", ".join(f"{step} ≥ {start:.3g} %" for step, start in zip(steps, starts, strict=True))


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
    unwanted = NOT_FOR_CANVAS if sheet.platform == "canvas" else ()
    dropped = {sheet.columns.get(role) for role in unwanted}
    if not any(sheet.cell(row.line, "comments") for row in sheet.rows):
        dropped.add(sheet.columns.get("comments"))  # with Moodle's guard off, a blank erases one
    kept = [n for n in range(width) if n not in dropped]
    body = (row for row in rows[sheet.header_line + 1 :] if any(map(str.strip, row)))
    # Canvas reads decimal commas in its other columns only beside semicolons.
    separator = ";" if (sheet.platform, sheet.table.separator) == ("canvas", ";") else ","
    return csv_bytes([[row[n] for n in kept] for row in (sheet.header, *body)], separator)
