"""A course's own steps in `nbgrader autograde` are not run, so they stop us."""

import subprocess
import sys

import pytest
from support.commands import tree
from support.courses import RIGHT, answered, arithmetic, submit, write

STEPS = "c.Autograde.autograde_preprocessors"
OWN_CLASS = "from nbconvert.preprocessors import Preprocessor\nclass Curve(Preprocessor): pass\n"
SETTINGS = [
    f"{STEPS} = ['nbgrader.preprocessors.Execute', 'ours.Curve']",
    f"{STEPS}.append('ours.Curve')",
    f"{STEPS}.insert(0, 'ours.Curve')",
    f"{STEPS}.extend(['ours.Curve'])",
    f"{STEPS}.prepend(['ours.Curve'])",
    f"{OWN_CLASS}{STEPS}.append(Curve)",
    f"{OWN_CLASS}{STEPS} = [Curve()]",
    f"from nbgrader.preprocessors import Execute\nclass Curve(Execute): pass\n{STEPS} = [Curve]",
    "c.Autograde.sanitize_preprocessors.append('ours.Curve')",
    "c.AutogradeApp.autograde_preprocessors = ['ours.Curve']",
    "c.BaseConverter.autograde_preprocessors = ['ours.Curve']",
    "def Curve(**_): pass\nc.Autograde.pre_convert_hook = Curve",
    {"Autograde": {"autograde_preprocessors": ["ours.Curve"]}},
]


def configure(course, setting):
    if isinstance(setting, dict):
        write(course.root / "nbgrader_config.json", setting)
    else:
        with (course.root / "nbgrader_config.py").open("a") as file:
            file.write(f"{setting}\n")


@pytest.mark.parametrize("setting", SETTINGS)
def test_an_own_step_stops_the_run_until_it_is_waived(autograder, course, setting):
    submit(course, "s1", answered(arithmetic(), RIGHT))
    configure(course, setting)
    before = tree(course.root)
    for command in ("grade", "gradescope"):
        said = autograder(command, "ps1", fails=True)
        assert "Curve" in said and "Execute" not in said
        assert "`c.Autograder.skip_preprocessors = True`" in said
    assert tree(course.root) == before
    configure(course, "c.Autograder.skip_preprocessors = True")
    assert "1 graded" in autograder("grade", "ps1")


def test_nbgraders_own_steps_stop_nothing(autograder, course):
    submit(course, "s1", answered(arithmetic(), RIGHT))
    configure(course, "from nbgrader.preprocessors import Execute")
    configure(course, f"{STEPS} = [Execute, 'nbgrader.preprocessors.SaveAutoGrades']")
    assert "1 graded" in autograder("grade", "ps1")


def test_a_second_run_does_not_import_nbgrader(autograder, course):
    autograder("grade", "ps1")
    command = [sys.executable, "-X", "importtime", "-m", "autograder", "grade", "ps1"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "autograder.course.autograde_steps" in imported and " nbgrader" not in imported
