"""What a test calls: found beside the instructor's solution, and looked up again for each student.

A place is written `module:dotted.path`, as in `__main__:np.allclose`.
"""

import builtins
import dis
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from inspect import getattr_static
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from autograder.running.bytecode import fingerprint, nested
from autograder.running.kernel.authors import AuthorOf

NOTEBOOK, GLOBALS = "__main__", "__globals__"
# How many calls deep a library is followed. Those made for testing check in their depths.
DEPTH, TESTING_DEPTH = 1, 4
CALLED_UNNAMED = ("__call__", "__init__", "__enter__", "__exit__")
BEHIND_MAGICS = {"find_cell_magic", "run_cell", "run_code", "transform_ast", "transform_cell"}
DATA = (bool, int, float, str, list, tuple, dict)
MADE_IN_PYTHON = 1 << 9  # among a type's flags


class Places:
    def __init__(self, notebook: dict[str, Any], author_of: AuthorOf) -> None:
        self._notebook, self._author_of = notebook, author_of

    def replaced(self, calls: Mapping[str, str]) -> Iterator[str]:
        """The places that now hold something else. What is not there cannot be called either."""
        for place, expected in calls.items():
            value, (module, _, path) = self.look_up(place), place.partition(":")
            if value is None or describe(value) == expected:
                continue
            if not (module == NOTEBOOK and _is_namesake(value, path, self._author_of)):
                shown = re.sub(r"\w+(\.__\w+__)+\.|__\w+__[.:]", "", place)
                yield shown.replace(":", ".")

    def look_up(self, place: str) -> Any:
        module, _, path = place.partition(":")
        try:
            value = self._notebook if module == NOTEBOOK else vars(sys.modules[module])
            for name in path.split("."):
                if type(value) is not dict:
                    value = getattr(value, name)
                else:  # a module's names
                    value = value[name] if name in value else vars(builtins)[name]
        except Exception:
            return None
        return value


def describe(value: Any) -> str:
    if code := _code_of(value):
        return fingerprint(code)
    kind = type(value)
    if not callable(value):
        return "module" if kind is ModuleType else ascii(value)[:200] if kind in DATA else "other"
    name = getattr(value, "__qualname__", None) or getattr(value, "__name__", "")
    return f"{kind.__name__} {kind.__flags__ & MADE_IN_PYTHON} {name}"


def _code_of(value: Any) -> CodeType | None:
    function = value.__func__ if type(value) is MethodType else value
    return function.__code__ if type(function) is FunctionType else None


def _is_namesake(value: Any, path: str, author_of: AuthorOf) -> bool:
    """Another library's function of that name, as `from numpy import *` brings for `abs`."""
    name, own = path.rpartition(".")[2], str(getattr(value, "__name__", ""))
    if name in ("all", "any") or GLOBALS in path:  # NumPy's take any generator for true
        return False
    if code := _code_of(value):
        return author_of(code.co_filename) == "library" and code.co_name == name
    is_compiled = not type(value).__flags__ & MADE_IN_PYTHON and type(value) is not type
    return is_compiled and own.isidentifier() and own.startswith(name)


class Reach(Places):
    """Follows a test's names to the instructor's and the libraries' functions behind them."""

    def __init__(
        self,
        notebook: dict[str, Any],
        author_of: AuthorOf,
        answers: set[str],
        constants: Collection[str],
    ) -> None:
        """`answers` are the notebook's names that the solution's cells have set."""
        super().__init__(notebook, author_of)
        self._answers, self._constants = answers, constants
        self._seen: set[tuple[CodeType, str]] = set()
        self._calls: dict[str, str] = {}

    def of(self, test: Iterable[CodeType]) -> dict[str, str]:
        for code in test:
            self._follow(code, f"{NOTEBOOK}:", "", None)
        return self._calls

    def _follow(self, code: CodeType, home: str, owner: str, depth: int | None) -> None:
        """`home` is the place of its globals, and `owner` that of a method's object.

        `depth` is how much further a library is followed, and None in the instructor's code.
        """
        if (code, owner) in self._seen:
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
        for name in sorted(loaded):
            is_theirs = name in stored or (home == f"{NOTEBOOK}:" and not self._is_given(name))
            place = _place_of_kind(self.look_up(home + name)) if is_theirs else home + name
            self._visit(place, names, depth)
        for name in imported & sys.modules.keys():
            for member in names & vars(sys.modules[name]).keys():
                self._visit(f"{name}:{member}", names, depth)
        if owner:
            self._visit_members(owner, names, depth)

    def _is_given(self, name: str) -> bool:
        """Whether the name must hold the same for everyone, unlike data or a fitted model."""
        value = self.look_up(f"{NOTEBOOK}:{name}")
        if isinstance(value, ModuleType) or name in self._constants:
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
        value = self.look_up(place)
        code, is_module = _code_of(value), isinstance(value, ModuleType)
        author = self._author_of(code.co_filename) if code else None
        module = str(getattr(value, "__name__" if is_module else "__module__", ""))
        # People replace `warnings.warn` for the sake of quiet.
        is_incidental = depth is not None and module == "warnings"
        if value is None or is_incidental or author in ("student", "unknown") or len(place) > 300:
            return
        if callable(value) or is_module or place.partition(":")[2] in self._constants:
            self._calls[place] = describe(value)
        if getattr_static(value, "__wrapped__", None):
            self._visit(f"{place}.__wrapped__", names, depth)
        if not code:
            self._visit_members(place, names, depth)
        elif depth != 0:
            limit = TESTING_DEPTH if _is_for_testing(module) else DEPTH
            further = None if author == "instructor" else min(limit, depth or limit) - 1
            home = f"{NOTEBOOK}:" if value.__globals__ is self._notebook else f"{place}.{GLOBALS}."
            self._follow(
                code, home, f"{place}.__self__" if type(value) is MethodType else "", further
            )

    def _visit_members(self, place: str, names: set[str], depth: int | None) -> None:
        holder = self.look_up(place)
        is_package = isinstance(holder, ModuleType)
        for name in names - {*place.partition(":")[2].rpartition(GLOBALS)[2].split(".")}:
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
