"""Reading the dates of a sheet and of timestamp.txt, without ever guessing."""

import re
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil import parser, tz

from autograder.intake.sheets import Sheet
from autograder.notebooks import Unreadable
from autograder.spelling import unaccented
from autograder.wording import phrase

MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
FILLER = re.compile(r"\b(lunes|martes|miercoles|jueves|viernes|sabado|domingo|del?|a las)\b")
DAY_AND_MONTH = re.compile(r"\s*([0-9]{1,2})[/.-]([0-9]{1,2})[/.-][0-9]{2,4}\b")
EXCEL_SERIAL, EXCEL_EPOCH = re.compile(r"[0-9]{5}([.,][0-9]+)?"), datetime(1899, 12, 30)
_ZONE_NAME = re.compile(r"(.*\S)\s+([A-Za-z]+/[\w/+-]+|[A-Z]{3,5})")
_YEAR_FIRST = re.compile(r"\d{4}")


class EnglishOrSpanish(parser.parserinfo):
    def month(self, name: str) -> int | None:
        for month, spanish in enumerate(MONTHS.split(), start=1):
            if name in (spanish, spanish[:3]):
                return month
        return super().month(name)


def submission_times(sheet: Sheet, zone: tzinfo | None) -> dict[int, datetime]:
    """In UTC, by line. Times that name no zone are in `zone`, or else in this computer's."""
    cells = {row.line: sheet.cell(row.line, "submitted") for row in sheet.rows}
    written = {line: text for line, text in cells.items() if text.strip("-")}
    day_first = _day_comes_first(sheet, written)
    reader = parser.parser(EnglishOrSpanish(dayfirst=day_first))
    times = {}
    for line, text in written.items():
        try:
            moment = _moment(reader, text)
        except (ValueError, OverflowError) as error:
            cause = f'"{text}" is not a date. Write it as 2026-10-31 23:59.'
            raise sheet.fault(line, cause) from error
        times[line] = moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    return times


def _moment(reader: parser.parser, text: str) -> datetime:
    if EXCEL_SERIAL.fullmatch(text):
        return EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    text = re.sub(r"\b([ap])\. ?m\.?", r"\1m", FILLER.sub(" ", unaccented(text)))
    if not DAY_AND_MONTH.match(text):
        reader = parser.parser(EnglishOrSpanish())
    return _whole_date(reader, text)


def _whole_date(reader: parser.parser, text: str) -> datetime:
    """The parser completes a partial date from its default, so two defaults expose one."""
    first, second = (reader.parse(text, datetime(2000 + n, n, n)) for n in (1, 2))
    if first != second:
        raise ValueError(text)
    return first


def _day_comes_first(sheet: Sheet, written: dict[int, str]) -> bool:
    pairs = {
        line: (int(found[1]), int(found[2]))
        for line, text in written.items()
        if (found := DAY_AND_MONTH.match(text))
    }
    day_first = any(first > 12 for first, _ in pairs.values())
    month_first = any(second > 12 for _, second in pairs.values())
    for line, (first, second) in pairs.items():
        if day_first == month_first and first != second:
            raise sheet.fault(
                line,
                f'"{written[line]}" can be read day first or month first. Use the sheet as it '
                "was downloaded, or write its dates as 2026-10-31 23:59.",
            )
    return day_first


def read_timestamp(text: str, exchange_zone: str = "UTC") -> datetime | None:
    """The time in UTC. Raises Unreadable, with the cause, rather than guess."""
    text = text.strip().strip('"')
    if not text:
        return None
    named = _ZONE_NAME.fullmatch(text)
    clock, zone = (named[1], _zone(named[2], exchange_zone)) if named else (text, UTC)
    try:
        orders = {False, not _YEAR_FIRST.match(clock)}
        readings = {_whole_date(parser.parser(parser.parserinfo(first)), clock) for first in orders}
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
