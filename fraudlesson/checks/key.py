"""The answer key of a task, as hidden tests and the tutor hold it."""

from typing import NotRequired, TypedDict

from fraudlesson.checks.outcomes import Outcome

VERSION = 1


class KeyCriterion(TypedDict):
    name: str
    points: float
    cases: list[str]
    tolerance: NotRequired[float]
    expected: NotRequired[list[Outcome]]


class KeyMistake(TypedDict):
    id: str
    explanation: str
    # By criterion: what the mistake gives on its cases, or None where it does no harm.
    gives: NotRequired[list[list[Outcome] | None]]
    code: NotRequired[str]


class Key(TypedDict):
    """A personal key has code in place of outcomes, since they depend on who answers."""

    version: int
    title: str
    reread: str
    criteria: list[KeyCriterion]
    mistakes: list[KeyMistake]
    setup: NotRequired[str]
    solution: NotRequired[str]


def scaled(key: Key, worth: float | None) -> Key:
    """The key with its criteria sharing the cell's points in the same proportions."""
    if key["version"] > VERSION:
        raise ValueError("its key was written by a newer fraudlesson: upgrade this one")
    total = sum(each["points"] for each in key["criteria"])
    if worth is None or worth == total or not total:
        return key
    criteria = [each | {"points": each["points"] * worth / total} for each in key["criteria"]]
    return key | {"criteria": criteria}
