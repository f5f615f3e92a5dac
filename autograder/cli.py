"""The `autograder` command."""

import atexit
import gc
import sys
from typing import Any

import click

from autograder.commands.build import build
from autograder.commands.demo import demo
from autograder.commands.grade import grade
from autograder.commands.gradescope import gradescope
from autograder.commands.handout import handout
from autograder.commands.init import init
from autograder.errors import UserError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands)
@click.version_option(package_name="fraudlesson")
def main() -> None:
    """Hand out and grade Jupyter assignments. New here? Try `autograder demo`."""
    # Without this optional checker of web addresses, importing nbformat is over a second faster.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    atexit.register(gc.freeze)  # sweeping the libraries' objects on the way out only costs time


main.add_command(init)
main.add_command(build)
main.add_command(grade)
main.add_command(handout)
main.add_command(gradescope)
main.add_command(demo)
