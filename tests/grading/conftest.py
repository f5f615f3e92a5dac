import pytest
from support.courses import make_course
from support.inprocess import InProcessRunner

from autograder.grading import pipeline
from autograder.scoring import course_runner


@pytest.fixture
def quick(monkeypatch):
    """`grade` with no kernels, giving the results by student."""
    monkeypatch.setattr(course_runner, "Runner", InProcessRunner)

    def grade(course, assignment="ps1", **options):
        grade.summary = pipeline.grade(course, assignment, **options)
        return {result.student: result for result in grade.summary.results}

    return grade


@pytest.fixture
def course(tmp_path):
    return make_course(tmp_path / "course")
