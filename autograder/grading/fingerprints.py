"""Digests of everything that bears on a score, so that a second run can skip the rest."""

import importlib.util
import re
import sys
from itertools import islice
from pathlib import Path

from autograder.grading.collect import list_files
from autograder.grading.course import Course
from autograder.grading.key import Key
from autograder.grading.notebooks import Unreadable
from autograder.grading.workspace import support_files
from autograder.running import Limits
from autograder.storage import digest, digest_file, printable

# A package with more files than this is a library, whose top-level files carry its version.
SMALL_PACKAGE = 150
GRADER = ("autograder.grading", "autograder.packing", "autograder.running")

_IMPORT = re.compile(r"^[ \t]*(?:from +(\w+)|import +([\w., ]+))", re.MULTILINE)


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


def of_setup(key: Key, limits: Limits, confined: bool) -> str:
    support = sorted(support_files(key).items())
    helpers = [path.read_text(errors="replace") for name, path in support if name.endswith(".py")]
    modules = sorted(_imported([*key.sources, *helpers]) - sys.stdlib_module_names)
    return digest(
        [(printable(name), digest_file(path)) for name, path in support],
        [(module, _of_module(module)) for module in [*modules, *GRADER]],
        key.rules,
        repr(limits),
        confined,
        sys.version,
    )


def _imported(sources: list[str]) -> set[str]:
    statements = (
        single or several for code in sources for single, several in _IMPORT.findall(code)
    )
    names = (name.split() for statement in statements for name in statement.split(","))
    return {words[0].partition(".")[0] for words in names if words} - {"", "__main__"}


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
