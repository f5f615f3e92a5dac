"""Take a download and a sheet into a course: read, match, check, and only then write."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from autograder.edition import Edition
from autograder.errors import UserError
from autograder.grading import tables
from autograder.grading.course import Course
from autograder.grading.gradebook import Book, read_book
from autograder.grading.records import Notice, set_notices
from autograder.packing import Entry
from autograder.platforms import dates, enrolment, filing, lateness, mixups
from autograder.platforms.archives import entries_of
from autograder.platforms.columns import grade_column
from autograder.platforms.downloads import Delivery, Label, is_work, sort_out
from autograder.platforms.ledger import HandIn, Ledger, Note
from autograder.platforms.matching import Matcher
from autograder.platforms.register import Register
from autograder.platforms.sheets import Sheet, read_sheet
from autograder.platforms.tables import sheet_bytes

HOLDS = ("twice", "damaged", "handed_in_again", "date_unchanged")


def take_in(
    course: Course,
    assignment: str,
    download: Path | None = None,
    sheet: Path | None = None,
    options: Mapping[str, str] | None = None,
) -> None:
    """What is not given is as it was last time. `options`: column, maximum and timezone."""
    if download:
        mixups.check_place(course, assignment, download)
    with course.lock(), ExitStack() as stack:
        entries = stack.enter_context(entries_of(download)) if download else []
        ledger = Ledger.load(course, assignment)
        if sheet:
            ledger.sheet_name, ledger.sheet_data = sheet.name, sheet_bytes(sheet)
            ledger.inputs = sorted({*ledger.inputs, str(sheet.resolve())})
        with tables.transaction(course.db_url) as db:
            intake = Intake(course, assignment, ledger, read_book(db, assignment))
        intake.read_sheet(options or {})
        intake.match(entries, download)
        intake.follow_students()
        intake.file_deliveries()
        intake.stamp_times()
        intake.record()


@dataclass
class Intake:
    course: Course
    assignment: str
    ledger: Ledger
    book: Book
    sheet: Sheet | None = None
    times: dict[int, datetime | None] = field(default_factory=dict)
    zone_changed: bool = False
    deliveries: dict[str, list[Delivery]] = field(default_factory=lambda: defaultdict(list))
    moves: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.edition = Edition.read(self.course.source(self.assignment), self.assignment)
        self.listed_before = set(self.ledger.students_by_line.values())
        self.register = Register.load(self.course)
        for student, entry in self.book.entries.items():
            self.register.adopt(student, getattr(entry.person, "email", None) or "")
        for submitter in self.course.submitters(self.assignment):
            self.register.adopt(submitter)

    def read_sheet(self, options: Mapping[str, str]) -> None:
        ledger = self.ledger
        self.zone_changed = options.get("timezone") not in (None, ledger.options.get("timezone"))
        chosen = ledger.options = {**ledger.options, **options}
        if not ledger.sheet_name:
            if options:
                raise UserError(f"--{next(iter(options))} is about a sheet. Give one with --sheet.")
            return
        sheet = self.sheet = read_sheet(ledger.sheet_name, ledger.sheet_data)
        maximum = float(chosen["maximum"]) if "maximum" in chosen else None
        ledger.column = grade_column(sheet, self.edition.names, chosen.get("column"), maximum)
        due = self.book.duedate is not None
        self.times, self.notes = lateness.read_times(sheet, chosen.get("timezone"), due)
        self.notes += [Note("draft", row.name) for row in sheet.rows if dates.is_draft(sheet, row)]
        self.notes += [
            Note("no_id", row.name or f"#{row.line + 1}") for row in sheet.rows if not row.ids
        ]

    def match(self, entries: list[Entry], download: Path | None) -> None:
        known = [(x, who) for who, work in self.ledger.hand_ins.items() for x in work.labels]
        earlier = {label.key: student for label, student in known}
        matcher = Matcher(self.register, self.assignment, self.edition.names, self.sheet, earlier)
        self.ledger.students_by_line = matcher.students_by_line
        deliveries, strays = sort_out(entries, lambda name: bool(matcher.finder.student(name)))
        if download:
            mixups.check_download(deliveries, self.edition, download.name)
            self.ledger.unmatched = strays
        mixups.check_sheet(matcher, [label for label, _ in known] + [d.label for d in deliveries])
        for delivery in deliveries:
            if student := matcher.student(delivery.label, any(map(is_work, delivery.files))):
                self.deliveries[student].append(delivery)
            else:
                self.ledger.unmatched.append(delivery.label.name)
        self._find_moves(known, matcher)

    def _find_moves(self, known: list[tuple[Label, str]], matcher: Matcher) -> None:
        """A sheet, or Canvas lifting anonymity, can show who an earlier submission is by."""
        arrived = {d.label.attachment: who for who, own in self.deliveries.items() for d in own}
        for label, old in known:
            new = (label.attachment and arrived.get(label.attachment)) or matcher.listed(label)
            if new and new != old:
                self.moves[old] = new

    def follow_students(self) -> None:
        moves: dict[str, str] = {}
        involved = {*self.moves, *self.moves.values()}
        taken = {who for who in involved if self.course.submitted(who, self.assignment).exists()}
        for old, new in self.moves.items():
            if old in taken and new in taken:
                self.notes.append(Note("twice", new, old))
            else:
                moves[old] = new
                taken |= {new} if old in taken else set()
        self.register.save(self.course)
        if moves:
            enrolment.transfer(self.course, self.assignment, self.register, moves)
        for old, new in moves.items():
            filing.move_work(self.course, self.assignment, old, new)
            self.ledger.hand_ins.setdefault(new, self.ledger.hand_ins.pop(old))
        listed = set(self.ledger.students_by_line.values())
        stand_ins = self.listed_before - {who for who, x in self.register.people.items() if x.keys}
        unfiled = stand_ins - self.ledger.hand_ins.keys()
        enrolment.dismiss(self.course, self.register, (moves.keys() | unfiled) - listed)

    def file_deliveries(self) -> None:
        for student, own in self.deliveries.items():
            hand_in = self.ledger.hand_ins.setdefault(student, HandIn([]))
            outcome = filing.file_work(self.course, self.assignment, student, own, hand_in)
            if outcome != "older":
                labels = [delivery.label for delivery in own]
                if labels[0].platform == "plain":  # its feedback still goes through the platform
                    labels += [label for label in hand_in.labels if label.platform != "plain"]
                hand_in.labels = labels
            if outcome in ("older", "damaged"):
                self.notes.append(Note(outcome, student))
            hand_in.outdated |= outcome == "replaced"
            if sum(any(map(is_work, delivery.files)) for delivery in own) > 1:
                self.notes.append(Note("several", student, ", ".join(d.label.name for d in own)))

    def stamp_times(self) -> None:
        older = {note.subject for note in self.notes if note.kind == "older"}
        for line, student in self.ledger.students_by_line.items():
            folder = self.course.submitted(student, self.assignment)
            if line not in self.times or student in older or not folder.exists():
                continue
            moment = self.times[line]
            is_current = student in self.deliveries or self.zone_changed or moment is None
            hand_in = self.ledger.hand_ins.get(student)
            if not filing.stamp(folder, moment, overwrite=is_current) and hand_in:
                self.notes.append(Note("handed_in_again", student))
            elif hand_in and moment:
                hand_in.outdated &= hand_in.dated == moment
                hand_in.dated = moment
                if hand_in.outdated and self.book.duedate:
                    self.notes.append(Note("date_unchanged", student))

    def record(self) -> None:
        ledger = self.ledger
        listed = set(ledger.students_by_line.values())
        self.notes += [Note("unmatched", name) for name in ledger.unmatched]
        self.notes += [
            Note("replaced", who) for who, work in ledger.hand_ins.items() if work.earlier
        ]
        if self.sheet:
            self.notes += [
                Note("not_in_sheet", who) for who in ledger.hand_ins if who not in listed
            ]
        elif any(x.platform == "moodle" for w in ledger.hand_ins.values() for x in w.labels):
            self.notes.append(Note("no_worksheet", "Moodle"))
        # A file stays damaged until a download brings it whole.
        damaged = (note for note in ledger.notes if note.kind == "damaged")
        ledger.notes = self.notes + [n for n in damaged if n.subject not in self.deliveries]
        students = listed | ledger.hand_ins.keys()
        excused = [ledger.students_by_line.get(n, "") for n, at in self.times.items() if not at]
        with tables.transaction(self.course.db_url) as db:
            enrolment.enrol(db, self.register, students)
            enrolment.forget_times(db, self.book, excused)
        set_notices(self.course, self.assignment, self._notices(students))
        self.register.save(self.course)
        ledger.save(self.course, self.assignment)

    def _notices(self, students: Collection[str]) -> dict[str, Notice]:
        late = lateness.late_students(self.ledger, self.sheet)
        holds = defaultdict(list)
        for note in self.ledger.notes:
            if note.kind in HOLDS:
                holds[note.subject].append(note.sentence)
        return {student: Notice(tuple(holds[student]), student in late) for student in students}
