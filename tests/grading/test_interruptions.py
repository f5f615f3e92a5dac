"""Killing a run loses nothing, and two runs at once take turns."""

import os
import subprocess
import sys

from support.courses import RIGHT, answered, arithmetic, submit

from autograder.grading.course import Course

# Forks a run for each step that changes a file or the gradebook, and kills it at that step.
KILLER = """
import itertools, os, shutil, signal, sys
import sqlalchemy
from autograder.grading import batch
from autograder.grading.course import Course
from support.inprocess import InProcessRunner

batch.Runner = InProcessRunner
for last in itertools.count():
    folder = shutil.copytree(sys.argv[1], f"{sys.argv[1]}-{last}")
    if os.fork() == 0:
        steps = itertools.count()
        def step(*_):
            if next(steps) == last:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(lambda event, _: event in ("os.rename", "shutil.rmtree") and step())
        sqlalchemy.event.listen(sqlalchemy.Engine, "commit", step)
        batch.grade(Course.open(folder), "ps1", jobs=1)
        os._exit(0)
    if os.wait()[1] != signal.SIGKILL:
        break
"""


def outcome(course, quick):
    results = quick(course)
    with course.gradebook() as book:
        stored = {s.student.id: s.score for s in book.assignment_submissions("ps1")}
    pages = {
        name: result.feedback[0].read_text().partition("\n")[2] for name, result in results.items()
    }
    notebooks = {
        name: (course.autograded(name, "ps1") / "sheet.ipynb").read_text() for name in results
    }
    return stored, pages, notebooks


def test_a_run_killed_at_any_step_is_finished_by_the_next(course, quick, request):
    submit(course, "again", answered(arithmetic(), {}))
    quick(course)
    submit(course, "again", answered(arithmetic(), RIGHT))
    submit(course, "new", answered(arithmetic(), {"root": "root = 9"}))
    path = os.pathsep.join(map(str, request.config.getini("pythonpath")))
    command = [sys.executable, "-c", KILLER, course.root]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True)
    expected = outcome(course, quick)
    assert expected[0] == {"again": 7, "new": 4}
    killed = list(course.root.parent.glob("course-*"))
    assert len(killed) > 12
    for folder in killed:
        assert outcome(Course.open(folder), quick) == expected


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
