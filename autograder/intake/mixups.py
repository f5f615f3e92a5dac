"""Stop at a download or a sheet that belongs to another assignment, before it replaces anything."""

from collections.abc import Collection
from itertools import islice
from pathlib import Path

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.errors import UserError
from autograder.intake.archives import MB
from autograder.intake.downloads import Delivery
from autograder.intake.sheets import Sheet
from autograder.notebooks import read_notebook
from autograder.packing import Entry
from autograder.roster.ids import kind_of
from autograder.roster.matching import Matcher
from autograder.roster.mentions import Label

SAMPLE, FEWEST = 20, 3  # fewer strays than this are students' slips, and are held for review
WAYS_OUT = {
    "moodle": "Moodle numbers its participants anew for each assignment, so give this "
    'assignment\'s own worksheet (in its settings, tick "Offline grading worksheet"). If you have '
    "renamed its groups, download the submissions again.",
    "canvas": "Give this course's gradebook export from Canvas.",
    "anon": "Canvas hides who is who in an anonymous assignment. Leave out --sheet for now, or "
    "turn anonymous grading off and download again.",
    "file": "No folder or file name holds an id from it. Names alone are never matched.",
}


def check_place(course: Course, assignment: str, download: Path) -> None:
    place, submitted = download.resolve(), course.root / course.setting("submitted_directory")
    if course.source(assignment).is_relative_to(place) or place.is_relative_to(submitted):
        raise UserError(
            f"{download} holds the course's own files. Give --from the download alone, or leave "
            "it out to grade what is in submitted/."
        )


def check_download(deliveries: list[Delivery], key: Key, name: str) -> None:
    if not deliveries:
        raise UserError(f"{name} holds no submissions.")
    files = (file for delivery in deliveries for file in delivery.files)
    notebooks = (file for file in files if file.name.endswith(".ipynb") and file.size < 16 * MB)
    tasks = [found for file in islice(notebooks, SAMPLE) if (found := _tasks(file))]
    ours = {cell.grade_id for cell in key.cells}
    if len(tasks) >= FEWEST and not any(2 * len(x & ours) > len(x) for x in tasks):
        raise UserError(
            f"The notebooks in {name} are for another assignment than {key.name}. "
            "Nothing was taken from it."
        )


def _tasks(file: Entry) -> set[str]:
    try:
        return read_notebook(file.read()).task_ids
    except Exception:  # whatever is wrong with one student's file, grading will name it
        return set()


def check_sheet(sheet: Sheet | None, matcher: Matcher, labels: Collection[Label]) -> None:
    if sheet and labels and not any(map(matcher.listed, labels)):
        example = next(iter(labels))
        raise UserError(
            f"No submission (such as {example.prefix or example.name}) is by a student in "
            f"{sheet.name}. {WAYS_OUT[kind_of(example.key)]}"
        )
