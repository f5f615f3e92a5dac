"""What we do with the private parts of CPython and its standard library."""

import copyreg
import ctypes
import gc
import mmap
import multiprocessing.heap
import os
import random
import sys
from collections.abc import Callable
from multiprocessing import context, synchronize
from types import FrameType, SimpleNamespace
from typing import Any

FRAME_PART = "autograder.frame"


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


def replace_entropy(entropy: random.Random) -> None:
    """Whatever would take a seed or random bytes from the system takes them from `entropy`."""
    seed_from = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed_from(self, entropy.getrandbits(128) if a is None else a, version)

    os.urandom = vars(random)["_urandom"] = entropy.randbytes
    random.Random.seed = seed  # type: ignore[method-assign]
    random.seed = vars(random)["_inst"].seed


def warning_shown_by(frame: FrameType) -> type | None:
    """The category, if this is the frame in which Python shows a warning."""
    return frame.f_locals["msg"].category if frame.f_code.co_name == "_showwarnmsg" else None


def fill_caches(modules: list[Any], classes: list[type]) -> None:
    """Add the names that Python would add to these by itself, later."""
    for module in modules:
        vars(module).setdefault("__warningregistry__", {})
    for kind in classes:
        kind.__annotations__  # noqa: B018
        vars(copyreg)["_slotnames"](kind)


def ask_for_frame_part(name: str) -> Callable[[FrameType], Any]:
    """Leave this attribute of frames to an audit hook, and return the one other way to get it.

    Any code can come by the frames of the kernel and of a test.
    """

    def part(frame: FrameType) -> Any:
        box: list[Any] = []
        sys.audit(FRAME_PART, frame, name, box)
        return box[0]

    [members] = gc.get_referents(vars(FrameType))
    original: Callable[[FrameType], Any] = members[name].__get__
    members[name] = property(part)
    ctypes.pythonapi.PyType_Modified(ctypes.py_object(FrameType))
    return original
