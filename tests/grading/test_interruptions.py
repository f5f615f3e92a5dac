"""Killing a run or filling its disk loses nothing, and two runs at once take turns."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from support.commands import tree
from support.courses import RIGHT, answered, arithmetic, submit
from support.platforms import column, moodle_file, moodle_row, work, worksheet, zipped

from autograder.cli import main

# Every row of the gradebook that a run writes, without the random ids.
GRADEBOOK = """
select student.*, timestamp, base_cell.name, auto_score, manual_score, needs_manual_grade
from student
left join submitted_assignment on student_id = student.id
left join submitted_notebook on submitted_notebook.assignment_id = submitted_assignment.id
left join grade on grade.notebook_id = submitted_notebook.id
left join base_cell on base_cell.id = cell_id
order by student.id, base_cell.name
"""


def contents(folder):
    with closing(sqlite3.connect(folder / "gradebook.db")) as db:
        rows = db.execute(GRADEBOOK).fetchall()
    return tree(folder) | {"gradebook.db": rows}


def download(folder, day, tasks_by_student):
    """The options that give Moodle's ZIP and its worksheet."""
    date = f"{day} October 2026, 6:20 PM"
    files = {
        moodle_file(f"Student {n:02}", n): work(*tasks) for n, tasks in tasks_by_student.items()
    }
    rows = [moodle_row(n, f"Student {n:02}", f"s{n}", date=date) for n in tasks_by_student]
    archive = zipped(folder / f"{day}.zip", files, (2026, 10, day, 18, 20, 0))
    sheet = worksheet(folder / f"{day}.csv", *rows)
    return ["--from", str(archive), "--sheet", str(sheet)]


@pytest.fixture
def disturb(course, quick, monkeypatch, request):
    """Gives the course after an undisturbed run, and after each disturbed one and its rerun."""
    monkeypatch.chdir(course.root)

    def run(fault, arguments, earlier=None):
        if earlier:
            assert CliRunner().invoke(main, ["grade", "ps1", *earlier]).exit_code == 0
        paths = [*map(str, request.config.getini("pythonpath")), *sys.path]
        command = [sys.executable, "-m", "support.disturbing", fault, course.root, *arguments]
        variables = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run(command, cwd=course.root.parent, env=variables, check=True)
        ends = sorted(course.root.parent.glob("disturbed-*"))
        assert len(ends) > 12
        return course.root.with_name("undisturbed"), ends

    return run


@pytest.mark.parametrize(
    ("fault", "week"),
    [
        ("kill", "first download"),
        ("kill", "resubmission"),
        ("kill", "sheet comes later"),
        ("kill", "over collected work"),
        ("fill", "resubmission"),
    ],
)
def test_a_run_stopped_at_any_step_is_finished_by_the_next(course, tmp_path, disturb, fault, week):
    latest = download(tmp_path, 17, {1: RIGHT, 2: ["root"]})
    earlier = {
        "resubmission": download(tmp_path, 16, {1: []}),
        "sheet comes later": latest[:2],
    }.get(week)
    if week == "over collected work":
        submit(course, "s1", answered(arithmetic(), {}))
    undisturbed, ends = disturb(fault, ["grade", "ps1", "--jobs", "1", *latest], earlier)
    scores = column(undisturbed / "results/ps1/grades.csv", "student", "score")
    assert scores == {"s1": "7", "s2": "4"}
    expected = contents(undisturbed)
    shelved = [name for name in expected if name.startswith("replaced/") and "ipynb" in name]
    assert len(shelved) == (week in ("resubmission", "over collected work"))
    assert not [name for name in expected if "draft" in name or "incoming" in name]
    for folder in ends:
        assert contents(folder) == expected, folder.name


def test_a_handout_that_fills_the_disk_says_so_and_is_finished_by_the_next(disturb):
    undisturbed, ends = disturb("fill", ["handout", "ps1"])
    for folder in ends:
        for made in ("release", "handouts"):
            assert tree(folder / made) == tree(undisturbed / made) != {}


def test_two_runs_at_once_take_turns(course, quick):
    quick(course)
    for student in "abc":
        submit(course, student, answered(arithmetic(), RIGHT))
    command = [sys.executable, "-m", "autograder", "grade", "ps1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with course.lock():
        runs = [subprocess.Popen(command, cwd=course.root, **pipes) for _ in range(2)]
        assert all("Waiting for another run" in run.stderr.readline() for run in runs)
    reports = [" ".join(run.communicate()[0].split()) for run in runs]
    assert all("3 graded" in report for report in reports)
    assert sorted("Ran 3" in report for report in reports) == [False, True]
