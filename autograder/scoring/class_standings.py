"""Where everyone in a class stands: from records, the gradebook and what the platform says."""

from collections.abc import Mapping
from dataclasses import replace

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.intake.lateness import late_students
from autograder.intake.ledger import Ledger
from autograder.plugins import Sitter, plugins_for
from autograder.roster.ids import value_of
from autograder.roster.register import Person, Register
from autograder.scoring.acceptances import load_acceptances
from autograder.scoring.book import Book, StudentRows
from autograder.scoring.penalties import LatePolicy
from autograder.scoring.records import Record
from autograder.scoring.results import Standing, StudentResult
from autograder.scoring.sitting import typed_ids
from autograder.scoring.standing import Referee
from autograder.wording import Phrase, phrase


def standings(
    course: Course, key: Key, ledger: Ledger, current: Mapping[str, Record | None], book: Book
) -> list[Standing]:
    """`current` has everyone who handed in, with their record unless it is out of date."""
    students = sorted((set(book.entries) | set(current)) - course.excluded)
    entries = {student: book.entries.get(student, StudentRows()) for student in students}
    sitters = _sitters(course, key, entries, current)
    platform_holds, late = ledger.holds(), late_students(ledger)
    accepted = load_acceptances(course, key.name)
    referee = Referee(course, key, book.duedate, LatePolicy(course))
    enrols = course.option("create_student", True, "Autograde")
    everyone = []
    for student, entry in entries.items():
        result, holds = _named(student, entry, key.max_score), platform_holds[student]
        if student in current and not entry.person and not enrols:
            causes = (phrase("not_enrolled"),)
            everyone.append(Standing(replace(result, status="error", causes=causes)))
        elif record := current.get(student):
            holds = [*record.holds, *sitters[student].holds, *holds]
            repairs = (*record.repairs, *sitters[student].remarks)
            result = replace(result, late=student in late, repairs=repairs)
            everyone.append(referee.standing(result, entry, record, holds, accepted.get(student)))
        else:
            everyone.append(Standing(_not_run(result, entry, student in current, holds)))
    return everyone


def _sitters(
    course: Course,
    key: Key,
    entries: Mapping[str, StudentRows],
    current: Mapping[str, Record | None],
) -> dict[str, Sitter]:
    """With what the course has to say of the ids that they typed, if its tasks are personal."""
    people, sitters = Register.load(course).people, {}
    for student, entry in entries.items():
        record, person = current.get(student), people.get(student, Person())
        stored = (getattr(entry.person, column, None) for column in ("email", "lms_user_id"))
        own = [student, *filter(None, stored), *map(value_of, person.keys)]
        typed = typed_ids(record.marks) if record else set()
        sitters[student] = Sitter(own, typed, student in people and person.is_stand_in)
    if any(sitter.typed_ids for sitter in sitters.values()):
        for plugin in plugins_for(*key.sources):
            plugin.review_ids(sitters, is_whole_class=True)
    return sitters


def _named(student: str, entry: StudentRows, max_score: float) -> StudentResult:
    first, last, email = (
        getattr(entry.person, x, "") or "" for x in ("first_name", "last_name", "email")
    )
    return StudentResult(student, "missing", max_score, name=f"{first} {last}".strip(), email=email)


def _not_run(
    result: StudentResult, entry: StudentRows, submitted: bool, holds: list[Phrase]
) -> StudentResult:
    stale = () if entry.total is None else (phrase("earlier_score", score=f"{entry.total:g}"),)
    if submitted:
        return replace(result, status="review", causes=(phrase("not_run"), *stale))
    if holds:
        return replace(result, status="review", causes=(*holds, *stale))
    return replace(result, causes=(phrase("nothing"), *stale))
