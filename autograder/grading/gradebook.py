"""Reading and writing an assignment's rows in bulk. Manual marks are read and never written."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from autograder.errors import UserError
from autograder.grading import tables as t
from autograder.grading.course import Course
from autograder.grading.sitting import CellName
from autograder.grading.sync import add_missing_rows

NO_RESPONSE = "No response."  # nbgrader's words


@dataclass
class Entry:
    """One student's rows for one assignment."""

    person: Any = None
    submission: Any = None
    notebooks: dict[str, Any] = field(default_factory=dict)
    grades: dict[CellName, Any] = field(default_factory=dict)
    comments: dict[CellName, Any] = field(default_factory=dict)

    @property
    def total(self) -> float | None:
        """The score that `nbgrader export` shows, or None if nothing has been scored."""
        scores = [earned(row, row.auto_score) for row in self.grades.values()]
        if all(score is None for score in scores):
            return None
        penalty = sum(row.late_submission_penalty or 0 for row in self.notebooks.values())
        return max(0.0, sum(score or 0 for score in scores) - float(penalty))


@dataclass(frozen=True)
class Book:
    assignment_id: str
    duedate: datetime | None
    entries: dict[str, Entry]


@dataclass(frozen=True)
class Posting:
    """What the gradebook should say about one submission."""

    timestamp: datetime | None
    scores: dict[CellName, float | None]
    unconfirmed: Collection[CellName]  # manual marks given to an earlier submission
    blank: Collection[CellName]
    penalties: dict[str, float | None]


def earned(row: Any, automatic: float | None) -> float | None:
    """A manual mark beats the automatic one, and extra credit adds to either."""
    if row is None:
        return automatic
    score = automatic if row.manual_score is None else row.manual_score
    return None if score is None else float(score + (row.extra_credit or 0))


def check_due_date(course: Course, assignment: str) -> None:
    """We take a short name for an assignment; nbgrader makes a second assignment of it."""
    with t.transaction(course.db_url) as db:
        dated = {row.name for row in db.execute(t.assignment.select()) if row.duedate}
    strays = [name for name in dated - {*course.assignments()} if assignment.startswith(name)]
    if strays and assignment not in dated:
        raise UserError(
            f"The due date is set on '{strays[0]}', which has no notebooks. Set it again with "
            f"`nbgrader db assignment add {assignment} --duedate ...`, or drop it with "
            f"`nbgrader db assignment remove {strays[0]}`."
        )


def read_book(db: sa.Connection, assignment: str) -> Book:
    entries = {row.id: Entry(row) for row in db.execute(t.student.select())}
    head = db.execute(t.assignment.select().where(t.assignment.c.name == assignment)).first()
    if head is None:
        return Book("", None, entries)
    ours = t.submission.c.assignment_id == head.id
    for row in db.execute(t.submission.select().where(ours)):
        entries.setdefault(row.student_id, Entry()).submission = row
    handed = t.submitted_notebook.c
    joined = (
        ours,
        handed.assignment_id == t.submission.c.id,
        handed.notebook_id == t.notebook.c.id,
    )
    notebooks = sa.select(t.submitted_notebook, t.submission.c.student_id, t.notebook.c.name)
    owners = {}
    for row in db.execute(notebooks.where(*joined)):
        entries[row.student_id].notebooks[row.name] = row
        owners[row.id] = (entries[row.student_id], row.name)
    for table, rows_of in ((t.grade, "grades"), (t.comment, "comments")):
        query = sa.select(table, t.base_cell.c.name).where(
            t.notebook.c.assignment_id == head.id,
            t.base_cell.c.notebook_id == t.notebook.c.id,
            table.c.cell_id == t.base_cell.c.id,
        )
        for row in db.execute(query):
            if row.notebook_id in owners:
                entry, notebook = owners[row.notebook_id]
                getattr(entry, rows_of)[notebook, row.name] = row
    return Book(head.id, head.duedate, entries)


def enrol(db: sa.Connection, book: Book, students: Iterable[str]) -> bool:
    """Make sure that these students' submissions have rows. Says whether any was added."""
    entries = {student: book.entries.get(student, Entry()) for student in students}
    t.insert(db, t.student, [{"id": name} for name, entry in entries.items() if not entry.person])
    rows = [
        {"id": t.new_id(), "assignment_id": book.assignment_id, "student_id": student}
        for student, entry in entries.items()
        if not entry.submission
    ]
    if rows:
        t.insert(db, t.submission, rows)
        add_missing_rows(db, book.assignment_id)
    return bool(rows)


def post(db: sa.Connection, book: Book, postings: dict[str, Posting]) -> None:
    """Write whatever differs."""
    times, penalties, grades, comments = {}, {}, {}, {}
    for student, posting in postings.items():
        entry = book.entries[student]
        if posting.timestamp != entry.submission.timestamp:
            times[entry.submission.id] = {"timestamp": posting.timestamp}
        for notebook, row in entry.notebooks.items():
            if (penalty := posting.penalties.get(notebook)) != row.late_submission_penalty:
                penalties[row.id] = {"late_submission_penalty": penalty}
        for name, row in entry.grades.items():
            score = posting.scores.get(name)
            needs = name in posting.unconfirmed or (score is None and row.manual_score is None)
            if (score, needs) != (row.auto_score, row.needs_manual_grade):
                grades[row.id] = {"auto_score": score, "needs_manual_grade": needs}
        for name, row in entry.comments.items():
            if (note := NO_RESPONSE if name in posting.blank else None) != row.auto_comment:
                comments[row.id] = {"auto_comment": note}
    t.update(db, t.submission, times)
    t.update(db, t.submitted_notebook, penalties)
    t.update(db, t.grade, grades)
    t.update(db, t.comment, comments)


def ask_to_confirm(db: sa.Connection, rows: Iterable[Any]) -> None:
    """Make Formgrader show these manual marks as needing a look."""
    t.update(db, t.grade, {row.id: {"needs_manual_grade": True} for row in rows})
