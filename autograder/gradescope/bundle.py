"""What the container needs to know of an assignment. It holds hidden tests and solutions."""

from dataclasses import dataclass

from autograder.grading.key import KeyNotebook, Rules
from autograder.running import Limits
from autograder.wording import spoken

BUNDLE, SUPPORT = "assignment.json", "files"


@dataclass(frozen=True)
class Bundle:
    notebooks: list[KeyNotebook]
    rules: Rules
    solutions: dict[str, list[str]]
    released: frozenset[str]
    limits: Limits
    visibility: str
    allow_unconfined: bool

    @property
    def language(self) -> str:
        return spoken(self.notebooks[0].language)
