"""What an assignment's source notebooks say about it: its title, its language, its tasks."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.errors import UserError


@dataclass(frozen=True)
class Edition:
    title: str
    language: str  # "es" or "en"
    names: tuple[str, ...]  # everything that it may be called in a file name or a sheet
    tasks: frozenset[str]  # the ids of its answer and test cells

    @classmethod
    def read(cls, source: Path, assignment: str) -> "Edition":
        notebooks = {path.stem: read_notebook(path) for path in sorted(source.glob("*.ipynb"))}
        labels = (notebook.get("metadata", {}).get("autograder") for notebook in notebooks.values())
        label: dict[str, str] = next(filter(None, labels), {})
        title = label.get("title") or assignment
        return cls(
            title,
            "es" if label.get("language") == "es" else "en",
            (assignment, label.get("assignment", ""), title, *notebooks),
            frozenset(task for notebook in notebooks.values() for task in task_ids(notebook)),
        )


def read_notebook(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise UserError(f"{path} is not a notebook ({error}). Mend or remove it.") from error


def task_ids(notebook: dict[str, Any]) -> set[str]:
    marks = (cell.get("metadata", {}).get("nbgrader", {}) for cell in notebook.get("cells", []))
    return {mark["grade_id"] for mark in marks if mark.get("grade") or mark.get("solution")}
