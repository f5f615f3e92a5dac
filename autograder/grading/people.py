"""The ids by which sheets have known each student, for which the gradebook has too few columns."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder import storage
from autograder.grading.course import Course


@dataclass
class Person:
    name: str = ""
    keys: list[str] = field(default_factory=list)  # such as "id:7" and "email:a@b.edu"

    def values(self, kind: str) -> list[str]:
        return [value_of(key) for key in self.keys if kind_of(key) == kind]

    @property
    def is_stand_in(self) -> bool:
        """Whether we know no id that they would know themselves by."""
        return not (self.values("id") or self.values("email"))


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def value_of(key: str) -> str:
    return key.partition(":")[2]


def load_people(course: Course) -> dict[str, Person]:
    return storage.load(_path(course), dict[str, Person]) or {}


def save_people(course: Course, people: dict[str, Person]) -> None:
    storage.save(_path(course), people)


def _path(course: Course) -> Path:
    return course.root / ".autograder" / "students.json"
