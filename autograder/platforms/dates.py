"""When each student handed in, and whether that was late, as their row of the sheet says."""

import re
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil import parser

from autograder.platforms.sheets import Row, Sheet
from autograder.spelling import unaccented, words

MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
FILLER = re.compile(r"\b(lunes|martes|miercoles|jueves|viernes|sabado|domingo|del?|a las)\b")
DAY_AND_MONTH = re.compile(r"\s*([0-9]{1,2})[/.-]([0-9]{1,2})[/.-][0-9]{2,4}\b")
EXCEL_SERIAL, EXCEL_EPOCH = re.compile(r"[0-9]{5}([.,][0-9]+)?"), datetime(1899, 12, 30)
LATE = {"late", "despues", "tarde", "retraso", "retrasada"}
EXTENDED = {"extension", "prorroga", "ampliacion"}


class EnglishOrSpanish(parser.parserinfo):
    def month(self, name: str) -> int | None:
        for month, spanish in enumerate(MONTHS.split(), start=1):
            if name in (spanish, spanish[:3]):
                return month
        return super().month(name)


def marked_late(sheet: Sheet, row: Row) -> bool:
    return sheet.platform == "moodle" and bool(LATE & _status(sheet, row))


def has_extension(sheet: Sheet, row: Row) -> bool:
    return bool(EXTENDED & _status(sheet, row)) and not marked_late(sheet, row)


def is_draft(sheet: Sheet, row: Row) -> bool:
    return sheet.platform == "moodle" and bool({"draft", "borrador"} & _status(sheet, row))


def _status(sheet: Sheet, row: Row) -> set[str]:
    return set(words(sheet.cell(row.line, "status")).split())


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
    # The parser completes a partial date from its default, so two defaults expose one.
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
