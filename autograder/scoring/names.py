"""Whose each of a notebook's names is, as far as the code's text tells."""

import ast
import builtins
import re
import symtable
from collections import Counter
from contextlib import suppress
from functools import lru_cache

from autograder import cell_text
from autograder.course.key import Key, KeyCell
from autograder.scoring.sitting import Attempt

_PLACEHOLDER = re.compile(
    r"#|(def|class|import|from) |raise NotImplemented|(\w+ *= *|return *)?(pass|None|\.\.\.)?$"
)


def untouched_builtins(key: Key) -> frozenset[str]:
    """Those that the instructor never redefines. A student's `max = 5` must not reach a test."""
    if any(re.search(r"import +\*", text) for text in _code(key)):
        return frozenset()
    bound = {each.get_name() for text in _code(key) for each in _symbols(text) if _is_bound(each)}
    # In prose, a task may ask for a function of that name, and its source have no solution.
    asked = re.findall(r"(?:def|`) *(\w+)", "\n".join(cell.released for cell in key.cells))
    names = {name for name in vars(builtins) if not name.startswith("_")}
    return frozenset(names - bound - {"super", *(asked if any(map(is_stub, key.cells)) else ())})


def constants(key: Key) -> tuple[str, ...]:
    """Set once, in a read-only cell, to a number or under a name in capitals."""
    times = Counter(x.get_name() for text in _code(key) for x in _symbols(text) if _is_bound(x))
    given = "\n".join(cell.source for cell in key.cells if cell.role == "locked")
    found = []
    for name, value in re.findall(r"(?m)^(\w+) *= *(.+)", given):
        with suppress(ValueError, SyntaxError, TypeError):
            if isinstance(ast.literal_eval(value), int | float) or name.isupper():
                found += [name] * (times[name] == 1)
    return tuple(found)


def kept_by_hidden_tests(key: Key) -> frozenset[str]:
    """Variables and functions that nothing else defines, so that no honest answer knows of them."""
    tests = [cell.source for cell in key.cells if cell.is_hidden_code and not cell.gives_verdict]
    bound = {
        x.get_name() for text in tests for x in _symbols(text) if x.is_global() and _is_bound(x)
    }
    public = "\n".join(x.released + "\n" + x.solution for x in key.cells if x.cell_type == "code")
    return frozenset(bound - cell_text.words(public))


def borrowed(attempt: Attempt, secret: frozenset[str]) -> list[str]:
    """Of the `secret` names, those that the student's functions take from the notebook."""
    own = [x.source for x in attempt.cells if x.cell_type == "code" and not x.is_instructors]
    if not (mentioned := secret & cell_text.words("\n".join(own))):
        return []
    symbols = [each for text in own for each in _symbols(text) if each.get_name() in mentioned]
    theirs = {each.get_name() for each in symbols if each.is_imported() or each.is_namespace()}
    return sorted({x.get_name() for x in symbols if x.is_global() and not x.is_local()} - theirs)


def is_stub(cell: KeyCell) -> bool:
    """Whether this is an answer for which the source has no solution."""
    return cell.is_answer and all(map(_PLACEHOLDER.match, cell.solution_lines))


def _code(key: Key) -> list[str]:
    cells = (cell for cell in key.cells if cell.cell_type == "code")
    return [cell.source if cell.is_fixed else cell.solution for cell in cells]


def _is_bound(symbol: symtable.Symbol) -> bool:
    return symbol.is_assigned() or symbol.is_imported() or symbol.is_parameter()


@lru_cache(maxsize=512)
def _symbols(code: str) -> list[symtable.Symbol]:
    """Of every scope. Magics are left out, and code that is not Python has none."""
    python = re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", code)
    try:
        tables = [symtable.symtable(python, "<answer 0>", "exec")]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    for table in tables:
        tables += table.get_children()
    return [symbol for table in tables for symbol in table.get_symbols()]
