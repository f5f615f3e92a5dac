"""Taking a download and a sheet into a course. `read_sheet` and `match` check; the rest write."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.errors import UserError
from autograder.intake import dates, filing, lateness, mixups
from autograder.intake.downloads import Delivery, is_work, sort_out
from autograder.intake.extensions import read_extensions
from autograder.intake.grade_columns import grade_column
from autograder.intake.ledger import Extension, HandIn, Ledger, Note
from autograder.intake.sheets import Sheet
from autograder.intake.status import Status, status_of
from autograder.packing import Entry
from autograder.roster.matching import Matcher
from autograder.roster.mentions import Label
from autograder.roster.register import Register


@dataclass
class Intake:
    course: Course
    key: Key
    ledger: Ledger
    emails: Mapping[str, str]  # of everyone in the gradebook
    duedate: datetime | None
    sheet_is_new: bool
    times: dict[int, datetime] = field(default_factory=dict)
    statuses: dict[int, Status] = field(default_factory=dict)
    extensions: dict[int, Extension] | None = None
    arrived: set[str] = field(default_factory=set)  # those whose files are new in this run
    excused: list[str] = field(default_factory=list)  # on time for Moodle, and not for nbgrader
    zone_changed: bool = False
    deliveries: dict[str, list[Delivery]] = field(default_factory=lambda: defaultdict(list))
    moves: dict[str, str] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.assignment = self.key.name
        self.lateness_counts = bool(self.duedate or self.course.late_percent_per_day)
        self.listed_before = set(self.ledger.students_by_line.values())
        self.register = Register.load(self.course)
        for student, email in self.emails.items():
            self.register.adopt(student, email)
        for submitter in self.course.submitters(self.assignment):
            self.register.adopt(submitter)

    def read_sheet(self, options: Mapping[str, str]) -> None:
        ledger = self.ledger
        self.zone_changed = options.get("timezone") not in (None, ledger.options.get("timezone"))
        chosen = ledger.options = {**ledger.options, **options}
        if not (sheet := ledger.sheet):
            if options:
                raise UserError(f"--{next(iter(options))} is about a sheet. Give one with --sheet.")
            return
        maximum = float(chosen["maximum"]) if "maximum" in chosen else None
        ledger.column = grade_column(sheet, self.key.names, chosen.get("column"), maximum)
        self.statuses = {row.line: status_of(sheet, row.line) for row in sheet.rows}
        self.extensions = read_extensions(sheet)
        if self.extensions and sheet.platform == "moodle" and not ledger.zone:
            raise UserError(
                f"{sheet.name} was edited, so its date no longer tells which of Moodle's grades "
                "are newer. Give the zone of your Moodle profile, as --timezone Europe/Madrid."
            )
        self._read_times(sheet, ledger.zone)
        self.notes += [
            Note("draft", row.name)
            for row in sheet.rows
            if self.statuses[row.line].state == "draft"
        ]
        self.notes += [
            Note("no_id", row.name or f"#{row.line + 1}") for row in sheet.rows if not row.ids
        ]

    def _read_times(self, sheet: Sheet, zone: ZoneInfo | None) -> None:
        """A date that cannot be read stops the run only if it could cost points."""
        try:
            self.times = dates.submission_times(sheet, zone)
        except UserError as error:
            if self.lateness_counts:
                raise
            self.notes.append(Note("dates_unread", sheet.name, str(error)))
        if self.times and self.duedate and not zone and sheet.platform != "moodle":
            local = datetime.now().astimezone().tzname() or "?"
            self.notes.append(Note("zone_assumed", sheet.name, local))

    def match(self, entries: list[Entry], download: Path | None) -> None:
        known = [(x, who) for who, work in self.ledger.hand_ins.items() for x in work.labels]
        earlier = {label.key: student for label, student in known}
        sheet = self.ledger.sheet
        matcher = Matcher(self.register, self.assignment, self.key.names, sheet, earlier)
        self.ledger.students_by_line = matcher.students_by_line
        deliveries, strays = sort_out(entries, lambda name: bool(matcher.finder.student(name)))
        if download:
            mixups.check_download(deliveries, self.key, download.name)
            self.ledger.unmatched = strays
        labels = [label for label, _ in known] + [d.label for d in deliveries]
        mixups.check_sheet(sheet, matcher, labels)
        self.listed_groups = matcher.groups
        asked = self.ledger.options.get("groups") == "True"
        if asked and not matcher.groups:
            raise UserError('--groups needs a sheet with a column "Group" or "Grupo".')
        self.ledger.has_moodle_groups = any(map(matcher.team, labels))
        self.ledger.groups = matcher.groups if asked or self.ledger.has_moodle_groups else {}
        if self.extensions is not None:
            students = matcher.students_by_line
            self.ledger.extensions = {
                students[line]: each for line, each in self.extensions.items() if line in students
            }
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

    def settle_moves(self) -> dict[str, str]:
        """The submissions that turn out to be by someone else, who has none yet."""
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
        return moves

    def move_work(self, moves: Mapping[str, str]) -> set[str]:
        """Returns the stand-ins for whom this assignment has no more use."""
        for old, new in moves.items():
            filing.move_work(self.course, self.assignment, old, new)
            self.ledger.hand_ins.setdefault(new, self.ledger.hand_ins.pop(old))
        listed = set(self.ledger.students_by_line.values())
        stand_ins = self.listed_before - {who for who, x in self.register.people.items() if x.keys}
        unfiled = stand_ins - self.ledger.hand_ins.keys()
        return (moves.keys() | unfiled) - listed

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
            if outcome in ("new", "replaced"):
                self.arrived.add(student)
            hand_in.outdated |= outcome == "replaced"
            if sum(any(map(is_work, delivery.files)) for delivery in own) > 1:
                self.notes.append(Note("several", student, ", ".join(d.label.name for d in own)))

    def stamp_times(self) -> None:
        older = {note.subject for note in self.notes if note.kind == "older"}
        for line, student in self.ledger.students_by_line.items():
            if student in older or not self.course.submitted(student, self.assignment).exists():
                continue
            if self.statuses[line].has_no_work:
                self._note_absence(student, self.statuses[line])
            elif line in self.times:
                self._stamp(student, self.times[line], self.statuses[line])

    def _note_absence(self, student: str, status: Status) -> None:
        """Moodle has no work where we have some from it: which of the two is newer?"""
        hand_in = self.ledger.hand_ins.get(student)
        if not hand_in or hand_in.labels[0].platform != "moodle":
            return
        unsettled = Note("not_in_status", student)
        is_newer = student in self.arrived or (
            unsettled in self.ledger.notes and not self.sheet_is_new
        )
        self.notes.append(unsettled if is_newer else Note(str(status.state), student))

    def _stamp(self, student: str, moment: datetime, status: Status) -> None:
        hand_in = self.ledger.hand_ins.get(student)
        is_current = student in self.deliveries or self.zone_changed
        is_after = self.duedate is not None and moment.replace(tzinfo=None) > self.duedate
        # Given this time, stock nbgrader would apply its penalty.
        is_excused = is_after and status.seconds_late == 0
        folder = self.course.submitted(student, self.assignment)
        is_redated = hand_in and hand_in.dated not in (None, moment) and not is_current
        stamped = not is_redated and lateness.stamp(
            folder, None if is_excused else moment, overwrite=is_current or is_excused
        )
        if stamped and is_excused:
            self.excused.append(student)
            self.notes.append(Note("on_time_there", student))
        if hand_in and not stamped:
            self.notes.append(Note("handed_in_again", student))
        elif hand_in:
            hand_in.outdated &= hand_in.dated == moment
            hand_in.dated = moment
            if hand_in.outdated and self.lateness_counts:
                self.notes.append(Note("date_unchanged", student))

    def record(self) -> None:
        ledger = self.ledger
        listed = set(ledger.students_by_line.values())
        self.notes += [Note("unmatched", name) for name in ledger.unmatched]
        self.notes += [
            Note("replaced", who) for who, work in ledger.hand_ins.items() if work.earlier
        ]
        if ledger.sheet:
            self.notes += [
                Note("not_in_sheet", who) for who in ledger.hand_ins if who not in listed
            ]
        elif any(x.platform == "moodle" for w in ledger.hand_ins.values() for x in w.labels):
            self.notes.append(Note("no_worksheet", "Moodle"))
        if "groups" not in ledger.options and not ledger.groups and self._has_idle_members():
            self.notes.append(Note("groups_unused", ledger.sheet_name))
        # A file stays damaged until a download brings it whole.
        damaged = (note for note in ledger.notes if note.kind == "damaged")
        ledger.notes = self.notes + [n for n in damaged if n.subject not in self.deliveries]
        self.register.save(self.course)
        ledger.save(self.course, self.assignment)

    def _has_idle_members(self) -> bool:
        """A roster's Group is often a class, so only the instructor can say that it is a team."""
        authors = set(self.course.submitters(self.assignment))
        groups = self.listed_groups.values()
        return any(len(authors.intersection(each)) == 1 < len(each) for each in groups)

    @property
    def students(self) -> set[str]:
        return {*self.ledger.students_by_line.values(), *self.ledger.hand_ins}
