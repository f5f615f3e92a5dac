"""The `autograder` command in a process of its own, and what it leaves on disk."""

import os
import subprocess
import sys


def autograder(folder, *arguments, fails=False, **variables):
    """What it printed, on one line. `variables` are added to its environment."""
    done = subprocess.run(
        [sys.executable, "-m", "autograder", *map(str, arguments)],
        cwd=folder,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    said = done.stdout.decode(errors="replace")
    assert bool(done.returncode) == fails and "Traceback" not in said, said
    return " ".join(said.split())


def tree(folder):
    """Each file's bytes, and None for each folder, by relative name."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }
