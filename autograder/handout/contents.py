"""Which of an assignment's source files students may have."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from autograder.errors import UserError
from autograder.grading.collect import matches
from autograder.grading.course import Course
from autograder.grading.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.packing import files_under
from autograder.platforms.tables import decoded

LIST = "handout.txt"
# Wider than nbgrader's own markers: a misspelt one is just how a region survives.
REGION = r"^\W*(BEGIN|END)[ _-]*(SOLUTIONS?|HIDDEN[ _-]*TESTS?|MARK[ _-]*SCHEME)\W*$"
MARKERS = {
    "ClearSolutions": "begin_solution_delimeter",
    "ClearHiddenTests": "begin_test_delimeter",
    "ClearMarkScheme": "begin_mark_scheme_delimeter",
}


def choose(source: Path, ignore: tuple[str, ...]) -> tuple[dict[str, Path], list[str]]:
    """The notebooks with tasks and the files named in handout.txt; and the names of the rest."""
    everything = dict(files_under(source))
    everything.pop(LIST, None)
    notebooks = [path for path in source.glob("[!.]*.ipynb") if not matches(path.name, ignore)]
    chosen = {path for path in notebooks if _notebook(path).task_ids}
    for pattern in _listed(source):
        found = {
            path
            for name, path in everything.items()
            if name == pattern or name.startswith(f"{pattern}/") or _fits(name, pattern)
        }
        if not found:
            raise UserError(f'{source / LIST} lists "{pattern}", and {source} has no such file.')
        chosen |= found
    files = {name: path for name, path in everything.items() if path in chosen}
    if stray := next((path for path in notebooks if path not in chosen), None):
        raise UserError(
            f"{stray} has no answer or test cell, so nothing would be cleared from it. "
            f"Move it out of that folder, or name it in {LIST}."
        )
    return files, [name for name in everything if name not in files]


def _notebook(path: Path) -> StudentNotebook:
    try:
        return read_notebook(path.read_bytes())
    except Unreadable as error:
        raise UserError(f"{path} {error}. Mend or remove it.") from error


def _listed(source: Path) -> list[str]:
    text, _ = decoded((source / LIST).read_bytes() if (source / LIST).exists() else b"")
    lines = (line.strip().replace("\\", "/").removeprefix("./") for line in text.splitlines())
    return [line.rstrip("/") for line in lines if line and not line.startswith("#")]


def _fits(name: str, pattern: str) -> bool:
    return Path("/", name).match(f"/{pattern}")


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
