"""Keep a run within the container's time and memory, past which Gradescope kills it.

A notebook keeps the course's own limits, so a score is the one that `autograder grade` gives.
The container's are watched from outside, on all processes together, and end the whole run.
"""

import multiprocessing
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder.running.jobs import MB
from autograder.running.usage import share_of_memory
from autograder.wording import Phrase, phrase

USABLE = 0.85  # the rest is for starting and stopping, libraries' code, and a burst between looks
TICK = 0.005  # seconds; a process can fill several MB in a millisecond
RECOUNT = 0.25  # seconds; copying a shared page shows only in an exact count


@dataclass(frozen=True)
class Container:
    minutes: float
    megabytes: int

    def supervise(self, work: Callable[[], None]) -> Phrase | None:
        """Do the work in another process. Gives the limit at which it was stopped, if any."""
        deadline = time.monotonic() + USABLE * self.minutes * 60
        # Not a thread, which could not stop the reading of a huge notebook.
        worker = multiprocessing.get_context("fork").Process(target=work)
        worker.start()
        family = _Family()
        try:
            while worker.is_alive():
                if time.monotonic() > deadline:
                    return phrase("container_time", minutes=f"{self.minutes:g}")
                if family.holds_over(USABLE * self.megabytes * MB):
                    return phrase("container_memory", megabytes=str(self.megabytes))
                time.sleep(TICK)
            return None
        finally:
            if worker.is_alive():
                worker.kill()  # first, or it would mark the loss of its kernel
                family.kill()
            worker.join()


class _Family:
    """This process and all that descend from it."""

    def __init__(self) -> None:
        self._pids: list[int] = []
        self._members: list[psutil.Process] = []
        self._overcount = 0
        self._next_count = 0.0

    def holds_over(self, allowed: float) -> bool:
        """An exact count is slow, so between two of them only the growth is followed."""
        if (pids := psutil.pids()) != self._pids:
            members = [psutil.Process(), *psutil.Process().children(recursive=True)]
            if members != self._members:
                self._next_count = 0
            self._pids, self._members = pids, members
        resident = self._resident()
        if resident - self._overcount > allowed or time.monotonic() > self._next_count:
            exact = sum(_unreclaimable(member.pid) for member in self._members)
            self._overcount = resident - exact
            self._next_count = time.monotonic() + RECOUNT
            return exact > allowed
        return False

    def kill(self) -> None:
        for member in reversed(self._members[1:]):
            with suppress(psutil.Error):
                member.kill()

    def _resident(self) -> int:
        total = 0
        for member in self._members:
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total


def _unreclaimable(pid: int) -> int:
    """A process's share of memory, without mapped files, which Linux drops before it kills."""
    with suppress(OSError):
        sizes = Path(f"/proc/{pid}/smaps_rollup").read_text()
        if kilobytes := re.findall(r"Pss_(?:Anon|Shmem): *(\d+)", sizes):
            return 1024 * sum(map(int, kilobytes))
    return share_of_memory(pid)
