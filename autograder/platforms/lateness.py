"""Who was late, from the sheet's dates and the platform's marks, never from today's date."""

from collections.abc import Collection
from datetime import datetime
from zoneinfo import ZoneInfo

from autograder.errors import UserError
from autograder.platforms import dates
from autograder.platforms.ledger import Ledger, Note
from autograder.platforms.sheets import Sheet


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
    times |= {row.line: None for row in sheet.rows if dates.has_extension(sheet, row)}
    assumed = times and has_due_date and not zone
    return times, [Note("zone_assumed", sheet.name, _local_zone())] if assumed else []


def _local_zone() -> str:
    return datetime.now().astimezone().tzname() or "?"


def late_students(ledger: Ledger, sheet: Sheet | None) -> Collection[str]:
    late = {who for who, work in ledger.hand_ins.items() if any(x.late for x in work.labels)}
    if sheet:
        lines = {row.line for row in sheet.rows if dates.marked_late(sheet, row)}
        late |= {student for line, student in ledger.students_by_line.items() if line in lines}
    return late
