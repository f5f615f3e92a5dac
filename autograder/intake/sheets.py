"""The students in a Moodle worksheet, a Canvas gradebook or a plain roster."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from autograder.errors import UserError
from autograder.intake import headers
from autograder.intake.spreadsheets import Table, readings
from autograder.roster.ids import bare_id
from autograder.roster.mentions import Platform, Row
from autograder.spelling import words

HEADER_WITHIN = 30  # rows
PARTICIPANT = re.compile(r"participante? ?([0-9]+)")
ROUNDED_BY_EXCEL = re.compile(r"[0-9]([.,][0-9]+)?e\+[0-9]+")
NO_ID = re.compile(r"\W*|n/a|nan|null|#.*[!?]|#n/.")  # blanks, and a spreadsheet's errors
TOTALS = {"total", "totals", "totales", "average", "mean", "media", "promedio"}
TEST_STUDENT = {"student test", "test student", "estudiante de prueba", "de prueba estudiante"}
KEY_KINDS = {"canvas": "canvas", "email": "email"}


@dataclass(frozen=True)
class Sheet:
    name: str
    data: bytes
    table: Table
    platform: Platform
    header_line: int
    columns: dict[str, int]
    rows: list[Row]

    @property
    def header(self) -> list[str]:
        return [cell.strip() for cell in self.table.rows[self.header_line]]

    def at(self, line: int, column: int | None) -> str:
        cells = self.table.rows[line]
        return cells[column].strip() if column is not None and column < len(cells) else ""

    def cell(self, line: int, role: str) -> str:
        return self.at(line, self.columns.get(role))

    def lines(self) -> range:
        return range(self.header_line + 1, len(self.table.rows))

    def fault(self, line: int, cause: str) -> UserError:
        return UserError(f"{self.name}, row {line + 1}: {cause}")


def read_sheet(name: str, data: bytes) -> Sheet:
    sheet = _find_table(name, data)
    sheet = replace(sheet, platform=_platform(sheet))
    if sheet.platform == "plain" and "number" in sheet.columns:
        sheet.columns.pop("id", None)  # beside a student number, "ID" often just counts the rows
    rows = [_row(sheet, line) for line in sheet.lines() if _is_student(sheet, line)]
    if not any(row.ids for row in rows):
        raise UserError(f"{name} lists no student with an id under its header.")
    return replace(sheet, rows=_without_shared_ids(sheet, rows))


def _find_table(name: str, data: bytes) -> Sheet:
    """The header is the row that names most columns, one of them an id."""
    found = [
        Sheet(name, data, table, "plain", line, columns, [])
        for table in readings(name, data)
        for line, cells in enumerate(table.rows[:HEADER_WITHIN])
        if (columns := headers.roles(cells)).keys() & headers.IDS
    ]
    if not found:
        raise UserError(
            f"{name} has no column of student ids in its first {HEADER_WITHIN} rows, and students "
            "are never matched by name alone. Give the platform's own grade sheet, or head a "
            'column "ID", "Username" or "Email" ("NIA", "Usuario" or "Correo").'
        )
    best = max(found, key=lambda sheet: (len(sheet.columns), len(sheet.header)))
    if best.table.fault:
        raise UserError(f"{name} cannot be read as CSV ({best.table.fault}). Check its quotes.")
    rivals = {s.table.worksheet or "" for s in found if len(s.columns) == len(best.columns)}
    if len(rivals) > 1:
        raise UserError(
            f"{name} lists students on several worksheets ({', '.join(sorted(rivals))}). "
            "Save the one that you want as a file of its own."
        )
    return best


def _platform(sheet: Sheet) -> Platform:
    if any(PARTICIPANT.fullmatch(words(sheet.cell(n, "identifier"))) for n in sheet.lines()):
        return "moodle"
    if "id" in sheet.columns and points_possible_line(sheet) is not None:
        return "canvas"
    has_assignments = any(re.search(r"\([0-9]+\)$|^SIS ", title, re.I) for title in sheet.header)
    if has_assignments and {"id", "section"} <= sheet.columns.keys():
        return "canvas"
    return "plain"


def points_possible_line(sheet: Sheet) -> int | None:
    for line in sheet.lines()[:5]:
        if {"points possible", "puntos posibles"} & set(map(words, sheet.table.rows[line])):
            return line
    return None


def _is_student(sheet: Sheet, line: int) -> bool:
    cells = [cell for cell in sheet.table.rows[line] if cell.strip()]
    if not cells or words(cells[0]) in TOTALS or cells[0] == sheet.header[0]:
        return False
    if sheet.platform == "canvas":  # under the header are the posting policy and the points
        is_test = words(_name(sheet, line)) in TEST_STUDENT and not sheet.cell(line, "number")
        return bare_id(sheet.cell(line, "id")).isdecimal() and not is_test
    # A lone sentence in the id's column is a footnote.
    ids = (sheet.cell(line, role) for role in headers.IDS)
    is_footnote = len(cells) == 1 and len(cells[0].split()) > 2
    return bool(_name(sheet, line)) or (not is_footnote and not all(map(NO_ID.fullmatch, ids)))


def _name(sheet: Sheet, line: int) -> str:
    name = sheet.cell(line, "name") or f"{sheet.cell(line, 'first')} {sheet.cell(line, 'last')}"
    return " ".join(name.split())


def _row(sheet: Sheet, line: int) -> Row:
    ids = {}
    for role in headers.IDS:
        written = sheet.cell(line, role)
        value = bare_id(written)
        if NO_ID.fullmatch(value):
            continue
        if ROUNDED_BY_EXCEL.fullmatch(value):
            raise sheet.fault(
                line,
                f"a spreadsheet has rounded the id to {written}. Use the file as it was "
                "downloaded, or format that column as text and enter the ids again.",
            )
        if (sheet.platform, role) == ("moodle", "identifier"):
            if participant := PARTICIPANT.fullmatch(words(written)):
                ids[f"moodle:{bare_id(participant[1])}"] = participant[1]
        elif (sheet.platform, role) == ("canvas", "id"):
            ids[f"canvas:{value}"] = value
        else:
            kind = "email" if "@" in value else KEY_KINDS.get(role, "id")
            is_reformatted = value.isdecimal() and not written.isdecimal()
            ids.setdefault(f"{kind}:{value}", value if is_reformatted else written)
    return Row(line, _name(sheet, line), ids, sheet.cell(line, "group"))


def _without_shared_ids(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """An id that two rows share tells neither apart, so each needs another of its own."""
    uses = Counter(key for row in rows for key in row.ids)
    kept = []
    for row in rows:
        own = {key: written for key, written in row.ids.items() if uses[key] == 1}
        if row.ids and not own:
            key, written = next(iter(row.ids.items()))
            twin = next(other for other in rows if other is not row and key in other.ids)
            raise sheet.fault(
                row.line, f"the id {written} is also in row {twin.line + 1}. Remove or mend one."
            )
        kept.append(replace(row, ids=own))
    return kept
