"""What goes into a run and what comes out of it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

MB = 1024 * 1024

Output = dict[str, Any]
"""One output of a code cell, in nbformat 4."""

Failure = Literal["error", "timeout", "died", "memory", "disk", "processes", "skipped"]
"""Why a cell did not finish: it raised, it was stopped, or the notebook had no time left."""


@dataclass(frozen=True)
class Cell:
    source: str
    is_test: bool = False


@dataclass(frozen=True)
class Job:
    """One notebook's code cells, and the files to put beside it, by relative path."""

    cells: list[Cell]
    files: dict[str, Path | bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Limits:
    """What one notebook may use. Memory and disk are on top of what it starts with."""

    cell_seconds: float = 30
    notebook_seconds: float = 600
    memory_bytes: int = 2048 * MB
    processes: int = 64
    disk_bytes: int = 512 * MB
    files: int = 10_000
    cell_text_bytes: int = 1 * MB
    output_bytes: int = 32 * MB


@dataclass(frozen=True)
class CellRun:
    outputs: list[Output]
    execution_count: int | None
    failure: Failure | None = None


class RunnerFault(Exception):
    """The run failed for a reason that is not the student's, so it says nothing of their work."""
