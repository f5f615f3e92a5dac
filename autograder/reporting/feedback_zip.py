"""feedback.zip, with the names that send each page to its student in a bulk upload."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from autograder.intake.ledger import HandIn
from autograder.scoring.results import StudentResult


def feedback_files(
    results: list[StudentResult], hand_ins: Mapping[str, HandIn]
) -> Iterator[tuple[str, Path]]:
    for result in results:
        if result.status == "review":  # its points are not final
            continue
        labels = hand_ins[result.student].labels if result.student in hand_ins else []
        prefix = next((label.prefix for label in labels if label.prefix), f"{result.student}/")
        for page in result.feedback:
            yield f"{prefix}feedback-{page.name}", page
