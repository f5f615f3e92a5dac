"""What we keep about an assignment beside the gradebook, as versioned JSON files."""

from collections.abc import Mapping
from dataclasses import dataclass

from autograder.grading.course import Course


@dataclass(frozen=True)
class Notice:
    """What the learning platform's download says about a submission."""

    hold: str = ""  # a cause for review
    late: bool = False


def set_notices(course: Course, assignment: str, notices: Mapping[str, Notice]) -> None:
    """Replace the notices of these students; `Notice()` clears one. Call it before `grade`."""
    raise NotImplementedError
