"""The students' version of an assignment, made by nbgrader's own `generate_assignment`."""

import logging
from copy import deepcopy
from pathlib import Path

from nbgrader.converters import NbGraderException
from nbgrader.coursedir import CourseDirectory

from autograder.course.configuration import Course, inside
from autograder.errors import UserError
from autograder.internals.of_nbgrader import Release


def generate_release(course_folder: Path, assignment: str, into: Path) -> list[Path]:
    """Write the release under `into` and return its notebooks. The course is left untouched."""
    course = Course.open(course_folder)
    config = deepcopy(course.config)
    config.CourseDirectory.update(
        root=str(course.root),
        release_directory=str(into.resolve()),
        db_url="sqlite://",
    )
    config.GenerateAssignment.update(no_database=True, force=True)
    config.SaveCells.enabled = False
    problems = Problems()
    log = logging.Logger("release", logging.ERROR)
    log.addHandler(problems)
    try:
        with inside(course.root):
            Release(assignment, CourseDirectory(config=config), config=config, log=log).start()
    except NbGraderException as error:
        raise UserError(
            f"nbgrader cannot release {assignment}: {problems.cause or error}"
        ) from error
    return sorted(into.rglob("*.ipynb"))


class Problems(logging.Handler):
    """nbgrader logs why it failed, then raises an error that says only that it did."""

    cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()).startswith("Traceback"):
            self.cause = message.strip().splitlines()[-1]
