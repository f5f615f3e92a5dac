"""Keep ordinary Python working where confinement takes away what it relies on."""

import errno
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import SimpleNamespace


def relay_signals(ask: Callable[[int, int], None]) -> None:
    """Before Linux 6.12 a kernel may signal only itself, so it asks the grader for its children."""
    kill, kernel = os.kill, os.getpid()

    def relayed(pid: int, number: int, /) -> None:
        if pid == kernel or os.getpid() != kernel:
            kill(pid, number)
        elif pid > 0 and os.getpgid(pid) == kernel:
            ask(pid, int(number))
        else:
            raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))

    os.kill = relayed


def remember_packages(specs: dict[str, ModuleSpec]) -> None:
    """Find editable packages without listing the checkout around them."""
    sys.meta_path.append(SimpleNamespace(find_spec=lambda name, *_, **__: specs.get(name)))
