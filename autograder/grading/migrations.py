"""Bring an assignment's stored files from an earlier version to this one. Running twice is safe."""

from pathlib import Path

from autograder import storage
from autograder.course.configuration import Course
from autograder.intake.grade_columns import spelled
from autograder.intake.ledger import Ledger
from autograder.intake.sheets import read_sheet
from autograder.reporting.moodle_guard import participant, propose
from autograder.reporting.output_folder import REMEMBERED, Remembered


def migrate(course: Course, assignment: str) -> None:
    state = course.state(assignment)
    # Version 1 kept a copy of the ledger's holds and late marks.
    (state / "notices.json").unlink(missing_ok=True)
    # It kept what we know of the outputs in the ledger, under the same names.
    if not (state / REMEMBERED).exists() and (
        old := storage.load(state / "platform.json", Remembered)
    ):
        _recall_uploads(old, course.root / old.out, Ledger.load(course, assignment))
        storage.save(state / REMEMBERED, old)


def _recall_uploads(old: Remembered, folder: Path, ledger: Ledger) -> None:
    """Version 1 did not note which grades it had written, but its filled sheet has them."""
    old.uploads = ["feedback.zip"]
    if not (ledger.sheet and ledger.column):
        return
    path = folder / Path(ledger.sheet_name).with_suffix(".csv")
    if not (path.is_file() and storage.digest_file(path) in old.written):
        return
    old.uploads.append(path.name)
    if ledger.sheet.platform == "moodle":
        filled = read_sheet(path.name, path.read_bytes())
        pairs = zip(ledger.sheet.rows, filled.rows, strict=True)
        grades = {blank.line: spelled(filled.cell(row.line, "grade")) for blank, row in pairs}
        proposals = propose(ledger.sheet, grades, {})
        old.offers = {participant(row): [proposals[row.line].offer] for row in ledger.sheet.rows}
