"""The two ways in which a platform names a student: a label on their files, a row of a sheet."""

from dataclasses import dataclass
from typing import Literal, Protocol

from autograder.errors import UserError

Platform = Literal["moodle", "canvas", "plain"]


@dataclass(frozen=True)
class Label:
    """What the platform wrote on one student's files."""

    platform: Platform
    key: str  # "moodle:123", "canvas:42", "anon:Ab3dE" or "file:<folder or file name>"
    name: str
    prefix: str = ""  # what a feedback file's path must start with to reach this student
    late: bool = False
    attachment: str = ""  # Canvas keeps this number when it reveals an anonymous student
    file: str = ""  # Canvas shows a feedback file under this name


@dataclass(frozen=True)
class Row:
    line: int  # in the table, from 0
    name: str
    ids: dict[str, str]  # key, such as "id:7" or "email:a@b.edu" -> as written, such as "007"
    group: str = ""


class ClassList(Protocol):
    @property
    def rows(self) -> list[Row]: ...

    def fault(self, line: int, cause: str) -> UserError: ...
