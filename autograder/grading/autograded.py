"""Writing a submission's folder in autograded/, which Formgrader shows."""

import json
import shutil
from pathlib import Path

from autograder.grading.collect import RECEIPTS, read
from autograder.grading.key import Key
from autograder.grading.marking import Marked
from autograder.grading.support import support_files
from autograder.running.jobs import Files
from autograder.storage import scratch

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def receipts(folder: Path) -> dict[str, bytes]:
    paths = () if folder.is_symlink() else (folder / name for name in RECEIPTS)
    return {
        path.name: read(path, 1000) for path in paths if path.is_file() and not path.is_symlink()
    }


def write_autograded(folder: Path, key: Key, marked: Marked, submitted: Path) -> None:
    """The folder is made beside its place and swapped in, so it is never seen half written."""
    files: Files = {n: f for n, f in marked.files.items() if not n.lower().endswith(".ipynb")}
    files |= {n: f for n, f in support_files(key).items() if n.lower().endswith(PICTURES)}
    files |= receipts(submitted)
    files |= {f"{name}.ipynb": json.dumps(nb).encode() for name, nb in marked.notebooks.items()}
    with scratch(folder.with_name(f".{folder.name}.drafts")) as drafts:
        for name, file in files.items():
            path = drafts / "new" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(file, bytes):
                path.write_bytes(file)
            else:
                shutil.copyfile(file, path)
        if folder.exists():
            folder.rename(drafts / "old")
        (drafts / "new").rename(folder)
