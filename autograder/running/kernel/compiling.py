"""Compile a cell as IPython does, without its tokenizing passes where the cell is plain Python."""

import __future__

import ast
import linecache
import re
from marshal import loads
from typing import Any

from autograder.running import bytecode
from autograder.running.messages import Execute

PROMPT = re.compile(r"\s*In \[\d+\]:")
READS_ITSELF = re.compile(r"(?s)\b(?:def|class) +(\w+).*getsource\w*\(\s*\1\b")
FIRST_WORD = re.compile(r"\w*")


def compile_cell(shell: Any, cell: Execute, may_change: bool) -> list[bytecode.Step]:
    """Unless it `may_change`, a cell that came compiled passes through no hook of the shell's."""
    filename = bytecode.cell_filename(cell.count, cell.role)
    shows = "last_expr" if cell.role == "test" else shell.ast_node_interactivity
    is_changed = may_change and (changes_code(shell) or _may_be_ipython(shell, cell.source))
    if cell.compiled and shows == "last_expr" and not is_changed:
        _remember(cell, cell.source, filename)
        compiled: list[bytecode.Step] = loads(cell.compiled)
        return compiled
    python, tree = _parse(shell, cell.source, filename)
    _remember(cell, python, filename)
    body = shell.transform_ast(tree).body
    if shows == "last_expr_or_assign" and body and (name := _assigned(body[-1])):
        body.append(ast.parse(name).body[0])
    quiet = bytecode.shows_nothing(python)
    shown = [] if quiet or shows == "none" else body if shows == "all" else body[-1:]
    shell.compile.flags |= bytecode.AWAIT
    return [
        (shell.compile(part, filename, bytecode.mode(part)), bytecode.mode(part) == "eval")
        for part in bytecode.split(body, shown)
    ]


def changes_code(shell: Any) -> bool:
    postponed = shell.compile.flags & __future__.annotations.compiler_flag
    return bool(postponed or shell.ast_transformers or shell.input_transformers_post)


def _remember(cell: Execute, python: str, filename: str) -> None:
    # A test's lines would turn up in tracebacks and warnings, so only one that needs them has them.
    if cell.role != "test" or READS_ITSELF.search(python):
        linecache.cache[filename] = (len(python), None, f"{python}\n".splitlines(True), filename)


def _parse(shell: Any, source: str, filename: str) -> tuple[str, ast.Module]:
    if not _may_be_ipython(shell, source):
        try:
            return source, shell.compile.ast_parse(source, filename)
        except SyntaxError:
            pass
    python = shell.transform_cell(source)
    return python, shell.compile.ast_parse(python, filename)


def _may_be_ipython(shell: Any, source: str) -> bool:
    """Whether a cell that may well parse as Python means something else, such as `ls -l`."""
    if shell.input_transformers_post or PROMPT.match(source):
        return True
    if "\n" in source.strip():
        return False
    word = FIRST_WORD.findall(source.strip())[0]
    magics = shell.magics_manager
    return word in ("exit", "quit") or word in magics.magics["line"] or word in magics.lazy_magics


def _assigned(node: ast.stmt) -> str | None:
    target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
    return target.id if isinstance(target, ast.Name) and not isinstance(node, ast.For) else None
