"""`grade --from --sheet --out`, run after run."""

import zipfile
from datetime import datetime

import pytest
from support.courses import answered, cell, make_course, notebook, submit, write
from support.platforms import CANVAS, column, moodle_file, moodle_row, work, worksheet, zipped

from autograder.gradebook.tables import open_gradebook

ONE, TWO = moodle_file("Same Name", 11), moodle_file("Same Name", 12)
ROWS = (
    moodle_row(11, "Same Name", "007", "one@example.edu", date="Friday, 16 October 2026, 11:30 PM"),
    moodle_row(12, "Same Name", "", "two@example.edu", date="Saturday, 17 October 2026, 1:30 AM"),
    moodle_row(13, "Absent Student", "009", status="No submission"),
)


@pytest.fixture
def download(tmp_path):
    return zipped(tmp_path / "download.zip", {ONE: work("double"), TWO: work("shift", "root")})


@pytest.fixture
def sheet(tmp_path):
    return worksheet(tmp_path / "Worksheet.csv", *ROWS)


def uploaded(out, name="Worksheet.csv"):
    return list(column(out / name, "Identifier", "Grade").values())


def scores(out, value="score"):
    return column(out / "grades.csv", "student", value)


def snapshot(*folders):
    return {p: p.read_bytes() for folder in folders for p in folder.rglob("*") if p.is_file()}


def test_moodle_from_download_to_upload(autograder, course, download, sheet, out):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    assert uploaded(out) == ["10.00", "60.00", ""]
    assert scores(out, "status") == {"007": "graded", "009": "missing", "two": "graded"}
    assert zipfile.ZipFile(out / "feedback.zip").namelist() == [
        moodle_file("Same Name", participant, "feedback-sheet.html") for participant in (11, 12)
    ]
    before = snapshot(out, course.root / "submitted")
    assert "Ran 0" in autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    assert snapshot(out, course.root / "submitted") == before
    assert not (course.root / "replaced").exists()


def test_a_later_mark_reaches_all_four_outputs(autograder, mark, download, sheet, tmp_path):
    out = tmp_path / "upload"
    autograder("grade", "ps1", "--from", download, "--sheet", sheet, "--out", out)
    before = snapshot(out)
    download.unlink(), sheet.unlink()
    mark("007", 3)
    autograder("grade", "ps1", "--not-uploaded")
    after = snapshot(out)
    assert len(after) == 4 and all(after[path] != before[path] for path in after)
    assert uploaded(out) == ["40.00", "60.00", ""]


def test_students_stay_the_same_when_participant_numbers_change(
    autograder, course, download, sheet
):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    worksheet(
        sheet, moodle_row(12, "Same Name", "7"), moodle_row(11, "Same Name", "8", "TWO@example.edu")
    )
    autograder("grade", "ps2", "--from", download, "--sheet", sheet)
    assert scores(course.root / "results/ps2") == {"007": "6", "009": "", "two": "1"}


@pytest.mark.parametrize("again", [True, False])
def test_a_sheet_that_comes_later_keeps_marks_and_adds_nobody(
    autograder, course, mark, download, sheet, out, again
):
    autograder(
        "grade",
        "ps2",
        "--sheet",
        worksheet(sheet.with_name("other.csv"), moodle_row(5, "Same Name", "007")),
    )
    assert "stand-in ids" in autograder("grade", "ps1", "--from", download)
    mark("moodle-11-ps1", 3)
    autograder("grade", "ps1", "--sheet", sheet, *(["--from", download] if again else []))
    assert scores(out) == {"007": "4", "009": "", "two": "6"}
    assert sorted(path.name for path in course.root.glob("submitted/*")) == ["007", "two"]


def test_blind_marking_and_then_names(autograder, download, sheet, out, tmp_path):
    hidden = zipped(tmp_path / "blind.zip", {moodle_file("Participant", 11): work("double")})
    blind = tmp_path / "blind.csv"
    blind.write_text("Identifier,Grade,Maximum Grade\nParticipant 11,,7\nParticipant 13,,7\n")
    autograder("grade", "ps1", "--from", hidden, "--sheet", blind)
    assert uploaded(out, "blind.csv") == ["1.00", ""]
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    assert scores(out) == {"007": "1", "009": "", "two": "6"}


def test_a_resubmission_replaces_and_an_old_download_does_not(
    autograder, course, download, sheet, out, tmp_path
):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    newer = zipped(tmp_path / "new.zip", {ONE: work("root")}, date=(2026, 10, 20, 0, 0, 0))
    assert "Handed in again" in autograder("grade", "ps1", "--from", newer)
    assert (course.root / "replaced/007/ps1/1/sheet.ipynb").read_bytes() == work("double")
    assert "older version" in autograder("grade", "ps1", "--from", download, "--not-uploaded")
    assert uploaded(out) == ["40.00", "60.00", ""]


def test_a_file_that_the_instructor_mended_survives_the_same_download(
    autograder, course, download, sheet, out
):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    submit(course, "007", {"sheet.ipynb": work("shift")})
    autograder("grade", "ps1", "--from", download, "--sheet", sheet, "--not-uploaded")
    assert uploaded(out)[0] == "20.00"


def test_a_sheet_newer_than_the_download_holds_the_grade(autograder, download, sheet, out):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    sheet.write_text(sheet.read_text().replace("Friday, 16", "Sunday, 18"))
    autograder("grade", "ps1", "--sheet", sheet)
    assert uploaded(out) == ["", "60.00", ""]


def test_new_files_under_an_old_date_wait_for_the_new_sheet(
    autograder, course, download, sheet, out
):
    with open_gradebook(course) as gradebook:
        gradebook.update_or_create_assignment("ps1", duedate=datetime(2026, 10, 18))
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    zipped(download, {ONE: work("root")})
    for _ in range(2):
        autograder("grade", "ps1", "--from", download)
        assert uploaded(out)[0] == ""
    late = ROWS[0].replace("Friday, 16", "Monday, 19").replace("grading", "grading - 1 day late")
    worksheet(sheet, late, *ROWS[1:])
    autograder("grade", "ps1", "--from", download, "--sheet", sheet, "--not-uploaded")
    assert (uploaded(out)[0], scores(out, "late")["007"]) == ("40.00", "yes")


def test_nobody_is_dropped_and_a_group_is_not_a_participant(autograder, sheet, out, tmp_path):
    files = {
        ONE: work("double"),
        "Same Name_12_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
        moodle_file("Team Blue", 13): work("root"),
        "stray.ipynb": work("root"),
    }
    said = autograder("grade", "ps1", "--from", zipped(tmp_path / "d.zip", files), "--sheet", sheet)
    assert uploaded(out) == ["10.00", "", ""]
    assert scores(out, "status")["two"] == "error" and scores(out)["moodle-13-ps1"] == "4"
    assert "stray.ipynb: Matches no student" in said and "moodle-13-ps1: Handed in, but" in said


def test_one_damaged_file_holds_one_student(autograder, download, sheet, out):
    download.write_bytes(download.read_bytes().replace(b"return x + x", b"return x - x"))
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    assert uploaded(out) == ["", "60.00", ""]
    assert "damaged" in scores(out, "cause")["007"]


def test_another_assignments_sheet_or_download_is_refused(autograder, course, download, sheet):
    worksheet(sheet, moodle_row(21, "Same Name", "007"))
    assert "anew" in autograder("grade", "ps1", "--from", download, "--sheet", sheet, fails=True)
    other = write(sheet.with_name("x"), answered(notebook([cell("", "answer", "else")]), {}))
    zipped(download, {moodle_file("A", n): other.read_bytes() for n in range(3)})
    assert "another assignment" in autograder("grade", "ps1", "--from", download, fails=True)
    assert not (course.root / "submitted").exists()


def test_the_course_itself_is_no_download(autograder):
    assert "own files" in autograder("grade", "ps1", "--from", ".", fails=True)


def test_a_file_sent_by_mail_gets_its_feedback_through_the_platform(
    autograder, download, sheet, out
):
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    mailed = write(sheet.with_name("007.ipynb"), work("root"))
    autograder("grade", "ps1", "--from", mailed, "--not-uploaded")
    assert uploaded(out) == ["40.00", "60.00", ""]
    assert zipfile.ZipFile(out / "feedback.zip").namelist()[0].startswith("Same Name_11_")


def test_canvas_anonymous_and_then_named(autograder, out, tmp_path):
    hidden = zipped(tmp_path / "a.zip", {"LATE_anon_aB3dE_900_sheet-1.ipynb": work("root")})
    named = zipped(tmp_path / "b.zip", {"onestudent_LATE_41_900_sheet-1.ipynb": work("root")})
    autograder("grade", "ps1", "--from", hidden)
    autograder("grade", "ps1", "--from", named, "--sheet", write(tmp_path / "Canvas.csv", CANVAS))
    assert scores(out, "late") == {"007": "yes", "008": "no", "009": "no"}
    grades = column(out / "Canvas.csv", "ID", "ps1 (71)")
    assert grades == {"": "14.00", "41": "8.00", "42": "EX", "43": "9.00", "99": ""}
    assert zipfile.ZipFile(out / "feedback.zip").namelist() == [
        "onestudent_LATE_41_900_feedback.ipynb"
    ]


def test_a_plain_folder_against_a_roster_that_comes_later(autograder, out, tmp_path):
    folder = tmp_path / "handed in"
    write(folder / "final_1001.ipynb", work("double"))
    write(folder / "1002" / "deep" / "Copy of sheet.ipynb", work("shift"))
    zipped(folder / "three@example.edu.zip", {"x/sheet.ipynb": work("root")})
    write(folder / "sheet (1).ipynb", work("root"))
    autograder("grade", "ps1", "--from", folder)
    write(folder / "Student Four.ipynb", work("root"))
    roster = (
        "ID,Name,Email\n01001,One,\n1002,Two,\n1003,Three,three@example.edu\n1004,Student Four,\n"
    )
    said = autograder(
        "grade", "ps1", "--from", folder, "--sheet", write(tmp_path / "r.csv", roster)
    )
    assert list(column(out / "r.csv", "ID", "ps1").values()) == ["1.00", "2.00", "4.00", ""]
    assert len(scores(out)) == 4
    assert "Student Four.ipynb, sheet (1).ipynb: Matches no student" in said


def test_a_sheet_finds_students_who_came_through_the_exchange(autograder, course, sheet, out):
    submit(course, "Two", {"sheet.ipynb": work("root")})
    autograder("grade", "ps1", "--sheet", sheet)
    assert uploaded(out) == ["", "40.00", ""]


def test_an_id_that_was_somebody_elses_is_refused(autograder, tmp_path):
    roster = write(tmp_path / "r.csv", "ID,Name\n1,First Person\n")
    autograder("grade", "ps1", "--sheet", roster)
    write(roster, "ID,Name\n1,Somebody Else\n")
    assert "has the id of First Person" in autograder("grade", "ps2", "--sheet", roster, fails=True)


def test_neither_the_input_nor_an_edited_output_is_overwritten(autograder, download, tmp_path):
    sheet = worksheet(tmp_path / "grades.csv", *ROWS)
    original = sheet.read_bytes()
    command = ("grade", "ps1", "--from", download, "--sheet", sheet, "--out", tmp_path)
    autograder(*command)
    assert uploaded(tmp_path, "grades-filled.csv") == ["10.00", "60.00", ""]
    write(tmp_path / "report.html", "my notes")
    assert "report.html is yours" in autograder(*command)
    assert (sheet.read_bytes(), (tmp_path / "report.html").read_text()) == (original, "my notes")
    assert "<h1>" in (tmp_path / "report-2.html").read_text()
    assert len(list(tmp_path.glob("grades*.csv"))) == 3


def test_a_late_sheet_never_replaces_an_excluded_students_files(
    autograder, course, download, sheet
):
    make_course(course.root, config="c.CourseDirectory.student_id_exclude = '007'")
    earlier = submit(course, "007", {"sheet.ipynb": work("root")}) / "sheet.ipynb"
    autograder("grade", "ps1", "--from", download)
    autograder("grade", "ps1", "--sheet", sheet)
    assert earlier.read_bytes() == work("root")
    assert (course.submitted("moodle-11-ps1", "ps1") / "sheet.ipynb").read_bytes() == work("double")
