"""Which student each row of a sheet and each delivery of a download belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from unicodedata import normalize

from autograder.roster.file_names import IdFinder
from autograder.roster.ids import folder_id, key_for, kind_of, mailbox, value_of
from autograder.roster.mentions import ClassList, Label, Row
from autograder.roster.register import LASTING, Register, spellings
from autograder.spelling import words

HIDDEN_NAMES = {"participant", "participante"}
NO_GROUP = re.compile(
    "|n a|none|no|no group|ninguno|sin grupo"
    "|(not a member|member of more|no es miembro|no pertenece|miembro de m).*"  # Moodle's words
)


class Matcher:
    """Matches by id. A name can only stop a match, when it shows that the id is another's."""

    def __init__(
        self,
        register: Register,
        assignment: str,
        titles: Collection[str],
        sheet: ClassList | None,
        earlier: Mapping[str, str],
    ) -> None:
        """`earlier` has the student that each label's key was given to in an earlier run."""
        self.register, self.assignment, self.sheet = register, assignment, sheet
        self.earlier, self._keepers = earlier, set(earlier.values())
        self.students_by_line = self._match_rows(sheet) if sheet else {}
        rows = [row for row in sheet.rows if row.ids] if sheet else []
        self._rows = {key: row for row in rows for key in row.ids}
        self.groups = groups_of(rows, self.students_by_line)
        self._teams = {_squeezed(name): members for name, members in self.groups.items()}
        listed = self.students_by_line.values() if sheet else register.people
        keys = {student: register.people[student].keys for student in listed}
        self.finder = IdFinder(spellings(keys), titles)

    def listed(self, label: Label) -> str | None:
        """The student of the sheet whom this label names."""
        if label.platform == "plain":
            return self.finder.student(label.name)
        if members := self.team(label):
            return self._keeper(label, members)
        if row := self._rows.get(label.key):
            # A Moodle group's number can equal a participant's.
            other = label.platform == "moodle" and different_people(label.name, row.name)
            return None if other else self.students_by_line[row.line]
        return self.register.owner(label.key)

    def team(self, label: Label) -> list[str]:
        """The members, if this is a Moodle group's submission."""
        return self._teams.get(_squeezed(label.name), []) if label.platform == "moodle" else []

    def _keeper(self, label: Label, members: list[str]) -> str:
        """The member under whom a group's work is filed: never one who still has another's."""
        if self.earlier.get(label.key) in members:
            return self.earlier[label.key]
        if all(member in self._keepers for member in members):
            members.append(self._stand_in(label.key, label.name))
        return next((member for member in members if member not in self._keepers), members[-1])

    def student(self, label: Label, is_work: bool) -> str | None:
        """The same; failing that, a new student, where the label is sure to be somebody's."""
        if student := self.listed(label) or self.earlier.get(label.key):
            return student
        if label.platform != "plain":
            return self._stand_in(label.key, label.name)
        own = self.finder.own_part(label.name)
        if self.sheet or not (own and is_work) or self.finder.candidates(label.name):
            return None
        student = self.register.owner(key_for(own)) or self.register.admit(own)
        self.register.learn(student, "", [key_for(own)])
        return student

    def _stand_in(self, key: str, name: str) -> str:
        """A student known only by the platform's number, which may hold for one assignment."""
        lasting = kind_of(key) in LASTING
        if kind_of(key) == "anon":  # these differ by letter case alone, and folders may not
            key = re.sub(r"[A-Z]", r"\g<0>.", key)
        student = folder_id(key if lasting else f"{key}-{self.assignment}")
        self.register.learn(student, "" if lasting else name, [key])  # Canvas runs names together
        return student

    def _match_rows(self, sheet: ClassList) -> dict[int, str]:
        found = self._known_rows(sheet)
        for row in sheet.rows:
            if row.ids:
                student = found[row.line] = found.get(row.line) or self._new_student(row)
                self.register.learn(student, row.name, row.ids)
        return found

    def _known_rows(self, sheet: ClassList) -> dict[int, str]:
        """The most trusted ids claim their students first, and no student is claimed twice."""
        lines: dict[str, int] = {}
        found: dict[int, str] = {}
        guess = _by_mailbox(self.register, sheet.rows)
        for kind in (*LASTING, "mailbox"):
            for row in sheet.rows:
                owners = [self.register.owner(key) for key in row.ids if kind_of(key) == kind]
                for student in [guess.get(row.line)] if kind == "mailbox" else owners:
                    if student and student not in lines and row.line not in found:
                        self._check_name(sheet, row, student)
                        lines[student], found[row.line] = row.line, student
        return found

    def _check_name(self, sheet: ClassList, row: Row, student: str) -> None:
        known = self.register.people[student]
        shared = [kind_of(key) for key in row.ids if key in known.keys]
        if "canvas" in shared or len(shared) > 1:
            return
        has_email = any(kind_of(key) == "email" for key in row.ids)
        other_email = has_email and known.values("email") and "email" not in shared
        renamed = set(words(row.name).split()) != set(words(known.name).split())
        if different_people(row.name, known.name) or (other_email and renamed and known.name):
            raise sheet.fault(
                row.line,
                f"{row.name} has the id of {known.name} ({student}). Mend the sheet or, if they "
                "are one person, the name in .autograder/students.json.",
            )

    def _new_student(self, row: Row) -> str:
        for kind in ("id", "email"):
            for key, written in row.ids.items():
                if kind_of(key) == kind:
                    return self.register.admit(written.partition("@")[0])
        key = next(iter(row.ids))
        return self.earlier.get(key) or self._stand_in(key, row.name)


def groups_of(rows: Iterable[Row], students_by_line: Mapping[int, str]) -> dict[str, list[str]]:
    """Each group's members, under its name as it is first written."""
    names: dict[str, str] = {}
    groups = defaultdict(list)
    for row in rows:
        if not NO_GROUP.fullmatch(words(row.group)):
            name = names.setdefault(" ".join(row.group.casefold().split()), row.group)
            groups[name].append(students_by_line[row.line])
    return dict(groups)


def _squeezed(name: str) -> str:
    """In a file name, Moodle drops some of the signs in a group's name."""
    return "".join(re.sub(r"""[_&<>"`|':\\/]""", "", normalize("NFC", name)).casefold().split())


def _by_mailbox(register: Register, rows: list[Row]) -> dict[int, str]:
    """Pair user name `ana` with `ana@…`, where one side has no address and nobody else fits."""
    known = spellings({student: person.keys for student, person in register.people.items()})
    names = {
        row.line: {mailbox(value_of(key)) for key in row.ids if kind_of(key) in ("id", "email")}
        for row in rows
    }
    uses = Counter(name for own in names.values() for name in own)
    pairs = {}
    for row in rows:
        for name in sorted(names[row.line]):
            if uses[name] == 1 and (student := known.get(name)):
                both_have_email = register.people[student].values("email") and any(
                    kind_of(key) == "email" for key in row.ids
                )
                if not both_have_email:
                    pairs[row.line] = student
    return pairs


def different_people(one: str, other: str) -> bool:
    """Whether two names share no word. Hidden names and other alphabets prove nothing."""
    first, second = (set(re.findall(r"[a-z]{2,}", words(name))) for name in (one, other))
    return bool(first and second and not (first & second or (first | second) & HIDDEN_NAMES))
