"""Where each student stands, from our records and the marks in the gradebook."""

from dataclasses import replace
from typing import Any

from autograder.grading import fingerprints, identities, records, tables
from autograder.grading.course import Course
from autograder.grading.gradebook import Book, Entry, read_book
from autograder.grading.key import Key
from autograder.grading.lateness import LatePolicy
from autograder.grading.records import Notice, Record
from autograder.grading.source import course_key
from autograder.grading.standing import Judge, Standing, Status, StudentResult, TaskResult

__all__ = ["Status", "StudentResult", "TaskResult", "read_results", "standings"]


def read_results(course: Course, assignment: str) -> list[StudentResult]:
    """Everyone in the gradebook or in submitted/, by id."""
    assignment = course.assignment(assignment)
    key = course_key(course, assignment)
    with tables.transaction(course.db_url) as db:
        book = read_book(db, assignment)
    submissions = fingerprints.of_submissions(course, assignment)
    return [each.result for each in standings(course, assignment, key, book, submissions)]


def standings(
    course: Course, assignment: str, key: Key, book: Book, submissions: dict[str, str]
) -> list[Standing]:
    """`submissions` has the digest of each student's folder."""
    students = sorted((set(book.entries) | set(submissions)) - course.excluded)
    entries = {student: book.entries.get(student, Entry()) for student in students}
    kept = {student: records.load_record(course, assignment, student) for student in submissions}
    typed = {student: _typed_ids(record) for student, record in kept.items() if record}
    known = {student: identities.aliases(student, entries[student].person) for student in students}
    exam_holds = identities.identity_holds(typed, known)
    notices = records.load_notices(course, assignment)
    accepted = records.load_acceptances(course, assignment)
    judge = Judge(course, assignment, key, book.duedate, LatePolicy(course))
    key_digest = fingerprints.of_key(key)
    enrols = course.option("create_student", True, "Autograde")
    everyone = []
    for student, entry in entries.items():
        record, notice = kept.get(student), notices.get(student, Notice())
        result = _named(student, entry, key.max_score)
        if student in submissions and not entry.person and not enrols:
            cause = "is not in the gradebook, and the course sets Autograde.create_student = False"
            everyone.append(Standing(replace(result, status="error", cause=cause)))
        elif record and (record.submission, record.key) == (submissions[student], key_digest):
            holds = [*record.holds, *exam_holds.get(student, ()), *filter(None, [notice.hold])]
            result = replace(result, late=notice.late, repairs=tuple(record.repairs))
            everyone.append(judge.standing(result, entry, record, holds, accepted.get(student)))
        else:
            everyone.append(Standing(_not_run(result, entry, student in submissions, notice)))
    return everyone


def _typed_ids(record: Record) -> set[str]:
    verdicts = (mark.verdict for mark in record.marks if mark.verdict)
    return {identities.normal(verdict.identity or "")[:128] for verdict in verdicts} - {""}


def _named(student: str, entry: Entry, max_score: float) -> StudentResult:
    columns = ("first_name", "last_name", "email", "lms_user_id")
    names: dict[str, Any] = {name: getattr(entry.person, name, None) or "" for name in columns}
    return StudentResult(student, "missing", max_score, **names)


def _not_run(result: StudentResult, entry: Entry, submitted: bool, notice: Notice) -> StudentResult:
    stale = "" if entry.total is None else f"; the gradebook still has an earlier {entry.total:g}"
    if submitted:
        cause = "not graded since the submission or the tests changed: run `autograder grade`"
        return replace(result, status="review", cause=cause + stale)
    if notice.hold:
        return replace(result, status="review", cause=notice.hold + stale)
    return replace(result, cause="nothing was handed in" + stale)
