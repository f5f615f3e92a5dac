"""The answer key of a task, as hidden tests and the tutor hold it."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from fraudlesson.checks.bench import bench_after
from fraudlesson.checks.outcomes import Outcome


class Criterion(TypedDict):
    name: str
    points: float
    cases: list[str]
    tolerance: NotRequired[float]
    expected: NotRequired[list[Outcome]]


class Mistake(TypedDict):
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
    criteria: list[Criterion]
    mistakes: list[Mistake]
    setup: NotRequired[str]
    solution: NotRequired[str]


def outcomes_of(
    code: str, key: Key, names: Mapping[str, Any], without: Sequence[str] = ()
) -> list[list[Outcome]]:
    """Run an answer cell, then every case of every criterion."""
    bench = bench_after(code, names, without, key.get("setup", ""))
    return [
        [bench.attempt(case).outcome for case in criterion["cases"]]
        for criterion in key["criteria"]
    ]
