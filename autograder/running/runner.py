"""Run many notebooks, each in a kernel of its own."""

import sys
import tempfile
import threading
from pathlib import Path
from typing import Self

from autograder.running.confinement import landlock_version
from autograder.running.imports import imported_modules
from autograder.running.jobs import Cell, CellRun, Job, Limits, RunnerFault
from autograder.running.launchers import ForkServer, FreshProcesses
from autograder.running.messages import Plan, Role
from autograder.running.notebook import Notebook
from autograder.running.scratch import remove_scratch

CAN_FORK = sys.platform == "linux"


class Runner:
    """Entering starts the fork server and does not wait for it. Leaving stops every kernel.

    `sources` are the code cells of the instructor's notebook. Only the names of the modules that
    they import reach the server. `hidden` are folders and files that no kernel may read.
    """

    def __init__(
        self, sources: list[str], hidden: list[Path], limits: Limits, jobs: int, confined: bool
    ) -> None:
        self._sources = sources
        self._lessons = {source.strip() for source in sources}
        self._hidden = hidden
        self._limits = limits
        self._confined = confined
        self._slots = threading.Semaphore(jobs)

    def __enter__(self) -> Self:
        landlock = landlock_version() if self._confined else None
        scratch = Path(tempfile.mkdtemp(prefix="autograder-")).resolve()
        hidden = [str(path.resolve()) for path in self._hidden]
        plan = Plan(imported_modules(self._sources), hidden, str(scratch), self._limits, landlock)
        self._launcher = ForkServer(plan) if CAN_FORK else FreshProcesses(plan)
        self._open = True
        return self

    def __exit__(self, *_: object) -> None:
        self._open = False
        self._launcher.close()
        if self._launcher.scratch.exists():
            remove_scratch(self._launcher.scratch)

    def run(self, job: Job) -> list[CellRun]:
        """One result for each cell. Threads may call this at once; `jobs` of them run at a time."""
        roles = [self._role(cell) for cell in job.cells]
        with self._slots:
            try:
                runs = Notebook(self._launcher, job, roles, self._limits).run()
            except OSError as error:
                raise RunnerFault(f"The notebook could not be run: {error}") from error
        if not self._open:
            raise RunnerFault("Grading was stopped while the notebook ran.")
        return runs

    def _role(self, cell: Cell) -> Role:
        if cell.is_test:
            return "test"
        return "lesson" if cell.source.strip() in self._lessons else "answer"
