"""Which column of a sheet takes the grades, and what a full mark is there."""

import math
import re
import unicodedata
from collections.abc import Collection

from autograder.errors import UserError
from autograder.intake.ledger import GradeColumn
from autograder.intake.sheets import Sheet, points_possible_line
from autograder.spelling import words

CANVAS_TITLE = re.compile(r"(?P<title>.*)[(\uff08](?P<id>[0-9]+)[)\uff09]", re.DOTALL)


def number(text: str) -> float | None:
    try:
        value = float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def spelled(grade: str | float) -> str:
    """One spelling for `4,50`, `4.5` and 4.5."""
    value = number(str(grade))
    return str(grade) if value is None else f"{value:g}"


def grade_column(
    sheet: Sheet, titles: Collection[str], wanted: str | None = None, maximum: float | None = None
) -> GradeColumn:
    """`titles` are the assignment's names; `wanted` and `maximum` come from the instructor."""
    index = _named(sheet, wanted) if wanted else _usual(sheet, titles)
    if sheet.platform == "moodle" and "scale" in sheet.columns:
        return GradeColumn(index, None, ".", _steps(sheet))
    stated = _stated_maxima(sheet, index)
    if maximum is None and (stated or sheet.platform != "plain"):
        maximum = _one_maximum(sheet, stated)
    return GradeColumn(index, maximum, _decimal_mark(sheet, stated.values()))


def _steps(sheet: Sheet) -> tuple[str, ...]:
    """Moodle writes a line break or three spaces between them."""
    line = sheet.rows[0].line
    steps = tuple(re.split(r"\s*\n\s*|\s{3,}", sheet.cell(line, "scale")))
    if len(steps) < 2:
        raise sheet.fault(line, "the scale has only one step. Use the sheet as it was downloaded.")
    return steps


def _names(header: str) -> set[str]:
    canvas = CANVAS_TITLE.fullmatch(header)
    return {words(header), *((words(canvas["title"]), canvas["id"]) if canvas else ())}


def _named(sheet: Sheet, wanted: str) -> int | None:
    found = [n for n, header in enumerate(sheet.header) if words(wanted) in _names(header)]
    if len(found) != 1:
        raise _choose(sheet, f'{len(found) or "no"} columns are called "{wanted}"', found)
    if found[0] in {n for role, n in sheet.columns.items() if role != "grade"}:
        raise _choose(sheet, f'the column "{wanted}" does not hold grades', [])
    return found[0]


def _usual(sheet: Sheet, titles: Collection[str]) -> int | None:
    if sheet.platform == "moodle" and "grade" not in sheet.columns:
        raise _choose(sheet, 'there is no "Grade" or "Calificación" column', [])
    # A roster's own "Grade" may be on any scale, unless the roster says which.
    if sheet.platform == "moodle" or {"grade", "maximum"} <= sheet.columns.keys():
        return sheet.columns["grade"]
    known = set(map(words, titles)) - {""}
    found = [n for n, header in enumerate(sheet.header) if known & _names(header)]
    if sheet.platform == "canvas" and not found:
        found = _canvas_assignments(sheet)
        if len(found) != 1 or any(sheet.at(row.line, found[0]) for row in sheet.rows):
            raise _choose(sheet, "no column has this assignment's name", found)
    if len(found) > 1:
        raise _choose(sheet, "several columns have this assignment's name", found)
    return found[0] if found else None


def _canvas_assignments(sheet: Sheet) -> list[int]:
    return [n for n, header in enumerate(sheet.header) if CANVAS_TITLE.fullmatch(header)]


def _choose(sheet: Sheet, cause: str, candidates: list[int]) -> UserError:
    shown = candidates or _canvas_assignments(sheet) or range(len(sheet.header))
    choices = ", ".join(f'"{sheet.header[n]}"' for n in shown)
    return UserError(f"In {sheet.name}, {cause}. Choose with --column, from: {choices}.")


def _stated_maxima(sheet: Sheet, index: int | None) -> dict[int, str]:
    if sheet.platform == "canvas":
        line = points_possible_line(sheet)
        return {} if line is None else {line: sheet.at(line, index)}
    return {row.line: cell for row in sheet.rows if (cell := sheet.cell(row.line, "maximum"))}


def _one_maximum(sheet: Sheet, stated: dict[int, str]) -> float:
    way_out = "Mend the sheet, or give the full mark with --maximum."
    maximum = None
    for line, text in stated.items():
        value = number(text)
        if value is None or value <= 0 or re.fullmatch(r"[0-9]{1,3}[.,]000", text):
            raise sheet.fault(line, f'"{text}" is not a clear maximum grade. {way_out}')
        if maximum not in (None, value):
            raise sheet.fault(line, f"the maximum is {text}, but {maximum:g} above. {way_out}")
        maximum = value
    if maximum is None:
        raise UserError(f"{sheet.name} does not say what the maximum grade is. {way_out}")
    return maximum


def _decimal_mark(sheet: Sheet, maxima: Collection[str]) -> str:
    comma = any("," in maximum for maximum in maxima)
    if sheet.platform == "moodle":
        # An English site would read 7,5 as 7, whichever Excel saved the sheet in between.
        comma = comma and words(sheet.header[sheet.columns["identifier"]]) == "identificador"
    elif sheet.platform == "plain":
        comma = comma or sheet.table.separator == ";"
    return "," if comma else "."
