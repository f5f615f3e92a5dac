"""A kernel's scratch folder: `work/`, where the notebook runs, and `home/`, for temporary files."""

import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

from autograder.running.jobs import RunnerFault

WORK, HOME = "work", "home"


def make_scratch(root: Path) -> Path:
    folder = Path(tempfile.mkdtemp(dir=root))
    (folder / WORK).mkdir()
    (folder / HOME).mkdir()
    return folder


def copy_files(files: dict[str, Path | bytes], folder: Path) -> None:
    for name, content in files.items():
        if Path(name).anchor or ".." in Path(name).parts:
            raise RunnerFault(f"The file {name!r} would lie outside the notebook's folder.")
        path = folder / WORK / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            shutil.copyfile(content, path)
            path.chmod(stat.S_IMODE(content.stat().st_mode) & 0o700 | 0o600)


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
