"""What coming late costs under the course's policy."""

import math
from functools import cached_property
from typing import Any

from autograder.course.configuration import Course, inside
from autograder.errors import UserError
from autograder.intake.dates import DAY


class LatePolicy:
    """A share for each day begun; else nbgrader's plugin, if nbgrader has a due date."""

    def __init__(self, course: Course, has_due_date: bool) -> None:
        self.course, self.has_due_date = course, has_due_date

    def penalty(
        self, student: str, score: float, points: float, seconds_late: float
    ) -> float | None:
        if seconds_late and (percent := self.course.late_percent_per_day):
            return min(score, round(math.ceil(seconds_late / DAY) * points * percent / 100, 9))
        if not (seconds_late and self.has_due_date) or self._plugin is None:
            return None
        try:
            penalty = self._plugin.late_submission_penalty(student, score, seconds_late)
            return None if penalty is None else max(0.0, min(float(penalty), score))
        except Exception as error:
            raise UserError(f"The course's late penalty fails for {student}: {error!r}") from error

    @cached_property
    def _plugin(self) -> Any:
        config = self.course.config
        if not any(word in repr(config) for word in ("AssignLatePenalties", "penalty_method")):
            return None  # the default is no penalty, and nbgrader is slow to import
        from nbgrader.converters import Autograde
        from nbgrader.preprocessors import AssignLatePenalties

        try:
            with inside(self.course.root):
                step = AssignLatePenalties(parent=Autograde(config=config))
                step.init_plugin()
        except Exception as error:
            raise UserError(f"The course's late penalty cannot be loaded: {error}") from error
        return step.plugin_inst
