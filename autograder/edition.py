"""What an assignment's source notebooks say about it: its title, its language, its tasks."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from autograder.grading.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.grading.prose import guess_language
from autograder.wording import spoken


@dataclass(frozen=True)
class Edition:
    title: str
    language: str  # "es" or "en"
    names: tuple[str, ...]  # everything that it may be called in a file name or a sheet
    tasks: frozenset[str]  # the ids of its answer and test cells

    @classmethod
    def read(cls, source: Path, assignment: str) -> "Edition":
        notebooks = {}
        for path in sorted(source.glob("*.ipynb")):
            with contextlib.suppress(Unreadable):  # making the key says what is wrong
                notebooks[path.stem] = read_notebook(path.read_bytes())
        labelled = (each for each in notebooks.values() if each.title or each.language)
        ours = next(labelled, StudentNotebook([]))
        title = ours.title or assignment
        cells = (cell for notebook in notebooks.values() for cell in notebook.cells)
        text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        return cls(
            title,
            spoken(ours.language or guess_language(text) or "en"),
            (assignment, ours.assignment, title, *notebooks),
            frozenset(task for notebook in notebooks.values() for task in notebook.task_ids),
        )
