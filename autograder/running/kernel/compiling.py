"""Compile a cell as IPython does, without its tokenizing passes where the cell is plain Python."""

import ast
import re
from dataclasses import dataclass
from types import CodeType
from typing import Any

from IPython.core.displayhook import DisplayHook

AWAIT = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
PROMPT = re.compile(r"\s*In \[\d+\]:")
FIRST_WORD = re.compile(r"\w*")


@dataclass(frozen=True)
class Step:
    code: CodeType
    shows_value: bool


def to_python(shell: Any, source: str, filename: str) -> tuple[str, ast.Module]:
    if not _may_be_ipython(shell, source):
        try:
            return source, shell.compile.ast_parse(source, filename)
        except SyntaxError:
            pass
    python = shell.transform_cell(source)
    return python, shell.compile.ast_parse(python, filename)


def steps(shell: Any, python: str, tree: ast.Module, filename: str, mode: str) -> list[Step]:
    """The cell's statements, with each expression whose value is shown set apart."""
    body = shell.transform_ast(tree).body
    if mode == "last_expr_or_assign" and body and (name := _assigned(body[-1])):
        body.append(ast.parse(name).body[0])
    if mode == "none" or _ends_in_semicolon(python):
        shown = []
    else:
        shown = [node for node in body[0 if mode == "all" else -1 :] if isinstance(node, ast.Expr)]
    parts: list[ast.Module | ast.Expression] = []
    for node in body:
        if node in shown:
            parts.append(ast.Expression(node.value))
        # IPython compiles statements one by one, so a __future__ import may come anywhere.
        elif parts and isinstance(parts[-1], ast.Module) and not _is_future(node):
            parts[-1].body.append(node)
        else:
            parts.append(ast.Module([node], []))
    shell.compile.flags |= AWAIT
    return [
        Step(shell.compile(part, filename, "eval" if is_value else "exec"), is_value)
        for part in parts
        for is_value in [isinstance(part, ast.Expression)]
    ]


def _may_be_ipython(shell: Any, source: str) -> bool:
    """Whether a cell that may well parse as Python means something else, such as `ls -l`."""
    if shell.input_transformers_post or PROMPT.match(source):
        return True
    if "\n" in source.strip():
        return False
    word = FIRST_WORD.findall(source.strip())[0]
    magics = shell.magics_manager
    return word in ("exit", "quit") or word in magics.magics["line"] or word in magics.lazy_magics


def _ends_in_semicolon(python: str) -> bool:
    last_line = next(
        (line for line in reversed(python.splitlines()) if line.strip()[:1] not in ("", "#")), ""
    )
    return ";" in last_line and bool(DisplayHook.semicolon_at_end_of_expression(python))


def _assigned(node: ast.stmt) -> str | None:
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return target.id if isinstance(target, ast.Name) and not isinstance(node, ast.For) else None


def _is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"
