"""The fork server, which loads the libraries once, and the janitor that outlives it.

The server is a clean interpreter that learns only module names and folders, so a kernel
inherits nothing from it that a student should not see.
"""

import ctypes
import os
import select
import signal
import socket
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

from autograder.running.messages import Plan
from autograder.running.scratch import remove_scratch

PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    control = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    plan = msgspec.json.decode(control.recv(1 << 20), type=Plan)
    # Orphans then come to the janitor, so that none gets away.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    if server := os.fork():
        _watch(server, control)
        remove_scratch(Path(plan.scratch))
    else:
        _serve(plan, control)
    os._exit(0)


def _serve(plan: Plan, control: socket.socket) -> None:
    try:
        from autograder.running.kernel.forking import serve  # Too heavy for the janitor.

        serve(plan, control)
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)


def _watch(server: int, control: socket.socket) -> None:
    """When the grader or the server ends, however it ends, end all that is left."""
    grader = select.poll()
    grader.register(control, select.POLLRDHUP)
    while not grader.poll(200) and server not in _reap():
        pass
    while children := psutil.Process().children():
        for child in children:
            with suppress(OSError):
                if (group := os.getpgid(child.pid)) != os.getpid():
                    os.killpg(group, signal.SIGKILL)
                os.kill(child.pid, signal.SIGKILL)
        os.wait()
        _reap()
    # The grader reads the log when it sees that the server is gone, and then hangs up.
    control.shutdown(socket.SHUT_WR)
    grader.poll()


def _reap() -> list[int]:
    ended = []
    with suppress(ChildProcessError):
        while pid := os.waitpid(-1, os.WNOHANG)[0]:
            ended.append(pid)
    return ended
