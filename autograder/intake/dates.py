"""Reading the dates of a sheet and of timestamp.txt, without ever guessing."""

import re
from datetime import UTC, datetime, time, timedelta, tzinfo
from functools import cache

from dateutil import parser, tz

from autograder.intake.sheets import Sheet
from autograder.notebooks import Unreadable
from autograder.spelling import unaccented
from autograder.wording import phrase

MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
FILLER = re.compile(r"\b(lunes|martes|miercoles|jueves|viernes|sabado|domingo|del?|a las)\b")
DAY_AND_MONTH = re.compile(r"\s*([0-9]{1,2})[/.-]([0-9]{1,2})[/.-][0-9]{2,4}\b")
EXCEL_SERIAL, EXCEL_EPOCH = re.compile(r"[0-9]{5}([.,][0-9]+)?"), datetime(1899, 12, 30)
END_OF_DAY, DAY = time(23, 59, 59), 86_400
AMOUNT = re.compile(r"([0-9]{1,6}(?:[.,][0-9]+)?) ?([a-z]+)")
UNITS = {
    1: "sec second segundo",
    60: "min minute minuto",
    3600: "h hour hora",
    DAY: "d day dia",
    7 * DAY: "week semana",
    365 * DAY: "year ano",
}
SECONDS = {unit + s: n for n, units in UNITS.items() for unit in units.split() for s in ("", "s")}
_ZONE_NAME = re.compile(r"(.*\S)\s+([A-Za-z]+/[\w/+-]+|[A-Z]{3,5})")
_YEAR_FIRST = re.compile(r"\d{4}")


class EnglishOrSpanish(parser.parserinfo):
    def month(self, name: str) -> int | None:
        for month, spanish in enumerate(MONTHS.split(), start=1):
            if name in (spanish, spanish[:3]):
                return month
        return super().month(name)


def submission_times(sheet: Sheet, zone: tzinfo | None) -> dict[int, datetime]:
    """In UTC, by line."""
    written = read_dates(sheet, written_in(sheet, "submitted"))
    return {line: in_utc(moment, zone) for line, moment in written.items()}


def in_utc(moment: datetime, zone: tzinfo | None) -> datetime:
    """A time that names no zone is in `zone`, or else in this computer's."""
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)


def written_in(sheet: Sheet, role: str) -> dict[int, str]:
    return {row.line: at for row in sheet.rows if (at := sheet.cell(row.line, role)).strip("-")}


def read_dates(
    sheet: Sheet, written: dict[int, str], hour: time = time.min, advice: str = ""
) -> dict[int, datetime]:
    """One column's dates, by line, with a zone only if they name it. A bare day is at `hour`."""
    day_first = _day_comes_first(sheet, written)
    times = {}
    for line, text in written.items():
        try:
            times[line] = _moment(text, day_first, hour)
        except (ValueError, OverflowError) as error:
            cause = f'"{text}" is not a date. Write it as 2026-10-31 23:59{advice}.'
            raise sheet.fault(line, cause) from error
    return times


@cache
def _moment(text: str, day_first: bool, hour: time) -> datetime:
    if EXCEL_SERIAL.fullmatch(text):
        moment = EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * DAY))
    else:
        text = re.sub(r"\b([ap])\. ?m\.?", r"\1m", FILLER.sub(" ", unaccented(text)))
        text = re.sub(r"\b(utc|gmt)$", "+00:00", text)  # the parser knows them only in capitals
        moment = _whole_date(_reader(day_first and bool(DAY_AND_MONTH.match(text))), text)
    # A workbook stores a bare day as its midnight.
    return moment if moment.time() != time.min else datetime.combine(moment, hour, moment.tzinfo)


@cache
def _reader(day_first: bool) -> parser.parser:
    return parser.parser(EnglishOrSpanish(dayfirst=day_first))


def _whole_date(reader: parser.parser, text: str) -> datetime:
    """The parser completes a partial date from its default, so two defaults expose one."""
    first, second = (reader.parse(text, datetime(2000 + n, n, n)) for n in (1, 2))
    if first != second:
        raise ValueError(text)
    return first


def duration(text: str) -> float | None:
    """The seconds in `1 day 3 hours` or `48 h`, in English or Spanish."""
    text = unaccented(text)
    parts = AMOUNT.findall(text)
    if not parts or AMOUNT.sub("", text).strip(" ,") or any(u not in SECONDS for _, u in parts):
        return None
    return sum(float(count.replace(",", ".")) * SECONDS[unit] for count, unit in parts)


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
