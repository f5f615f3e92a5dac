"""Marking one submission: collect, repair, run, score. It needs no course and no gradebook."""

from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

from autograder.grading import collect, incidents
from autograder.grading.collect import Files
from autograder.grading.key import Key, KeyNotebook, Task
from autograder.grading.notebooks import StudentNotebook, Unreadable
from autograder.grading.recognise import Choice, choose
from autograder.grading.repair import Placed, Repaired, repair
from autograder.grading.scoring import Score, Verdict, score_test
from autograder.grading.workspace import furnish
from autograder.running import Cell, CellRun, Job, Runner
from autograder.storage import digest
from autograder.wording import Phrase, all_of, phrase

NOT_RUN = CellRun([], None)


@dataclass(frozen=True)
class Mark:
    """The automatic result of one graded cell."""

    notebook: str
    id: str
    title: str
    points: float
    earned: float | None  # None when a person has to mark it
    work: str  # a digest of what the student wrote for it
    blank: bool = False
    failure: str | None = None
    verdict: Verdict | None = None
    doubt: Phrase | None = None


@dataclass
class Marked:
    error: Phrase | None = None  # why nothing could be graded
    holds: list[Phrase] = field(default_factory=list)  # why the marks are only provisional
    repairs: list[Phrase] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    blank: dict[str, list[str]] = field(default_factory=dict)  # unanswered cells, by notebook
    notebooks: dict[str, dict[str, Any]] = field(default_factory=dict)  # as run, in nbformat 4
    files: Files = field(default_factory=dict)  # the student's other files


def mark(key: Key, folder: Path, runner: Runner) -> Marked:
    """Raises RunnerFault if the run fails through no fault of the student's."""
    try:
        files, choice = _collect(key, folder)
    except Unreadable as error:
        return unmarked(key, error.cause)
    marked = Marked(holds=choice.holds, repairs=choice.repairs)
    for notebook in key.notebooks:
        if notebook.name not in choice.chosen:
            _add_absent(marked, notebook, earned=0.0)
            continue
        candidate = choice.chosen[notebook.name]
        repaired = candidate.repaired
        workspace = furnish(key, files, candidate.name)
        runs = _run(repaired.cells, workspace.own | workspace.support, runner)
        notes = [*repaired.repairs, *incidents.notes(repaired.cells, runs)]
        marked.repairs += _within(key, notebook, notes)
        marked.repairs += [note for note in workspace.repairs if note not in marked.repairs]
        marks = _marks(key, notebook, repaired, runs)
        lost_points = any(each.earned is not None and each.earned < each.points for each in marks)
        broken = incidents.broken_setup(repaired.cells, runs) if lost_points else None
        if notebook.tasks and not candidate.mismatch:
            marked.holds += _within(key, notebook, [*repaired.doubts, *filter(None, [broken])])
        marked.marks += marks
        marked.blank[notebook.name] = sorted(repaired.blank)
        marked.notebooks[notebook.name] = _document(notebook, repaired.cells, runs)
        marked.files |= workspace.own
    return marked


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
        others = ", ".join(sorted(set(files) - {"timestamp.txt", "submission_secret.txt"})[:5])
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


def _run(cells: list[Placed], files: Files, runner: Runner) -> list[CellRun]:
    """One result for each cell, whether it is code or not."""
    code = {
        at: Cell(cell.source, is_test=cell.key is not None and cell.key.role == "test")
        for at, cell in enumerate(cells)
        if cell.cell_type == "code"
        and cell.source.strip()
        and not (cell.key and "skip-execution" in cell.key.metadata.get("tags", ()))
    }
    runs = dict(zip(code, runner.run(Job(list(code.values()), files)), strict=True))
    return [runs.get(at, NOT_RUN) for at in range(len(cells))]


def _marks(key: Key, notebook: KeyNotebook, repaired: Repaired, runs: list[CellRun]) -> list[Mark]:
    at = {cell.key.grade_id: at for at, cell in enumerate(repaired.cells) if cell.key}
    theirs = [cell for cell in repaired.cells if cell.student and not cell.is_instructors]
    code = "\n".join(cell.source for cell in theirs if cell.cell_type == "code")
    everything = digest([cell.source for cell in theirs])
    marks = []
    answers: tuple[str, ...] = ()
    for task in notebook.tasks:
        cell = notebook.cells[task.cell]
        answers = task.answers or answers  # several tests may follow one answer
        run = runs[at[cell.grade_id]]
        blank = bool(answers) and cell.role != "task" and repaired.blank.issuperset(answers)
        if run.failure == "skipped" and cell.role == "test":
            score = Score(None, doubt=phrase("out_of_time", cell=cell.grade_id))
        elif cell.role == "test":
            score = score_test(cell, run, code, key.rules.ignored_stderr)
        else:
            score = Score(0.0 if cell.grade_id in repaired.blank else None)
        stopped = (runs[at[answer]].failure for answer in answers)
        marks.append(
            Mark(
                notebook.name,
                cell.grade_id,
                _title(task, cell.grade_id, score.verdict),
                cell.points,
                score.earned,
                everything if cell.role == "task" else _work(repaired, [at[a] for a in answers]),
                blank,
                next((failure for failure in stopped if failure in incidents.STOPPED), run.failure),
                score.verdict,
                score.doubt,
            )
        )
    return marks


def _title(task: Task, grade_id: str, verdict: Verdict | None) -> str:
    untitled = task.title == grade_id
    return verdict.title[:200] if untitled and verdict and verdict.title else task.title


def _work(repaired: Repaired, answers: list[int]) -> str:
    """A digest of these answers and of the cells that the student added right after them."""
    cells = []
    for at in answers:
        cells.append(repaired.cells[at])
        cells += takewhile(lambda cell: cell.key is None, repaired.cells[at + 1 :])
    return digest([(cell.source, cell.student and cell.student.attachments) for cell in cells])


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
