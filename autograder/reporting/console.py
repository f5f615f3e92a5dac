"""The closing lines of a run that wrote the outputs."""

from pathlib import Path

import click

from autograder.grading.storage import printable
from autograder.reporting.outputs import Outputs
from autograder.reporting.report import grouped

NAMED = 8
PURPOSES = {
    "sheet": "the grades, to upload",
    "feedback": "the feedback, to upload",
    "grades": "points by task",
    "report": "read this first",
}


def print_outputs(outputs: Outputs) -> None:
    click.echo()
    for sentence, subjects in grouped(outputs.notes, "en").items():
        more = f" and {len(subjects) - NAMED} more" if len(subjects) > NAMED else ""
        _say(f"{', '.join(subjects[:NAMED])}{more}: {sentence}")
    for path in outputs.spared:
        _say(f"{_short(path)} is yours, or was edited, so it was left alone and is not up to date.")
    for role, path in outputs.files.items():
        _say(f"Wrote {_short(path)}  ({PURPOSES[role]})")


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _say(line: str) -> None:
    """File names can hold the escape codes that drive a terminal."""
    click.echo("".join(letter if letter.isprintable() else "?" for letter in printable(line)))
