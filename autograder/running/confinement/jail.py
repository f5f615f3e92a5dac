"""Confine in two layers: the server once, with the many rules, and each kernel with a few more."""

import ctypes
import os
from collections.abc import Iterable
from pathlib import Path

import py_landlock as landlock
from py_landlock import AccessFs

from autograder.running.confinement import readable, syscalls
from autograder.running.scratch import window

READ = int(AccessFs.EXECUTE | AccessFs.READ_FILE | AccessFs.READ_DIR)
EVERYTHING = int(~AccessFs(0))
WRITE = EVERYTHING & ~int(AccessFs.MAKE_CHAR | AccessFs.MAKE_BLOCK | AccessFs.IOCTL_DEV)
FOR_FILES = int(AccessFs.EXECUTE | AccessFs.READ_FILE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE)
# The Landlock version that brought each.
RIGHTS_SINCE = {AccessFs.REFER: 2, AccessFs.TRUNCATE: 3, AccessFs.IOCTL_DEV: 5}
SIGNALS_SINCE = 6
PROC_FILES = ("cpuinfo", "meminfo", "stat", "loadavg", "uptime", "filesystems")


class Jail:
    def __init__(self, version: int, scratch: Path, hidden: list[Path], needed: list[Path]):
        """`needed` are the notebook's packages, wherever they are installed, and shared data."""
        self.scopes_signals = version >= SIGNALS_SINCE
        self._known = EVERYTHING - sum(
            right for right, since in RIGHTS_SINCE.items() if version < since
        )
        self._scratch = scratch
        self._hidden = [*hidden, scratch]
        roots = readable.environment_roots()
        outside = [path for path in needed if not any(map(path.is_relative_to, roots))]
        self._roots = [*roots, *outside]

    def confine_server(self) -> None:
        # What each kernel will need is opened now, to keep its own turn short.
        shared = [*readable.without(self._roots, [self._scratch])]
        shared += [path for name in PROC_FILES if (path := Path("/proc", name)).exists()]
        null = self._rules([Path(os.devnull)], WRITE)
        self._shared = self._rules(shared, READ) + null
        self._filter = syscalls.kernel_filter()

        own = self._rules([*readable.without(self._roots, self._hidden), Path("/proc")], READ)
        # Importing lists these folders, even those with a hole in them.
        own += self._rules(readable.site_folders(), int(AccessFs.READ_DIR))
        own += self._rules([self._scratch], WRITE)
        _drop_capabilities()
        syscalls.server_filter(bool(self._known & AccessFs.TRUNCATE)).load()  # Sets no_new_privs.
        self._restrict(own + null)
        for rule in own:
            os.close(rule.parent_fd)

    def confine_kernel(self, folder: Path) -> None:
        # /proc/self stays open: the rule would not apply to a new inode for the same process.
        own = self._rules([folder], WRITE) + self._rules([Path("/proc/self")], READ)
        lent = self._rules(filter(Path.exists, [window(folder)]), READ)
        self._restrict(self._shared + own + lent)
        for rule in [*self._shared, own[0], *lent]:
            os.close(rule.parent_fd)
        if not self.scopes_signals:
            syscalls.signal_only_self(self._filter)
        self._filter.load()

    def _rules(self, paths: Iterable[Path], rights: int) -> list[landlock.PathBeneathAttr]:
        return [
            landlock.PathBeneathAttr(
                rights & self._known & (EVERYTHING if path.is_dir() else FOR_FILES),
                os.open(path, os.O_PATH),
            )
            for path in paths
        ]

    def _restrict(self, rules: list[landlock.PathBeneathAttr]) -> None:
        scoped = int(landlock.Scope.SIGNAL) if self.scopes_signals else 0
        ruleset = landlock.create_ruleset(landlock.RulesetAttr(self._known, 0, scoped))
        for rule in rules:
            landlock.add_rule(ruleset, rule)
        landlock.restrict_self(ruleset, None)
        os.close(ruleset)


def _drop_capabilities() -> None:
    """Take away root's powers, except to pass by file modes to what Landlock lets it read."""
    libc = ctypes.CDLL(None, use_errno=True)
    version_3, read_search = 0x20080522, 1 << 2
    header, sets = (ctypes.c_uint32 * 2)(version_3, 0), (ctypes.c_uint32 * 6)()
    libc.capget(header, sets)
    kept = sets[0] & read_search
    if libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)):
        raise OSError(ctypes.get_errno(), "Capabilities could not be dropped")
