"""Steps that a course adds to `nbgrader autograde`. We do not run them, and must say so."""

from collections.abc import Iterator
from typing import Any

from autograder.course.configuration import Course
from autograder.errors import UserError

# nbgrader gives Autograde the settings of each of these sections.
SECTIONS = (
    *("Autograde", "BaseConverter", "BaseNbConvertApp"),
    *("AutogradeApp", "AutogradeApp.Autograde", "NbGrader.Autograde"),
)
LISTS = ("sanitize_preprocessors", "autograde_preprocessors")
HOOKS = ("pre_convert_hook", "post_convert_hook")


def check_preprocessors(course: Course) -> None:
    """Stop rather than give scores that the course's own steps might have changed."""
    if course.option("skip_preprocessors", False, "Autograder"):
        return
    names = dict.fromkeys(filter(None, map(_own_name, _configured_steps(course))))
    if names:
        raise UserError(
            f"This course adds {', '.join(names)} to `nbgrader autograde`. autograder does not "
            "run a course's own steps, so its scores could differ, and nothing was changed. To "
            "grade without them, put `c.Autograder.skip_preprocessors = True` in "
            "nbgrader_config.py. Otherwise, grade with `nbgrader autograde`."
        )


def _configured_steps(course: Course) -> Iterator[Any]:
    for section in SECTIONS:
        for name in LISTS:
            yield from course.option(name, [], section)
        yield from filter(None, (course.option(name, None, section) for name in HOOKS))


def _own_name(step: Any) -> str:
    """Empty for nbgrader's steps. A step is a dotted name, a class, a function or an instance."""
    if isinstance(step, str):
        return "" if step.startswith("nbgrader.") else step
    named = step if hasattr(step, "__name__") else type(step)
    return "" if str(named.__module__).startswith("nbgrader.") else str(named.__name__)
