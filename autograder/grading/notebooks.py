"""Reading a notebook that a student handed in, keeping only what grading can trust."""

import json
from dataclasses import dataclass, field
from typing import Any

from autograder.grading.storage import printable

MAX_CELLS = 5000


class Unreadable(Exception):
    """A submission that cannot be graded. The message is the cause."""


@dataclass(frozen=True)
class StudentCell:
    cell_type: str
    source: str
    grade_id: str = ""
    id: str = ""  # Jupyter's
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class StudentNotebook:
    cells: list[StudentCell]
    assignment: str = ""  # these two are in notebooks of ours only
    language: str = ""
    kernel: str = ""
    repairs: tuple[str, ...] = ()


def read_notebook(content: bytes) -> StudentNotebook:
    """Outputs and other metadata are dropped, so damage to them costs nothing."""
    document = _parse(content)
    version = _dig(document, "nbformat")
    old = isinstance(_dig(document, "worksheets"), list) and "cells" not in document
    cells = _worksheet_cells(document["worksheets"]) if old else _dig(document, "cells")
    if not isinstance(cells, list):
        raise Unreadable("is JSON but not a notebook")
    if not cells:
        raise Unreadable("has no cells")
    if len(cells) > MAX_CELLS:
        raise Unreadable(f"has more than {MAX_CELLS} cells")
    repairs = [f"converted from the old notebook format {version!r:.10}"] if old else []
    if (encoding := json.detect_encoding(content)) != "utf-8":
        repairs.append(f"read as {encoding.replace('-sig', ' with a byte-order mark')}")
    return StudentNotebook(
        [_read_cell(cell, number) for number, cell in enumerate(cells, 1)],
        assignment=_label(document, "metadata", "autograder", "assignment"),
        language=_label(document, "metadata", "autograder", "language"),
        kernel=_label(document, "metadata", "kernelspec", "name"),
        repairs=tuple(repairs),
    )


def _parse(content: bytes) -> Any:
    if not content.strip():
        raise Unreadable("is empty")
    try:
        return json.loads(content)
    except RecursionError:
        raise Unreadable("is nested too deeply to be a notebook") from None
    except UnicodeDecodeError:
        raise Unreadable("is not a notebook: it is not UTF-8 text") from None
    except ValueError as error:
        if b'"cells"' in content or b'"worksheets"' in content:
            raise Unreadable(f"is cut short or damaged ({error})") from None
        raise Unreadable("is not a notebook: it is not JSON") from None


def _worksheet_cells(worksheets: list[Any]) -> list[Any]:
    sheets = (_dig(sheet, "cells") for sheet in worksheets)
    return [cell for cells in sheets if isinstance(cells, list) for cell in cells]


def _read_cell(cell: Any, number: int) -> StudentCell:
    kind = _dig(cell, "cell_type")
    source = _text(cell.get("source", cell.get("input"))) if isinstance(cell, dict) else None
    if source is None or kind not in ("code", "markdown", "raw", "heading"):
        raise Unreadable(f"is damaged: cell {number} has no readable type or text")
    return StudentCell(
        "markdown" if kind == "heading" else kind,
        "# " + source if kind == "heading" else source,
        grade_id=_label(cell, "metadata", "nbgrader", "grade_id"),
        id=_label(cell, "id"),
        attachments=_attachments(cell.get("attachments")),
    )


def _attachments(value: Any) -> dict[str, dict[str, str]]:
    if not isinstance(value, dict):
        return {}
    return {
        printable(name): {printable(mime): _text(data) or "" for mime, data in bundle.items()}
        for name, bundle in value.items()
        if isinstance(bundle, dict)
    }


def _text(value: Any) -> str | None:
    try:
        text = "".join(value) if isinstance(value, list) else value
    except TypeError:
        return None
    return printable(text).replace("\r\n", "\n") if isinstance(text, str) else None


def _label(value: Any, *path: str) -> str:
    value = _dig(value, *path)
    return printable(value[:200]) if isinstance(value, str) else ""


def _dig(value: Any, *path: str) -> Any:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return value
