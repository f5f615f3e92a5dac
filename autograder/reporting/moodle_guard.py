"""Moodle skips a row whose grade has changed there since the row's Last modified (grade).

That protects what a teacher has entered, but an upload of ours is such a change too.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, timezone
from itertools import takewhile

from autograder.errors import UserError
from autograder.intake import dates
from autograder.intake.grade_columns import spelled
from autograder.intake.ledger import Ledger
from autograder.intake.sheets import Sheet
from autograder.roster.ids import kind_of
from autograder.roster.mentions import Row
from autograder.spelling import words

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
class Offer:
    """A grade that we wrote into a worksheet, and that may have been uploaded."""

    grade: str
    over: str  # Moodle's grade in that worksheet,
    changed: str  # and when it said that this was last changed
    run: int = field(default=0, compare=False)  # counts the sheets that we have filled


Offers = dict[str, list[Offer]]  # oldest first, by participant: blind marking changes our ids


@dataclass(frozen=True)
class Proposal:
    """A grade for one row, beside our offers before and since Moodle's last known change to it."""

    offer: Offer
    before: list[Offer]
    since: list[Offer]

    @property
    def is_overruled(self) -> bool:
        """Whether Moodle has had this grade from us, and now holds another."""
        grade, over = self.offer.grade, self.offer.over
        return bool(self.before) and self.before[-1].grade == grade and over not in ("", grade)

    @property
    def pending(self) -> list[str]:
        """The grades whose upload would have changed the row since this worksheet."""
        return [offer.grade for offer in self.since if offer.grade != offer.over]


def participant(row: Row) -> str:
    return next((key for key in row.ids if kind_of(key) == "moodle"), f"line:{row.line}")


def propose(sheet: Sheet, grades: Mapping[int, str], offers: Offers) -> dict[int, Proposal]:
    """By line, for every row."""
    run = 1 + max((offer.run for history in offers.values() for offer in history), default=0)
    rows = {}
    for row in sheet.rows:
        history, changed = offers.get(participant(row), []), sheet.cell(row.line, "graded")
        shown = Offer("", spelled(sheet.cell(row.line, "grade")), words(changed))
        if history and STAMP.fullmatch(changed):  # a sheet that we filled, given back
            shown = history[-1]
        rows[row.line] = replace(shown, grade=grades.get(row.line, ""), run=run), history
    # A reopened attempt looks as if it had never had a grade, but other rows show the upload.
    arrived = (
        old.run
        for offer, history in rows.values()
        for old in _split(offer, history, 0).before[-1:]
        if old.over != old.grade == offer.over
    )
    uploaded = max(arrived, default=0)
    return {line: _split(offer, history, uploaded) for line, (offer, history) in rows.items()}


def _split(offer: Offer, history: list[Offer], uploaded: int) -> Proposal:
    def is_past(old: Offer) -> bool:
        return old.run <= uploaded or (old.over, old.changed) != (offer.over, offer.changed)

    before = list(takewhile(is_past, history))
    return Proposal(offer, before, history[len(before) :])
