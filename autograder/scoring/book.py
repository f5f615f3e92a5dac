"""What the gradebook says of an assignment, what it is to say, and how points add up."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from autograder.course.key import CellName


@dataclass
class StudentRows:
    """One student's rows for one assignment."""

    person: Any = None
    submission: Any = None
    notebooks: dict[str, Any] = field(default_factory=dict)
    grades: dict[CellName, Any] = field(default_factory=dict)
    comments: dict[CellName, Any] = field(default_factory=dict)

    @property
    def total(self) -> float | None:
        """The score that `nbgrader export` shows, or None if nothing has been scored."""
        scores = [earned(row, row.auto_score) for row in self.grades.values()]
        if all(score is None for score in scores):
            return None
        penalty = sum(row.late_submission_penalty or 0 for row in self.notebooks.values())
        return total(scores, float(penalty))


@dataclass(frozen=True)
class Book:
    assignment_id: str
    duedate: datetime | None
    entries: dict[str, StudentRows]


@dataclass(frozen=True)
class Posting:
    """What the gradebook should say about one submission."""

    timestamp: datetime | None
    scores: dict[CellName, float | None]
    unconfirmed: Collection[CellName]  # manual marks given to an earlier submission
    blank: Collection[CellName]
    penalties: dict[str, float | None]


def earned(row: Any, automatic: float | None) -> float | None:
    """A manual mark beats the automatic one, and extra credit adds to either."""
    if row is None:
        return automatic
    score = automatic if row.manual_score is None else row.manual_score
    return None if score is None else float(score + (row.extra_credit or 0))


def total(scores: Iterable[float | None], penalty: float) -> float:
    return round(max(0.0, sum(score or 0.0 for score in scores) - penalty), 9)
