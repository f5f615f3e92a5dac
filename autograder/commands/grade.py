"""`autograder grade`."""

import click


@click.command()
@click.argument("assignment")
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
def grade(
    assignment: str,
    students: tuple[str, ...],
    jobs: int | None,
    unconfined: bool,
    force: bool,
    accept: tuple[str, ...],
) -> None:
    """Grade ASSIGNMENT in this nbgrader course, and write the feedback."""
    from autograder.grading import batch, console
    from autograder.grading.course import Course

    with console.progress_bar() as on_progress:
        summary = batch.grade(
            Course.open(),
            assignment,
            students or None,
            jobs,
            confined=not unconfined,
            force=force,
            on_progress=on_progress,
            accept=accept,
        )
    console.print_summary(summary)
