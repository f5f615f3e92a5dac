"""Where each student stands, from our records and the marks in the gradebook."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from autograder.grading.course import Course

Status = Literal["graded", "review", "missing", "error"]


@dataclass(frozen=True)
class TaskResult:
    id: str  # the grade_id, unique within its notebook
    title: str
    points: float
    earned: float | None  # None while it awaits a mark; provisional unless the student is graded
    comment: str = ""  # typed in Formgrader
    mistake: str | None = None
    message: str = ""  # Markdown from the student's process: untrusted
    notebook: str = ""


@dataclass(frozen=True)
class StudentResult:
    student: str
    status: Status
    max_score: float
    score: float | None = None  # after the late penalty; None unless graded
    cause: str = ""
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_user_id: str = ""
    repairs: tuple[str, ...] = ()
    timestamp: datetime | None = None  # UTC
    late: bool = False
    seconds_late: float = 0.0  # 0 when the platform says "late" and gives no time
    penalty: float = 0.0
    tasks: tuple[TaskResult, ...] = ()
    feedback: tuple[Path, ...] = ()


def read_results(course: Course, assignment: str) -> list[StudentResult]:
    """Everyone in the gradebook or in submitted/, by id."""
    raise NotImplementedError
