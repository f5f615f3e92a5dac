"""The runner in which a course's notebooks run, within the course's limits."""

from autograder.course.configuration import Course
from autograder.course.making_key import source_code
from autograder.running import Limits, Runner


def runner_for(course: Course, assignment: str, jobs: int, confined: bool) -> Runner:
    code, limits = source_code(course, assignment), course_limits(course)
    return Runner(code, course.private(), limits, jobs, confined, course.shared_folders)


def course_limits(course: Course) -> Limits:
    """The course's timeout for a cell; the whole notebook gets at least twenty times that."""
    whole = Limits().notebook_seconds
    if course.timeout is None:
        return Limits(cell_seconds=6 * whole, notebook_seconds=6 * whole)
    return Limits(cell_seconds=course.timeout, notebook_seconds=max(whole, 20 * course.timeout))
