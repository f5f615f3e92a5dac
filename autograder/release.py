"""The students' version of an assignment, made by nbgrader's own `generate_assignment`."""

import logging
import os
from copy import deepcopy
from glob import escape, glob
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory

from autograder.errors import UserError
from autograder.grading.course import Course, inside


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


class Release(GenerateAssignment):  # type: ignore[misc]
    """nbgrader takes the assignment's path as a pattern, and refuses a name with a `+` in it."""

    def __init__(self, assignment: str, coursedir: CourseDirectory, **options: Any) -> None:
        super().__init__(coursedir, **options)
        self.folder = self._format_source(assignment, ".")
        with coursedir.cross_validation_lock:  # the course's own hooks are told the name
            coursedir.assignment_id = assignment

    def init_notebooks(self) -> None:
        pattern = f"{escape(self.folder)}{os.sep}{self.coursedir.notebook_id}.ipynb"
        if not (notebooks := glob(pattern)):  # noqa: PTH207
            raise NbGraderException(f"no notebook in {self.folder} is to be released")
        self.assignments = {self.folder: notebooks}


class Problems(logging.Handler):
    """nbgrader logs why it failed, then raises an error that says only that it did."""

    cause = ""

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()).startswith("Traceback"):
            self.cause = message.strip().splitlines()[-1]
