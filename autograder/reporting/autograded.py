"""Writing a submission's folder in autograded/, which Formgrader shows."""

import json
import shutil
from pathlib import Path

from autograder.intake.filing import receipts
from autograder.packing import Files, write_files
from autograder.scoring.marking import Marked
from autograder.storage import scratch

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def write_autograded(folder: Path, support: Files, marked: Marked, submitted: Path) -> None:
    """The folder is made beside its place and swapped in, so it is never seen half written."""
    files: Files = {n: f for n, f in marked.files.items() if not n.lower().endswith(".ipynb")}
    files |= {n: f for n, f in support.items() if n.lower().endswith(PICTURES)}
    files |= receipts(submitted)
    files |= {f"{name}.ipynb": json.dumps(nb).encode() for name, nb in marked.notebooks.items()}
    with scratch(folder.with_name(f".{folder.name}.drafts")) as draft:
        write_files(files, draft)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
