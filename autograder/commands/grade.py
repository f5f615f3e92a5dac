"""`autograder grade`."""

from pathlib import Path

import click


@click.command()
@click.argument("assignment")
@click.option(
    "--from",
    "download",
    type=click.Path(exists=True, path_type=Path),
    help="A Moodle or Canvas download, or a folder or ZIP of notebooks.",
)
@click.option(
    "--sheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The platform's grade sheet, or a roster: CSV or xlsx.",
)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="For the filled sheet, feedback.zip, grades.csv and report.html. "
    "Default: as last time, or results/ASSIGNMENT.",
)
@click.option("--column", help="The sheet's column for the grades, by title or Canvas id.")
@click.option(
    "--maximum", type=click.FloatRange(0, 1e6, min_open=True), help="A full mark in the sheet."
)
@click.option(
    "--timezone", help="Of the sheet's dates, as Europe/Madrid. Default: this computer's."
)
@click.option("--student", "students", multiple=True, help="Grade only this student. Repeatable.")
@click.option("--jobs", type=click.IntRange(min=1), help="Notebooks at once. Default: one a core.")
@click.option("--unconfined", is_flag=True, help="Run students' code with all your own rights.")
@click.option("--force", is_flag=True, help="Run unchanged submissions again too.")
@click.option(
    "--accept",
    multiple=True,
    metavar="STUDENT",
    help="Let the score of a submission that is held for review stand. Repeatable.",
)
@click.option(
    "--accept-cause",
    "accept_causes",
    multiple=True,
    metavar="LABEL",
    help="The same for everyone who is held by one cause. The run gives its label. Repeatable.",
)
def grade(
    assignment: str,
    download: Path | None,
    sheet: Path | None,
    out: Path | None,
    column: str | None,
    maximum: float | None,
    timezone: str | None,
    students: tuple[str, ...],
    jobs: int | None,
    unconfined: bool,
    force: bool,
    accept: tuple[str, ...],
    accept_causes: tuple[str, ...],
) -> None:
    """Grade ASSIGNMENT in this nbgrader course, and write the feedback.

    The download, the sheet and the options about them are remembered: after marking in
    Formgrader, `autograder grade ASSIGNMENT` alone brings the outputs up to date.
    """
    from autograder.grading import batch, console
    from autograder.grading.course import Course
    from autograder.grading.gradebook import check_due_date
    from autograder.grading.preprocessors import check_preprocessors
    from autograder.reporting.console import print_outputs
    from autograder.reporting.outputs import write_outputs

    course = Course.open()
    check_preprocessors(course)
    assignment = course.assignment(assignment)
    about_sheet = {"column": column, "maximum": maximum, "timezone": timezone}
    options = {name: str(value) for name, value in about_sheet.items() if value}
    with course.lock():
        check_due_date(course, assignment)
        if download or sheet or options:
            from autograder.platforms.intake import take_in

            take_in(course, assignment, download, sheet, options)
        with console.progress_bar() as on_progress:
            summary = batch.grade(
                course,
                assignment,
                students or None,
                jobs,
                confined=not unconfined,
                force=force,
                on_progress=on_progress,
                accept=accept,
                accept_causes=accept_causes,
            )
        console.print_summary(summary)
        print_outputs(write_outputs(course, assignment, summary.results, out))
