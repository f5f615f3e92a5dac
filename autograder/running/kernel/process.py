"""Set up a kernel's process: its folders, imports, open files and signals."""

import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

import psutil

from autograder.running.scratch import HOME, WORK
from autograder.running.variables import home_variables


def move_into(folder: Path) -> Path:
    """Make `folder` the process's whole world, and return the part where the notebook runs."""
    work, home = folder / WORK, str(folder / HOME)
    os.chdir(work)
    os.environ.update(home_variables(home))
    tempfile.tempdir = home
    sys.dont_write_bytecode = True  # It would outlast a module that is only lent.
    # As in ipykernel, modules beside the notebook come after the standard library, before the rest.
    places = [index for index, entry in enumerate(sys.path) if entry.endswith("-packages")]
    sys.path.insert(min(places, default=0), "")
    _forget_shadowed_modules(work)
    return work


def _forget_shadowed_modules(work: Path) -> None:
    """A copy of a package beside the notebook is the one to import, though ours is preloaded."""
    for path in work.iterdir():
        name = path.name.removesuffix(".py")
        if name not in sys.modules or name in sys.stdlib_module_names:
            continue
        is_namespace = not getattr(sys.modules[name], "__file__", None)
        if path.suffix == ".py" or (path / "__init__.py").exists() or is_namespace:
            for loaded in [loaded for loaded in sys.modules if loaded.split(".")[0] == name]:
                del sys.modules[loaded]


def open_files() -> list[tuple[int, str, int]]:
    """The files that libraries hold open, such as fonts, and how far they have read."""
    files = psutil.Process().open_files()
    return [(file.fd, file.path, file.position) for file in files if file.fd > 2]


def reopen(files: list[tuple[int, str, int]]) -> None:
    """Forks share an open file's position, so two of them would spoil each other's reading."""
    for descriptor, path, position in files:
        try:
            own = os.open(path, os.O_RDONLY)
        except OSError:
            own = os.open(os.devnull, os.O_RDONLY)
        os.lseek(own, position, os.SEEK_SET)
        os.dup2(own, descriptor, inheritable=False)
        os.close(own)


def reset_signals(on_interrupt: Callable[..., None]) -> None:
    """Make the next cell interruptible, and safe from an alarm that an earlier one set."""
    signal.signal(signal.SIGINT, on_interrupt)
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, 0)


def other_threads() -> set[int | None]:
    return {thread.ident for thread in threading.enumerate()} - {threading.get_ident()}
