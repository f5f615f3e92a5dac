"""The part of marking that runs beside the student's code: ask, and note what comes back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fraudlesson.checks.bench import Bench, Trial
from fraudlesson.checks.outcomes import checked
from fraudlesson.personal import tidy_id

LONGEST_TEXT = 300


@dataclass(frozen=True)
class Observation:
    trials: list[Trial] | None  # one for each question; None if the answer did not finish
    identity: str | None = None  # the id that a personal task's data comes from

    def __repr__(self) -> str:
        """As a cell's value, this is all that leaves the student's process."""
        rows = [(each.outcome, each.error[:LONGEST_TEXT]) for each in self.trials or ()]
        return json.dumps([rows, self.identity])

    @classmethod
    def read(cls, text: str, questions: Sequence[str]) -> "Observation":
        """The student's code may have written `text`, so it is only ever taken as plain values."""
        rows, identity = json.loads(text)
        trials = rows and [
            Trial(question, checked(outcome), str(error))
            for question, (outcome, error) in zip(questions, rows, strict=True)
        ]
        return cls(trials or None, tidy_id(identity))


def observe(
    names: Mapping[str, Any],
    questions: Sequence[str],
    without: Sequence[str] = (),
    inputs: str = "",
    is_personal: bool = False,
) -> Observation:
    """Evaluate each question over the student's names, once `inputs` has made its data."""
    identity = tidy_id(names.get("student_id")) if is_personal else None
    if identity == "":
        return Observation(None, identity)
    try:
        bench = Bench({**names, "student_id": identity} if identity else names, without, inputs)
        return Observation([bench.attempt(question) for question in questions], identity)
    except KeyboardInterrupt:  # how nbgrader ends a slow cell; a traceback would show the key
        return Observation(None, identity)
