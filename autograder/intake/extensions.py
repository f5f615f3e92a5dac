"""The extensions and own due dates that an instructor has written in their sheet."""

from autograder.intake import dates
from autograder.intake.ledger import Extension
from autograder.intake.sheets import Sheet
from autograder.spelling import words

NONE = ("", "0", "no", "none", "n a")


def read_extensions(sheet: Sheet) -> dict[int, Extension] | None:
    """By line; None if the sheet has no column for them."""
    # Moodle's own Due date is already allowed for in its Status.
    roles = ("extension", "extra_days", *(["due"] if sheet.platform == "plain" else []))
    present = [role for role in roles if role in sheet.columns]
    found: dict[int, Extension] = {}
    for role in reversed(present):
        cells = {row.line: sheet.cell(row.line, role) for row in sheet.rows}
        unit = " days" if role == "extra_days" else ""
        until = {}
        for line, text in cells.items():
            if words(text) in NONE:
                continue
            if seconds := dates.duration(text) or dates.duration(text + unit):
                found[line] = Extension(seconds=seconds)
            else:
                until[line] = text
        advice = ', or as "2 days"'
        for line, moment in dates.read_dates(sheet, until, dates.END_OF_DAY, advice).items():
            found[line] = Extension(until=moment)
    return found if present else None
