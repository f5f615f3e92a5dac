"""report.html: one page for the instructor, with no script and nothing to fetch."""

from collections import Counter, defaultdict
from statistics import fmean, median

from autograder.course.key import Key
from autograder.intake.ledger import Note
from autograder.reporting import insights, pages
from autograder.scoring.results import StudentResult

URGENCY = ("error", "review", "missing")


def report_html(key: Key, results: list[StudentResult], notes: list[Note]) -> str:
    scores = [result.score for result in results if result.score is not None]
    return pages.render(
        "report",
        key.language,
        key=key,
        results=results,
        names={result.student: result.name for result in results},
        counts=Counter(result.status for result in results),
        late=sum(result.late for result in results),
        points=max((result.max_score for result in results), default=0),
        mean=fmean(scores) if scores else None,
        median=median(scores) if scores else None,
        attention=_by_cause(results, key.language),
        spread=insights.spread(results),
        difficulties=insights.difficulties(results),
        misconceptions=insights.misconceptions(results),
        notes=grouped(notes, key.language),
    )


def grouped(notes: list[Note], language: str) -> dict[str, list[str]]:
    """Each sentence once, with everyone of whom it is true."""
    subjects = defaultdict(list)
    for note in notes:
        subjects[note.sentence.text(language)].append(note.subject)
    return subjects


def _by_cause(results: list[StudentResult], language: str) -> dict[tuple[str, str], list[str]]:
    students = defaultdict(list)
    for status in URGENCY:
        for result in results:
            for cause in result.causes if result.status == status else ():
                students[str(status), cause.text(language)].append(result.student)
    return students
