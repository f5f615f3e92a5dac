"""Marking one submission: collect, repair, run, score. It needs no course and no gradebook."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from autograder.grading import collect, incidents, refusals
from autograder.grading.collect import RECEIPTS
from autograder.grading.control import Control
from autograder.grading.key import Key, KeyNotebook
from autograder.grading.notebooks import StudentNotebook, Unreadable
from autograder.grading.recognise import Candidate, Choice, choose
from autograder.grading.repair import Placed, repair
from autograder.grading.sitting import NOT_RUN, Attempt, Mark, Sitting
from autograder.grading.support import ABOUT_SETUP
from autograder.grading.workspace import Workspace, furnish
from autograder.running import CellRun, Runner
from autograder.running.jobs import Files
from autograder.wording import Phrase, all_of, phrase, some

MAX_ATTEMPTS = 6  # at one notebook, that are run


@dataclass
class Marked:
    error: Phrase | None = None  # why nothing could be graded
    holds: list[Phrase] = field(default_factory=list)  # why the marks are only provisional
    repairs: list[Phrase] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    blank: dict[str, list[str]] = field(default_factory=dict)  # unanswered cells, by notebook
    notebooks: dict[str, dict[str, Any]] = field(default_factory=dict)  # as run, in nbformat 4
    files: Files = field(default_factory=dict)  # the student's other files
    blames_machine: bool = False  # whether a hold may lift once this machine changes


@dataclass(frozen=True)
class Tried:
    candidate: Candidate
    workspace: Workspace
    attempt: Attempt

    @property
    def outcome(self) -> list[object]:
        """Equal for two attempts if it does not matter which is graded."""
        return [self.attempt.total, *(m.work for m in self.attempt.marks if m.earned is None)]


def mark(control: Control, folder: Path, runner: Runner) -> Marked:
    """Raises RunnerFault if the run fails through no fault of the student's."""
    key = control.key
    try:
        files, choice = _collect(key, folder)
    except Unreadable as error:
        return unmarked(key, error.cause)
    marker = Marker(control, runner, files, Marked(holds=choice.holds, repairs=choice.repairs))
    with Sitting(key, control.conditions, runner) as sitting:
        for notebook in key.notebooks:
            if notebook.name in choice.chosen:
                rivals = [choice.chosen[notebook.name], *choice.rivals[notebook.name]]
                marker.add(notebook, rivals, sitting)
            else:
                _add_absent(marker.marked, notebook, earned=0.0)
    marker.marked.holds += _work_elsewhere(control, files, choice, marker.marked)
    return marker.marked


@dataclass(frozen=True)
class Marker:
    control: Control
    runner: Runner
    files: Files
    marked: Marked

    def add(self, notebook: KeyNotebook, rivals: list[Candidate], sitting: Sitting) -> None:
        marked, key = self.marked, self.control.key
        best = self._best(notebook, rivals, sitting)
        attempt, repaired = best.attempt, best.candidate.repaired
        refusals.check_room(attempt.runs)
        marked.repairs += _within(key, notebook, [*repaired.repairs, *incidents.notes(attempt)])
        marked.repairs += [note for note in best.workspace.repairs if note not in marked.repairs]
        if notebook.tasks and not best.candidate.mismatch:
            undeserved = incidents.undeserved(notebook.name, attempt, self.control, self.runner)
            marked.blames_machine |= bool(undeserved)
            doubts = [*repaired.doubts, *undeserved, *incidents.tampering(attempt)]
            doubts += [*self._own_modules(notebook, best, sitting), *_lacks_id(best)]
            marked.holds += _within(key, notebook, doubts)
        marked.marks += attempt.marks
        marked.blank[notebook.name] = sorted(repaired.blank)
        marked.notebooks[notebook.name] = _document(notebook, attempt.cells, attempt.runs)
        marked.files |= best.workspace.own
        sitting.go_on_from(attempt)

    def _best(self, notebook: KeyNotebook, rivals: list[Candidate], sitting: Sitting) -> Tried:
        """Names do not say which attempt is meant, so all are run, and they must score alike."""
        worked: dict[tuple[str, ...], Candidate] = {}
        for rival in rivals:
            if rival is rivals[0] or (
                notebook.tasks and rival.repaired.answered and not rival.mismatch
            ):
                worked.setdefault(tuple(cell.source for cell in rival.repaired.cells), rival)
        tried = [self._try(notebook, each, sitting) for each in [*worked.values()][:MAX_ATTEMPTS]]
        best = max(tried, key=lambda each: each.attempt.total)
        if len(worked) > MAX_ATTEMPTS or any(each.outcome != best.outcome for each in tried):
            scores = [f"{each.candidate.name}: {each.attempt.total:g}" for each in tried]
            scores += [each.name for each in worked.values()][MAX_ATTEMPTS:]
            self.marked.holds.append(phrase("attempts_differ", scores=some(scores, MAX_ATTEMPTS)))
        elif others := [rival.name for rival in rivals if rival is not best.candidate]:
            note = phrase("graded_among", file=best.candidate.name, others=", ".join(others))
            self.marked.repairs.append(note)
        return best

    def _try(self, notebook: KeyNotebook, candidate: Candidate, sitting: Sitting) -> Tried:
        conditions = self.control.conditions
        support = conditions.given | conditions.lent
        workspace = furnish(self.control.key, self.files, candidate.name, support)
        return Tried(candidate, workspace, sitting.run(notebook, candidate.repaired, workspace.own))

    def _own_modules(
        self, notebook: KeyNotebook, best: Tried, sitting: Sitting
    ) -> Iterator[Phrase]:
        """The instructor's copy replaces theirs, which may be just what they were to write."""
        if edited := best.workspace.edited:
            own = best.workspace.own | edited
            theirs = sitting.run(notebook, best.candidate.repaired, own)
            if theirs.total != best.attempt.total:
                yield phrase("module_edited", files=some(sorted(edited), 3))


def _lacks_id(tried: Tried) -> Iterator[Phrase]:
    verdicts = (mark.verdict for mark in tried.attempt.marks if mark.verdict)
    if tried.candidate.repaired.answered and any(each.identity == "" for each in verdicts):
        yield phrase("no_exam_id")


def _work_elsewhere(control: Control, files: Files, choice: Choice, marked: Marked) -> list[Phrase]:
    """A notebook with nothing in it, beside a file that was not handed out and is not read."""
    untouched = [
        name
        for name, candidate in choice.chosen.items()
        if candidate.repaired.blank and not candidate.repaired.answered
        if any(mark.lost_points for mark in marked.marks if mark.notebook == name)
    ]
    if not untouched:
        return []
    read = {
        rival.name for name in choice.chosen for rival in choice.rivals[name] if not rival.mismatch
    }
    read |= {candidate.name for candidate in choice.chosen.values()}
    known = {*RECEIPTS, *control.conditions.given, *control.withheld, *control.uses.written}
    strangers = [
        name
        for name in sorted(files.keys() - read)
        if not any(f"/{name}".endswith(f"/{each}") for each in known)
        and not any(other.startswith(f"{name}/") for other in read)
        and not ABOUT_SETUP.fullmatch(name.rpartition("/")[2])
        and {*name.split("/")[:-1]}.isdisjoint(control.conditions.guard.packages)
    ]
    if not strangers:
        return []
    return [phrase("work_elsewhere", notebook=untouched[0], files=some(strangers, 3))]


def unmarked(key: Key, cause: Phrase) -> Marked:
    """No marks, and unanswered notebooks so that Formgrader has a page to mark by hand."""
    marked = Marked(error=cause)
    for notebook in key.notebooks:
        _add_absent(marked, notebook, earned=None)
    return marked


def _within(key: Key, notebook: KeyNotebook, phrases: list[Phrase]) -> list[Phrase]:
    """Where there are several notebooks, each phrase says which it is about."""
    if len(key.notebooks) == 1:
        return phrases
    return [phrase("within", notebook=notebook.name, what=each) for each in phrases]


def _collect(key: Key, folder: Path) -> tuple[Files, Choice]:
    contents = collect.list_files(folder)
    files, failed = collect.unzip(contents.files)
    found = collect.notebooks_among(files) + failed
    links = [phrase("link_left_out", file=name) for name in sorted(contents.left_out)[:5]]
    if not found:
        others = ", ".join(sorted(set(files) - {*RECEIPTS})[:5])
        cause = phrase("only_other_files", files=others) if others else phrase("no_notebook")
        raise Unreadable(all_of([cause, *links]))
    choice = choose(key, found)
    choice.repairs += links
    return files, choice


def _add_absent(marked: Marked, notebook: KeyNotebook, earned: float | None) -> None:
    cells = repair(notebook, StudentNotebook([])).cells
    marked.notebooks[notebook.name] = _document(notebook, cells, [NOT_RUN] * len(cells))
    for task in notebook.tasks:
        cell = notebook.cells[task.cell]
        marked.marks.append(
            Mark(notebook.name, cell.grade_id, task.title, cell.points, earned, "", blank=True)
        )


def _document(notebook: KeyNotebook, cells: list[Placed], runs: list[CellRun]) -> dict[str, Any]:
    nodes = []
    for cell, run in zip(cells, runs, strict=True):
        metadata = cell.key.metadata if cell.key else {}
        node: dict[str, Any] = {"cell_type": cell.cell_type, "metadata": metadata}
        node["source"] = cell.source
        author = cell.key if cell.is_instructors else cell.student
        if cell.cell_type == "code":
            node |= {"execution_count": run.execution_count, "outputs": run.outputs}
        elif author and author.attachments:
            node["attachments"] = author.attachments
        nodes.append(node)
    return {"cells": nodes, "metadata": notebook.metadata, "nbformat": 4, "nbformat_minor": 4}
