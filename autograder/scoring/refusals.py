"""Signs, in a cell's outputs, that this machine or the confinement refused it something.

They are read from text, since a child process or a caught error leaves nothing else.
"""

import errno
import os
import re
from collections import deque
from collections.abc import Iterator

from autograder.running import CellRun, RunnerFault
from autograder.storage import printable

DENIED = (errno.EACCES, errno.EPERM, errno.EROFS)
_CODES = (*DENIED, errno.ENOSYS, errno.ENOTSUP, errno.EXDEV, errno.ENETUNREACH)
_ELSE = (
    *("No module named", "ImportError", "command not found", "Missing optional dependency"),
    *("in name resolution", "Name or service not known", "Could not resolve host"),
)
REFUSED = re.compile("|".join([*map(os.strerror, _CODES), *_ELSE]))
MISSING_FILE = re.compile(f"{os.strerror(errno.ENOENT)}|FileNotFoundError")
_NO_ROOM = re.compile(rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]")
_SCRATCH = re.compile(r"[^\s'\"]*autograder-\w+[/\\]\w+[/\\]?(work[/\\])?")
LONGEST_LINE = 200


def lines_with(sign: re.Pattern[str], run: CellRun) -> Iterator[str]:
    """Without the scratch folder's name, so that one cause reads the same for everyone."""
    for text in texts(run):
        for found in deque(sign.finditer(text), 1):  # in a chain of errors, the last
            start = text.rfind("\n", 0, found.start()) + 1
            line = _SCRATCH.sub("", text[max(start, found.start() - 500) :][:1000])
            yield printable(line.partition("\n")[0].strip()[:LONGEST_LINE])


def texts(run: CellRun) -> Iterator[str]:
    for output in run.outputs:
        if output["output_type"] == "error":
            yield f"{output['ename']}: {output['evalue']}"
            yield "\n".join(line for line in output["traceback"] if not line.startswith(" "))
        elif output["output_type"] == "stream":
            yield output["text"]
    # What a judge's observer caught comes in its value, between quotes.
    yield from re.findall(r'"([^"\\]{8,300})"', run.testimony.value)


def is_denial(line: str) -> bool:
    return any(os.strerror(code) in line for code in DENIED)


def check_room(runs: list[CellRun]) -> None:
    """A notebook's own limit is reached long before, so a full disk is the grader's."""
    for run in runs:
        for line in lines_with(_NO_ROOM, run):
            raise RunnerFault(f"The disk is full ({line}).")
