"""What the grader, the fork server and a kernel say to each other: one JSON object a line."""

from typing import Any, Literal

from msgspec import Struct

from autograder.running.jobs import Limits

Role = Literal["answer", "lesson", "test"]
"""Who wrote a cell: the student, or the instructor, to teach or to test."""


class Plan(Struct):
    """All that a kernel knows before its first cell. It holds no code and no one's work."""

    modules: list[str]
    hidden: list[str]
    scratch: str
    limits: Limits
    landlock: int | None  # The version to confine with, or None for no confinement.


class Fork(Struct):
    """Start a kernel in `folder`, and forget the kernels that have been `killed`."""

    folder: str
    killed: list[int]


class Execute(Struct):
    source: str
    role: Role
    count: int
    token: str
    compiled: bytes | None = None


class Stream(Struct, tag=True):
    name: Literal["stdout", "stderr"]
    text: str


class Display(Struct, tag=True):
    kind: Literal["display_data", "execute_result", "update"]
    data: dict[str, Any]
    metadata: dict[str, Any]
    display_id: str | None = None


class Error(Struct, tag=True):
    ename: str
    evalue: str
    traceback: list[str]


class Clear(Struct, tag=True):
    wait: bool


class Signal(Struct, tag=True):
    """Signal one of the kernel's own processes, where it may not do so itself."""

    pid: int
    number: int


class Done(Struct, tag=True):
    token: str
    failure: Literal["error", "memory"] | None = None


Shown = Stream | Display | Error | Clear
Reply = Shown | Signal | Done

READY = "ready"
"""The token with which a new kernel says that no later fault is the grader's."""
