"""Where everyone in a class stands: from records, the gradebook and what the platform says."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.intake.lateness import timings
from autograder.intake.ledger import Ledger
from autograder.plugins import Sitter, plugins_for
from autograder.roster.ids import value_of
from autograder.roster.register import Person, Register
from autograder.scoring.acceptances import load_acceptances
from autograder.scoring.book import Book, StudentRows
from autograder.scoring.groups import credited, is_one_work
from autograder.scoring.penalties import LatePolicy
from autograder.scoring.records import Record
from autograder.scoring.results import Standing, StudentResult
from autograder.scoring.sitting import typed_ids
from autograder.scoring.standing import Referee
from autograder.wording import Phrase, phrase, some


def standings(
    course: Course, key: Key, ledger: Ledger, current: Mapping[str, Record | None], book: Book
) -> list[Standing]:
    """`current` has everyone who handed in, with their record unless it is out of date."""
    students = sorted((set(book.entries) | set(current)) - course.excluded)
    entries = {student: book.entries.get(student, StudentRows()) for student in students}
    sitters = _sitters(course, key, entries, current)
    holds, absences, timing = ledger.holds(), ledger.absences(), timings(ledger)
    current = {who: record for who, record in current.items() if who not in absences}
    results = {student: _named(student, entry, key.max_score) for student, entry in entries.items()}
    authors: dict[str, str] = {}
    for group, listed in ledger.groups.items():
        members = [member for member in listed if member in entries]
        handed_in = [member for member in members if member in current]
        if is_one_work(handed_in, ledger.hand_ins):
            author = handed_in[0]
            authors |= dict.fromkeys(members, author)
            results[author] = replace(results[author], group=group)
            timing[author] = timing[author].shared_with([timing[member] for member in members])
        elif handed_in:
            names = some(handed_in, 8)
            absences |= dict.fromkeys(members, phrase("group_undecided", students=names))
            for member in handed_in:
                holds[member].append(phrase("group_differs", students=names))

    accepted = load_acceptances(course, key.name)
    referee = Referee(course, key, book.duedate, LatePolicy(course, book.duedate is not None))
    enrols = course.option("create_student", True, "Autograde")

    @cache
    def standing(student: str) -> Standing:
        result, entry = results[student], entries[student]
        if authors.get(student, student) != student:
            return credited(standing(authors[student]), result, entry)
        if student in current and not entry.person and not enrols:
            return Standing(replace(result, status="error", causes=(phrase("not_enrolled"),)))
        if not (record := current.get(student)):
            absence = absences.get(student, phrase("nothing"))
            return Standing(_not_run(result, entry, student in current, holds[student], absence))
        sitter = sitters[student]
        return referee.standing(
            replace(result, repairs=(*record.repairs, *sitter.remarks)),
            entry,
            record,
            [*record.holds, *sitter.holds, *holds[student]],
            accepted.get(student),
            timing[student],
        )

    return list(map(standing, students))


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
    result: StudentResult, entry: StudentRows, submitted: bool, holds: list[Phrase], absence: Phrase
) -> StudentResult:
    stale = () if entry.total is None else (phrase("earlier_score", score=f"{entry.total:g}"),)
    if submitted:
        return replace(result, status="review", causes=(phrase("not_run"), *stale))
    if holds:
        return replace(result, status="review", causes=(*holds, *stale))
    return replace(result, causes=(absence, *stale))
