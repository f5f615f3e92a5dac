"""Notebooks and cells that come out the same, byte for byte, on every build."""

from collections.abc import Iterable
from typing import Any

from nbformat import NotebookNode, from_dict


def cell(cell_type: str, cell_id: str, source: str, **metadata: Any) -> NotebookNode:
    outputs: dict[str, Any] = (
        {"execution_count": None, "outputs": []} if cell_type == "code" else {}
    )
    made: NotebookNode = from_dict(
        {"cell_type": cell_type, "id": cell_id, "metadata": metadata, "source": source, **outputs}
    )
    return made


def notebook(cells: Iterable[NotebookNode], **metadata: Any) -> NotebookNode:
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    made: NotebookNode = from_dict(
        {
            "cells": list(cells),
            "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}, **metadata},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
    )
    return made


class PassageIds:
    """Names each passage after the task before it, so that a new task renames few cells."""

    def __init__(self) -> None:
        self.follow("start")

    def follow(self, task: str) -> None:
        self.task, self.count = task, 0

    def __next__(self) -> str:
        self.count += 1
        return f"after-{self.task}-{self.count}"
