"""Stock nbgrader gives the same scores, and its other tools work on what we write."""

import csv
import shutil
from pathlib import Path

import nbgrader
import pytest
import sqlalchemy as sa
from nbgrader.apps import NbGraderAPI
from nbgrader.coursedir import CourseDirectory
from nbgrader.nbgraderformat import read
from support.courses import RIGHT, answered, arithmetic, cell, make_course, submit, text, write
from support.courses import nbgrader as run_nbgrader

from autograder.course.configuration import Course
from autograder.course.making_key import course_key
from autograder.gradebook.sync import sync
from autograder.gradebook.tables import open_gradebook
from autograder.grading.pipeline import grade

pytestmark = pytest.mark.filterwarnings("ignore::sqlalchemy.exc.SAWarning", "ignore:Passing unrec")

GUIDE = Path(nbgrader.__file__).parent / "docs" / "source" / "user_guide"

GRADES = """
select s.student_id, s.timestamp, n.name, h.late_submission_penalty, c.name, {columns}
from {table} g join base_cell c on c.id = g.cell_id
join submitted_notebook h on h.id = g.notebook_id
join notebook n on n.id = h.notebook_id join submitted_assignment s on s.id = h.assignment_id
"""
QUERIES = [
    GRADES.format(table="grade", columns="g.auto_score, g.needs_manual_grade"),
    GRADES.format(table="comment", columns="g.auto_comment"),
    "select name, type from base_cell",
    "select name, kernelspec from notebook",
    "select name, cell_type, locked, source, checksum from source_cell",
    "select max_score, cell_type from grade_cells",
    "select max_score, cell_type from task_cells",
    "select * from alembic_version",
]


def dump(course):
    with sa.create_engine(course.db_url, poolclass=sa.NullPool).connect() as db:
        return [sorted(map(repr, db.execute(sa.text(query)))) for query in QUERIES]


def stock(course):
    config = course.config.copy()
    return NbGraderAPI(CourseDirectory(config=config, root=str(course.root)), config=config)


def succeeds(outcome):
    assert outcome["success"], outcome


def mixed_sheet():
    """Partial credit, a written answer and a task cell, beside plain tests."""
    source = arithmetic()
    source["cells"] += [
        cell("0.75 * (root == 9) + 0.25", "test", "partial", 1),
        cell("print(root)\n'ends in a string'", "test", "prints", 1),
        text("Because.", "written", "why", 2),
        text("Be tidy.", "task", "style", 1),
    ]
    return source


def test_scores_equal_nbgraders_cell_for_cell(tmp_path, monkeypatch):
    """On the example course that nbgrader ships, and on a sheet with the kinds that it lacks."""
    theirs = tmp_path / "theirs"
    config = (
        "c.IncludeHeaderFooter.header = 'source/header.ipynb'\n"
        "c.LateSubmissionPlugin.penalty_method = 'zero'"
    )
    shutil.copytree(GUIDE / "source" / "ps1", theirs / "source" / "ps1")
    shutil.copytree(GUIDE / "submitted", theirs / "submitted")
    shutil.copy(GUIDE / "source" / "header.ipynb", theirs / "source")
    course = make_course(theirs, {"mixed/sheet.ipynb": mixed_sheet()}, config)
    answers = RIGHT | {"root": "root = 3", "why": "It is."}
    submit(course, "hacker", answered(mixed_sheet(), answers), "mixed")
    shutil.copytree(theirs, tmp_path / "ours")
    ours = Course.open(tmp_path / "ours")
    for each in (course, ours):
        with open_gradebook(each) as book:
            book.add_assignment("ps1", duedate="2015-02-02 15:00:00 UTC")

    monkeypatch.chdir(theirs)
    for assignment in ("ps1", "mixed"):
        succeeds(stock(course).generate_assignment(assignment))
        for student in course.submitters(assignment):
            succeeds(stock(course).autograde(assignment, student))
    results = [result for name in ("ps1", "mixed") for result in grade(ours, name).results]

    assert dump(ours) == dump(course)
    assert {task.earned for result in results for task in result.tasks} >= {None, 0, 0.25, 1}
    assert any(result.penalty for result in results)


def test_formgrader_and_the_exchange_work(tmp_path, quick, monkeypatch):
    exchange = tmp_path / "exchange"
    exchange.mkdir(mode=0o777)
    config = "".join(
        f"c.Exchange.{name} = {str(tmp_path / folder)!r}\n"
        for name, folder in (("root", "exchange"), ("cache", "cache"), ("assignment_dir", "home"))
    )
    course = make_course(tmp_path / "course", {"ps1/sheet.ipynb": mixed_sheet()}, config)
    monkeypatch.chdir(course.root)
    sync(course, course_key(course, "ps1"))
    api = stock(course)
    succeeds(api.generate_assignment("ps1"))
    succeeds(api.release_assignment("ps1"))
    write(tmp_path / "home" / "ps1" / "sheet.ipynb", answered(mixed_sheet(), RIGHT))
    api.coursedir.assignment_id = "ps1"
    api.exchange.Submit(
        coursedir=api.coursedir, authenticator=api.authenticator, parent=api
    ).start()
    succeeds(api.collect("ps1"))

    [(student, result)] = quick(course).items()

    [listed] = api.get_submissions("ps1")
    assert (listed["autograded"], listed["score"], listed["needs_manual_grade"]) == (
        True,
        9,
        True,
    )
    assert api.get_notebook_submissions("ps1", "sheet")[0]["student"] == student
    assert read(str(course.autograded(student, "ps1") / "sheet.ipynb"), 4).cells
    succeeds(api.release_feedback("ps1"))
    succeeds(api.fetch_feedback("ps1", student))
    [fetched] = (tmp_path / "home").rglob("sheet.html")
    assert fetched.read_bytes() == result.feedback[0].read_bytes()
    succeeds(api.generate_feedback("ps1", student))

    grown = mixed_sheet()
    grown["cells"].append(cell("assert root", "test", "added", 1))
    write(course.source("ps1") / "sheet.ipynb", grown)
    sync(course, course_key(course, "ps1"))
    succeeds(stock(course).generate_assignment("ps1"))


@pytest.mark.parametrize(
    ("options", "unscored"),
    [([], "0.0"), (["--exporter=autograder.grading.export.FinalScores"], "")],
)
def test_export(course, quick, options, unscored):
    submit(course, "good", answered(arithmetic(), RIGHT))
    submit(course, "broken", {"sheet.ipynb": ""})
    quick(course)
    run_nbgrader(course.root, "export", *options)
    rows = csv.DictReader((course.root / "grades.csv").read_text().splitlines())
    assert {row["student_id"]: row["score"] for row in rows} == {"good": "7.0", "broken": unscored}
