"""Reading a notebook, whoever saved it, keeping only what grading can trust."""

import json
from dataclasses import dataclass, field
from typing import Any

from autograder.storage import printable
from autograder.wording import Phrase, phrase

MAX_CELLS = 5000
MAX_OUTPUTS = 20  # of one cell, that its feedback shows


class Unreadable(ValueError):
    """A submission that cannot be graded, or a part of one that cannot be read."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class StudentCell:
    cell_type: str
    source: str
    grade_id: str = ""
    id: str = ""  # Jupyter's
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)
    is_task: bool = False  # an answer or a test; this and the next are as its metadata claims
    is_locked: bool = False
    outputs: list[dict[str, Any]] = field(default_factory=list)  # as saved, for the feedback


@dataclass(frozen=True)
class StudentNotebook:
    cells: list[StudentCell]
    assignment: str = ""  # these two are in notebooks of ours only
    language: str = ""
    kernel: str = ""
    repairs: tuple[Phrase, ...] = ()

    @property
    def task_ids(self) -> set[str]:
        return {cell.grade_id for cell in self.cells if cell.is_task}


def read_notebook(content: bytes) -> StudentNotebook:
    """Damage to outputs and other metadata costs nothing."""
    document = _parse(content)
    version = _dig(document, "nbformat")
    old = isinstance(_dig(document, "worksheets"), list) and "cells" not in document
    cells = _worksheet_cells(document["worksheets"]) if old else _dig(document, "cells")
    if not isinstance(cells, list):
        raise Unreadable(phrase("other_json"))
    if not cells:
        raise Unreadable(phrase("no_cells"))
    if len(cells) > MAX_CELLS:
        raise Unreadable(phrase("too_many_cells", limit=MAX_CELLS))
    repairs = [phrase("old_format", version=f"{version!r:.10}")] if old else []
    if (encoding := json.detect_encoding(content)) != "utf-8":
        repairs.append(
            phrase("byte_order_mark")
            if encoding == "utf-8-sig"
            else phrase("read_as", encoding=encoding)
        )
    return StudentNotebook(
        [_read_cell(cell, number) for number, cell in enumerate(cells, 1)],
        assignment=_label(document, "metadata", "autograder", "assignment"),
        language=_label(document, "metadata", "autograder", "language"),
        kernel=_label(document, "metadata", "kernelspec", "name"),
        repairs=tuple(repairs),
    )


def _parse(content: bytes) -> Any:
    if not content.strip():
        raise Unreadable(phrase("empty"))
    try:
        return json.loads(content)
    except RecursionError:
        raise Unreadable(phrase("too_nested")) from None
    except UnicodeDecodeError:
        raise Unreadable(phrase("not_text")) from None
    except ValueError:
        if b'"cells"' in content or b'"worksheets"' in content:
            raise Unreadable(phrase("cut_short")) from None
        raise Unreadable(phrase("not_json")) from None


def _worksheet_cells(worksheets: list[Any]) -> list[Any]:
    sheets = (_dig(sheet, "cells") for sheet in worksheets)
    return [cell for cells in sheets if isinstance(cells, list) for cell in cells]


def _read_cell(cell: Any, number: int) -> StudentCell:
    kind = _dig(cell, "cell_type")
    source = _text(cell.get("source", cell.get("input"))) if isinstance(cell, dict) else None
    if source is None or kind not in ("code", "markdown", "raw", "heading"):
        raise Unreadable(phrase("damaged_cell", number=number))
    flags = _dig(cell, "metadata", "nbgrader")
    return StudentCell(
        "markdown" if kind == "heading" else kind,
        "# " + source if kind == "heading" else source,
        grade_id=_label(flags, "grade_id"),
        id=_label(cell, "id"),
        attachments=_attachments(cell.get("attachments")),
        is_task=bool(_dig(flags, "grade") or _dig(flags, "solution")),
        is_locked=bool(_dig(flags, "locked")),
        outputs=_outputs(cell.get("outputs")),
    )


def _outputs(value: Any) -> list[dict[str, Any]]:
    """Each as a bundle of its text and its pictures."""
    bundles = []
    for output in value[:MAX_OUTPUTS] if isinstance(value, list) else ():
        error = ": ".join(filter(None, (_label(output, "ename"), _label(output, "evalue"))))
        text = {"text/plain": _text(_dig(output, "text")) or error}
        bundles.append(text | _attachments({"data": _dig(output, "data")}).get("data", {}))
    return [{"output_type": "display_data", "data": bundle} for bundle in bundles]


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
