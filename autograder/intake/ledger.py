"""What we remember of an assignment's downloads and sheet, so that later runs need neither."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder import storage
from autograder.course.configuration import Course
from autograder.errors import UserError
from autograder.intake.sheets import Sheet, read_sheet
from autograder.intake.spreadsheets import sheet_bytes
from autograder.roster.mentions import Label
from autograder.wording import Phrase, phrase

HOLDS = ("twice", "damaged", "handed_in_again", "date_unchanged", "not_in_status")
ABSENCES = ("withdrawn", "reopened")  # we have files, and the platform no longer does


@dataclass(frozen=True)
class Note:
    """Something for the instructor to know. Each kind is a code of phrases.toml."""

    kind: str
    subject: str
    detail: str = ""

    @property
    def sentence(self) -> Phrase:
        return phrase(self.kind, detail=self.detail)


@dataclass(frozen=True)
class GradeColumn:
    index: int | None  # None: a new column, after the others
    maximum: float | None  # None: the assignment's own points
    decimal_mark: str
    steps: tuple[str, ...] = ()  # of a scale, from the lowest


@dataclass(frozen=True)
class Extension:
    until: datetime | None = None  # as written: it may name no zone
    seconds: float = 0.0


@dataclass
class HandIn:
    """One student's files, as they last came from a download."""

    labels: list[Label]
    digest: str = ""
    modified: float = 0.0
    earlier: list[str] = field(default_factory=list)  # digests of the versions that it replaced
    dated: datetime | None = None  # by the sheet
    outdated: bool = False  # the files have changed since, and the date has not


@dataclass
class Ledger:
    hand_ins: dict[str, HandIn] = field(default_factory=dict)
    unmatched: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    sheet_name: str = ""
    sheet_data: bytes = b""
    sheet_saved: datetime | None = None  # the file's time, which is not before its download
    students_by_line: dict[int, str] = field(default_factory=dict)
    column: GradeColumn | None = None
    options: dict[str, str] = field(default_factory=dict)  # about the sheet, such as --column
    inputs: list[str] = field(default_factory=list)  # paths that no output may take
    extensions: dict[str, Extension] = field(default_factory=dict)  # a fresh worksheet has none
    groups: dict[str, list[str]] = field(default_factory=dict)  # empty unless it is group work
    has_moodle_groups: bool = False  # whether Moodle itself takes one submission from each

    def remember(self, sheet: Path) -> bool:
        """Says whether it differs from the last."""
        data, before = sheet_bytes(sheet), self.sheet_data
        if data != before:
            self.sheet_saved = datetime.fromtimestamp(sheet.stat().st_mtime, UTC)
        self.sheet_name, self.sheet_data = sheet.name, data
        self.inputs = sorted({*self.inputs, str(sheet.resolve())})
        return data != before

    @property
    def zone(self) -> ZoneInfo | None:
        name = self.options.get("timezone")
        try:
            return ZoneInfo(name) if name else None
        except (KeyError, ValueError, OSError) as error:
            raise UserError(
                f'"{name}" is not a time zone. Write one like Europe/Madrid.'
            ) from error

    @cached_property
    def sheet(self) -> Sheet | None:
        return read_sheet(self.sheet_name, self.sheet_data) if self.sheet_name else None

    def holds(self) -> dict[str, list[Phrase]]:
        """By student, the notes that are causes for review."""
        holds = defaultdict(list)
        for note in self.notes:
            if note.kind in HOLDS:
                holds[note.subject].append(note.sentence)
        return holds

    def absences(self) -> dict[str, Phrase]:
        return {note.subject: note.sentence for note in self.notes if note.kind in ABSENCES}

    @classmethod
    def load(cls, course: Course, assignment: str) -> "Ledger":
        return storage.load(course.state(assignment) / "platform.json", cls) or cls()

    def save(self, course: Course, assignment: str) -> None:
        storage.save(course.state(assignment) / "platform.json", self)
