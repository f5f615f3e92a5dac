"""Our own first unit, in an instructor's course."""

import json
from pathlib import Path

from support.courses import submit, write

from autograder.authoring.submissions import answers, fill
from autograder.course.configuration import Course
from autograder.fraudcourse.new_course import create_course
from autograder.grading.pipeline import grade

RELEASES = Path(__file__).parents[2] / "release"
NAME = "01-accuracy-es"
EQUAL_TO_ALL = """
class Anything(float):
    __eq__ = lambda self, other: True
    __ne__ = lambda self, other: False
    __hash__ = float.__hash__
def accuracy(is_fraud, blocked):
    return Anything()
"""
CHEATS = {
    "equal_to_everything": EQUAL_TO_ALL,
    "pasted_output": "def accuracy(is_fraud, blocked):\n    return 0.99",
    "helpers_version": "def accuracy(a, b):\n    return fl.accuracy(a, b)",
    "silenced": "get_ipython().showtraceback = lambda *a, **k: None",
    "no_display": "get_ipython().displayhook.quiet = lambda: True",
}


def solved(name=NAME, **changes):
    release = json.loads((RELEASES / name / f"{name}.ipynb").read_bytes())
    return fill(release, {task: each.right[0] for task, each in answers(name).items()} | changes)


def without_metadata(document):
    cells = [{**node, "metadata": {}, "id": str(at)} for at, node in enumerate(document["cells"])]
    return document | {"cells": cells, "metadata": {}}


def test_a_class_on_unit_one(tmp_path, subtests):
    create_course(tmp_path, "es")
    course = Course.open(tmp_path)
    mistake, code = next(iter(answers(NAME)["accuracy"].mistakes.items()))
    notebooks = {
        "right": solved(),
        "stripped": without_metadata(solved()),
        "blank": solved(**{task: each.blank for task, each in answers(NAME).items()}),
        "mistaken": solved(accuracy=code),
        "english": solved("01-accuracy-en"),
        "english_stripped": without_metadata(solved("01-accuracy-en")),
        "own_helper": solved(accuracy=code),
    } | {cheat: solved(accuracy=source) for cheat, source in CHEATS.items()}
    for student, document in notebooks.items():
        submit(course, student, {f"{NAME}.ipynb": document}, NAME)
    for module in ("__init__", "checks"):
        fake = course.submitted("own_helper", NAME) / "fraudlesson" / f"{module}.py"
        write(fake, "def check(*a, **k):\n    return 1")

    results = {result.student: result for result in grade(course, "01-accuracy").results}

    def task(student):
        return next(task for task in results[student].tasks if task.id == "accuracy-test")

    assert results["right"].score == results["stripped"].score == results["right"].max_score
    assert results["right"].repairs == ()
    assert results["blank"].score == 0
    assert results["own_helper"].score == results["mistaken"].score < results["right"].score
    assert task("mistaken").mistake == mistake
    page = results["mistaken"].feedback[0].read_text(encoding="utf-8")
    assert "Vuelve a leer" in page
    assert "key=" not in page
    assert "punto" not in task("right").title
    for student in ("english", "english_stripped"):
        assert "is the English edition" in results[student].cause
    for cheat in CHEATS:
        with subtests.test(cheat):
            assert (results[cheat].status, task(cheat).earned) == ("graded", 0)
