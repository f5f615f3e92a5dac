"""Grading a whole class."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from autograder.grading.course import Course
from autograder.grading.results import StudentResult


@dataclass(frozen=True)
class Change:
    student: str
    before: float
    after: float | None  # None when the student no longer has a score


@dataclass(frozen=True)
class Summary:
    assignment: str
    results: list[StudentResult]
    changed: list[Change]
    ran: int
    skipped: int


def grade(
    course: Course,
    assignment: str,
    students: Collection[str] | None = None,
    jobs: int | None = None,
    confined: bool = True,
    force: bool = False,
    on_progress: Callable[[int, int], None] | None = None,
) -> Summary:
    """Grade what changed. `on_progress` gets how many are done and how many there are to do.

    Without a course: `key.read_key(source_folder) -> Key` (`Key.sources` is for the Runner),
    `marking.mark(key, submission_folder, runner) -> Marked`,
    `collect.find_notebooks(folder) -> list[Found]`; `sync.sync(course, assignment) -> Key`.
    """
    raise NotImplementedError
