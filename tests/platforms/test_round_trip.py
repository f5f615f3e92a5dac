"""Every grade reaches Moodle, and none that was entered there is erased."""

import zipfile

import nbformat
import pytest
from support.moodle import Moodle
from support.platforms import CANVAS, column, table, work, zipped

TEACHERS = [("en", "UTC"), ("es", "Europe/Madrid"), ("en", "America/Los_Angeles")]


def upload(moodle, out, feedback_first=False):
    steps = [moodle.upload_sheet, moodle.upload_feedback]
    for step in reversed(steps) if feedback_first else steps:
        step(out)
    return moodle.grades


@pytest.fixture
def moodle(tmp_path, request):
    moodle = Moodle(tmp_path, *getattr(request, "param", ()))
    moodle.hand_in("ana", work("double"))
    moodle.hand_in("eva", work("root"))
    return moodle


@pytest.mark.parametrize("feedback_first", [False, True])
@pytest.mark.parametrize("moodle", TEACHERS, indirect=True)
def test_a_grade_and_its_correction_arrive(autograder, moodle, out, mark, feedback_first):
    first = moodle.download()
    autograder("grade", "ps1", *first)
    assert upload(moodle, out, feedback_first) == {"ana": 10, "eva": 40}
    mark("ana", 3)
    for options in ((), first, ("--sheet", out / "OUTDATED-1-Worksheet.csv")):
        assert "ana: This grade has changed" in autograder("grade", "ps1", *options)
        assert not {"Worksheet.csv", "feedback.zip"} & {path.name for path in out.iterdir()}
    autograder("grade", "ps1", *moodle.download())
    assert upload(moodle, out, feedback_first) == {"ana": 40, "eva": 40}


@pytest.mark.parametrize("names_the_zone", [False, True])
@pytest.mark.parametrize("moodle", TEACHERS, indirect=True)
def test_what_was_entered_since_the_download_stays(autograder, moodle, out, names_the_zone):
    moodle.enter("ana", 1, "Before")
    moodle.enter("eva", 1)
    options = [*moodle.download(), *["--timezone", moodle.zone.key] * names_the_zone]
    moodle.enter("eva", 66, "Since")
    autograder("grade", "ps1", *options)
    assert upload(moodle, out, feedback_first=True) == {"ana": 10, "eva": 66}
    assert moodle.comments == {"ana": "Before", "eva": "Since"}


def test_correcting_one_student_leaves_anothers_grade_by_hand(autograder, moodle, out, mark):
    autograder("grade", "ps1", *moodle.download())
    assert "Feedback comments" not in (out / "Worksheet.csv").read_text()
    upload(moodle, out)
    moodle.enter("eva", 66)
    assert "eva: Moodle has 66" in autograder("grade", "ps1", *moodle.download())
    mark("ana", 2)
    autograder("grade", "ps1")
    mark("ana", 3)
    autograder("grade", "ps1", "--not-uploaded")
    assert upload(moodle, out) == {"ana": 40, "eva": 66}
    moodle.enter("ana", 10)  # as we had it at first
    autograder("grade", "ps1", *moodle.download())
    assert upload(moodle, out) == {"ana": 10, "eva": 66}


def test_a_worksheet_from_before_the_upload_is_not_fresh(autograder, moodle, out, mark):
    moodle.hand_in("leo", None, None, "No submission")
    autograder("grade", "ps1", *moodle.download())
    moodle.enter("leo", 0)
    early = moodle.download()
    upload(moodle, out)
    mark("ana", 3)
    assert "ana: This grade has changed" in autograder("grade", "ps1", *early)


@pytest.mark.parametrize(
    ("status", "hours", "cause"),
    [
        ("No submission - Assignment is overdue by: 3 days 6 hours", None, "removed"),
        ("Reopened - 3 days 6 hours late", 78, "new attempt"),
        ("Reabierto - 3 días 6 horas después", 78, "new attempt"),
    ],
)
def test_work_that_moodle_no_longer_has_gets_a_blank(
    autograder, course, moodle, out, status, hours, cause
):
    autograder("grade", "ps1", *moodle.download())
    moodle.hand_in("eva", None, hours, status)
    assert "eva: Has no score now" in autograder("grade", "ps1", *moodle.download())
    row = table((out / "grades.csv").read_bytes())[1]
    assert (row["status"], row["late"], cause in row["cause"]) == ("missing", "no", True)
    assert upload(moodle, out) == {"ana": 10}
    assert len(zipfile.ZipFile(out / "feedback.zip").namelist()) == 1
    assert (course.submitted("eva", "ps1") / "sheet.ipynb").exists()

    moodle.hand_in("eva", work("shift"), -1)
    newer = moodle.download()
    for _ in range(2):  # the old sheet says nothing of the new work
        assert "1 to review" in autograder("grade", "ps1", *newer[:2])
    autograder("grade", "ps1", *newer, "--not-uploaded")
    assert upload(moodle, out) == {"ana": 10, "eva": 20}


def test_a_second_attempt_gets_its_grade(autograder, moodle, out):
    autograder("grade", "ps1", *moodle.download())
    upload(moodle, out)
    del moodle.grades["ana"], moodle.changed["ana"]  # a new attempt starts with neither
    moodle.hand_in("ana", work("shift"), -1)
    autograder("grade", "ps1", *moodle.download())
    assert upload(moodle, out) == {"ana": 20, "eva": 40}


def test_a_scale_gets_its_nearest_step(autograder, moodle, out):
    for student, tasks in {"ana": ["double"], "eva": ["shift"], "leo": ["shift", "root"]}.items():
        moodle.hand_in(student, work(*tasks), Scale="Fail   Pass   Very good")
    assert "Pass ≥ 25 %, Very good ≥ 75 %" in autograder("grade", "ps1", *moodle.download())
    grades = column(out / "Worksheet.csv", "Full name", "Grade")
    assert grades == {"Ana": "Fail", "Eva": "Pass", "Leo": "Very good"}


@pytest.mark.parametrize("hidden_by", ["nothing", "workflow", "blind marking"])
def test_hidden_grades_bring_a_word_about_the_feedback(autograder, moodle, hidden_by):
    state = "Not marked" if hidden_by == "workflow" else "Released"
    moodle.hand_in("ana", work("double"), **{"Marking workflow state": state})
    options = moodle.download()
    if hidden_by == "blind marking":
        options[-1].write_text("Identifier,Grade,Maximum Grade\nParticipant 11,,7\n")
    assert ("is hiding" in autograder("grade", "ps1", *options)) == (hidden_by != "nothing")


def test_an_earlier_sheet_never_looks_current(autograder, moodle, out):
    options = moodle.download()
    autograder("grade", "ps1", *options)
    renamed = options[-1].rename(options[-1].with_name("Worksheet (1).csv"))
    autograder("grade", "ps1", "--sheet", renamed)
    (out / renamed.name).write_text("edited")
    autograder("grade", "ps1")
    assert {path.name for path in out.glob("Worksheet*")} == {renamed.name}
    assert (out / f"OUTDATED-1-{renamed.name}").read_text() == "edited"


def test_canvas_names_in_any_script_and_work_that_is_not_assigned(autograder, out, tmp_path):
    names = ["शर्माराम_41_900", "3amigos_LATE_42_901", "王小明_43_902"]
    download = zipped(tmp_path / "d.zip", {f"{name}_sheet.ipynb": work("root") for name in names})
    sheet = tmp_path / "canvas.csv"
    sheet.write_text(CANVAS.replace("EX,EX", "EX,N/A"))
    assert "008: Is excused, not assigned" in autograder(
        "grade", "ps1", "--from", download, "--sheet", sheet
    )
    grades = column(out / "canvas.csv", "ID", "ps1 (71)")
    assert [grades[user] for user in ("41", "42", "43")] == ["8.00", "N/A", "8.00"]
    pages = zipfile.ZipFile(out / "feedback.zip")
    assert sorted(pages.namelist()) == sorted(f"{name}_feedback.ipynb" for name in names)
    assert "Your answer" in str(nbformat.reads(pages.read(pages.namelist()[0]).decode(), 4).cells)
