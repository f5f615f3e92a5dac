"""Rebuilding a submission: the instructor's cells in their order, with the student's work."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from autograder.grading import prose
from autograder.grading.identify import Matching, identify
from autograder.grading.key import KeyCell, KeyNotebook
from autograder.grading.notebooks import StudentCell, StudentNotebook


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
    repairs: list[str]
    doubts: list[str]  # reasons to hold it for review
    blank: frozenset[str]  # the answers that were not attempted
    answered: int
    recognised: bool  # whether any of the instructor's cells was found
    intact: bool  # whether all were, with their text unchanged


def repair(key: KeyNotebook, notebook: StudentNotebook) -> Repaired:
    matching = identify(key, notebook.cells)
    copied = [k for k, count in Counter(matching.owner.values()).items() if count > 1]
    _prefer_later_attempts(key, matching, copied)
    places = matching.in_place()
    # Of the copies of a cell that moved, the last one counts. A plain cell may move freely.
    chosen = {k: p for p, k in sorted(matching.owner.items()) if key.cells[k].grade_id} | places
    cells = _lay_out(key, matching, chosen, places)
    blank = _blank_answers(cells, matching)
    repairs = [*notebook.repairs, *_describe(matching, chosen, places, copied)]
    kernel = key.metadata.get("kernelspec", {}).get("name")
    if kernel and notebook.kernel not in ("", kernel):
        repairs.append(f"ran with the assignment's kernel, not {notebook.kernel}")
    return Repaired(
        cells,
        repairs,
        _doubts(key, matching, chosen),
        blank,
        answered=sum(cell.is_answer and cell.grade_id not in blank for cell in key.cells),
        recognised=any(
            notebook.cells[p].grade_id == key.cells[k].grade_id != ""
            or key.cells[k].defines & prose.defined_names(notebook.cells[p].source)
            or not key.cells[k].is_answer
            for p, k in matching.owner.items()
        ),
        intact=all(
            cell.is_answer or (k in chosen and _is_unchanged(notebook.cells[chosen[k]], cell))
            for k, cell in enumerate(key.cells)
        ),
    )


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
            if all(not text.strip() or prose.same_text(text, cell.key.released) for text in texts):
                blank.add(cell.key.grade_id)
    return frozenset(blank)


def _doubts(key: KeyNotebook, m: Matching, chosen: dict[int, int]) -> list[str]:
    absent = [
        cell.grade_id for k, cell in enumerate(key.cells) if cell.is_answer and k not in chosen
    ]
    if not absent:
        return []
    labels_lost = not chosen or any(
        m.cells[p].grade_id != key.cells[k].grade_id for k, p in chosen.items()
    )
    if m.unmatched_cells() and (labels_lost or not any(cell.grade_id for cell in m.cells)):
        return [f"cell metadata is lost, and it is unclear which cell answers {_names(absent)}"]
    unseen = [
        key.cells[task.cell].grade_id
        for task in key.tasks
        if task.cell not in chosen and task.answers and set(task.answers) <= set(absent)
    ]
    if unseen:
        return [f"has no trace of {_names(unseen)}: it may come from an earlier handout"]
    return []


def _describe(
    m: Matching, chosen: dict[int, int], places: dict[int, int], copied: list[int]
) -> list[str]:
    found = defaultdict(list)
    for k, cell in enumerate(m.key):
        if not cell.grade_id:
            continue
        if k not in chosen:
            what = "found no answer cell" if cell.is_answer else "restored missing cells"
            found[what].append(cell.grade_id)
            continue
        theirs = m.cells[chosen[k]]
        faults = {
            "recognised cells without their metadata": theirs.grade_id != cell.grade_id,
            "ran copied cells where they stand": k in copied,
            "put moved cells back": k not in places,
            "restored the type of cells": theirs.cell_type != cell.cell_type,
            "replaced cells that differ from the source": cell.is_fixed
            and not _is_unchanged(theirs, cell),
        }
        for what in filter(faults.get, faults):
            found[what].append(cell.grade_id)
    return [f"{what}: {_names(ids)}" for what, ids in found.items()]


def _is_unchanged(theirs: StudentCell, cell: KeyCell) -> bool:
    return prose.same_text(theirs.source, cell.released) or theirs.source == cell.source


def _names(ids: list[str]) -> str:
    return ", ".join(ids[:6]) + (f" and {len(ids) - 6} more" if len(ids) > 6 else "")
