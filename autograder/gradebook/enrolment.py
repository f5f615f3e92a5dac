"""The register's students in nbgrader's gradebook."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from autograder.course.configuration import Course
from autograder.gradebook import tables
from autograder.gradebook.posting import read_book
from autograder.gradebook.tables import open_gradebook
from autograder.roster.ids import bare_id
from autograder.roster.register import Register
from autograder.scoring.book import Book


def enrol(db: sa.Connection, register: Register, students: Collection[str]) -> None:
    """Add those who are new, and fill in blanks only: the instructor may have typed the rest."""
    enrolled = {row.id: row for row in db.execute(tables.student.select())}
    tables.insert(db, tables.student, [{"id": who} for who in students if who not in enrolled])
    changes = {}
    for student in students:
        person = register.people[student]
        other_ids = [each for each in person.values("id") if each != bare_id(student)]
        ours = {
            "first_name": person.name or None,  # whole: where a name divides is anybody's guess
            "email": next(iter(person.values("email")), None),
            "lms_user_id": next(iter(person.values("canvas") + other_ids), None),
        }
        theirs = {column: getattr(enrolled.get(student), column, None) for column in ours}
        if getattr(enrolled.get(student), "last_name", None):
            ours["first_name"] = None
        if (merged := {column: theirs[column] or ours[column] for column in ours}) != theirs:
            changes[student] = merged
    tables.update(db, tables.student, changes)


def transfer(course: Course, assignment: str, register: Register, moves: Mapping[str, str]) -> None:
    """Give submissions, with their marks and comments, to the students they turn out to be by."""
    with tables.transaction(course.db_url) as db:
        enrol(db, register, set(moves.values()))
        book = read_book(db, assignment)
    for old, new in moves.items():
        if _submission(book, old) and _submission(book, new):
            with open_gradebook(
                course
            ) as gradebook:  # the instructor has removed one of the folders
                gone = new if course.submitted(old, assignment).exists() else old
                gradebook.remove_submission(assignment, gone)
    with tables.transaction(course.db_url) as db:
        rows = {row: {"student_id": moves[old]} for old in moves if (row := _submission(book, old))}
        tables.update(db, tables.submission, rows)


def dismiss(course: Course, register: Register, students: Collection[str]) -> None:
    """Remove those of these stand-ins who have no submission left."""
    with tables.transaction(course.db_url) as db:
        busy = set(db.scalars(sa.select(tables.submission.c.student_id)))
        for student in set(students) - busy:
            db.execute(tables.student.delete().where(tables.student.c.id == student))
            register.forget(student)


def forget_times(db: sa.Connection, assignment: str, students: Collection[str]) -> None:
    book = read_book(db, assignment)
    rows = {row: {"timestamp": None} for student in students if (row := _submission(book, student))}
    tables.update(db, tables.submission, rows)


def _submission(book: Book, student: str) -> str | None:
    entry = book.entries.get(student)
    return entry.submission.id if entry and entry.submission else None
