"""Which files a kernel may read: the Python environment and the system's programs and fonts."""

import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path

# Never a whole prefix: it may be the course folder, or hold a checkout in src/ or tokens in etc/.
PREFIX_PARTS = (
    *("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"),
    *("pyvenv.cfg", "etc/fonts", "etc/ssl/certs", "etc/ssl/openssl.cnf", "ssl/openssl.cnf"),
)
SYSTEM_FILES = (
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/timezone", "/etc/os-release", "/etc/mime.types"),
    *("/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/debian_version"),
    *("/etc/matplotlibrc", "/var/cache/fontconfig", "/dev/urandom", "/dev/random", "/dev/zero"),
    *("/sys/devices/system/cpu", "/sys/fs/cgroup/cpu.max"),
    *("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)


def site_folders() -> list[Path]:
    names = ("site-packages", "dist-packages")
    return _existing(Path(entry) for entry in sys.path if Path(entry).name in names)


def environment_roots() -> list[Path]:
    parts = [prefix / part for prefix in _prefixes() for part in PREFIX_PARTS]
    return _existing([*parts, *site_folders(), *map(Path, SYSTEM_FILES)])


def installed_copies(packages: list[str]) -> list[Path]:
    """This environment's copies of these packages, and those of the Pythons that it can read."""
    others = [site for prefix in _prefixes() for site in prefix.glob("lib*/python*/*-packages")]
    return _existing(site / name for site in [*site_folders(), *others] for name in packages)


def package_paths(spec: ModuleSpec) -> list[Path]:
    """Where a package lies, as opposed to the checkout around it."""
    if not (spec.has_location and spec.origin):
        return []  # Any folder of a checkout can pass for a namespace package.
    return _existing(map(Path, spec.submodule_search_locations or [spec.origin]))


def without(roots: Iterable[Path], hidden: list[Path]) -> Iterator[Path]:
    """Cover `roots` except `hidden`. Landlock only grants, so a hole is made by granting around it.

    A root inside a hidden folder stays, such as a virtual environment inside the course.
    """
    for root in roots:
        if root in hidden:
            continue
        if inside := [path for path in hidden if path.is_relative_to(root)]:
            yield from without((part for part in root.iterdir() if not part.is_symlink()), inside)
        else:
            yield root


def _prefixes() -> list[Path]:
    return _existing(map(Path, ["/", "/usr", "/usr/local", sys.prefix, sys.base_prefix]))


def _existing(paths: Iterable[Path]) -> list[Path]:
    found: dict[Path, None] = {}
    for path in paths:
        try:
            found[path.resolve(strict=True)] = None
        except OSError:
            continue
    return list(found)
