"""Notebooks and cells that come out the same, byte for byte, on every build."""

from collections.abc import Callable, Iterable
from typing import Any

from nbformat import NotebookNode, from_dict

from autograder.authoring.lessons import Lesson, PlacedTask


def cell(cell_type: str, cell_id: str, source: str, **metadata: Any) -> NotebookNode:
    made = NotebookNode(cell_type=cell_type, id=cell_id, source=source)
    made.metadata = from_dict(metadata)
    if cell_type == "code":
        made.update(execution_count=None, outputs=[])
    return made


def notebook(cells: Iterable[NotebookNode], **metadata: Any) -> NotebookNode:
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    about = from_dict({"kernelspec": kernel, "language_info": {"name": "python"}, **metadata})
    return NotebookNode(cells=list(cells), metadata=about, nbformat=4, nbformat_minor=5)


def edition_cells(
    lesson: Lesson,
    edition: str,
    passage_cell: Callable[[str, str, str], NotebookNode],
    task_cells: Callable[[PlacedTask], Iterable[NotebookNode]],
) -> list[NotebookNode]:
    """A passage is named after the task before it, so that a new task renames few cells."""
    cells: list[NotebookNode] = []
    task, count = "start", 0
    for part in lesson.parts:
        if isinstance(part, PlacedTask):
            cells += task_cells(part)
            task, count = part.name, 0
        elif edition in part.editions:
            count += 1
            cells.append(passage_cell(part.cell_type, f"after-{task}-{count}", part.source))
    return cells
