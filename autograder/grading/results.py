"""Where each student stands, from our records and the marks in the gradebook."""

from dataclasses import replace
from typing import Any

from autograder.grading import fingerprints, identities, records, tables
from autograder.grading.course import Course
from autograder.grading.gradebook import Book, Entry, read_book
from autograder.grading.key import Key
from autograder.grading.lateness import LatePolicy
from autograder.grading.people import Person, load_people, value_of
from autograder.grading.records import Notice
from autograder.grading.source import course_key
from autograder.grading.standing import Judge, Standing, Status, StudentResult, TaskResult
from autograder.wording import phrase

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
    typed = {who: identities.typed_ids(record.marks) for who, record in kept.items() if record}
    people = load_people(course)
    known = {who: _known_ids(who, entries[who], people.get(who)) for who in students}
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
            causes = (phrase("not_enrolled"),)
            everyone.append(Standing(replace(result, status="error", causes=causes)))
        elif record and (record.submission, record.key) == (submissions[student], key_digest):
            holds = [*record.holds, *exam_holds.get(student, ()), *notice.holds]
            # Without a sheet, the ids of a platform's students are simply not known.
            vouched = not exam_holds.get(student) and not (
                student in people and people[student].is_stand_in
            )
            remarks = identities.strange_ids(typed[student], known[student]) if vouched else []
            result = replace(result, late=notice.late, repairs=(*record.repairs, *remarks))
            everyone.append(judge.standing(result, entry, record, holds, accepted.get(student)))
        else:
            everyone.append(Standing(_not_run(result, entry, student in submissions, notice)))
    return everyone


def _known_ids(student: str, entry: Entry, person: Person | None) -> set[str]:
    stored = (getattr(entry.person, column, None) for column in ("email", "lms_user_id"))
    listed = map(value_of, person.keys if person else ())
    return identities.aliases([student, *filter(None, stored), *listed])


def _named(student: str, entry: Entry, max_score: float) -> StudentResult:
    columns = ("first_name", "last_name", "email", "lms_user_id")
    names: dict[str, Any] = {name: getattr(entry.person, name, None) or "" for name in columns}
    return StudentResult(student, "missing", max_score, **names)


def _not_run(result: StudentResult, entry: Entry, submitted: bool, notice: Notice) -> StudentResult:
    stale = () if entry.total is None else (phrase("earlier_score", score=f"{entry.total:g}"),)
    if submitted:
        return replace(result, status="review", causes=(phrase("not_run"), *stale))
    if notice.holds:
        return replace(result, status="review", causes=(*notice.holds, *stale))
    return replace(result, causes=(phrase("nothing"), *stale))
