"""Checking the student ids typed into a personal exam against the class."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from autograder.grading.sitting import Mark
from autograder.spelling import bare_id
from autograder.wording import Phrase, phrase, some

LONGEST_ID = 128


def normal(name: str) -> str:
    """Two ids that are the same like this get the same exam."""
    return "".join(name.casefold().split())


def typed_ids(marks: Iterable[Mark]) -> set[str]:
    verdicts = (mark.verdict for mark in marks if mark.verdict)
    return {normal(verdict.identity or "")[:LONGEST_ID] for verdict in verdicts} - {""}


def aliases(ids: Iterable[str]) -> set[str]:
    """Whatever a student who has these ids and addresses could fairly type."""
    whole = set(map(normal, ids))
    return (whole | {name.partition("@")[0] for name in whole}) - {""}


def foreign_ids(typed: Collection[str], own: Collection[str]) -> list[str]:
    """`0071` is the same id as `71`, since a spreadsheet may have dropped the zeros."""
    return sorted(each for each in typed if bare_id(each) not in map(bare_id, own))


def strange_ids(typed: Collection[str], own: Collection[str]) -> list[Phrase]:
    """An id that nobody else owns or uses brings data of its own, so a typo costs nothing."""
    return [phrase("id_of_nobody", id=identity) for identity in foreign_ids(typed, own)]


def identity_holds(
    typed: Mapping[str, Collection[str]], known: Mapping[str, set[str]]
) -> dict[str, list[Phrase]]:
    """The causes for review, by student. An id's one rightful owner is never held."""
    owners, near_owners, users = defaultdict(set), defaultdict(set), defaultdict(set)
    for student, names in known.items():
        for name in names:
            owners[name].add(student)
            near_owners[bare_id(name)].add(student)
    for student, identities in typed.items():
        for identity in identities:
            users[identity].add(student)
    holds = defaultdict(list)
    for identity, students in sorted(users.items()):
        rightful = owners[identity] or near_owners[bare_id(identity)]
        rivals = students & rightful or students
        for student in students:
            if rightful and student not in rightful:
                holds[student].append(phrase("id_of_another", id=identity, students=_few(rightful)))
            elif len(rivals) > 1 and normal(student) != identity:
                others = _few(rivals - {student})
                holds[student].append(phrase("id_shared", id=identity, students=others))
    for student, identities in typed.items():
        if len(identities) > 1:
            holds[student].append(phrase("several_ids", ids=_few(identities)))
    return holds


def _few(names: Collection[str]) -> str | Phrase:
    return some(sorted(names), 3)
