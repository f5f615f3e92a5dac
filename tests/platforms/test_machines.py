"""Odd names, locales and gradebooks: the command works, or names the cause."""

import sqlite3
import zipfile
from contextlib import closing

import pytest
import sqlalchemy
from support import commands
from support.courses import RIGHT, answered, arithmetic, make_course, submit
from support.platforms import column, moodle_file, moodle_row, work, worksheet, zipped

from autograder.errors import UserError
from autograder.gradebook import tables
from autograder.gradebook.tables import open_gradebook


def week(folder):
    files = {
        moodle_file("Student 01", 1, "ćwiczenie.ipynb"): work("double"),
        moodle_file("Student 01", 1, "żółw.txt"): "",
    }
    sheet = worksheet(folder / "oceń.csv", moodle_row(1, "Student 01", "s1"))
    return "--from", zipped(folder / "d.zip", files), "--sheet", sheet


@pytest.mark.parametrize("utf8_mode", ["", "0"])
def test_names_in_any_alphabet_work_in_the_c_locale(tmp_path, utf8_mode):
    course = make_course(tmp_path / "zajęcia", {"ćw/ćwiczenie.ipynb": arithmetic()})
    locale = {"LC_ALL": "C", "PYTHONUTF8": utf8_mode}
    commands.autograder(course.root, "handout", "ćw", **locale)
    assert "ćw/ćwiczenie.ipynb" in zipfile.ZipFile(course.root / "handouts/ćw.zip").namelist()
    commands.autograder(course.root, "grade", "ćw", *week(tmp_path), **locale)
    assert (course.submitted("s1", "ćw") / "żółw.txt").exists()
    assert column(course.root / "results/ćw/oceń.csv", "ID number", "Grade") == {"s1": "10.00"}


def test_a_name_that_the_terminal_cannot_show_is_named(tmp_path):
    course = make_course(tmp_path, {"ps1/ćwiczenie.ipynb": arithmetic()})
    said = commands.autograder(course.root, "handout", "ps1", fails=True, PYTHONIOENCODING="latin1")
    assert r"\u0107wiczenie.ipynb" in said and "PYTHONUTF8=1" in said


@pytest.mark.parametrize("name", ["a+b", "1 [a]", "ps?", "{x} (y)"])
def test_an_assignments_name_and_place_are_not_patterns(autograder, tmp_path, monkeypatch, name):
    sources = {f"{name}/sheet.ipynb": arithmetic(), "ps1/other.ipynb": arithmetic()}
    course = make_course(tmp_path / "year [1]+", sources)
    monkeypatch.chdir(course.root)
    autograder("handout", name)
    assert [path.name for path in course.root.glob("release/*/*")] == ["sheet.ipynb"]
    assert "SOLUTION" not in (course.release(name) / "sheet.ipynb").read_text()
    autograder("grade", name, *week(tmp_path))
    assert column(course.root / "results" / name / "grades.csv", "student", "score") == {"s1": "1"}


@pytest.mark.parametrize("command", ["handout", "grade"])
@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_locked_gradebook_is_named(autograder, course, monkeypatch, command, lock):
    monkeypatch.setattr(tables, "SECONDS_TO_WAIT", 0.01)
    autograder("grade", "ps2")
    submit(course, "s1", answered(arithmetic(), RIGHT))
    with closing(sqlite3.connect(course.root / "gradebook.db")) as other_program:
        other_program.execute(f"BEGIN {lock}")
        said = autograder(command, "ps1", fails=True)
    assert "database is locked. Close the program" in said and "upgrade" not in said
    autograder(command, "ps1")


def test_a_full_gradebook_is_named(course):
    with open_gradebook(course):
        pass
    with (
        pytest.raises(UserError, match=r"disk is full\. Free some space, and run this again\.$"),
        tables.transaction(course.db_url) as db,
    ):
        db.execute(sqlalchemy.text("PRAGMA max_page_count = 1"))
        tables.insert(db, tables.student, [{"id": "x" * 100_000}])


def test_only_an_old_gradebook_is_told_to_upgrade(autograder, course):
    autograder("grade", "ps1")
    with closing(sqlite3.connect(course.root / "gradebook.db")) as db:
        db.execute("ALTER TABLE student DROP COLUMN lms_user_id")
    assert "nbgrader db upgrade" in autograder("grade", "ps1", fails=True)
    (course.root / "gradebook.db").write_text("not a database, but long enough to be read as one")
    assert autograder("grade", "ps1", fails=True).endswith("file is not a database.\n")


def test_a_place_that_cannot_be_written_is_named(autograder, course):
    (course.root / "handouts").write_text("a file, where the folder should be")
    assert f"exists: {course.root / 'handouts'}." in autograder("handout", "ps1", fails=True)
