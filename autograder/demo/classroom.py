"""Simulated students, who answer each task rightly, with a known mistake, or not at all."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from autograder.authoring.submissions import Answers, fill

Notebook = dict[str, Any]
IDENTITY = "identity"  # the task in which a personal exam asks for the student's id
GIVES_UP = 0.15  # of those who cannot do a task


def simulate(
    release: Notebook, answers: Mapping[str, Answers], size: int, seed: int = 0
) -> Iterator[Notebook]:
    """`size` notebooks that all differ, and are the same for the same seed."""
    chance = random.Random(seed)
    hardness = {task: chance.uniform(0.2, 1.0) for task in answers}
    for number in range(1, size + 1):
        weakness = chance.betavariate(2, 3)
        sources = {
            task: _answer(chance, options, fails=chance.random() < 1.3 * weakness * hardness[task])
            for task, options in answers.items()
        }
        if IDENTITY in sources:
            sources[IDENTITY] = f'student_id = "{student_id(number)}"'
        first = next(iter(sources))
        sources[first] = f"# Student {number:02}\n{sources[first]}"
        yield fill(release, sources)


def student_id(number: int) -> str:
    return f"s{number:02}"


def _answer(chance: random.Random, options: Answers, fails: bool) -> str:
    if not fails:
        return chance.choice(options.right)
    if not options.mistakes or chance.random() < GIVES_UP:
        return options.blank
    mistakes = list(options.mistakes.values())
    # A class shares its misconceptions: each is a third as common as the one before.
    return chance.choices(mistakes, [3.0**-rank for rank in range(len(mistakes))])[0]


def cell_of(notebook: Notebook, grade_id: str) -> dict[str, Any]:
    cells: list[dict[str, Any]] = notebook["cells"]
    return next(c for c in cells if c["metadata"].get("nbgrader", {}).get("grade_id") == grade_id)
