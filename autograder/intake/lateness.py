"""When each student handed in, and whom the platform calls late. Never from today's date."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from autograder.course.configuration import Course
from autograder.errors import UserError
from autograder.intake import dates
from autograder.intake.filing import TIMESTAMP, receipts
from autograder.intake.ledger import Extension, Ledger
from autograder.intake.status import Status, status_of
from autograder.storage import printable, write_whole
from autograder.wording import Phrase, phrase


@dataclass(frozen=True)
class Timing:
    """What the platform and the sheet say of one student's deadline."""

    status: Status = field(default_factory=Status)
    flagged: bool = False  # by Canvas, which does not say how late
    until: datetime | None = None  # their own due date, in UTC
    extra_seconds: float = 0.0
    time_is_guessed: bool = False  # the zone of their submission's time,
    until_is_guessed: bool = False  # and of their own due date

    def seconds_late(
        self, timestamp: datetime | None, duedate: datetime | None, granted: float
    ) -> float | None:
        """None if it is not known. `granted` is the extension in nbgrader's gradebook."""
        due, measured = self.until or duedate, self.status.seconds_late
        by_dates = (timestamp - due).total_seconds() if timestamp and due else None
        readings = (measured, by_dates if measured is None or self.until else None)
        known = [seconds for seconds in readings if seconds is not None]
        return max(0.0, min(known) - granted - self.extra_seconds) if known else None

    @property
    def is_unmeasured(self) -> bool:
        """Whether Moodle says late, and we cannot tell by how much."""
        return self.status.is_late and self.status.seconds_late is None

    @property
    def doubt(self) -> Phrase | None:
        """Why no penalty may rest on `seconds_late`."""
        is_measured = self.status.seconds_late is not None
        if self.status.text and not is_measured:
            return phrase("status_unclear", detail=self.status.text)
        # Two times of one sheet are in one zone, whichever it is.
        if self.time_is_guessed != self.until_is_guessed and (self.until or not is_measured):
            return phrase("zone_unknown")
        return None

    def shared_with(self, mates: Sequence["Timing"]) -> "Timing":
        """A group hands in once, so any member's extension is everyone's."""
        everyone = [self, *mates]
        measured = [x.status for x in everyone if x.status.seconds_late is not None]
        latest = max(everyone, key=lambda x: x.until or datetime.min)
        return replace(
            self,
            status=min(measured, key=lambda x: x.seconds_late or 0, default=self.status),
            until=latest.until,
            until_is_guessed=latest.until_is_guessed,
            extra_seconds=max(x.extra_seconds for x in everyone),
        )


def timings(ledger: Ledger) -> dict[str, Timing]:
    statuses, guessed, zone = {}, set(), ledger.zone
    if sheet := ledger.sheet:
        students = ledger.students_by_line
        statuses = {student: status_of(sheet, line) for line, student in students.items()}
        with suppress(UserError):  # dates that cannot be read have stamped nobody
            written = dates.read_dates(sheet, dates.written_in(sheet, "submitted"))
            guessed = {students.get(n) for n, at in written.items() if not (zone or at.tzinfo)}
    flagged = {who for who, work in ledger.hand_ins.items() if any(x.late for x in work.labels)}
    found: dict[str, Timing] = defaultdict(Timing)
    for who in statuses.keys() | flagged | ledger.extensions.keys():
        extension = ledger.extensions.get(who, Extension())
        until = extension.until
        found[who] = Timing(
            statuses.get(who, Status()),
            who in flagged,
            until and dates.in_utc(until, zone).replace(tzinfo=None),
            extension.seconds,
            who in guessed,
            bool(until and not (zone or until.tzinfo)),
        )
    return found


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
