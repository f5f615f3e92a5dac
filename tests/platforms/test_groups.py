"""One submission, run and marked once, and credited to each member."""

import zipfile

import pytest
from support.moodle import Moodle
from support.platforms import CANVAS, column, work, zipped

from autograder.gradebook.tables import open_gradebook

TEAM, DEFAULT = "Team A 12_12_assignsubmission_file/", "Default group_assignsubmission_file/"


def scores(out, value="score"):
    return column(out / "grades.csv", "student", value)


@pytest.fixture
def moodle(tmp_path):
    moodle = Moodle(tmp_path)
    for student in ("ana", "eva", "leo", "mar"):
        moodle.hand_in(student, Group="Team_A: 1/2" if student < "f" else "Default group")
    moodle.files = {f"{TEAM}sheet.ipynb": work("double"), f"{DEFAULT}sheet.ipynb": work("shift")}
    return moodle


def test_a_moodle_group(autograder, course, moodle, out, mark):
    said = autograder("grade", "ps1", *moodle.download())
    assert "Ran 2" in said and "leo, mar: Moodle takes no feedback" in said
    pages = zipfile.ZipFile(out / "feedback.zip")
    assert pages.namelist() == [f"{at}feedback-sheet.html" for at in (TEAM, "leo/", "mar/")]
    assert b"Team_A: 1/2" in pages.read(pages.namelist()[0])
    mark("ana", 3)
    autograder("grade", "ps1", "--not-uploaded")
    moodle.upload_sheet(out)
    assert moodle.grades == {"ana": 40, "eva": 40, "leo": 20, "mar": 20}
    with open_gradebook(course) as gradebook:
        assert gradebook.find_submission("ps1", "eva").score == 4


def test_work_and_marks_stay_with_the_group_that_a_member_leaves(autograder, moodle, out, mark):
    autograder("grade", "ps1", *moodle.download())
    mark("ana", 3)
    moodle.extra["ana"] = {"Group": "Default group"}
    autograder("grade", "ps1", *moodle.download())
    assert scores(out) == {"ana": "2", "eva": "4", "leo": "2", "mar": "2"}


@pytest.mark.parametrize("swapped", [("ana", "leo"), ("ana", "eva", "leo", "mar")])
def test_marks_stay_with_groups_that_swap_members(autograder, moodle, out, mark, swapped):
    autograder("grade", "ps1", *moodle.download())
    mark("ana", 3)
    team, default = moodle.extra["ana"], moodle.extra["leo"]
    moodle.extra |= {who: default if moodle.extra[who] == team else team for who in swapped}
    if len(swapped) == 4:  # and each group is left with only the other's keeper
        del moodle.people["eva"], moodle.people["mar"]
    for _ in range(2):
        autograder("grade", "ps1", *moodle.download(), "--not-uploaded")
        expected = {who: "4" if moodle.extra[who] == team else "2" for who in moodle.people}
        assert {who: scores(out)[who] for who in moodle.people} == expected


def test_a_members_own_mark_is_theirs_alone(autograder, moodle, out, mark):
    autograder("grade", "ps1", *moodle.download())
    mark("eva", 3)
    autograder("grade", "ps1")
    assert scores(out) == {"ana": "1", "eva": "4", "leo": "2", "mar": "2"}


def test_members_may_each_hand_in_the_same_files(autograder, tmp_path, out):
    moodle = Moodle(tmp_path)
    moodle.hand_in("ana", work("root"), -5, Group="A")
    moodle.hand_in("eva", work("root"), -2, Group="A")
    moodle.hand_in("leo", None, None, "No submission", Group="A")
    autograder("grade", "ps1", *moodle.download(), "--groups")
    assert scores(out) == {"ana": "4", "eva": "4", "leo": "4"}


def test_a_worksheet_that_comes_later_finds_the_members(autograder, moodle, out):
    options = moodle.download()
    autograder("grade", "ps1", *options[:2])
    autograder("grade", "ps1", *options[2:])
    assert scores(out) == {"ana": "1", "eva": "1", "leo": "2", "mar": "2"}


def test_one_members_extension_is_the_groups(autograder, course, moodle, out):
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write("\nc.Autograder.late_percent_per_day = 10\n")
    for student in ("ana", "leo", "mar"):
        late = "Submitted for grading - 2 hours late"
        moodle.hand_in(student, None, 2, late, **moodle.extra[student])
    autograder("grade", "ps1", *moodle.download())
    assert scores(out) == {"ana": "1", "eva": "1", "leo": "1.3", "mar": "1.3"}


def test_a_rosters_groups_count_only_when_asked(autograder, out, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("Usuario,Grupo\nana,A\neva,a\nleo,B\nmar,B\nsol,B\ntom,\nzoe,\n")
    files = {"eva": work("root"), "leo": work("root"), "mar": work("shift"), "tom": work("root")}
    download = zipped(tmp_path / "d.zip", {f"{who}.ipynb": data for who, data in files.items()})
    assert "add --groups" in autograder("grade", "ps1", "--from", download, "--sheet", roster)
    alone = scores(out)
    assert list(alone.values()) == ["", "4", "4", "2", "", "4", ""]
    autograder("grade", "ps1", "--groups")
    assert list(scores(out).values()) == ["4", "4", "", "", "", "4", ""]
    assert list(scores(out, "status").values())[2:5] == ["review", "review", "missing"]
    assert "(leo, mar)" in scores(out, "cause")["sol"]
    assert "ana/feedback-sheet.html" in zipfile.ZipFile(out / "feedback.zip").namelist()
    autograder("grade", "ps1", "--no-groups")
    assert scores(out) == alone


def test_a_group_column_does_not_go_back_to_canvas(autograder, out, tmp_path):
    sheet, groups = tmp_path / "canvas.csv", ["Group", "", "", "Red", "Blue", "Red", ""]
    lines = zip(CANVAS.splitlines(), groups, strict=True)
    sheet.write_text("\n".join(f"{line},{group}" for line, group in lines))
    download = zipped(tmp_path / "d.zip", {"red_41_900_sheet.ipynb": work("root")})
    autograder("grade", "ps1", "--from", download, "--sheet", sheet, "--groups")
    grades = column(out / "canvas.csv", "ID", "ps1 (71)")
    assert (grades["41"], grades["43"]) == ("8.00", "8.00")
    assert "Group" not in (out / "canvas.csv").read_text()
