import pytest
from click.testing import CliRunner
from support.courses import arithmetic, make_course
from support.inprocess import InProcessRunner

from autograder.cli import main
from autograder.gradebook.tables import open_gradebook
from autograder.scoring import course_runner


@pytest.fixture
def course(tmp_path):
    sources = {"ps1/sheet.ipynb": arithmetic(), "ps2/sheet.ipynb": arithmetic()}
    return make_course(tmp_path / "course", sources)


@pytest.fixture
def out(course):
    return course.root / "results" / "ps1"


@pytest.fixture
def mark(course):
    """Marks the task `root` by hand, as Formgrader does."""

    def give(student, points):
        with open_gradebook(course) as gradebook:
            gradebook.find_grade("root-test", "sheet", "ps1", student).manual_score = points
            gradebook.db.commit()

    return give


@pytest.fixture
def autograder(course, monkeypatch):
    """The command line in the course's folder, with no kernels. Gives what it printed."""
    monkeypatch.setattr(course_runner, "Runner", InProcessRunner)
    monkeypatch.chdir(course.root)

    def run(*arguments, fails=False):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert bool(result.exit_code) == fails, result.output
        return result.output

    return run
