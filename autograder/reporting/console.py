"""The closing lines of a run that wrote the outputs."""

from pathlib import Path

import click

from autograder.reporting.outputs import Outputs
from autograder.reporting.report import grouped
from autograder.spelling import for_terminal
from autograder.wording import some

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
        _say(f"{some(subjects, NAMED)}: {sentence}")
    for path in outputs.spared:
        _say(f"{_short(path)} is yours, or was edited, so it was left alone and is not up to date.")
    for role, path in outputs.files.items():
        _say(f"Wrote {_short(path)}  ({PURPOSES[role]})")


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _say(line: str) -> None:
    click.echo(for_terminal(line))
