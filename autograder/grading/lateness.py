"""When a submission came in, and what coming late costs under the course's policy."""

import re
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from typing import Any

from dateutil import parser, tz

from autograder.errors import UserError
from autograder.grading.course import Course, inside
from autograder.grading.notebooks import Unreadable
from autograder.wording import phrase

_ZONE_NAME = re.compile(r"(.*\S)\s+([A-Za-z]+/[\w/+-]+|[A-Z]{3,5})")
_YEAR_FIRST = re.compile(r"\d{4}")


def read_timestamp(text: str, exchange_zone: str = "UTC") -> datetime | None:
    """The time in UTC. Raises Unreadable, with the cause, rather than guess."""
    text = text.strip().strip('"')
    if not text:
        return None
    named = _ZONE_NAME.fullmatch(text)
    clock, zone = (named[1], _zone(named[2], exchange_zone)) if named else (text, UTC)
    try:
        # Two different defaults show up a missing year, month or day.
        readings = {
            parser.parse(clock, default=default, dayfirst=dayfirst and not _YEAR_FIRST.match(clock))
            for default, dayfirst in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 2), True))
        }
        moment = readings.pop()
        moment = moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Unreadable(phrase("no_date", text=repr(text[:60]))) from None
    if readings:
        raise Unreadable(phrase("unclear_date", text=repr(text[:60])))
    return moment.replace(tzinfo=None)


def _zone(name: str, exchange_zone: str) -> tzinfo:
    """The exchange writes its zone abbreviated, as PST or CEST, which only that zone explains."""
    year = datetime.now(UTC).year
    for month in (1, 7):
        sample = datetime(year, month, 1, tzinfo=tz.gettz(exchange_zone))
        if sample.tzname() == name:
            return tz.tzoffset(name, sample.utcoffset() or 0)
    if zone := tz.gettz(name):
        return zone
    raise Unreadable(phrase("unknown_zone", zone=name))


class LatePolicy:
    """nbgrader's late submission plugin, as the course configures it."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def penalty(self, student: str, score: float, seconds_late: float) -> float | None:
        if not seconds_late or self._plugin is None:
            return None
        try:
            penalty = self._plugin.late_submission_penalty(student, score, seconds_late)
            return None if penalty is None else max(0.0, min(float(penalty), score))
        except Exception as error:
            raise UserError(f"The course's late penalty fails for {student}: {error!r}") from error

    @cached_property
    def _plugin(self) -> Any:
        config = self.course.config
        if not any(word in repr(config) for word in ("AssignLatePenalties", "penalty_method")):
            return None  # the default is no penalty, and nbgrader is slow to import
        from nbgrader.converters import Autograde
        from nbgrader.preprocessors import AssignLatePenalties

        try:
            with inside(self.course.root):
                step = AssignLatePenalties(parent=Autograde(config=config))
                step.init_plugin()
        except Exception as error:
            raise UserError(f"The course's late penalty cannot be loaded: {error}") from error
        return step.plugin_inst
