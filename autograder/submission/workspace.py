"""Which of a student's files stand beside their notebook while it runs."""

import importlib.util
import sys
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from autograder.course.key import Key
from autograder.packing import Files, matches, read, size
from autograder.wording import Phrase, phrase

CODE_ENDINGS = (".py", ".pyc", ".pyw", ".so", ".pyd")


@dataclass(frozen=True)
class Workspace:
    own: Files  # the student's files that are kept
    edited: Files  # their own versions of the instructor's modules
    repairs: list[Phrase]


def furnish(key: Key, submitted: Files, notebook: str, support: Files) -> Workspace:
    """The student's files from the notebook's own folder, under the instructor's `support`."""
    prefix = notebook.removesuffix(PurePosixPath(notebook).name)
    theirs = {
        name.removeprefix(prefix): file
        for name, file in submitted.items()
        if name.startswith(prefix)
        and ".zip/" not in name.removeprefix(prefix).lower()
        and matches(PurePosixPath(name).name, key.rules.include)
        and not any(matches(part, key.rules.ignore) for part in name[len(prefix) :].split("/"))
    }
    edited = {
        name: file
        for name, file in theirs.items()
        if name in support and name.endswith(".py") and size(file) <= key.rules.max_file_bytes
        if read(file).splitlines() != read(support[name]).splitlines()
    }
    modules = {_module(name) for name in support if name.endswith(CODE_ENDINGS)}
    folded = {name.casefold() for name in support}
    folders = {str(parent) for name in folded for parent in PurePosixPath(name).parents}
    own: Files = {}
    shadows, large = set(), []
    for name, file in theirs.items():
        path = PurePosixPath(name.casefold())
        if str(path) in folders or any(str(place) in folded for place in (path, *path.parents)):
            continue
        module = _module(name)
        is_code = path.name.endswith(CODE_ENDINGS) and name not in key.rules.student_owned
        if is_code and (module in modules or _is_installed(module)):
            shadows.add(name.partition("/")[0])
        elif size(file) > key.rules.max_file_bytes:
            large.append(name)
        else:
            own[name] = file
    repairs = [phrase("module_left_out", file=name) for name in sorted(shadows)]
    repairs += [phrase("large_left_out", file=name) for name in large]
    return Workspace(own, edited, repairs)


def _module(name: str) -> str:
    return name.partition("/")[0].partition(".")[0]


@lru_cache(maxsize=1024)
def _is_installed(module: str) -> bool:
    if module in sys.stdlib_module_names or module == "__main__":
        return True
    spec = importlib.util.find_spec(module) if module.isidentifier() else None
    if spec is None:
        return False
    # Any folder on the path counts as a package to Python: only an installed one is a library.
    places = spec.submodule_search_locations or ()
    return spec.origin is not None or any("-packages" in place for place in places)
