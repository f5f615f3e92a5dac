"""What we keep about an assignment beside the gradebook, as versioned JSON files.

A record is written once its submission has run. The gradebook's automatic scores and the
feedback are derived from the records, so a run that is killed is finished by the next.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograder import storage
from autograder.errors import UserError
from autograder.grading.course import Course
from autograder.grading.sitting import Mark
from autograder.wording import Phrase


@dataclass(frozen=True)
class Record:
    submission: str  # digests: of the student's files,
    key: str  # of the instructor's cells,
    setup: str  # and of the rest that bears on a score; empty if the run must be tried again
    error: Phrase | None
    holds: list[Phrase]
    repairs: list[Phrase]
    marks: list[Mark]
    blank: dict[str, list[str]]
    timestamp: str  # the text of timestamp.txt
    # Manual marks given before the student changed the answer: notebook, grade_id, mark.
    earlier_marks: list[tuple[str, str, float]] = field(default_factory=list)
    machine: str = ""  # a digest of the machine, if it is blamed for a hold


@dataclass(frozen=True)
class Notice:
    """What the learning platform's download says about a submission."""

    holds: tuple[Phrase, ...] = ()  # causes for review
    late: bool = False


@dataclass(frozen=True)
class Acceptance:
    """The instructor's word that these causes do not hold back this submission."""

    submission: str
    causes: list[Phrase]

    def lifts(self, cause: Phrase) -> bool:
        # Version 1 had these two phrases for what is now told by the control.
        was_setup = any(_code(old) in ("setup_fails", "setup_stopped") for old in self.causes)
        return cause in self.causes or (was_setup and _code(cause) in ("solution_fails", "refused"))


def _code(cause: Phrase) -> str:
    what = cause.fields["what"] if cause.code == "within" else cause
    return what.code if isinstance(what, Phrase) else ""


def succeed(
    previous: Record, record: Record, manual: Mapping[tuple[str, str], float]
) -> tuple[Record, list[tuple[str, str]]]:
    """The new record, noting the manual marks that were given to other work; and their cells."""
    work = {(mark.notebook, mark.id): mark.work for mark in previous.marks}
    if not record.setup:  # the run failed, so keep what the marks were given to
        marks = [replace(m, work=work.get((m.notebook, m.id), "")) for m in record.marks]
        record = replace(record, marks=marks)
    resubmitted = previous.submission != record.submission or not previous.setup
    changed = [
        name
        for mark in (record.marks if resubmitted else ())
        if (name := (mark.notebook, mark.id)) in manual and work.get(name, mark.work) != mark.work
    ]
    earlier = [old for old in previous.earlier_marks if old[:2] not in changed]
    earlier += [(*name, manual[name]) for name in changed]
    return replace(record, earlier_marks=earlier), changed


def load_record(course: Course, assignment: str, student: str) -> Record | None:
    try:
        return storage.load(_record_file(course, assignment, student), Record)
    except storage.NewerVersion:
        raise
    except UserError:
        return None  # grading the submission again makes a new one


def save_record(course: Course, assignment: str, student: str, record: Record) -> None:
    storage.save(_record_file(course, assignment, student), record)


def _record_file(course: Course, assignment: str, student: str) -> Path:
    return course.state(assignment) / "students" / f"{student}.json"


def load_notices(course: Course, assignment: str) -> dict[str, Notice]:
    return storage.load(course.state(assignment) / "notices.json", dict[str, Notice]) or {}


def set_notices(course: Course, assignment: str, notices: Mapping[str, Notice]) -> None:
    """Replace the notices of these students; `Notice()` clears one. Call it before `grade`."""
    with course.lock():
        merged = load_notices(course, assignment) | dict(notices)
        kept = {student: notice for student, notice in merged.items() if notice != Notice()}
        storage.save(course.state(assignment) / "notices.json", kept)


def load_acceptances(course: Course, assignment: str) -> dict[str, Acceptance]:
    return storage.load(course.state(assignment) / "accepted.json", dict[str, Acceptance]) or {}


def save_acceptances(course: Course, assignment: str, accepted: dict[str, Acceptance]) -> None:
    storage.save(course.state(assignment) / "accepted.json", accepted)
