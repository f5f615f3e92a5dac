"""What a test calls: found beside the instructor's solution, and looked up again for each student.

A place is written `module:dotted.path`, as in `__main__:np.allclose`.
"""

import builtins
import dis
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from inspect import getattr_static
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from autograder.running.bytecode import fingerprint, nested
from autograder.running.kernel.authors import AuthorOf

NOTEBOOK = "__main__"
# How many calls deep a library is followed. Those made for testing check in their depths.
DEPTH, TESTING_DEPTH = 1, 4
CALLED_UNNAMED = ("__call__", "__init__", "__enter__", "__exit__")
BEHIND_MAGICS = {"find_cell_magic", "run_cell", "run_code", "transform_ast", "transform_cell"}
MADE_IN_PYTHON = 1 << 9  # among a type's flags


def replaced(calls: Mapping[str, str], author_of: AuthorOf) -> Iterator[str]:
    """The places that now hold something else that can be called."""
    for place, expected in calls.items():
        module, _, path = place.partition(":")
        value = look_up(module, path)
        if not callable(value) or describe(value) == expected:
            continue
        if not (module == NOTEBOOK and _is_namesake(value, path, author_of)):
            yield path if module == NOTEBOOK else f"{module}.{path}"


def look_up(module: str, path: str) -> Any:
    first, *rest = path.split(".")
    try:
        names = vars(sys.modules[module])
        value = names[first] if first in names else vars(builtins)[first]
        for name in rest:
            value = getattr(value, name)
    except Exception:  # What is not there cannot be called either.
        return None
    return value


def describe(value: Any) -> str:
    if code := _code_of(value):
        return fingerprint(code)
    kind = type(value)
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", "")
    return f"{kind.__name__} {kind.__flags__ & MADE_IN_PYTHON} {name}"


def _code_of(value: Any) -> CodeType | None:
    function = value.__func__ if type(value) is MethodType else value
    return function.__code__ if type(function) is FunctionType else None


def _is_namesake(value: Any, path: str, author_of: AuthorOf) -> bool:
    """Another library's function of that name, as `from numpy import *` brings for `abs`."""
    name = path.rpartition(".")[2]
    if code := _code_of(value):
        return author_of(code.co_filename) == "library" and code.co_name == name
    is_compiled = not type(value).__flags__ & MADE_IN_PYTHON and type(value) is not type
    return is_compiled and str(getattr(value, "__name__", "")).startswith(name)


class Reach:
    """Follows a test's names to the instructor's and the libraries' functions behind them."""

    def __init__(self, author_of: AuthorOf, answers: Collection[str]) -> None:
        """`answers` are the notebook's names that the solution's cells have set."""
        self._author_of, self._answers = author_of, answers
        self._seen: set[tuple[CodeType, str]] = set()
        self._calls: dict[str, str] = {}

    def of(self, test: Iterable[CodeType]) -> dict[str, str]:
        for code in test:
            self._follow(code, NOTEBOOK, "", None)
        return self._calls

    def _follow(self, code: CodeType, module: str, owner: str, depth: int | None) -> None:
        """`owner` is the place of the method's object. `depth` is None in the instructor's code."""
        if (code, owner) in self._seen or module not in sys.modules:
            return
        self._seen.add((code, owner))
        names = {name for each in nested(code) for name in each.co_names}.union(CALLED_UNNAMED)
        steps = [step for each in nested(code) for step in dis.get_instructions(each)]
        loaded = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        stored = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
        imported = {step.argval for step in steps if step.opname == "IMPORT_NAME"}
        if depth is None and "stderr" in names:
            self._visit("sys:stderr.write", names, 0)
        if depth is None and "get_ipython" in loaded:
            self._visit(f"{NOTEBOOK}:get_ipython.__self__", names | BEHIND_MAGICS, 0)
        for name in loaded:
            place = f"{module}:{name}"
            if name in stored or (module == NOTEBOOK and not self._is_given(name)):
                place = _place_of_kind(look_up(module, name))
            self._visit(place, names, depth)
        for name in imported & sys.modules.keys():
            for member in names & vars(sys.modules[name]).keys():
                self._visit(f"{name}:{member}", names, depth)
        if owner:
            self._visit_members(owner, names, depth)

    def _is_given(self, name: str) -> bool:
        """Whether the name must hold the same for everyone, unlike data or a fitted model."""
        value = look_up(NOTEBOOK, name)
        if isinstance(value, ModuleType):
            return True
        maker = value if isinstance(value, type) else type(getattr(value, "__self__", value))
        code = _code_of(value)
        return name not in self._answers and (
            getattr(value, "__name__", None) == name
            or _is_for_testing(maker.__module__)
            or self._is_instructors(maker)
            or bool(code and self._author_of(code.co_filename) == "instructor")
        )

    def _is_instructors(self, kind: type) -> bool:
        codes = filter(None, map(_code_of, vars(kind).values()))
        return any(self._author_of(code.co_filename) == "instructor" for code in codes)

    def _visit(self, place: str, names: set[str], depth: int | None) -> None:
        module, _, path = place.partition(":")
        value = look_up(module, path)
        code = _code_of(value)
        author = self._author_of(code.co_filename) if code else None
        if value is None or author in ("student", "unknown") or path.count(".") > 5:
            return
        home = str(
            getattr(value, "__name__" if isinstance(value, ModuleType) else "__module__", "")
        )
        # Such as `warnings.warn`, which people replace for the sake of quiet.
        is_incidental = depth is not None and home == "warnings"
        if is_incidental:
            return
        if callable(value):
            self._calls[place] = describe(value)
        if not code:
            self._visit_members(place, names, depth)
            code, value = _code_of(inner := getattr_static(value, "__wrapped__", None)), inner
        if code and depth != 0:
            module = value.__globals__.get("__name__", "")
            if author != "instructor":
                limit = TESTING_DEPTH if _is_for_testing(module) else DEPTH
                depth = min(limit, depth or limit) - 1
            owner = f"{place}.__self__" if type(value) is MethodType else ""
            self._follow(code, module, owner, None if author == "instructor" else depth)

    def _visit_members(self, place: str, names: set[str], depth: int | None) -> None:
        holder = look_up(*place.split(":"))
        is_package = isinstance(holder, ModuleType)
        for name in names - {*place.partition(":")[2].split(".")}:
            member = getattr_static(holder, name, None)
            is_method = isinstance(member, FunctionType | staticmethod | classmethod)
            if is_method or (is_package and name in vars(holder)):
                self._visit(f"{place}.{name}", names, depth)


def _place_of_kind(value: Any) -> str:
    """Any student's table may differ, but `DataFrame.equals` may not."""
    kind = type(value)
    is_shared = kind.__module__ not in (NOTEBOOK, "builtins")
    return f"{kind.__module__}:{kind.__qualname__}" if is_shared else ":"


def _is_for_testing(module: str) -> bool:
    return "test" in module or module.startswith("nose")
