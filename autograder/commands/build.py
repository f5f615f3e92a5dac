"""`autograder build`"""

from pathlib import Path

import click


@click.command()
@click.argument("units", nargs=-1)
@click.option("--force", is_flag=True, help="Replace generated notebooks that were edited by hand.")
def build(units: tuple[str, ...], force: bool) -> None:
    """In a checkout, make source/, release/ and notebooks/ from lessons/ (all, or these UNITS)."""
    from autograder.authoring import build as builder

    written = builder.build(Path(), units, force)
    click.echo("\n".join(f"Wrote {path}" for path in written) or "Everything is up to date.")
