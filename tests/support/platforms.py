"""Downloads and grade sheets as learning platforms write them, for the arithmetic course."""

import csv
import io
import json
import zipfile

from support.courses import RIGHT, answered, arithmetic

MOODLE_HEADER = (
    "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,"
    "Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments"
)
SENT = "Submitted for grading"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),ps1 (71),Current Score
,,,,,Manual Posting,Muted,
    Points Possible,,,,,5.00,14.00,(read only)
"One, Student",41,007,one,A,4.50,,90.00
"Two, Student",42,008,two,A,EX,EX,
"Three, Student",43,009,three,A,,9.00,
"Student, Test",99,,5e1f0c,A,,,
"""


def work(*tasks):
    """A notebook with these tasks right: double (1 point), shift (2) and root (4)."""
    return json.dumps(answered(arithmetic(), {task: RIGHT[task] for task in tasks})).encode()


def zipped(path, files, date=(2026, 10, 16, 12, 0, 0)):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name, date), content)
    return path


def moodle_file(name, participant, file="sheet.ipynb"):
    return f"{name}_{participant}_assignsubmission_file/{file}"


def moodle_row(participant, name, number="", email="", status=SENT, grade="", date="-"):
    return (
        f'Participant {participant},{name},{number},{email},{status},{grade},70.00,Yes,"{date}",-,'
    )


def worksheet(path, *rows):
    path.write_text("\n".join([MOODLE_HEADER, *rows]) + "\n", encoding="utf-8")
    return path


def table(data, separator=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def column(path, key, value):
    return {row[key]: row[value] for row in table(path.read_bytes())}
