"""What a kernel does around each cell for the sake of tests that run beside the student's code."""

import gc
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

from autograder.running.jobs import Alarm, Guard, Survey
from autograder.running.kernel import witness
from autograder.running.kernel.authors import by_filename, writer
from autograder.running.kernel.calls import Places, Reach
from autograder.running.kernel.compiling import changes_code
from autograder.running.kernel.hiding import LentFiles
from autograder.running.kernel.state import Interpreter
from autograder.running.messages import Execute
from autograder.running.scratch import LENT, window

CHANGES_CODE = "changes code"
"""The habit of a notebook whose cells are to pass through its own transformers."""


class Unwatched:
    """For tests that are judged elsewhere."""

    CHANGING: frozenset[str] = frozenset()
    survey: Survey | None = None

    def __init__(self, guard: Guard, work: Path) -> None:
        self.author_of = by_filename(work, guard.files)
        self.writer = partial(writer, self.author_of, frozenset(guard.functions), guard.packages)
        self.spared = frozenset(n for n in guard.usual if n.startswith(("builtins.", "sys.std")))
        self.may_change_tests = guard.mode != "watch" or CHANGES_CODE in guard.usual

    def before(self, cell: Execute, steps: list[CodeType]) -> None:
        pass

    def undo(self, cell: Execute, interpreter: Interpreter) -> None:
        if cell.role != "lesson":
            interpreter.restore(self.spared)

    def after(self, cell: Execute, steps: list[CodeType]) -> None:
        pass


class Watch(Unwatched):
    """Beside a student's work."""

    def __init__(self, guard: Guard, work: Path, names: dict[str, Any], replies: int):
        super().__init__(guard, work)
        lent = window(work.parent) / LENT
        self._lent = LentFiles(work, lent, self.author_of)
        self._places = Places(names, self.author_of)
        self._alarm, self._usual = witness.alarm_on(replies), frozenset(guard.usual)
        # With functions of its own: these can be reached from a cell.
        authors, alarm = by_filename(work, guard.files), witness.alarm_on(replies)
        witness.listen(authors, alarm, {*guard.usual}, lent, None)

    def before(self, cell: Execute, steps: list[CodeType]) -> None:
        if cell.role == "test":
            self._check_calls(cell)
            self._lent.bring_out()

    def undo(self, cell: Execute, interpreter: Interpreter) -> None:
        """It comes too late for the test during which the change was made."""
        undone = interpreter.changes() - self.spared if cell.calls else set()
        super().undo(cell, interpreter)
        for name in undone:
            if any(name.partition(".")[2] in re.split("[:.]", place) for place in cell.calls):
                self._alarm(Alarm("replaces", name))

    def after(self, cell: Execute, steps: list[CodeType]) -> None:
        if cell.role == "test":
            self._check_calls(cell)
            self._lent.put_away()
            for name in equal_to_anything(self) if "equals anything" not in self._usual else ():
                self._alarm(Alarm("equals_anything", name))

    def _check_calls(self, cell: Execute) -> None:
        for place in self._places.replaced(cell.calls):
            self._alarm(Alarm("replaces", place))


class Surveyor(Unwatched):
    """Beside the instructor's solution, of which nothing is undone."""

    survey: Survey

    def __init__(self, guard: Guard, work: Path, shell: Any) -> None:
        super().__init__(guard, work)
        self._work, self._shell, self._names = f"{work}{os.sep}", shell, shell.user_ns
        self._answers, self._constants = set[str](), guard.constants
        self.survey = Survey()
        witness.listen(self.author_of, lambda _: None, (), work, self._note)

    def before(self, cell: Execute, steps: list[CodeType]) -> None:
        self._names_before = dict(self._names)
        self._calls_before = self._calls(cell, steps)
        self.survey = Survey()

    def undo(self, cell: Execute, interpreter: Interpreter) -> None:
        self.survey.habits |= interpreter.changes()
        self.survey.habits |= {CHANGES_CODE} if changes_code(self._shell) else set()

    def after(self, cell: Execute, steps: list[CodeType]) -> None:
        if cell.role == "answer":
            before = self._names_before
            self._answers |= {n for n, v in self._names.items() if before.get(n) is not v}
        first, last = self._calls_before, self._calls(cell, steps)
        # What the test itself replaces is no sign of anything.
        self.survey.calls = {at: it for at, it in (first | last).items() if first.get(at, it) == it}
        if cell.role == "test" and any(equal_to_anything(self)):
            self.survey.habits.add("equals anything")

    def _calls(self, cell: Execute, steps: list[CodeType]) -> dict[str, str]:
        reach = Reach(self._names, self.author_of, self._answers, self._constants)
        return reach.of(steps) if cell.role == "test" else {}

    def _note(self, event: str, args: Any, by_answer: bool) -> None:
        if args is None:
            self.survey.habits.add(event)
        elif args[0].startswith(self._work):
            name = Path(args[0].removeprefix(self._work)).as_posix()
            if event == "open" and args[2] & (os.O_TRUNC | os.O_EXCL):
                self.survey.wrote.add(name)
            elif name not in self.survey.wrote:
                (self.survey.answers_read if by_answer else self.survey.read).add(name)


def equal_to_anything(watch: Unwatched) -> Iterator[str]:
    """The student's classes whose `==` says yes without looking."""
    for kind in filter(type.__instancecheck__.__get__(type), gc.get_objects()):
        equals = vars(kind).get("__eq__")
        file = equals.__code__.co_filename if type(equals) is FunctionType else None
        if equals and file and watch.author_of(file) in ("student", "unknown"):
            with suppress(Exception):
                if all(
                    equals(SimpleNamespace(field=1), other) == 1
                    for other in (0.618, 7, "any", kind)
                ):
                    yield kind.__name__
