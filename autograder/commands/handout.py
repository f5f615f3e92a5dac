"""`autograder handout`"""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("assignment")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The ZIP to write.  [default: handouts/ASSIGNMENT.zip]",
)
def handout(assignment: str, out: Path | None) -> None:
    """Release ASSIGNMENT and pack it for students, without solutions or hidden tests."""
    from autograder.grading.course import Course
    from autograder.handout.contents import LIST
    from autograder.handout.package import hand_out

    course = Course.open()
    assignment = course.assignment(assignment)
    made = hand_out(course, assignment, out)
    click.echo(f"Released {', '.join(made.released)}.")
    if made.left_out:
        click.echo(f"Left out: {', '.join(made.left_out)}.")
        click.echo(f"To hand out a file, name it in {course.source(assignment) / LIST}.")
    click.echo(f"Give students {made.archive}")
    click.echo(f"Then: autograder grade {shlex.quote(assignment)} --from DOWNLOAD --sheet SHEET")
