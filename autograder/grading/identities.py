"""Checking the student ids typed into a personal exam against the class."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any


def normal(name: str) -> str:
    return "".join(name.casefold().split())


def aliases(student: str, person: Any) -> set[str]:
    """Whatever a student could fairly type as their id."""
    names = [student, person.email, person.lms_user_id] if person else [student]
    whole = {normal(name) for name in names if name}
    return (whole | {name.partition("@")[0] for name in whole}) - {""}


def identity_holds(
    typed: Mapping[str, Collection[str]], known: Mapping[str, set[str]]
) -> dict[str, list[str]]:
    """The causes for review, by student. An id's one rightful owner is never held."""
    owners, users = defaultdict(set), defaultdict(set)
    for student, names in known.items():
        for name in names:
            owners[name].add(student)
    for student, identities in typed.items():
        for identity in identities:
            users[identity].add(student)
    holds = defaultdict(list)
    for identity, students in sorted(users.items()):
        rightful = owners[identity]
        rivals = students & rightful or students
        for student in students:
            if rightful and student not in rightful:
                holds[student].append(f"the exam id '{identity}' belongs to {_some(rightful)}")
            elif len(rivals) > 1 and normal(student) != identity:
                others = _some(rivals - {student})
                holds[student].append(f"the exam id '{identity}' is also used by {others}")
    for student, identities in typed.items():
        if len(identities) > 1:
            holds[student].append(f"uses several exam ids: {_some(identities)}")
    return holds


def _some(names: Collection[str]) -> str:
    return ", ".join(sorted(names)[:3]) + (" and others" if len(names) > 3 else "")
