"""Rebuilding a submission: the instructor's cells in their order, with the student's work."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from autograder import cell_text
from autograder.course.key import KeyCell, KeyNotebook
from autograder.notebooks import StudentCell, StudentNotebook
from autograder.submission.cell_matching import Matching, identify
from autograder.submission.stray_answers import (
    Stray,
    as_markdown,
    find_strays,
    is_untouched,
    question_of,
)
from autograder.wording import Phrase, phrase, some


@dataclass(frozen=True)
class Placed:
    """A cell of the notebook to run. One that the student added has no key cell."""

    key: KeyCell | None
    student: StudentCell | None

    @property
    def is_instructors(self) -> bool:
        return self.key is not None and (
            self.key.is_fixed or (self.student is None and not self.key.is_answer)
        )

    @property
    def cell_type(self) -> str:
        if self.student and not (self.key and self.key.grade_id):
            return self.student.cell_type
        return self.key.cell_type if self.key else "raw"

    @property
    def source(self) -> str:
        if self.key and self.is_instructors:
            return self.key.source
        # A deleted answer stays empty: its stub could undo what the student wrote elsewhere.
        return self.student.source if self.student else ""


@dataclass(frozen=True)
class Repaired:
    cells: list[Placed]
    repairs: list[Phrase]
    doubts: list[Phrase]  # reasons to hold it for review
    blank: frozenset[str]  # the answers that were not attempted
    answered: int
    recognised: bool  # whether any of the instructor's cells was found
    intact: bool  # whether all were, with their text unchanged


def repair(key: KeyNotebook, notebook: StudentNotebook) -> Repaired:
    withdrawn = _withdrawn(key, notebook.cells)
    kept = [cell for at, cell in enumerate(notebook.cells) if at not in withdrawn]
    matching = identify(key, kept)
    copied = [k for k, count in Counter(matching.owner.values()).items() if count > 1]
    _prefer_later_attempts(key, matching, copied)
    places = matching.in_place()
    # Of the copies of a cell that moved, the last one counts. A plain cell may move freely.
    chosen = {k: p for p, k in sorted(matching.owner.items()) if key.cells[k].grade_id} | places
    cells = _lay_out(key, matching, chosen, places)
    strays = {
        k: found
        for k, cell in enumerate(key.cells)
        if cell.role == "written"
        and (k not in chosen or is_untouched(kept[chosen[k]].source, cell))
        and (found := find_strays(matching, places, k))
    }
    blank = _blank_answers(cells, matching) - {key.cells[k].grade_id for k in strays}
    repairs = [*notebook.repairs, *_describe(matching, chosen, places, copied, strays)]
    for k, found in strays.items():
        _show_as_answer(cells, key.cells[k], found)
    if withdrawn:
        repairs.append(_naming("cells_withdrawn", list(withdrawn.values())))
    kernel = key.metadata.get("kernelspec", {}).get("name")
    if kernel and notebook.kernel not in ("", kernel):
        repairs.append(phrase("other_kernel", kernel=notebook.kernel))
    return Repaired(
        cells,
        repairs,
        _doubts(key, matching, chosen, strays),
        blank,
        answered=sum(cell.is_answer and cell.grade_id not in blank for cell in key.cells),
        recognised=any(
            kept[p].grade_id == key.cells[k].grade_id != ""
            or key.cells[k].defines & cell_text.defined_names(kept[p].source)
            or not key.cells[k].is_answer
            for p, k in matching.owner.items()
        ),
        intact=all(
            cell.is_answer or (k in chosen and _is_unchanged(kept[chosen[k]], cell))
            for k, cell in enumerate(key.cells)
        ),
    )


def _withdrawn(key: KeyNotebook, cells: list[StudentCell]) -> dict[int, str]:
    """Read-only cells of an earlier handout, which would undo or repeat the present ones.

    One that brings a name of its own stays, since an answer may rely on it.
    """
    strangers = {
        at: cell
        for at, cell in enumerate(cells)
        if cell.is_locked and not cell.is_task and cell.grade_id and cell.grade_id not in key.index
    }
    if not strangers:
        return {}
    given = "\n".join(cell.released for cell in key.cells if cell.cell_type == "code")
    supplied = cell_text.supplies(given)
    return {
        at: cell.grade_id
        for at, cell in strangers.items()
        if cell.cell_type != "code" or cell_text.supplies(cell.source) <= supplied
    }


def _prefer_later_attempts(key: KeyNotebook, m: Matching, copied: list[int]) -> None:
    """An answer copied together with its test is a second attempt, and that is the one to test."""
    for task in key.tasks:
        answer = key.index[task.answers[-1]] if task.answers else None
        if answer not in copied or task.cell not in copied:
            continue
        last = max(p for p, k in m.owner.items() if k == answer)
        retested = any(p > last and k == task.cell for p, k in m.owner.items())
        if retested and not _is_unchanged(m.cells[last], key.cells[answer]):
            pair = (answer, task.cell)
            m.owner = {p: k for p, k in m.owner.items() if p >= last or k not in pair}


def _lay_out(
    key: KeyNotebook, m: Matching, chosen: dict[int, int], places: dict[int, int]
) -> list[Placed]:
    """Between two cells in place: restored reading, the student's own cells, restored tasks."""
    used = set(chosen.values())
    cells: list[Placed] = []
    last_k = last_p = -1
    for k, p in [*sorted(places.items()), (len(key.cells), len(m.cells))]:
        own = [Placed(None, m.cells[at]) for at in range(last_p + 1, p) if at not in used]
        for missing in range(last_k + 1, k):
            cell = key.cells[missing]
            if cell.is_answer or cell.is_graded:
                cells += own
                own = []
            if cell.grade_id or _is_new_setup(key, m, missing, places):
                cells.append(Placed(cell, m.cells[chosen[missing]] if missing in chosen else None))
        cells += own
        if k < len(key.cells):
            cells.append(Placed(key.cells[k], m.cells[p]))
        last_k, last_p = k, p
    return cells


def _is_new_setup(key: KeyNotebook, m: Matching, k: int, places: dict[int, int]) -> bool:
    """An editable cell is the student's to delete, unless it came with a test that they lack."""
    absent = m.unmatched_keys()
    test = next((task.cell for task in key.tasks if task.cell > k), None)
    rewritten = any(p in m.gap(k, places) for p in m.unmatched_cells())
    return k in absent and test in absent and not rewritten


def _blank_answers(cells: list[Placed], m: Matching) -> frozenset[str]:
    """Answers left as released, with no copy and no cell added next to them that could be one."""
    blank = set()
    for at, cell in enumerate(cells):
        if cell.key and cell.key.is_answer:
            near = [c for c in cells[max(at - 1, 0) : at + 2] if c is cell or c.key is None]
            texts = [c.source for c in near]
            texts += [c.source for c in m.cells if c.grade_id == cell.key.grade_id]
            if all(is_untouched(text, cell.key) for text in texts):
                blank.add(cell.key.grade_id)
    return frozenset(blank)


def _show_as_answer(cells: list[Placed], answer: KeyCell, strays: list[Stray]) -> None:
    """The student's cells stay where they are, and no code is added, so the run is the same."""
    at = next(at for at, cell in enumerate(cells) if cell.key is answer)
    if answer.cell_type != "code":
        cells[at] = Placed(answer, as_markdown(strays, answer))
        return
    below = [cell.source.strip() for cell in takewhile(lambda c: not c.key, cells[at + 1 :])]
    if elsewhere := [stray for stray in strays if stray.cell.source not in below]:
        cells.insert(at + 1, Placed(None, as_markdown(elsewhere, answer)))


def _doubts(
    key: KeyNotebook, m: Matching, chosen: dict[int, int], strays: dict[int, list[Stray]]
) -> list[Phrase]:
    # Without its question, the student may never have had the task.
    found = {*chosen, *(k for k in strays if question_of(key.cells, k) in chosen)}
    absent = [
        cell.grade_id for k, cell in enumerate(key.cells) if cell.is_answer and k not in found
    ]
    if not absent:
        return []
    labels_lost = not chosen or any(
        m.cells[p].grade_id != key.cells[k].grade_id for k, p in chosen.items()
    )
    if m.unmatched_cells() and (labels_lost or not any(cell.grade_id for cell in m.cells)):
        return [_naming("unclear_answers", absent)]
    unseen = [
        key.cells[task.cell].grade_id
        for task in key.tasks
        if task.cell not in chosen and task.answers and set(task.answers) <= set(absent)
    ]
    if unseen:
        return [_naming("unseen_tasks", unseen)]
    return []


def _describe(
    m: Matching,
    chosen: dict[int, int],
    places: dict[int, int],
    copied: list[int],
    strays: dict[int, list[Stray]],
) -> list[Phrase]:
    found = defaultdict(list)
    for k, cell in enumerate(m.key):
        if not cell.grade_id:
            continue
        for place in dict.fromkeys(stray.place for stray in strays.get(k, ())):
            found[place].append(cell.grade_id)
        if k not in chosen:
            what = "answers_absent" if cell.is_answer else "cells_restored"
            found[what].append(cell.grade_id)
            continue
        theirs = m.cells[chosen[k]]
        faults = {
            "cells_unlabelled": theirs.grade_id != cell.grade_id,
            "cells_copied": k in copied,
            "cells_moved": k not in places,
            "cells_retyped": theirs.cell_type != cell.cell_type,
            "cells_replaced": cell.is_fixed and not _is_unchanged(theirs, cell),
        }
        for what in filter(faults.get, faults):
            found[what].append(cell.grade_id)
    return [_naming(what, ids) for what, ids in found.items()]


def _is_unchanged(theirs: StudentCell, cell: KeyCell) -> bool:
    return cell_text.same_text(theirs.source, cell.released) or theirs.source == cell.source


def _naming(code: str, ids: list[str]) -> Phrase:
    return phrase(code, cells=some(ids, 6))


def as_document(notebook: KeyNotebook, cells: list[Placed]) -> dict[str, Any]:
    """In nbformat 4, not yet run."""
    nodes = []
    for cell in cells:
        metadata = cell.key.metadata if cell.key else {}
        node: dict[str, Any] = {"cell_type": cell.cell_type, "metadata": metadata}
        node["source"] = cell.source.splitlines(keepends=True)
        author = cell.key if cell.is_instructors else cell.student
        if cell.cell_type == "code":
            node |= {"execution_count": None, "outputs": []}
        elif author and author.attachments:
            node["attachments"] = author.attachments
        nodes.append(node)
    return {"cells": nodes, "metadata": notebook.metadata, "nbformat": 4, "nbformat_minor": 4}
