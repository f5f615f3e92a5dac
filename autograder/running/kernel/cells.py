"""Run cells one at a time, as the grader sends them.

This does the work of IPython's `run_cell` with the shell's own parts. That method is slower,
and reports through hooks that a cell can replace.
"""

import asyncio
import builtins
import linecache
import re
import sys
from contextlib import suppress
from inspect import CO_COROUTINE
from os import _exit, read
from pathlib import Path
from types import CodeType
from typing import Any, NoReturn

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult
from msgspec.json import Decoder

from autograder.running.jobs import Limits
from autograder.running.kernel import process
from autograder.running.kernel.compiling import compile_cell
from autograder.running.kernel.shell import make_shell
from autograder.running.kernel.state import Interpreter, Settings, WorkingFolder
from autograder.running.kernel.tracebacks import describe
from autograder.running.kernel.widgets import Browser
from autograder.running.kernel.wire import OutputStream, Wire, out_of_the_way
from autograder.running.messages import READY, Display, Done, Execute
from autograder.running.steps import cell_filename

NEEDS_LOOP = re.compile(r"create_task|get_running_loop")
MOVES = re.compile(r"chdir|^%?cd\b", re.MULTILINE)
evaluate = eval  # Still there when a cell has replaced the builtin.


class Kernel:
    def __init__(self, limits: Limits) -> None:
        self.wire = Wire(limits)
        sys.stdout = OutputStream(self.wire, "stdout")
        sys.stderr = OutputStream(self.wire, "stderr")
        self._shell = make_shell(self.wire)
        self._browser = Browser(self.wire)
        self._decoder = Decoder(Execute)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._interruptible = False
        self._adopt_state()

    def rehearse(self, sources: list[str]) -> None:
        """Run throwaway cells, and forget them."""
        shell = self._shell
        self._folder = WorkingFolder(Path.cwd())
        for count, source in enumerate(sources, 1):
            self._answer(Execute(source, "test" if count % 3 == 0 else "lesson", count, ""))
            linecache.cache.pop(cell_filename(count), None)
        shell.reset(new_session=True)
        self._adopt_state()

    def serve(self, folder: Path, requests: int, replies: int) -> NoReturn:
        self._folder = WorkingFolder(process.move_into(folder))
        requests = out_of_the_way(requests)
        self.wire.connect(out_of_the_way(replies))
        self.wire.send(Done(READY))
        line = b""
        while chunk := read(requests, 1 << 16):
            line += chunk
            if line.endswith(b"\n"):
                self.wire.send(self._answer(self._decoder.decode(line)))
                line = b""
        _exit(0)

    def _adopt_state(self) -> None:
        """Take the process as it is now for the one to come back to."""
        self._interpreter = Interpreter()
        self._settings = Settings(self._shell)
        self._disturbed = False

    def _answer(self, cell: Execute) -> Done:
        self._prepare(cell)
        error = self._execute(cell)
        self._tidy(cell)
        if isinstance(error, MemoryError):
            return Done(cell.token, "memory")
        return Done(cell.token, "error" if error is not None else None)

    def _prepare(self, cell: Execute) -> None:
        shell, is_test = self._shell, cell.role == "test"
        if cell.role != "answer" and self._disturbed:
            self._settings.restore()
            self._folder.restore()
        if not is_test:  # An answer may count on its own strict warnings, so its tests keep them.
            self._settings.relax_warnings()
        shell.user_ns["__builtins__"] = builtins
        self.wire.start_cell(muted=process.other_threads() if is_test else set())
        process.reset_signals(self._interrupt)
        shell.in_test, shell.inner_cell_failed = is_test, False
        shell.execution_count = cell.count + 1

    def _execute(self, cell: Execute) -> BaseException | None:
        shell = self._shell
        shown = "" if cell.role == "test" else cell.source
        result = ExecutionResult(ExecutionInfo(shown, True, False, True, None))
        try:
            try:
                self._interruptible = True
                shell.remember_input(cell.count, shown)
                shell.events.trigger("pre_execute")
                shell.events.trigger("pre_run_cell", result.info)
                self._run(cell)
            finally:
                self._interruptible = False
                if self.wire.is_forked:
                    _exit(0)  # A child of os.fork() that reached the end of the cell.
                if cell.role != "lesson":
                    self._interpreter.restore()
        except BaseException as error:
            result.error_in_exec = error
            self.wire.catchers.clear()
            self.wire.show(describe(error))
        if shell.inner_cell_failed and result.error_in_exec is None:
            result.error_in_exec = RuntimeError("The body of a cell magic failed.")
        self._after_cell(result)
        return result.error_in_exec

    def _run(self, cell: Execute) -> None:
        source = cell.source
        in_loop = "asyncio" in source and "asyncio.run(" not in source and NEEDS_LOOP.search(source)
        for code, is_shown in compile_cell(self._shell, cell):
            if in_loop or code.co_flags & CO_COROUTINE:
                self._loop = self._loop or asyncio.new_event_loop()
                value = self._loop.run_until_complete(self._evaluate_in_loop(code))
            else:
                value = evaluate(code, self._shell.user_global_ns, self._shell.user_ns)
            if is_shown and value is not None:
                self._show_value(value, cell)

    async def _evaluate_in_loop(self, code: CodeType) -> Any:
        value = evaluate(code, self._shell.user_global_ns, self._shell.user_ns)
        return await value if code.co_flags & CO_COROUTINE else value

    def _show_value(self, value: object, cell: Execute) -> None:
        if cell.role != "test":
            self._shell.displayhook(value)
            return
        # The test has called the student's functions, which may have changed anything.
        self._interpreter.restore()
        self._settings.restore()
        self.wire.catchers.clear()
        data, metadata = self._shell.display_formatter.format(value)
        if data:
            self.wire.show(Display("execute_result", data, metadata))

    def _after_cell(self, result: ExecutionResult) -> None:
        """Let matplotlib show its figures, and widgets learn what they caught."""
        with suppress(BaseException):
            try:
                self._interruptible = True
                self._shell.events.trigger("post_execute")
                self._shell.events.trigger("post_run_cell", result)
                self._browser.sync()
            finally:
                self._interruptible = False

    def _tidy(self, cell: Execute) -> None:
        self._disturbed = True
        if cell.role == "lesson":
            self._adopt_state()
        if cell.role != "answer" and MOVES.search(cell.source):
            self._folder.adopt()
        if cell.role == "test":
            linecache.cache.pop(cell_filename(cell.count), None)

    def _interrupt(self, *_: object) -> None:
        if self._interruptible:
            self.wire.interrupt()
