"""One Moodle 4.3 assignment: its files in the forms that it writes, and its rules for an import."""

import os
import zipfile
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from support.platforms import moodle_file, table, zipped

from autograder.intake.spreadsheets import csv_bytes

DUE = datetime(2026, 12, 30, 12, tzinfo=UTC)
HEADERS = {
    "en": "Identifier|Full name|Email address|Status|Grade|Maximum Grade|"
    "Last modified (submission)|Last modified (grade)|Feedback comments",
    "es": "Identificador|Nombre completo|Dirección de correo|Estado|Calificación|"
    "Calificación máxima|Última modificación (entrega)|Última modificación (calificación)|"
    "Comentarios de retroalimentación",
}
SUBMITTED = {"en": "Submitted for grading", "es": "Enviado para calificar"}


class Moodle:
    def __init__(self, folder, lang="en", zone="UTC"):
        self.folder, self.lang, self.zone = folder, lang, ZoneInfo(zone)
        self.now = DUE + timedelta(days=3)
        self.header = HEADERS[lang].split("|")
        self.people, self.files, self.extra = {}, {}, {}
        self.grades, self.comments, self.changed = {}, {}, {}

    def hand_in(self, student, work=None, hours=-24, status=None, **extra):
        """`hours` after the due date. `extra` are further columns of the worksheet."""
        number = self.people.get(student, [11 + len(self.people)])[0]
        at = None if hours is None else DUE + timedelta(hours=hours)
        self.people[student] = (number, status or SUBMITTED[self.lang], at)
        self.extra[student], name = extra, moodle_file(student.title(), number)
        self.files.pop(name, None)
        self.files |= {name: work} if work else {}

    def enter(self, student, grade, comment=""):
        self.now += timedelta(minutes=5)
        self.grades[student], self.comments[student] = grade, comment
        self.changed[student] = self.now

    def download(self):
        """As the options of `grade`."""
        self.now += timedelta(minutes=5)
        mark, label = (".", "Participant ") if self.lang == "en" else (",", "Participante")
        more = list(dict.fromkeys(title for each in self.extra.values() for title in each))
        rows = [
            [
                *(f"{label}{number}", who.title(), f"{who}@example.invalid", status),
                f"{self.grades[who]:.2f}".replace(".", mark) if who in self.grades else "",
                *(f"70{mark}00", self._date(at), self._date(self.changed.get(who))),
                self.comments.get(who, ""),
                *(self.extra[who].get(title, "") for title in more),
            ]
            for who, (number, status, at) in self.people.items()
        ]
        sheet = self.folder / "Worksheet.csv"
        sheet.write_bytes(csv_bytes([self.header + more, *rows]))
        os.utime(sheet, (self.now.timestamp(),) * 2)
        return "--from", zipped(self.folder / "work.zip", self.files), "--sheet", sheet

    def _date(self, moment):
        if moment is None:
            return "-"
        at = moment.astimezone(self.zone)
        month = {1: "enero", 12: "diciembre"}[at.month]
        if self.lang == "es":
            return f"lunes, {at.day} de {month} de {at:%Y, %H:%M}"
        return f"{at:%A}, {at.day} {at:%B %Y, %I:%M %p}"

    def upload_feedback(self, out):
        """A file starts a grade for whoever has none, dated as their submission."""
        names = zipfile.ZipFile(out / "feedback.zip").namelist()
        for who, (number, _, at) in self.people.items():
            if any(f"_{number}_assignsubmission" in name for name in names):
                self.changed.setdefault(who, at)

    def upload_sheet(self, out):
        self.now += timedelta(minutes=5)
        for who, row in zip(self.people, table((out / "Worksheet.csv").read_bytes()), strict=True):
            grade, stamp = row[self.header[4]], row[self.header[7]]
            seen = datetime.fromisoformat(stamp) if stamp[0].isdigit() else DUE.replace(year=1970)
            if self.changed.get(who, seen) > seen + timedelta(seconds=60):
                continue
            if grade and (value := float(grade.replace(",", "."))) != self.grades.get(who):
                self.grades[who], self.changed[who] = value, self.now
            if self.header[8] in row:
                self.comments[who] = row[self.header[8]]
