"""Work done on the handout as students really got it, and sent back as they really send it."""

import json
import unicodedata
import zipfile

import pytest
from support.courses import (
    RIGHT,
    answered,
    arithmetic,
    cell,
    make_course,
    notebook,
    position,
    submit,
    text,
    write,
)
from support.inprocess import marker
from support.platforms import zipped

from autograder.course.making_key import course_key
from autograder.handout.making import hand_out
from autograder.submission.collect import unzip

SOLVED = answered(arithmetic(), RIGHT)
READING = notebook([text("# Reading\nNothing to hand in here."), cell("print('hello')")])


def said(phrases):
    return "\n".join(map(str, phrases))


def test_a_notebook_without_tasks_holds_nobody(tmp_path, quick):
    course = make_course(tmp_path, {"ps1/sheet.ipynb": arithmetic(), "ps1/reading.ipynb": READING})
    stripped = notebook([node | {"metadata": {}} for node in SOLVED["cells"][1:]])
    submit(course, "alone", SOLVED)
    submit(course, "both", {"sheet.ipynb": SOLVED, "reading.ipynb": READING})
    submit(course, "stripped", stripped)
    submit(course, "scratch", {"sheet.ipynb": SOLVED, "reading.ipynb": notebook([cell("1")])})
    submit(course, "only_the_reading", {"reading.ipynb": READING})
    results = quick(course)
    assert results.pop("only_the_reading").cause == "sheet.ipynb was not handed in"
    assert {(result.cause, result.score) for result in results.values()} == {("", 7)}


def lesson(*passages):
    """The sheet with these cells before its second task, numbered as `autograder build` does."""
    document = arithmetic()
    at = position(document, "shift-prompt")
    document["cells"][at:at] = [
        (text if source.startswith("#") else cell)(source, "locked", f"after-double-{number}")
        for number, source in enumerate(passages, 1)
    ]
    return document


@pytest.mark.parametrize(
    "now",
    [
        ["# New", "BASE -= 3", "# Why", "BASE += 3"],
        ["BASE -= 3", "# Why, in other words", "BASE = BASE + 3"],
        ["BASE -= 3", "BASE += 3"],
        [],
    ],
    ids=["inserted", "reworded", "removed", "all removed"],
)
@pytest.mark.parametrize(("shift", "points"), [(RIGHT["shift"], 7), ("shift = abs", 5)])
def test_an_earlier_handout_is_graded_with_the_present_lesson(tmp_path, now, shift, points):
    handed_in = answered(lesson("BASE -= 3", "# Why", "BASE += 3"), RIGHT | {"shift": shift})
    key = course_key(make_course(tmp_path / "course", {"ps1/sheet.ipynb": lesson(*now)}), "ps1")
    marked = marker(key)(write(tmp_path / "in/sheet.ipynb", handed_in).parent)
    assert (marked.holds, sum(each.earned for each in marked.marks)) == ([], points)
    assert ("no longer in the source" in said(marked.repairs)) == (len(now) < 3)


@pytest.mark.parametrize(
    "code", ["TEN = 10", "ONE, TEN = 1, 10", "from signal import SIGINT as TEN"]
)
def test_a_withdrawn_cell_that_an_answer_may_need_still_runs(course, quick, code):
    answer = "def shift(x):\n    return x + 10 + 0 * TEN"
    submit(course, "a", answered(lesson(code), RIGHT | {"shift": answer}))
    assert quick(course)["a"].score == 7


def test_the_whole_handout_folder_zipped_back(tmp_path, quick):
    files = {"ps1/sheet.ipynb": lesson("# See fraudlesson"), "ps1/reading.ipynb": READING}
    course = make_course(tmp_path / "course", files)
    with zipfile.ZipFile(hand_out(course, "ps1").archive) as archive:
        handout = {name: archive.read(name) for name in archive.namelist()}
    assert "ps1/fraudlesson/__init__.py" in handout
    abandoned = json.dumps(answered(arithmetic(), RIGHT | {"root": "root = 3"}))
    folder = handout | {
        "ps1/sheet.ipynb": json.dumps(SOLVED),
        "ps1/sheet (1).ipynb": json.dumps(answered(arithmetic(), RIGHT | {"root": "root = 9"})),
        "ps1/.ipynb_checkpoints/sheet-checkpoint.ipynb": abandoned,
        "ps1/Untitled.ipynb": json.dumps(notebook([])),
        "ps1/ps1.zip": (course.root / "handouts/ps1.zip").read_bytes(),
    }
    submit(course, "a", {"mine.zip": zipped(tmp_path / "mine.zip", folder).read_bytes()})
    result = quick(course)["a"]
    assert (result.cause, result.score) == ("", 7)
    assert "graded mine.zip/ps1/sheet.ipynb and not" in said(result.repairs)
    assert not list(course.autograded("a", "ps1").rglob("*.py"))


@pytest.mark.parametrize(
    "name", [unicodedata.normalize("NFD", "año.csv").encode(), "índice año.csv".encode("cp850")]
)
def test_accented_names_in_a_students_zip_are_the_ones_their_code_opens(tmp_path, name):
    placeholder = "x" * len(name)
    data = zipped(tmp_path / "a.zip", {"a.ipynb": "", placeholder: "1"}).read_bytes()
    files, _ = unzip({"a.zip": data.replace(placeholder.encode(), name)})
    assert files.keys() & {"a.zip/año.csv", "a.zip/índice año.csv"}
