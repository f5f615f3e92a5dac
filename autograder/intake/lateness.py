"""When each student handed in, and whom the platform calls late. Never from today's date."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.configuration import Course
from autograder.errors import UserError
from autograder.intake import dates
from autograder.intake.filing import TIMESTAMP, receipts
from autograder.intake.ledger import Ledger, Note
from autograder.intake.sheets import Sheet
from autograder.roster.mentions import Row
from autograder.spelling import words
from autograder.storage import printable, write_whole

LATE = {"late", "despues", "tarde", "retraso", "retrasada"}
EXTENDED = {"extension", "prorroga", "ampliacion"}


def read_times(
    sheet: Sheet, zone: str | None, has_due_date: bool
) -> tuple[dict[int, datetime | None], list[Note]]:
    """By line. A date that cannot be read stops the run only if it could cost points."""
    try:
        named = ZoneInfo(zone) if zone else None
    except (KeyError, ValueError, OSError) as error:
        raise UserError(f'"{zone}" is not a time zone. Write one like Europe/Madrid.') from error
    try:
        times: dict[int, datetime | None] = {**dates.submission_times(sheet, named)}
    except UserError as error:
        if has_due_date:
            raise
        return {}, [Note("dates_unread", sheet.name, str(error))]
    # nbgrader's due date knows nothing of an extension granted on the platform.
    times |= {row.line: None for row in sheet.rows if has_extension(sheet, row)}
    assumed = times and has_due_date and not zone
    return times, [Note("zone_assumed", sheet.name, _local_zone())] if assumed else []


def _local_zone() -> str:
    return datetime.now().astimezone().tzname() or "?"


def marked_late(sheet: Sheet, row: Row) -> bool:
    return sheet.platform == "moodle" and bool(LATE & _status(sheet, row))


def has_extension(sheet: Sheet, row: Row) -> bool:
    return bool(EXTENDED & _status(sheet, row)) and not marked_late(sheet, row)


def is_draft(sheet: Sheet, row: Row) -> bool:
    return sheet.platform == "moodle" and bool({"draft", "borrador"} & _status(sheet, row))


def _status(sheet: Sheet, row: Row) -> set[str]:
    return set(words(sheet.cell(row.line, "status")).split())


def late_students(ledger: Ledger) -> set[str]:
    late = {who for who, work in ledger.hand_ins.items() if any(x.late for x in work.labels)}
    if sheet := ledger.sheet:
        lines = {row.line for row in sheet.rows if marked_late(sheet, row)}
        late |= {student for line, student in ledger.students_by_line.items() if line in lines}
    return late


def stamp(folder: Path, moment: datetime | None, *, overwrite: bool) -> bool:
    """Give nbgrader the time of submission. False if it has another, and that one stays."""
    path = folder / TIMESTAMP
    text = f"{moment:%Y-%m-%d %H:%M:%S.%f} UTC" if moment else ""
    before = path.read_text(errors="replace") if path.exists() else ""
    if before != text and before and not overwrite:
        return False
    if before != text:
        write_whole(path, text.encode()) if text else path.unlink()
    return True


def stamped_time(course: Course, assignment: str, student: str) -> datetime | None:
    """From timestamp.txt, in UTC. Raises Unreadable, with the cause, rather than guess."""
    data = receipts(course.submitted(student, assignment)).get(TIMESTAMP, b"")
    text = printable(data.decode(json.detect_encoding(data), errors="replace"))
    return dates.read_timestamp(text, course.option("timezone", "UTC", "Exchange"))
