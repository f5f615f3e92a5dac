"""What we remember of an assignment's downloads and sheet, so that later runs need neither."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

from autograder import storage
from autograder.course.configuration import Course
from autograder.intake.sheets import Sheet, read_sheet
from autograder.intake.spreadsheets import sheet_bytes
from autograder.roster.mentions import Label
from autograder.wording import Phrase, phrase

HOLDS = ("twice", "damaged", "handed_in_again", "date_unchanged")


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
    students_by_line: dict[int, str] = field(default_factory=dict)
    column: GradeColumn | None = None
    options: dict[str, str] = field(default_factory=dict)  # --column, --maximum and --timezone
    inputs: list[str] = field(default_factory=list)  # paths that no output may take

    def remember(self, sheet: Path) -> None:
        self.sheet_name, self.sheet_data = sheet.name, sheet_bytes(sheet)
        self.inputs = sorted({*self.inputs, str(sheet.resolve())})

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

    @classmethod
    def load(cls, course: Course, assignment: str) -> "Ledger":
        return storage.load(course.state(assignment) / "platform.json", cls) or cls()

    def save(self, course: Course, assignment: str) -> None:
        storage.save(course.state(assignment) / "platform.json", self)
