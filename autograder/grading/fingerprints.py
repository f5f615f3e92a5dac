"""Digests of everything that bears on a score, so that a second run can skip the rest."""

import importlib.util
import os
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

from autograder.grading.collect import list_files
from autograder.grading.control import Control
from autograder.grading.course import Course
from autograder.grading.key import Key
from autograder.grading.notebooks import Unreadable
from autograder.grading.support import listed, support_files
from autograder.running import Limits
from autograder.running.imports import imported_modules
from autograder.storage import digest, digest_file, printable

# A package with more files than this is a library, whose top-level files carry its version.
SMALL_PACKAGE = 150
SHARED_FILES = 10_000  # of a shared folder, that are looked at
GRADER = ("autograder.grading", "autograder.packing", "autograder.running")


def of_submissions(course: Course, assignment: str) -> dict[str, str]:
    students = course.submitters(assignment)
    return {name: _of_submission(course.submitted(name, assignment)) for name in students}


def _of_submission(folder: Path) -> str:
    try:
        contents = list_files(folder)
        files = sorted(contents.files.items())
        hashes = [(name, digest_file(file)) for name, file in files if isinstance(file, Path)]
    except (Unreadable, OSError) as error:
        return digest(printable(str(error)))
    return digest(hashes, sorted(contents.left_out))


def of_key(key: Key) -> str:
    return digest(key.notebooks)


def of_setup(key: Key, limits: Limits, confined: bool, shared: list[Path]) -> str:
    support = sorted(support_files(key).items())
    helpers = [path.read_text(errors="replace") for name, path in support if name.endswith(".py")]
    imported = {name.partition(".")[0] for name in imported_modules([*key.sources, *helpers])}
    modules = sorted(imported - sys.stdlib_module_names)
    return digest(
        [(printable(name), digest_file(path)) for name, path in support],
        [(module, _of_module(module)) for module in [*modules, *GRADER]],
        [_listing(path) for folder in shared for path in islice(folder.rglob("*"), SHARED_FILES)],
        [sorted(names) for names in (key.released & dict(support).keys(), *listed(key.folder))],
        key.solutions,
        key.rules,
        repr(limits),
        confined,
        sys.version,
    )


def of_machine(control: Control) -> str:
    """What may lift a hold: a library or a program being installed, or the solution passing."""
    sites = [entry for entry in sys.path if entry.endswith("-packages")]
    places = [*sites, *os.environ.get("PYTHONPATH", "").split(os.pathsep), *os.get_exec_path()]
    causes = [control.cause(notebook.name) for notebook in control.key.notebooks]
    return digest([_listing(Path(place)) for place in places if place], causes)


def _listing(path: Path) -> tuple[str, int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return printable(str(path)), status.st_size, status.st_mtime_ns
    return None


def _of_module(name: str) -> list[str]:
    spec = importlib.util.find_spec(name)
    if spec is None or not spec.has_location or spec.origin is None:
        return []
    files = [Path(spec.origin)]
    if spec.submodule_search_locations:
        package = files[0].parent
        contents = (p for p in package.rglob("*") if "__pycache__" not in p.parts and p.is_file())
        files = list(islice(contents, SMALL_PACKAGE + 1))
        if len(files) > SMALL_PACKAGE:
            files = list(package.glob("*.py"))
    return [digest_file(file) for file in sorted(files) if file.is_file()]
