"""An instructor's ordinary slips get a way out, and cost nobody a grade."""

from support.platforms import column, work, worksheet, zipped

from autograder.gradebook.tables import open_gradebook


def test_namesakes_with_their_ids_in_brackets_stay_two_students(autograder, course, tmp_path):
    files = {"Same Name (1007).ipynb": work("double"), "Same Name (1008).ipynb": work("shift")}
    autograder("grade", "ps1", "--from", zipped(tmp_path / "in.zip", files))
    statuses = column(course.root / "results/ps1/grades.csv", "student", "status")
    assert list(statuses.values()) == ["graded", "graded"]


def test_a_sheet_given_as_the_download(autograder, tmp_path):
    sheet = worksheet(tmp_path / "sheet.csv")
    assert "give it to --sheet" in autograder("grade", "ps1", "--from", sheet, fails=True)


def test_grading_before_anything_is_handed_in(autograder, course):
    assert "with --from" in autograder("grade", "ps1")
    assert (course.root / "results/ps1/report.html").exists()


def test_a_due_date_set_under_a_short_name_is_not_ignored(autograder, course):
    with open_gradebook(course) as gradebook:
        gradebook.add_assignment("ps", duedate="2027-03-01 23:59 UTC")
    assert "due date is set on 'ps'" in autograder("grade", "ps1", fails=True)


def test_grading_from_inside_a_subfolder(autograder, course, monkeypatch):
    (course.root / "nbgrader_config.py").touch()
    monkeypatch.chdir(course.root / "source")
    assert str(course.root) in autograder("grade", "ps1", fails=True)
