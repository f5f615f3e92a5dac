"""What the container needs to know of an assignment. It holds hidden tests, and no solution."""

from dataclasses import dataclass

from autograder.grading.key import KeyNotebook, Rules
from autograder.running import Limits
from autograder.wording import spoken

BUNDLE, SUPPORT = "assignment.json", "files"


@dataclass(frozen=True)
class Bundle:
    notebooks: list[KeyNotebook]
    rules: Rules
    limits: Limits
    visibility: str
    allow_unconfined: bool

    @property
    def language(self) -> str:
        return spoken(self.notebooks[0].language)
