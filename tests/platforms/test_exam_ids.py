"""The id typed in a personal exam, against every id that the course's sheets have shown."""

import json

import pytest
from support.courses import answered, make_course, personal, write
from support.platforms import CANVAS, column, zipped

EXAM = personal()


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course", {"ps1/sheet.ipynb": EXAM})


@pytest.fixture
def typing(autograder, course, tmp_path):
    """Grades Canvas's student 41, who typed this id. Their classmates have not handed in."""

    def grade(identity, with_sheet=True):
        work = json.dumps(answered(EXAM, {"id": f"student_id = {identity!r}"}))
        download = zipped(tmp_path / "d.zip", {"one_41_900_sheet.ipynb": work})
        sheet = ["--sheet", write(tmp_path / "Canvas.csv", CANVAS)] if with_sheet else []
        autograder("grade", "ps1", "--from", download, *sheet)
        grades = course.root / "results/ps1/grades.csv"
        student = "007" if with_sheet else "canvas-41"
        return [column(grades, "student", name)[student] for name in ("score", "cause", "repairs")]

    return grade


@pytest.mark.parametrize("identity", ["two", "008", "8", "0008", "42"])
def test_any_id_of_a_classmate_is_held(typing, identity):
    assert typing(identity) == ["", f"the exam id '{identity}' belongs to 008", ""]


@pytest.mark.parametrize("identity", ["one", "007", "7", "41"])
def test_any_id_of_ones_own_passes_without_a_word(typing, identity):
    assert typing(identity) == ["1", "", ""]


def test_nobodys_id_is_graded_and_listed(typing):
    score, cause, repairs = typing("oen")
    assert (score, cause) == ("1", "")
    assert "'oen' is nobody's" in repairs


def test_without_a_sheet_no_id_is_strange(typing):
    assert typing("one", with_sheet=False) == ["1", "", ""]
