"""Warm up once, then fork a confined kernel for each request."""

import gc
import os
import resource
import socket
import sys
import traceback
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import msgspec
import psutil

from autograder.internals import of_cpython
from autograder.running.jobs import Limits
from autograder.running.kernel.chance import Chance
from autograder.running.kernel.loop import Kernel
from autograder.running.kernel.pages import gather_into_huge_pages
from autograder.running.kernel.process import open_files, reopen
from autograder.running.kernel.warmup import preload, warm_up
from autograder.running.messages import Fork, Plan, Signal

if TYPE_CHECKING:
    from autograder.running.confinement.jail import Jail


def serve(plan: Plan, control: socket.socket) -> None:
    gc.disable()
    kernel = Kernel(plan.limits)
    chance = Chance(plan.seed)
    preload(plan.modules)
    chance.save()
    warm_up(kernel)
    gc.collect()
    files = open_files()
    memory = psutil.Process().memory_info()
    _set_limits(plan.limits, memory.data)
    jail = None if plan.landlock is None else _confine(plan, plan.landlock)
    # Frozen objects are never visited by the collector, so their pages stay shared.
    gc.freeze()
    gc.set_threshold(20_000)  # A kernel's life is short, so it collects seldom.
    gc.enable()
    gather_into_huge_pages()

    dying: list[int] = []
    while True:
        message, channels, _, _ = socket.recv_fds(control, 1 << 16, 1)
        if not message:
            return
        request = msgspec.json.decode(message, type=Fork)
        dying = [pid for pid in dying + request.killed if not os.waitpid(pid, os.WNOHANG)[0]]
        if not (pid := os.fork()):
            control.close()
            chance.restore()
            _become_kernel(kernel, jail, files, Path(request.folder), channels[0])
        os.close(channels[0])
        control.send(b"%d %d" % (pid, memory.rss))


def _set_limits(limits: Limits, data: int) -> None:
    """Each process's own limits. The grader measures their sum."""
    for kind, wanted in [
        (resource.RLIMIT_DATA, data + limits.memory_bytes),
        # Above the grader's limit, so that it is the grader that names the cause.
        (resource.RLIMIT_FSIZE, 2 * limits.disk_bytes),
        (resource.RLIMIT_NOFILE, 4096),
        (resource.RLIMIT_CORE, 0),
    ]:
        hard = resource.getrlimit(kind)[1]
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(kind, (allowed, allowed))


def _confine(plan: Plan, version: int) -> "Jail":
    from autograder.running.confinement import adapt, readable
    from autograder.running.confinement.jail import Jail

    needed = {name.split(".")[0] for name in [*plan.modules, *sys.modules]}
    specs = {}
    for name in needed - {*plan.solution_packages, *sys.stdlib_module_names}:
        module = sys.modules.get(name)
        if spec := getattr(module, "__spec__", None) if module else find_spec(name):
            specs[name] = spec
    adapt.remember_packages(specs)
    of_cpython.share_memory_without_dev_shm()
    packages = [path for spec in specs.values() for path in readable.package_paths(spec)]
    hidden = [*map(Path, plan.hidden), *readable.installed_copies(plan.solution_packages)]
    shared = [Path(path).resolve() for path in plan.shared]
    jail = Jail(version, Path(plan.scratch), hidden, [*packages, *shared])
    jail.confine_server()
    return jail


def _become_kernel(
    kernel: Kernel,
    jail: "Jail | None",
    files: list[tuple[int, str, int]],
    folder: Path,
    channel: int,
) -> NoReturn:
    try:
        os.setsid()
        if jail:
            jail.confine_kernel(folder)
            del os.environ["MPLCONFIGDIR"]  # Out of reach from here on.
        if jail and not jail.scopes_signals:
            from autograder.running.confinement.adapt import relay_signals

            relay_signals(lambda pid, number: kernel.wire.send(Signal(pid, number)))
        reopen(files)
        kernel.serve(folder, channel, os.dup(channel))
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(1)
