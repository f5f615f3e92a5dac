"""The instructor's own solution, run as one more submission.

What it cannot do here is no student's fault, and what it does is no sign of cheating.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from autograder.errors import UserError
from autograder.grading import refusals
from autograder.grading.judges import judge_of
from autograder.grading.key import Key, KeyNotebook
from autograder.grading.notebooks import StudentCell, StudentNotebook
from autograder.grading.repair import repair
from autograder.grading.scoring import VERDICT
from autograder.grading.sitting import STOPPED, Attempt, CellName, Conditions, Mark, Sitting
from autograder.grading.support import Shares, Uses, share_out, solution_lines, support_files
from autograder.running import Guard, Runner
from autograder.running.imports import imported_modules
from autograder.running.jobs import Files, Survey
from autograder.running.steps import fingerprint, nested
from autograder.wording import Phrase, phrase, some

Attempts = dict[str, Attempt]  # by notebook
_PLACEHOLDER = re.compile(
    r"#|(def|class|import|from) |raise NotImplemented|(\w+ *= *|return *)?(pass|None|\.\.\.)?$"
)


@dataclass(frozen=True)
class Control:
    key: Key
    conditions: Conditions
    shares: Shares
    uses: Uses
    await_attempts: Callable[[], Attempts]

    @property
    def attempts(self) -> Attempts:
        return self.await_attempts()

    @cached_property
    def withheld(self) -> set[str]:
        """The instructor's files that no answer may have."""
        owned = self.key.rules.student_owned
        return support_files(self.key).keys() - self.conditions.given.keys() - {*owned}

    @cached_property
    def unsolved(self) -> set[CellName]:
        """The tests whose answers have no solution in the source. Of these it proves nothing."""
        return {name for notebook in self.key.notebooks for name in _unsolved(self.key, notebook)}

    def failed(self, notebook: str) -> list[Mark]:
        """The tests that the solution does not pass here."""
        tests = {
            c.key.grade_id for c in self.attempts[notebook].cells if c.key and c.key.role == "test"
        }
        return [
            mark
            for mark in self.attempts[notebook].marks
            if mark.id in tests and mark.points and (mark.earned is None or mark.lost_points)
            if (notebook, mark.id) not in self.unsolved or self._lesson_is_refused(notebook)
        ]

    def cause(self, notebook: str) -> Phrase | None:
        """One for all the failed tests, since they mostly fail for one reason."""
        if not (failed := self.failed(notebook)):
            return None
        cells = some([mark.id for mark in failed], 6)
        return phrase("solution_fails", cells=cells, why=_why(self.attempts[notebook], failed[0]))

    def _lesson_is_refused(self, notebook: str) -> bool:
        attempt = self.attempts[notebook]
        return any(
            any(refusals.lines_with(sign, run))
            for cell, run in zip(attempt.cells, attempt.runs, strict=True)
            if run.failure and cell.key and cell.key.role in ("plain", "locked")
            for sign in (refusals.REFUSED, refusals.MISSING_FILE)
        )


def run_control(key: Key, runner: Runner, *, for_handout: bool = False) -> Control:
    """First with every file, to see what it uses; then, if that makes a difference, as a student.

    `for_handout` is for the release to come. Otherwise, whatever was released counts as given.
    """
    files = support_files(key)
    theirs = {name: files.pop(name) for name in key.rules.student_owned if name in files}
    guard = Guard("survey", tuple(files), _packages(key), tuple(_functions(key)))
    everything = Conditions(dict(files), guard=guard)
    attempts = sit(key, key.solutions, dict(theirs), everything, runner)
    _check_judges(attempts)
    uses = _uses(attempts)
    if for_handout and uses.hidden:  # a test's visible part may be what opens it
        public = sit(_as_released(key), key.solutions, dict(theirs), everything, runner)
        uses.visible.update(_uses(public).visible)
    shares = share_out(key, files | theirs, uses, for_handout)
    given = files.keys() & (shares.students if for_handout else shares.students | key.released)
    lent = (files.keys() & shares.tests) - given
    surveys = dict(_surveys(attempts))
    usual = {habit for survey in surveys.values() for habit in survey.habits}
    usual |= {f"read {name}" for name in lent & uses.answers if not name.endswith(".py")}
    conditions = Conditions(
        {name: files[name] for name in given},
        {name: files[name] for name in lent},
        replace(
            guard,
            mode="watch" if _needs_watching(key) else "off",
            files=tuple(given | lent),
            usual=tuple(usual),
        ),
        {(nb, attempts[nb].name(at)): survey.calls for (nb, at), survey in surveys.items()},
    )
    if given == files.keys():
        return Control(key, conditions, shares, uses, lambda: attempts)
    own: Files = {name: files[name] for name in (files.keys() & shares.solutions) - given}
    loan = {name: file for name, file in conditions.lent.items() if name not in own}
    beside_the_class = ThreadPoolExecutor(1)
    again = beside_the_class.submit(
        sit, key, key.solutions, own | theirs, replace(conditions, lent=loan), runner
    )
    beside_the_class.shutdown(wait=False)
    return Control(key, conditions, shares, uses, again.result)


def sit(
    key: Key, texts: Mapping[str, list[str]], own: Files, conditions: Conditions, runner: Runner
) -> Attempts:
    """Run the assignment as someone would hand it in whose cells held these `texts`."""
    for notebook in key.notebooks:  # a test may read the notebook itself
        own[f"{notebook.name}.ipynb"] = _saved(notebook, texts[notebook.name])
    attempts = {}
    with Sitting(key, conditions, runner) as sitting:
        for notebook in key.notebooks:
            pairs = zip(notebook.cells, texts[notebook.name], strict=True)
            cells = [
                StudentCell(cell.cell_type, text, cell.grade_id, cell.id) for cell, text in pairs
            ]
            attempt = sitting.run(notebook, repair(notebook, StudentNotebook(cells)), own)
            refusals.check_room(attempt.runs)
            sitting.go_on_from(attempt)
            attempts[notebook.name] = attempt
    return attempts


def _saved(notebook: KeyNotebook, texts: list[str]) -> bytes:
    cells: list[object] = [
        {"cell_type": cell.cell_type, "metadata": cell.metadata, "source": text.splitlines(True)}
        | ({"execution_count": None, "outputs": []} if cell.cell_type == "code" else {})
        for cell, text in zip(notebook.cells, texts, strict=True)
    ]
    saved = {"cells": cells, "metadata": notebook.metadata, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(saved).encode()


def _as_released(key: Key) -> Key:
    notebooks = [
        replace(notebook, cells=[replace(cell, source=cell.released) for cell in notebook.cells])
        for notebook in key.notebooks
    ]
    return replace(key, notebooks=notebooks)


def _surveys(attempts: Attempts) -> Iterator[tuple[tuple[str, int], Survey]]:
    for notebook, attempt in attempts.items():
        for at, run in enumerate(attempt.runs):
            if run.testimony.survey:
                yield (notebook, at), run.testimony.survey


def _uses(attempts: Attempts) -> Uses:
    uses = Uses(set(), set(), set(), set())
    for (notebook, at), survey in _surveys(attempts):
        cell = attempts[notebook].cells[at].key
        is_hidden = cell is not None and cell.source != cell.released
        (uses.hidden if is_hidden else uses.visible).update(survey.read - uses.written)
        uses.answers.update(survey.answers_read - uses.written)
        uses.written.update(survey.wrote - uses.visible - uses.hidden - uses.answers)
    return uses


def _needs_watching(key: Key) -> bool:
    """Whether any points are decided in the student's process."""
    tests = (cell for nb in key.notebooks for cell in nb.cells if cell.role == "test")
    return any(
        judge.has_other_code if (judge := judge_of(test)) else not test.gives_verdict or test.points
        for test in tests
    )


def _check_judges(attempts: Attempts) -> None:
    for attempt in attempts.values():
        for cell, run in zip(attempt.cells, attempt.runs, strict=True):
            gave_verdict = any(VERDICT in output.get("data", ()) for output in run.outputs)
            if gave_verdict and cell.key and not judge_of(cell.key):
                raise UserError(
                    f"The test cell {cell.key.grade_id} needs its course's judge, and none is "
                    "installed. If you have updated a clone, run `pip install` in it again."
                )


def _packages(key: Key) -> tuple[str, ...]:
    return tuple({module.partition(".")[0] for module in imported_modules(key.sources)})


def _functions(key: Key) -> Iterator[str]:
    """Those that were handed out in cells which a student may edit."""
    for cell in (cell for notebook in key.notebooks for cell in notebook.cells):
        if cell.cell_type == "code" and not cell.is_fixed and "def " in cell.released:
            with suppress(SyntaxError, ValueError):
                python = re.sub(r"(?m)^[%!].*", "", cell.released)
                _, *functions = nested(compile(python, "<answer 0>", "exec", dont_inherit=True))
                yield from map(fingerprint, functions)


def _unsolved(key: Key, notebook: KeyNotebook) -> Iterator[CellName]:
    answers: tuple[str, ...] = ()
    for task in notebook.tasks:
        answers = task.answers or answers
        places = [notebook.index[answer] for answer in answers]
        lines = [
            solution_lines(notebook.cells[at], key.solutions[notebook.name][at]) for at in places
        ]
        if lines and all(_PLACEHOLDER.match(line) for each in lines for line in each):
            yield notebook.name, notebook.cells[task.cell].grade_id


def _why(attempt: Attempt, failed: Mark) -> Phrase:
    """The likeliest cause, among the cells up to that test. It quotes no hidden test."""
    last = attempt.position(failed)
    broken = [at for at, run in enumerate(attempt.runs[: last + 1]) if run.failure or at == last]
    for sign in (refusals.REFUSED, refusals.MISSING_FILE):
        for at in [*broken, *range(last)]:
            for line in refusals.lines_with(sign, attempt.runs[at]):
                code = "denied" if refusals.is_denial(line) and "/" in line else "fails_with"
                return phrase("incident", cell=attempt.name(at), what=phrase(code, error=line))
    answers = (at for at in broken if (cell := attempt.cells[at].key) and cell.is_answer)
    at = next(answers, last)
    run = attempt.runs[at]
    if run.failure in STOPPED:
        what = phrase(run.failure)
    elif errors := [output["ename"] for output in run.outputs if "ename" in output]:
        what = phrase("fails_with", error=errors[-1])
    elif run.testimony.complaint or run.testimony.stray:
        what = phrase("complains")
    else:
        what = phrase("gives_only", earned=f"{failed.earned or 0:g}", points=f"{failed.points:g}")
    return phrase("incident", cell=attempt.name(at), what=what)
