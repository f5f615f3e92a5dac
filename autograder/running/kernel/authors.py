"""Who wrote a piece of running code, told by where it was compiled from."""

import os
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from types import FrameType
from typing import Literal

from autograder.internals.of_cpython import warning_shown_by
from autograder.running.bytecode import fingerprint

Author = Literal["instructor", "student", "library", "unknown"]
"""Code made from a string, as by `exec` or `%%time`, has an unknown author."""

AuthorOf = Callable[[str], Author]
PASS_IT_ON = sys.stdlib_module_names | {"autograder", "IPython"}


def by_filename(work: Path, instructors_files: Collection[str]) -> AuthorOf:
    """The function uses no global name, so that no cell can change what it says."""
    own = str(work.parent) + os.sep
    here, given = f"{os.sep}.{os.sep}", {str(work / name) for name in instructors_files}
    roots, separator = (work.anchor, Path(sys.prefix).anchor, "<frozen "), os.sep

    def author_of(filename: str) -> Author:
        if filename.startswith(("<lesson ", "<test ")):
            return "instructor"
        if filename.replace(here, separator) in given:
            return "instructor"
        if filename.startswith(("<answer ", own)):
            return "student"
        return "library" if filename.startswith(roots) else "unknown"

    return author_of


def writer(author_of: AuthorOf, functions: Collection[str], packages: Collection[str]) -> Author:
    """Who is writing to stderr. What is written on behalf of the student's code is the student's.

    `functions` and `packages` are the instructor's, wherever they stand. A warning counts only if
    the instructor's own code chose to give it.
    """
    speaker: Author | None = None
    is_warning = False
    frame: FrameType | None = sys._getframe(2)
    while frame:
        code, package = frame.f_code, str(frame.f_globals.get("__name__")).partition(".")[0]
        author = author_of(code.co_filename)
        if author == "student" and fingerprint(code) not in functions:
            return "student"
        if category := warning_shown_by(frame):
            if category is not UserWarning:
                return "library"
            is_warning = True
        elif package == "logging" and code.co_name == "warning":
            is_warning = True
        elif not speaker and not (author == "library" and package in PASS_IT_ON):
            if author == "library" and is_warning:
                return "library"
            is_known = package in packages if author == "library" else author != "unknown"
            speaker = "instructor" if is_known else "unknown"
        frame = frame.f_back
    return speaker or "unknown"
