"""Read what a student typed or printed, forgiving what does not matter."""

import io
import re
import unicodedata
from collections.abc import Callable
from contextlib import redirect_stdout
from decimal import Decimal
from numbers import Real
from string import ascii_lowercase

WORD = re.compile(r"(-?\d*\.\d+|-?\d+(?:,\d+(?!\.?\d))?)|([^\W\d_]+)")


class Blank(Exception):
    """The answer is still the placeholder."""


class Unreadable(Exception):
    """The answer is not in the form asked for. Its argument names that form."""


def typed(answer: object) -> str:
    """A text without spacing, letter case or accents, and with commas as points."""
    if answer is ... or (isinstance(answer, str) and not answer.strip(". \n")):
        raise Blank
    if isinstance(answer, Real | Decimal):
        answer = str(answer)
    if isinstance(answer, tuple):  # Python reads 43,75 without quotes as (43, 75)
        answer = ",".join(map(str, answer))
    if not isinstance(answer, str):
        raise Unreadable("text")
    letters = unicodedata.normalize("NFKD", answer).casefold()
    kept = "".join(c for c in letters if not c.isspace() and not unicodedata.combining(c))
    return kept.replace(",", ".")


def number(answer: object) -> float:
    """43.75, whether it comes as 43.75, 43,75, "43,75 %" or "43.75 euros"."""
    if isinstance(answer, Real | Decimal):
        return float(answer)
    try:
        return float(typed(answer).strip(f"%€#{ascii_lowercase}"))
    except (ValueError, Unreadable):
        raise Unreadable("number") from None


def letter(answer: object, options: str) -> str:
    """One of the options' letters, whether it comes as "b", "B" or "(b)"."""
    chosen = typed(answer).strip("().") if isinstance(answer, str) or answer is ... else ""
    if len(chosen) != 1 or chosen not in options:
        raise Unreadable("letter")
    return chosen


def words(answer: object, count: int = 0) -> list[str | float]:
    """The words and numbers of a predicted output, so that 50 is as good as 50.00.

    "3,1" is one number or two, whichever makes up the `count` that is expected.
    """
    if isinstance(answer, list | tuple):
        answer = ",".join(map(str, answer))
    typed(answer)
    found = WORD.findall(str(answer))
    if len(found) < count:
        found = WORD.findall(str(answer).replace(",", " "))
    return [number(digits) if digits else typed(word) for digits, word in found]


def printed(function: Callable[..., object], *args: object, **kwargs: object) -> list[str]:
    """The lines that a call prints."""
    with redirect_stdout(io.StringIO()) as output:
        returned = function(*args, **kwargs)
    lines = [line.rstrip() for line in output.getvalue().strip("\n").splitlines()]
    if (returned is ... and not lines) or "Ellipsis" in output.getvalue():
        raise Blank
    if not lines:
        raise Unreadable("print")
    return lines
