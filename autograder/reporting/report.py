"""report.html: one page for the instructor, with no script and nothing to fetch."""

from collections import Counter, defaultdict
from statistics import fmean, median

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup

from autograder.edition import Edition
from autograder.grading.results import StudentResult
from autograder.platforms.ledger import Note
from autograder.reporting import insights
from autograder.reporting.grades import full_name
from autograder.wording import translated, wording

LONGEST_MESSAGE = 1000
URGENCY = ("error", "review", "missing")


def report_html(
    edition: Edition,
    results: list[StudentResult],
    common: list[insights.Misconception],
    notes: list[Note],
) -> str:
    say = wording(edition.language)
    scores = [result.score for result in results if result.score is not None]
    return _template(edition.language).render(
        say=say,
        edition=edition,
        results=results,
        names={result.student: full_name(result) for result in results},
        counts=Counter(result.status for result in results),
        late=sum(result.late for result in results),
        points=max((result.max_score for result in results), default=0),
        mean=fmean(scores) if scores else None,
        median=median(scores) if scores else None,
        attention=_by_cause(results),
        spread=insights.spread(results),
        difficulties=insights.difficulties(results),
        misconceptions=common,
        notes=grouped(notes, edition.language),
    )


def grouped(notes: list[Note], language: str) -> dict[str, list[str]]:
    """Each sentence once, with everyone of whom it is true."""
    subjects = defaultdict(list)
    for note in notes:
        subjects[wording(language)[note.kind].format(detail=note.detail)].append(note.subject)
    return subjects


def _by_cause(results: list[StudentResult]) -> dict[tuple[str, str], list[str]]:
    students = defaultdict(list)
    for status in URGENCY:
        for result in results:
            if result.status == status:
                students[str(status), result.cause].append(result.student)
    return students


def _template(language: str) -> jinja2.Template:
    inline = MarkdownIt("zero").enable(["backticks", "emphasis", "escape"])  # no HTML, no links
    mark = "," if language == "es" else "."
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    pages.filters["prose"] = lambda text: Markup(inline.renderInline(text[:LONGEST_MESSAGE]))
    pages.filters["translated"] = lambda cause: translated(cause, language)
    pages.filters["figure"] = lambda value: f"{round(value, 2):g}".replace(".", mark)
    return pages.get_template("report.html")
