"""Undo what a cell did to its process, so that one task's slip does not cost the others.

The notebook's variables are left alone. So are the settings that the instructor's cells chose.
"""

import builtins
import os
import sys
import warnings
from collections.abc import Callable, Container
from operator import is_
from pathlib import Path
from sys import getrecursionlimit, setprofile, setrecursionlimit, settrace
from typing import Any

from autograder.internals.of_ipython import trait_values

# The builtins that this module needs while it repairs them.
_all, _map = all, map


class Snapshot:
    """The entries of some dictionaries. Restoring keeps the new values that `keep_new` likes."""

    def __init__(
        self, *tables: dict[Any, Any], keep_new: Callable[[Any], bool] = lambda _: False
    ) -> None:
        self._keep_new = keep_new
        self.copies = [(table, table.copy()) for table in tables]

    def changed(self) -> list[tuple[dict[Any, Any], dict[Any, Any]]]:
        """By identity: a student's object may claim to equal anything."""
        return [
            (table, copy)
            for table, copy in self.copies
            if table.__len__() != copy.__len__()
            or not _all(_map(is_, table.values(), copy.values()))
        ]

    def restore(self) -> None:
        for table, copy in self.changed():
            for name in table.keys() - copy.keys():
                if not self._keep_new(table[name]):
                    del table[name]
            table.update(copy)


class Interpreter:
    """What the kernel itself runs on, which is put back as soon as a cell ends."""

    def __init__(self) -> None:
        self._sys = vars(sys)
        self._names = Snapshot(vars(builtins), keep_new=lambda _: True)
        self._streams = {name: self._sys[name] for name in ("stdin", "stdout", "stderr")}
        self._stream_methods = Snapshot(
            *(vars(stream) for stream in (sys.stdout, sys.stderr) if hasattr(stream, "__dict__"))
        )
        self._recursion = getrecursionlimit()

    def changes(self) -> set[str]:
        """The builtins and streams that are not as they were, as `builtins.print`."""
        return {
            f"{module}.{name}"
            for module, now, before in self._tables()
            for name, value in before.items()
            if now.get(name) is not value and name != "_"
        } | {"sys.stderr" for _ in self._stream_methods.changed()}

    def restore(self, spared: Container[str]) -> None:
        for module, now, before in self._tables() if spared else ():
            for name in before:
                if f"{module}.{name}" in spared and name in now:
                    before[name] = now[name]
        self._names.restore()
        settrace(None)
        setprofile(None)
        if getrecursionlimit() < self._recursion:  # A higher limit may be what an answer needs.
            setrecursionlimit(self._recursion)
        self._sys.update(self._streams)
        self._stream_methods.restore()

    def _tables(self) -> list[tuple[str, dict[str, Any], dict[str, Any]]]:
        return [("builtins", *self._names.copies[0]), ("sys", self._sys, self._streams)]


class Settings:
    """How values are shown and warnings are treated: put back for the instructor's cells."""

    def __init__(self, shell: Any) -> None:
        formatter = shell.display_formatter
        plain = formatter.formatters["text/plain"]
        parts: list[Any] = [shell, shell.displayhook, shell.display_pub, formatter, plain]
        parts.append(formatter.ipython_display_formatter)
        parts.append(formatter.mimebundle_formatter)
        self._attributes = Snapshot(
            *(vars(part) for part in parts), keep_new=lambda value: not callable(value)
        )
        self._tables = Snapshot(
            *map(trait_values, parts),
            *(part.type_printers for part in parts[-3:]),
            plain.singleton_printers,
            formatter.formatters,
        )
        self._magics = Snapshot(*shell.magics_manager.magics.values())
        self._lists = [
            (items, list(items))
            for items in (
                shell.ast_transformers,
                shell.input_transformers_cleanup,
                shell.input_transformers_post,
                formatter.active_types,
            )
        ]
        self._callbacks = shell.events.callbacks
        self._kept_callbacks = {event: list(hooks) for event, hooks in self._callbacks.items()}
        self._hook = sys.displayhook
        self._filters = list(warnings.filters)

    def restore(self) -> None:
        self._attributes.restore()
        self._tables.restore()
        for table, copy in self._magics.changed():  # IPython replaces its own as it loads them.
            table.update(
                (name, magic)
                for name, magic in copy.items()
                if not str(getattr(table.get(name), "__module__", "")).startswith("IPython.")
            )
        for items, kept in self._lists:
            items[:] = kept
        sys.displayhook = self._hook
        for event, callbacks in self._callbacks.items():
            # Those of libraries stay: matplotlib shows its figures from one.
            callbacks[:] = [
                callback
                for callback in callbacks
                if getattr(callback, "__module__", None) != "__main__"
                or callback in self._kept_callbacks[event]
            ]

    def relax_warnings(self) -> None:
        kept = [rule for rule in warnings.filters if rule[0] != "error" or rule in self._filters]
        if len(kept) < len(warnings.filters):
            warnings.resetwarnings()
            warnings.filters[:] = kept  # type: ignore[index]


class WorkingFolder:
    """Where the instructor's cells run."""

    def __init__(self, work: Path) -> None:
        self._home = str(work)
        self._given = {folder for folder, _, _ in os.walk(work)} - {self._home}

    def adopt(self) -> None:
        """Stay where an instructor's cell went."""
        self._home = _current() or self._home

    def restore(self) -> None:
        """Come back, unless the student went into a folder of the assignment, to read its files."""
        here = _current()
        if here != self._home and here not in self._given:
            Path(self._home).mkdir(parents=True, exist_ok=True)
            os.chdir(self._home)


def _current() -> str | None:
    try:
        return os.getcwd()  # noqa: PTH109
    except OSError:
        return None
