"""Keep ordinary Python working where confinement takes away what it relies on."""

import ctypes
import errno
import mmap
import multiprocessing.heap
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from multiprocessing import context, synchronize
from types import SimpleNamespace
from typing import Any


def share_memory_without_dev_shm() -> None:
    """Give multiprocessing nameless semaphores: named ones live in /dev/shm, open to all."""
    libc = ctypes.CDLL(None)
    pages = []
    rebuild = vars(synchronize)["_multiprocessing"].SemLock._rebuild

    def semaphore(kind: int, value: int, maxvalue: int, _name: str, _unlink: bool) -> Any:
        pages.append(mmap.mmap(-1, mmap.PAGESIZE))
        address = ctypes.addressof(ctypes.c_char.from_buffer(pages[-1]))
        libc.sem_init(ctypes.c_void_p(address), True, value)
        return rebuild(address, kind, maxvalue, None)

    vars(synchronize)["_multiprocessing"] = SimpleNamespace(SemLock=semaphore)
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    # Only a fork inherits them, and from Python 3.14 it is no longer the default.
    vars(context._default_context)["_default_context"] = multiprocessing.get_context("fork")


def relay_signals(ask: Callable[[int, int], None]) -> None:
    """Before Linux 6.12 a kernel may signal only itself, so it asks the grader for its children."""
    kill, kernel = os.kill, os.getpid()

    def relayed(pid: int, number: int, /) -> None:
        if pid == kernel or os.getpid() != kernel:
            kill(pid, number)
        elif pid > 0 and os.getpgid(pid) == kernel:
            ask(pid, int(number))
        else:
            raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    os.kill = relayed


def remember_packages(specs: dict[str, ModuleSpec]) -> None:
    """Find editable packages without listing the checkout around them."""
    sys.meta_path.append(SimpleNamespace(find_spec=lambda name, *_, **__: specs.get(name)))
