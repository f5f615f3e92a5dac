"""What the class's results say as a whole."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from autograder.scoring.results import StudentResult, TaskResult

BANDS = 10
POINTS_IN_TITLE = re.compile(r"\s*\([0-9.,]+ (points?|puntos?)\)$")
MISCONCEPTIONS_SHOWN = 5


@dataclass(frozen=True)
class Difficulty:
    title: str
    share: float | None  # of the points, over the answers that have a mark


@dataclass(frozen=True)
class Misconception:
    task: str
    message: str
    reread: str
    students: list[str]


def spread(results: list[StudentResult]) -> list[int]:
    """How many scores fall in each tenth of the points. Full marks are in the last."""
    shares = (r.score / r.max_score for r in results if r.score is not None and r.max_score)
    bands = Counter(min(max(int(round(share * BANDS, 9)), 0), BANDS - 1) for share in shares)
    return [bands[band] for band in range(BANDS)]


def difficulties(results: list[StudentResult]) -> list[Difficulty]:
    answers = defaultdict(list)
    for result in results:
        for task in result.tasks:
            answers[task.notebook, task.id].append(task)
    found = [
        Difficulty(_title(tasks[0].title), _share(tasks))
        for tasks in answers.values()
        if tasks[0].points
    ]
    return sorted(found, key=lambda each: 2 if each.share is None else each.share)


def _share(tasks: list[TaskResult]) -> float | None:
    shares = [task.earned / task.points for task in tasks if task.earned is not None]
    return min(fmean(shares), 1) if shares else None


def misconceptions(results: list[StudentResult]) -> list[Misconception]:
    """Commonest first."""
    made: dict[tuple[str, str, str], dict[str, TaskResult]] = defaultdict(dict)
    for result in results:
        for task in result.tasks:
            if task.mistake and task.message:
                made[task.notebook, task.id, task.mistake][result.student] = task
    commonest = sorted(made.values(), key=len, reverse=True)[:MISCONCEPTIONS_SHOWN]
    return [
        Misconception(_title(task.title), task.message, task.reread, list(tasks))
        for tasks in commonest
        if (task := next(iter(tasks.values())))
    ]


def _title(heading: str) -> str:
    return POINTS_IN_TITLE.sub("", heading)
