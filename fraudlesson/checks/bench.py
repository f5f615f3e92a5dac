"""Try a student's answer on one case, keeping its noise and its errors to ourselves."""

import builtins
import io
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

import numpy as np

import fraudlesson
from fraudlesson.checks import readers
from fraudlesson.checks.outcomes import BLANK, ONLY_PRINTS, Outcome, plain

_READERS = readers.typed, readers.number, readers.letter, readers.words, readers.printed
READERS = {reader.__name__: reader for reader in _READERS}
GIVEN = {**vars(builtins), "fl": fraudlesson, "np": np, **READERS}


@dataclass(frozen=True)
class Trial:
    case: str
    outcome: Outcome
    error: str = ""


class Bench:
    """Evaluates cases: Python expressions such as `recall(7, 9)`, over the student's names."""

    def __init__(self, names: Mapping[str, Any], without: Sequence[str] = (), setup: str = ""):
        self.without = without
        # Ours come last, so that a student's `sum = 0` cannot break a case.
        self.names = {**names, **GIVEN}
        exec(compiled(setup, "exec"), self.names)

    def attempt(self, case: str) -> Trial:
        with quiet() as output, helper_calls(self.without) as borrowed:
            try:
                outcome, error = plain(eval(compiled(case, "eval"), self.names)), ""
            except (Exception, SystemExit) as raised:
                outcome, error = outcome_of(raised), str(raised)
        if borrowed:
            outcome = {"borrows": borrowed[0]}
        elif outcome is None and output.has_text:
            outcome = ONLY_PRINTS
        return Trial(case, outcome, error)


@lru_cache(maxsize=256)  # a grader runs the same solutions and mistakes for a whole class
def compiled(code: str, mode: str) -> CodeType:
    return compile(code.lstrip(" "), "<string>", mode)


def names_after(code: str, names: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the notebook's names, once the answer cell `code` has run."""
    after = dict(names)
    with quiet(), suppress(Exception):  # as in a notebook, what ran before an error stays
        exec(compiled(code, "exec"), after)
    return after


def outcome_of(error: BaseException) -> Outcome:
    if isinstance(error, readers.Blank | NotImplementedError) or "ellipsis" in str(error).lower():
        return BLANK
    if isinstance(error, readers.Unreadable):
        return {"unreadable": str(error)}
    return {"raises": type(error).__name__}


class Sink(io.TextIOBase):
    """Notes that something was printed and keeps none of it, however much comes."""

    has_text = False

    def write(self, text: str) -> int:
        self.has_text = True
        return len(text)


@contextmanager
def quiet() -> Iterator[Sink]:
    """nbgrader takes any warning for a failed test, and output would reveal hidden cases."""
    with (
        redirect_stdout(Sink()) as output,
        redirect_stderr(Sink()),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        yield output


@contextmanager
def helper_calls(watched: Sequence[str]) -> Iterator[list[str]]:
    """Collect the calls to the named functions and classes of this package."""
    calls: list[str] = []

    def note(frame: FrameType, event: str, argument: object) -> None:
        if str(frame.f_globals.get("__name__")).startswith("fraudlesson."):
            name = frame.f_code.co_qualname
            if not calls and (name in watched or name.partition(".")[0] in watched):
                calls.append(name)

    previous = sys.gettrace()
    if watched:
        sys.settrace(note)
    try:
        yield calls
    finally:
        sys.settrace(previous)
