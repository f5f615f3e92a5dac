"""A CSV or xlsx file as rows of text, and the same file with some cells changed."""

import csv
import io
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from autograder.errors import UserError
from autograder.spelling import decoded

MB = 2**20
LARGEST_SHEET = 50 * MB
LARGEST_WORKBOOK = 200 * MB  # unpacked
MOST_ROWS, MOST_COLUMNS = 50_000, 2_000
OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Place = tuple[int, int]  # row and column, from 0


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]
    separator: str = ","
    encoding: str = "utf-8"
    worksheet: str | None = None  # its name, if the table is in a workbook
    fault: str = ""


def sheet_bytes(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_SHEET:
        raise UserError(f"{path} is larger than {LARGEST_SHEET // MB} MB, the limit for a sheet.")
    return path.read_bytes()


def readings(name: str, data: bytes) -> Iterator[Table]:
    """Each table that the file may hold: one for each worksheet, or for each separator."""
    if data.startswith(OLD_EXCEL):
        raise UserError(f"{name} is an old .xls file or has a password. Save it as .xlsx or CSV.")
    for table in _worksheets(name, data) if data.startswith(b"PK\x03") else _texts(data):
        if any(any(row) for row in table.rows[MOST_ROWS:]):
            raise UserError(f"{name} has more than {MOST_ROWS:,} rows, the limit for a sheet.")
        yield table


def _texts(data: bytes) -> Iterator[Table]:
    text, encoding = decoded(data)
    csv.field_size_limit(LARGEST_SHEET)  # Moodle puts each online text in one cell
    for separator in ",;\t":
        parse = partial(csv.reader, delimiter=separator, skipinitialspace=f'{separator} "' in text)
        try:
            yield Table(
                list(parse(io.StringIO(text, newline=""), strict=True)), separator, encoding
            )
        except csv.Error as error:  # which matters only if this turns out to be the separator
            rows = list(parse(io.StringIO(text, newline="")))
            yield Table(rows, separator, encoding, fault=str(error))


def _worksheets(name: str, data: bytes) -> list[Table]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_WORKBOOK:
                raise ValueError(f"it unpacks to more than {LARGEST_WORKBOOK // MB} MB")
        tables = []
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            sheet.reset_dimensions()  # some programs state a wrong size
            values = islice(sheet.iter_rows(values_only=True), MOST_ROWS + 1)
            rows = [[_text(value) for value in row[:MOST_COLUMNS]] for row in values]
            if sheet.sheet_state == "visible":
                tables.append(Table(rows, worksheet=sheet.title))
    except Exception as error:  # openpyxl passes on whatever its XML and ZIP readers raise
        raise UserError(
            f"{name} cannot be read as an Excel workbook ({error}). Save it as .xlsx or CSV."
        ) from error
    return tables


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def csv_bytes(rows: list[list[str]], separator: str = ",", encoding: str = "utf-8") -> bytes:
    """With a byte-order mark where there is one: without it Excel misreads accents."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=separator).writerows(rows)
    mark = "\ufeff" if encoding.startswith("utf") else ""
    return (mark + text.getvalue()).encode(encoding, errors="replace")


def workbook_bytes(data: bytes, worksheet: str, changes: Mapping[Place, str | float]) -> bytes:
    import openpyxl

    workbook = openpyxl.load_workbook(io.BytesIO(data))
    for (row, column), value in changes.items():
        cell = workbook[worksheet].cell(row + 1, column + 1, value)
        if isinstance(value, str):
            cell.data_type = "s"  # text, even if it starts with "="
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()
