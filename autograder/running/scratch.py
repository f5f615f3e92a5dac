"""A kernel's scratch folder: `work/`, where the notebook runs, and `home/`, for temporary files."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.errors import RunnerFault
from autograder.packing import Files, write_files

WORK, HOME, LENT = "work", "home", "lent"


def make_scratch(root: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=root))
    (folder / WORK).mkdir()
    (folder / HOME).mkdir()
    return folder


def copy_files(files: Files, folder: Path) -> None:
    if outside := [name for name in files if Path(name).anchor or ".." in Path(name).parts]:
        raise RunnerFault(f"The file {outside[0]!r} would lie outside the notebook's folder.")
    write_files(files, folder)


def window(folder: Path) -> Path:
    """Beside a kernel's folder: it may read there and not write, so the grader's moves are safe."""
    return folder.with_name(f"{folder.name}-window")


class Loan:
    """Files for the tests alone. They stand in the kernel's window only while a test runs."""

    def __init__(self, folder: Path) -> None:
        self._window, self._store = window(folder), folder.with_name(f"{folder.name}-store")

    def stock(self, files: Files) -> None:
        if files:
            self._window.mkdir()
            copy_files(files, self._store)

    @contextmanager
    def open(self) -> Iterator[None]:
        self._store.rename(self._window / LENT)
        try:
            yield
        finally:
            (self._window / LENT).rename(self._store)

    def end(self) -> None:
        for folder in filter(Path.exists, (self._window, self._store)):
            remove_scratch(folder)


def remove_scratch(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        # Folders without permissions, or nested deeper than Python can follow.
        if os.name == "posix":
            subprocess.run(["chmod", "-R", "u+rwx", folder], capture_output=True)
            subprocess.run(["rm", "-rf", folder], capture_output=True)
        else:
            shutil.rmtree(folder, ignore_errors=True)
