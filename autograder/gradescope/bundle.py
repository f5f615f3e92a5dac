"""What the container needs to know of an assignment. It holds hidden tests and solutions."""

from dataclasses import dataclass

from autograder.course.key import KeyNotebook, Rules
from autograder.gradescope.container import Container
from autograder.running import Limits

BUNDLE, SUPPORT = "assignment.json", "files"


@dataclass(frozen=True)
class Bundle:
    notebooks: list[KeyNotebook]
    rules: Rules
    released: frozenset[str]
    limits: Limits
    visibility: str
    allow_unconfined: bool
    container: Container

    @property
    def language(self) -> str:
        return self.notebooks[0].language
