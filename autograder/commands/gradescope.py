"""`autograder gradescope`"""

from pathlib import Path

import click


@click.command()
@click.argument("assignment")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The ZIP to write. Default: gradescope/ASSIGNMENT-autograder.zip.",
)
@click.option(
    "--visibility",
    type=click.Choice(["after_published", "after_due_date", "visible"]),
    default="after_published",
    show_default=True,
    help="When students see their points. Before the deadline, they could guess and resubmit.",
)
@click.option(
    "--allow-unconfined",
    is_flag=True,
    help="Grade even in a container that cannot keep the hidden tests from student code.",
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, min_open=True),
    default=10,
    show_default=True,
    help="The timeout in Gradescope's settings for the assignment.",
)
@click.option(
    "--memory",
    type=click.IntRange(128),
    default=384,
    show_default=True,
    metavar="MB",
    help="The container's memory in Gradescope's settings for the assignment.",
)
def gradescope(
    assignment: str,
    out: Path | None,
    visibility: str,
    allow_unconfined: bool,
    minutes: float,
    memory: int,
) -> None:
    """Write a Gradescope autograder for ASSIGNMENT."""
    from autograder.course.autograde_steps import check_preprocessors
    from autograder.course.configuration import Course
    from autograder.gradescope.container import Container
    from autograder.gradescope.upload import pack

    course = Course.open()
    check_preprocessors(course)
    assignment = course.assignment(assignment)
    archive = out or course.root / "gradescope" / f"{assignment}-autograder.zip"
    key = pack(
        course, assignment, archive, visibility, allow_unconfined, Container(minutes, memory)
    )
    automatic = sum(cell.points for cell in key.cells if cell.role == "test")
    click.echo(f"Wrote {archive}. It holds tests and solutions: give it to Gradescope only.")
    click.echo(f"Set the autograder's points to {automatic:g}.")
    if by_hand := round(key.max_score - automatic, 9):
        click.echo(f"Enable manual grading for the other {by_hand:g}.")
    click.echo(
        f"A run keeps within {minutes:g} minutes and {memory} MB. "
        "If Gradescope's settings differ, give --minutes and --memory."
    )
