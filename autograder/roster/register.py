"""Every id by which a course knows each student, so that they stay one student all term."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from autograder import storage
from autograder.course.configuration import Course
from autograder.roster.ids import folder_id, key_for, kind_of, mailbox, value_of

# The kinds of key that outlast an assignment, most trusted first.
LASTING = ("canvas", "id", "email")
FILE = ".autograder/students.json"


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


@dataclass
class Register:
    people: dict[str, Person] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._owners = {key: who for who, person in self.people.items() for key in person.keys}
        self._taken = {student.casefold() for student in self.people}

    @classmethod
    def load(cls, course: Course) -> "Register":
        return cls(storage.load(course.root / FILE, dict[str, Person]) or {})

    def save(self, course: Course) -> None:
        storage.save(course.root / FILE, self.people)

    def owner(self, key: str) -> str | None:
        return self._owners.get(key)

    def adopt(self, student: str, email: str = "") -> None:
        """Know a student whom nbgrader knew first."""
        if student not in self.people:
            self.learn(student, "", [key_for(text) for text in (student, email) if text])

    def admit(self, wish: str) -> str:
        """A new student, whose id is as close to `wish` as is safe and free."""
        base = folder_id(wish)
        ids = (base if n == 1 else f"{base}-{n}" for n in count(1))
        student = next(each for each in ids if each not in self._taken)
        self.learn(student, "", [])
        return student

    def learn(self, student: str, name: str, keys: Iterable[str]) -> None:
        person = self.people.setdefault(student, Person())
        person.name = name or person.name
        self._taken.add(student.casefold())
        for key in keys:
            if kind_of(key) in LASTING and key not in self._owners:
                person.keys.append(key)
                self._owners[key] = student

    def forget(self, student: str) -> None:
        self._taken.discard(student.casefold())
        for key in self.people.pop(student, Person()).keys:
            del self._owners[key]


def spellings(keys: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From each way in which a student may write their own id, to the student.

    That is any of their ids, or the start of their e-mail address, if it is theirs alone.
    """
    pairs = {
        (spelling, student)
        for student, own in keys.items()
        for key in own
        if kind_of(key) in ("id", "email")
        for spelling in (value_of(key), mailbox(value_of(key)))
    }
    uses = Counter(spelling for spelling, _ in pairs)
    return {spelling: student for spelling, student in pairs if uses[spelling] == 1}
