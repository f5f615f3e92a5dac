"""Plain tracebacks. IPython's take tens of milliseconds, and most blank answers raise."""

import linecache
import os
from traceback import format_exception_only, walk_tb

from autograder.running.bytecode import CELLS
from autograder.running.messages import Error

MAX_FRAMES = 12
MAX_CAUSES = 3
MAX_MESSAGE = 5000
MACHINERY = (__file__.removesuffix("tracebacks.py"), f"{os.sep}IPython{os.sep}core{os.sep}")


def describe(error: BaseException) -> Error:
    lines = _lines(error)
    cause = error
    for _ in range(MAX_CAUSES):
        earlier = cause.__cause__ if cause.__suppress_context__ else cause.__context__
        if earlier is None:
            break
        cause = earlier
        lines = [*_lines(cause), "\nThat error led to this one:\n", *lines]
    return Error(type(error).__name__[:200], _message(error), lines)


def _lines(error: BaseException) -> list[str]:
    frames = [
        (frame.f_code.co_filename, number, frame.f_code.co_name)
        for frame, number in walk_tb(error.__traceback__)
        if not any(part in frame.f_code.co_filename for part in MACHINERY)
    ]
    lines = ["Traceback (most recent call last):"]
    half = MAX_FRAMES // 2
    if len(frames) > MAX_FRAMES:
        lines += [_frame(*frame) for frame in frames[:half]]
        lines.append(f"  [{len(frames) - MAX_FRAMES} more calls]")
        frames = frames[-half:]
    lines += [_frame(*frame) for frame in frames]
    if isinstance(error, SyntaxError):
        return [*lines, "".join(format_exception_only(error)).rstrip()[:MAX_MESSAGE]]
    return [*lines, f"{type(error).__name__[:200]}: {_message(error)}"]


def _frame(filename: str, number: int, function: str) -> str:
    inside = "" if function == "<module>" else f", in {function[:200]}"
    if not filename.startswith(CELLS):
        return f"  File {filename[-200:]}, line {number}{inside}"
    code = linecache.getline(filename, number or 0).strip()[:200]
    place = f"  Cell In[{filename.partition(' ')[2][:-1]}], line {number}{inside}"
    return f"{place}\n    {code}" if code else place


def _message(error: BaseException) -> str:
    try:
        return "".join(str(error)[:MAX_MESSAGE])
    except Exception:
        return "(the message could not be shown)"
