"""feedback.zip, with the names that send each page to its student in a bulk upload."""

from collections.abc import Iterator
from pathlib import Path

from autograder.intake.ledger import Ledger
from autograder.roster.mentions import Label
from autograder.scoring.results import StudentResult


def feedback_files(
    results: list[StudentResult], ledger: Ledger
) -> Iterator[tuple[str, Path | bytes]]:
    for result in results:
        if result.status == "review" or not result.feedback:  # its points are not final
            continue
        label = address(result, ledger)
        if label and result.credited_from and ledger.has_moodle_groups:
            continue  # Moodle passes the group's page on
        if label and label.platform == "canvas":
            from autograder.reporting.canvas_feedback import openable_as  # slow to import

            name = f"feedback{Path(label.file).suffix or '.ipynb'}"
            yield f"{label.prefix}{name}", openable_as(name, result.feedback)
            continue
        prefix = label.prefix if label else f"{result.student}/"
        for page in result.feedback:
            yield f"{prefix}feedback-{page.name}", page


def address(result: StudentResult, ledger: Ledger) -> Label | None:
    """The label by which the platform takes feedback to this student, if there is one."""
    through = result.credited_from if ledger.has_moodle_groups else ""
    hand_in = ledger.hand_ins.get(through or result.student)
    return next((label for label in (hand_in.labels if hand_in else ()) if label.prefix), None)
