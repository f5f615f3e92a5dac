"""Split a cell into steps, and compile the instructor's cells once for the whole class."""

import ast
import io
import marshal
import tokenize
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import CodeType

from autograder.running.jobs import Role

CELLS = ("<answer ", "<lesson ", "<test ")
BUILTINS = "__builtin__"  # IPython gives every notebook the module under this name
AWAIT = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

_CONSTANTS = (str, bytes, int, float, bool, tuple)

Step = tuple[CodeType, bool]
"""Some statements, or (if True) an expression whose value is shown."""


def cell_filename(count: int, role: Role) -> str:
    """It stays with the cell's functions, and so tells who wrote each."""
    return f"<{role} {count}>"


def nested(code: CodeType) -> Iterator[CodeType]:
    """The code, with that of every function, class and comprehension in it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


@lru_cache(maxsize=4096)
def fingerprint(code: CodeType) -> str:
    """The same for a function wherever it stands, and whatever its comments."""
    parts = [
        (each.co_code, each.co_names, [c for c in each.co_consts if type(c) in _CONSTANTS])
        for each in nested(code)
    ]
    return f"{code.co_name}#{zlib.crc32(ascii(parts).encode()):x}"


def split(body: list[ast.stmt], shown: list[ast.stmt]) -> list[ast.Module | ast.Expression]:
    """Set apart the expressions among `shown`."""
    parts: list[ast.Module | ast.Expression] = []
    for node in body:
        if isinstance(node, ast.Expr) and node in shown:
            parts.append(ast.Expression(node.value))
        # IPython compiles statements one by one, so a __future__ import may come anywhere.
        elif parts and isinstance(parts[-1], ast.Module) and not _is_future(node):
            parts[-1].body.append(node)
        else:
            parts.append(ast.Module([node], []))
    return parts


def mode(part: ast.Module | ast.Expression) -> str:
    return "eval" if isinstance(part, ast.Expression) else "exec"


def shows_nothing(source: str) -> bool:
    """Whether it ends in a semicolon. Few cells come near, and only those are tokenized."""
    lines = (line.strip() for line in reversed(source.splitlines()))
    if ";" not in next((line for line in lines if line and not line.startswith("#")), ""):
        return False
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    words = [
        each.string for each in tokens if each.type != tokenize.COMMENT and each.string.strip()
    ]
    return words[-1] == ";"


@lru_cache(maxsize=1024)
def precompiled(source: str, count: int, role: Role, pinned: frozenset[str]) -> bytes | None:
    """The steps of a cell of the instructor's. A test is compiled even if it has magics."""
    if role == "answer" or "__future__" in source:
        return None
    name = cell_filename(count, role)
    warnings.filterwarnings("ignore", module=f"<{role} ")  # They would land on our terminal.
    with suppress(SyntaxError, ValueError, RecursionError):
        return _marshalled(source, name, pinned)
    with suppress(SyntaxError, ValueError, RecursionError):
        if role == "test":
            from IPython.core.inputtransformer2 import TransformerManager

            return _marshalled(TransformerManager().transform_cell(source), name, pinned)
    return None


def _marshalled(python: str, name: str, pinned: frozenset[str]) -> bytes:
    class Pinning(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            real = ast.Attribute(ast.Name(BUILTINS, ast.Load()), node.id, node.ctx)
            return ast.copy_location(real, node) if node.id in pinned else node

    body = ast.fix_missing_locations(Pinning().visit(ast.parse(python, name))).body
    parts = split(body, [] if shows_nothing(python) else body[-1:])
    return marshal.dumps(
        [(compile(part, name, mode(part), AWAIT, True, 0), mode(part) == "eval") for part in parts]
    )


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
