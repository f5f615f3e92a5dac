"""Measure what a kernel and all its processes use together, which no per-process limit can."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from autograder.running.jobs import Failure, Job, Limits

THREADS_A_PROCESS = 8


def members(leader: int) -> list[int]:
    """The kernel's process and those that it started."""
    if sys.platform == "win32":
        with suppress(psutil.Error):
            return [leader, *(p.pid for p in psutil.Process(leader).children(recursive=True))]
        return []
    return [pid for pid in psutil.pids() if belongs(pid, leader)]


def belongs(pid: int, leader: int) -> bool:
    try:
        return sys.platform != "win32" and pid > 0 and os.getpgid(pid) == leader
    except (OSError, OverflowError):
        return False


def is_running(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def queued_seconds(pid: int) -> float:
    """How long a process has been ready to run while others had the processors. Linux only."""
    with suppress(OSError):
        return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9
    return 0


def excess(leader: int, folder: Path, job: Job, limits: Limits, memory: int) -> Failure | None:
    """The limit that the kernel is over, if any. `memory` is what it held at its start."""
    pids = members(leader)
    if len(pids) > limits.processes:
        return "processes"
    threads = resident = 0
    for pid in pids:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            threads += process.num_threads()
            resident += process.memory_info().rss
    if threads > THREADS_A_PROCESS * limits.processes:
        return "processes"
    allowed = memory + limits.memory_bytes
    # Forked workers share most of their pages, so the quick sum is only a reason to look closer.
    if resident > allowed and sum(map(share_of_memory, pids)) > allowed:
        return "memory"
    return "disk" if _fills_disk(folder, pids, job, limits) else None


def share_of_memory(pid: int) -> int:
    with suppress(psutil.Error):
        if sys.platform == "linux":
            return psutil.Process(pid).memory_full_info().pss
        return psutil.Process(pid).memory_info().rss
    return 0


def _fills_disk(folder: Path, pids: list[int], job: Job, limits: Limits) -> bool:
    room, entries = limits.disk_bytes - _unlinked_bytes(pids), limits.files
    for name, content in job.files.items():
        room += len(content) if isinstance(content, bytes) else content.stat().st_size
        entries += len(Path(name).parts)
    pending = [str(folder)]
    while pending:
        try:
            with os.scandir(pending.pop()) as listing:
                for entry in listing:
                    entries -= 1
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
                    else:
                        room -= entry.stat(follow_symlinks=False).st_size
                    if entries < 0 or room < 0:
                        return True
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return True  # A folder that cannot be measured could hold anything.
    return room < 0


def _unlinked_bytes(pids: list[int]) -> int:
    """Open files with no name, such as `tempfile.TemporaryFile`, take room too."""
    sizes = {}
    for pid in pids:
        with suppress(OSError):
            for link in Path(f"/proc/{pid}/fd").iterdir():
                with suppress(OSError):
                    file = link.stat()
                    if stat.S_ISREG(file.st_mode) and not file.st_nlink:
                        sizes[file.st_ino] = file.st_size
    return sum(sizes.values())
