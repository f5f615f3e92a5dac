"""The last look at a release, for anything that students must not see."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.course.support import LIST, SOUNDS_SECRET, share_revealed
from autograder.errors import UserError
from autograder.notebooks import StudentNotebook, Unreadable, read_notebook

# Wider than nbgrader's own markers: a misspelt one is just how a region survives.
REGION = r"^\W*(BEGIN|END)[ _-]*(SOLUTIONS?|HIDDEN[ _-]*TESTS?|MARK[ _-]*SCHEME)\W*$"
MARKERS = {
    "ClearSolutions": "begin_solution_delimeter",
    "ClearHiddenTests": "begin_test_delimeter",
    "ClearMarkScheme": "begin_mark_scheme_delimeter",
}


def check_readings(key: Key, exempt: Collection[str]) -> None:
    """Nothing is cleared from a notebook without tasks, so it must not be a worked copy."""
    for notebook in key.notebooks:
        path = key.folder / f"{notebook.name}.ipynb"
        if path.name in exempt or any(cell.is_answer or cell.is_graded for cell in notebook.cells):
            continue
        if SOUNDS_SECRET.search(path.name) or share_revealed(key, path) >= 0.5:
            raise UserError(
                f"{path} has no answer or test cell, and it seems to hold solutions. Write "
                f'"!{path.name}" in {key.folder / LIST} to keep it back, or its name to send it.'
            )


def _notebook(path: Path) -> StudentNotebook:
    try:
        return read_notebook(path.read_bytes())
    except Unreadable as error:
        raise UserError(f"{path} {error}. Mend or remove it.") from error


def check_no_leak(course: Course, files: Mapping[str, Path]) -> None:
    own = (course.option(setting, "", step) for step, setting in MARKERS.items())
    leak = re.compile("|".join([f"(?i:{REGION})", *(re.escape(text) for text in own if text)]))
    for name, path in files.items():
        for place, text in _texts(name, path):
            if line := next(filter(leak.search, text.splitlines()), None):
                raise UserError(
                    f'Students would see "{line.strip()[:80]}" in {place}, so nothing was handed '
                    "out. Check the marker's spelling, and that the cell is marked as an answer "
                    "or a test. nbgrader clears only the notebooks at the top of the folder."
                )


def _texts(name: str, path: Path) -> Iterator[tuple[str, str]]:
    if path.suffix == ".ipynb":
        for number, cell in enumerate(_notebook(path).cells, start=1):
            yield f"cell {number} of {name}", cell.source
    elif re.search(rb"(?i)begin|end", data := path.read_bytes()):
        yield name, data.decode(errors="replace")
