"""Bring an assignment's stored files from an earlier version to this one. Running twice is safe."""

from autograder import storage
from autograder.course.configuration import Course
from autograder.reporting.output_folder import REMEMBERED, Remembered


def migrate(course: Course, assignment: str) -> None:
    state = course.state(assignment)
    # Version 1 kept a copy of the ledger's holds and late marks.
    (state / "notices.json").unlink(missing_ok=True)
    # It kept what we know of the outputs in the ledger, under the same names.
    if not (state / REMEMBERED).exists() and (
        old := storage.load(state / "platform.json", Remembered)
    ):
        storage.save(state / REMEMBERED, old)
