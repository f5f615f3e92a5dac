"""The answer key: the instructor's cells, with the hidden tests, and their solutions."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from autograder.grading.prose import lines

Role = Literal["plain", "locked", "answer", "test", "written", "task"]
"""`written` is a manually graded answer, in prose or code; `task` is nbgrader's task cell."""


@dataclass(frozen=True)
class KeyCell:
    role: Role
    cell_type: str
    source: str
    released: str  # as students got it: no hidden tests, no mark scheme
    metadata: dict[str, Any]
    grade_id: str = ""
    id: str = ""  # Jupyter's
    points: float = 0.0
    defines: frozenset[str] = frozenset()  # names that this answer defines and no other cell does
    gives_verdict: bool = False
    attachments: dict[str, Any] | None = None

    @property
    def is_answer(self) -> bool:
        return self.role in ("answer", "written")

    @property
    def is_graded(self) -> bool:
        return self.role in ("test", "written", "task")

    @property
    def is_fixed(self) -> bool:
        return self.role in ("locked", "test", "task")

    @property
    def hidden_text(self) -> str:
        return "\n".join(sorted(lines(self.source) - lines(self.released)))


@dataclass(frozen=True)
class Task:
    """A cell that is worth points, with the prompt and the answers that lead up to it."""

    cell: int
    title: str
    prompt: str
    answers: tuple[str, ...]


@dataclass(frozen=True)
class KeyNotebook:
    name: str
    cells: list[KeyCell]
    tasks: list[Task]
    metadata: dict[str, Any]
    language: str

    @property
    def ours(self) -> dict[str, str]:
        """The assignment, language and title, in a notebook from `autograder build`."""
        return dict(self.metadata.get("autograder", {}))

    @cached_property
    def index(self) -> dict[str, int]:
        return {cell.grade_id: at for at, cell in enumerate(self.cells) if cell.grade_id}


@dataclass(frozen=True)
class Rules:
    """The course's settings that bear on marking one submission."""

    ignore: tuple[str, ...]
    include: tuple[str, ...]
    max_file_bytes: int
    student_owned: tuple[str, ...]  # the instructor's files that students may replace
    ignored_stderr: str


@dataclass(frozen=True)
class Key:
    folder: Path  # the source folder, with the files that go beside the notebooks
    notebooks: list[KeyNotebook]
    rules: Rules
    solutions: dict[str, list[str]]  # by notebook, each cell as a perfect student would leave it
    released: frozenset[str]  # the files in the release folder
    siblings: tuple[Path, ...] = ()  # the source folders of the course's other assignments

    @property
    def max_score(self) -> float:
        return sum(cell.points for notebook in self.notebooks for cell in notebook.cells)

    @property
    def sources(self) -> list[str]:
        """The code that every submission runs, for the runner to prepare its imports."""
        cells = (cell for notebook in self.notebooks for cell in notebook.cells)
        return [cell.source for cell in cells if cell.cell_type == "code"]
