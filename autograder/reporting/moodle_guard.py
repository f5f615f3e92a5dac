"""Moodle skips a row whose grade has changed there since the row's Last modified (grade).

That protects what a teacher has entered, but an upload of ours is such a change too.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone

from autograder.errors import UserError
from autograder.intake import dates
from autograder.intake.grade_columns import spelled
from autograder.intake.ledger import Ledger
from autograder.intake.sheets import Sheet
from autograder.spelling import words
from autograder.storage import digest

LAST_ZONE = timezone(timedelta(hours=-12))
STAMP = re.compile(r"[0-9-]{10}T[0-9:]{8}\+00:00")


def stamps(sheet: Sheet, ledger: Ledger) -> dict[int, str]:
    """By line, a time between the row's last change and the download, that any Moodle can read.

    Moodle's own is in the teacher's language and zone, and it reads it in English and its own.
    The submission's time counts because a feedback file starts a grade with that time.
    """
    downloaded, zone = ledger.sheet_saved or datetime.now(UTC), ledger.zone
    latest: dict[int, datetime] = {}
    for role in ("graded", "submitted"):
        written = dates.written_in(sheet, role)
        moments = dict.fromkeys(written, downloaded)
        with suppress(UserError):
            for line, moment in dates.read_dates(sheet, written).items():
                bound = dates.in_utc(moment, zone or LAST_ZONE)
                moments[line] = bound if zone or moment.tzinfo else min(bound, downloaded)
        latest |= {line: max(at, latest.get(line, at)) for line, at in moments.items()}
    return {line: moment.isoformat(timespec="seconds") for line, moment in latest.items()}


@dataclass(frozen=True)
class Offered:
    """The grades that we have written into each worksheet, and that may have been uploaded."""

    grades: dict[str, dict[str, str]] = field(default_factory=dict)  # by worksheet, by student
    last: str = ""

    def worksheet_of(self, sheet: Sheet) -> str:
        """A name that changes only when Moodle's grades do."""
        times = dates.written_in(sheet, "graded")
        if any(map(STAMP.fullmatch, times.values())):  # one that we filled, given back
            return self.last
        rows = (
            (sheet.cell(line, "identifier"), words(at), spelled(sheet.cell(line, "grade")))
            for line, at in times.items()
        )
        return digest(sorted(rows))

    def is_overruled(self, worksheet: str, student: str, ours: str, theirs: str) -> bool:
        """Whether Moodle has a grade that is not from us, after we gave the one we still give."""
        given = [each.get(student) for name, each in self.grades.items() if name != worksheet]
        return ours in given and theirs not in ("", *given)
