"""Courses whose tests can be judged outside the student's process. Each plugs in by entry point.

An entry of the group `autograder.judges` is named after a package. It is asked only about the
test cells that name that package.
"""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Protocol

from autograder.errors import UserError
from autograder.grading.key import KeyCell

GROUP = "autograder.judges"


class Judge(Protocol):
    observing: str
    """What the student's process runs in place of the test. It holds no expected value."""
    has_other_code: bool
    """Whether that includes code of the instructor's own, such as an assert."""

    def judge(self, observed: str) -> dict[str, Any]:
        """What the test shows, by MIME type, given the text of the value of `observing`.

        That text comes from the student. If it makes no sense, this raises ValueError.
        """


class Plugin(Protocol):
    def recognises(self, source: str) -> bool: ...

    def read_test(self, source: str, points: float) -> Judge | None: ...


def recognises(source: str) -> bool:
    return any(plugin.recognises(source) for plugin in _plugins_for(source))


def judge_of(cell: KeyCell) -> Judge | None:
    try:
        return _read_test(cell.source, cell.points) if cell.role == "test" else None
    except ValueError as error:
        raise UserError(f"The test cell {cell.grade_id} cannot be used: {error}.") from error


@cache
def _read_test(source: str, points: float) -> Judge | None:
    judges = (plugin.read_test(source, points) for plugin in _plugins_for(source))
    return next(filter(None, judges), None)


def _plugins_for(source: str) -> list[Plugin]:
    return [entry.load() for entry in _entries() if entry.name in source]


@cache
def _entries() -> list[EntryPoint]:
    return list(entry_points(group=GROUP))
