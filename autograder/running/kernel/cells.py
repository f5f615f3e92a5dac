"""Run cells one at a time, as the grader sends them.

This does the work of IPython's `run_cell` with the shell's own parts. That method is slower,
and reports through hooks that a cell can replace.
"""

import asyncio
import linecache
import re
import sys
from contextlib import suppress
from inspect import CO_COROUTINE
from os import _exit, read
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult
from msgspec.json import Decoder

from autograder.running.jobs import Limits
from autograder.running.kernel import compiling, process
from autograder.running.kernel.shell import make_shell
from autograder.running.kernel.state import Interpreter, Settings, WorkingFolder
from autograder.running.kernel.tracebacks import cell_filename, describe
from autograder.running.kernel.widgets import Browser
from autograder.running.kernel.wire import OutputStream, Wire, out_of_the_way
from autograder.running.messages import READY, Display, Done, Execute

NEEDS_LOOP = re.compile(r"create_task|get_running_loop")
READS_SOURCE = re.compile(r"getsource")
MOVES = re.compile(r"chdir|^%?cd\b", re.MULTILINE)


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

    def rehearse(self, sources: list[str]) -> None:
        """Run throwaway cells, and forget them."""
        shell = self._shell
        self._begin(Path.cwd())
        for count, source in enumerate(sources, 1):
            self._answer(Execute(source, "test" if count % 3 == 0 else "lesson", count, ""))
            linecache.cache.pop(cell_filename(count), None)
        shell.reset(new_session=True)
        shell.last_execution_result = None

    def serve(self, folder: Path, requests: int, replies: int) -> NoReturn:
        work = process.move_into(folder)
        requests = out_of_the_way(requests)
        self.wire.connect(out_of_the_way(replies))
        self._begin(work)
        self.wire.send(Done(READY))
        line = b""
        while chunk := read(requests, 1 << 16):
            line += chunk
            if line.endswith(b"\n"):
                self.wire.send(self._answer(self._decoder.decode(line)))
                line = b""
        _exit(0)

    def _begin(self, work: Path) -> None:
        self._folder = WorkingFolder(work)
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
        self.wire.start_cell()
        self.wire.muted = process.other_threads() if is_test else set()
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
                shell.history_manager.store_inputs(cell.count, shown)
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
        shell, filename = self._shell, cell_filename(cell.count)
        python, tree = compiling.to_python(shell, cell.source, filename)
        # A test's lines would otherwise turn up in tracebacks and warnings.
        if cell.role != "test" or READS_SOURCE.search(python):
            linecache.cache[filename] = (
                len(python),
                None,
                f"{python}\n".splitlines(True),
                filename,
            )
        mode = shell.ast_node_interactivity
        steps = compiling.steps(shell, python, tree, filename, mode)
        in_loop = "asyncio" in python and "asyncio.run(" not in python and NEEDS_LOOP.search(python)
        for step in steps:
            if in_loop or step.code.co_flags & CO_COROUTINE:
                self._loop = self._loop or asyncio.new_event_loop()
                value = self._loop.run_until_complete(self._evaluate_in_loop(step))
            else:
                value = eval(step.code, shell.user_global_ns, shell.user_ns)
            if step.shows_value and value is not None:
                self._show_value(value, cell)

    async def _evaluate_in_loop(self, step: compiling.Step) -> Any:
        value = eval(step.code, self._shell.user_global_ns, self._shell.user_ns)
        return await value if step.code.co_flags & CO_COROUTINE else value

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
        self._disturbed = cell.role != "lesson"
        if cell.role == "lesson":
            self._interpreter = Interpreter()
            self._settings = Settings(self._shell)
        if cell.role != "answer" and MOVES.search(cell.source):
            self._folder.adopt()
        if cell.role == "test":
            linecache.cache.pop(cell_filename(cell.count), None)

    def _interrupt(self, *_: object) -> None:
        if self._interruptible:
            self.wire.interrupt()
