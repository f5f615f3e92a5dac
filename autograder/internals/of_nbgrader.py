"""What we do with the private parts of nbgrader."""

import os
from glob import escape, glob
from typing import Any

import sqlalchemy as sa
from nbgrader.api import Base
from nbgrader.converters import GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.dbutil import ALEMBIC_DIR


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


def create_tables(db: sa.Connection) -> None:
    """As nbgrader does, but all or nothing and without its slow subprocess."""
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    if db.dialect.name == "sqlite":
        db.exec_driver_sql("BEGIN IMMEDIATE")  # its driver starts none for a CREATE TABLE
    Base.metadata.create_all(db)
    MigrationContext.configure(db).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
