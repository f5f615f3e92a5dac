"""Split a cell into steps, and compile the instructor's cells once for the whole class."""

import ast
import marshal
import warnings
from functools import lru_cache
from types import CodeType

CELL = "<cell "
AWAIT = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

Step = tuple[CodeType, bool]
"""Some statements, or (if True) an expression whose value is shown."""


def cell_filename(count: int) -> str:
    return f"{CELL}{count}>"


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


def may_end_in_semicolon(source: str) -> bool:
    lines = (line.strip() for line in reversed(source.splitlines()))
    return ";" in next((line for line in lines if line and not line.startswith("#")), "")


@lru_cache(maxsize=1024)
def precompiled(source: str, count: int) -> bytes | None:
    """The steps of a cell that is plainly Python. Only for cells that the instructor wrote."""
    if "\n" not in source.strip() or "__future__" in source or may_end_in_semicolon(source):
        return None
    name = cell_filename(count)
    warnings.filterwarnings("ignore", module=CELL)  # They would land on the grader's terminal.
    try:
        body = ast.parse(source, name).body
        codes = [
            (compile(part, name, mode(part), AWAIT, True, 0), mode(part) == "eval")
            for part in split(body, body[-1:])
        ]
    except (SyntaxError, ValueError, RecursionError):
        return None
    return marshal.dumps(codes)


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
