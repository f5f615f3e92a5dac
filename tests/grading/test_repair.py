"""Whatever is done to a notebook: no crash, and no wrong score without a word."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.courses import RIGHT, answered, arithmetic, cell, find, make_course, text, write
from support.inprocess import marker

from autograder.course.making_key import course_key
from autograder.notebooks import Unreadable, read_notebook

WRONG = {
    "double": "def double(x):\n    return 2",
    "shift": "def shift(x):\n    return 11",
    "root": "root = 3",
}
POINTS = {"double": 1, "shift": 2, "root": 4}

JUNK = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters(), max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                ["cells", "source", "cell_type", "metadata", "nbgrader", "worksheets", "x"]
            ),
            inner,
            max_size=4,
        )
    ),
    max_leaves=8,
)
EDITS = st.lists(
    st.tuples(
        st.sampled_from(["delete", "copy", "move", "retype", "strip", "edit", "add", "strip all"]),
        st.integers(0, 30),
        st.integers(0, 30),
    ),
    max_size=6,
)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repair")
    mark = marker(course_key(make_course(folder / "course"), "ps1"))

    def marked(content):
        return mark(write(folder / "in" / "sheet.ipynb", content).parent)

    return marked


def total(result):
    return sum(each.earned for each in result.marks)


def apply(cells, edit, at, to, answers):
    """An edit that leaves the student's answers in the notebook."""
    node = cells[at % len(cells)]
    is_answer = node["source"] in answers
    if edit in ("delete", "move") and (edit == "move" or not is_answer):
        del cells[at % len(cells)]
    if edit in ("copy", "move"):
        cells.insert(to % (len(cells) + 1), copy.deepcopy(node))
    elif edit == "retype":
        node["cell_type"] = ["code", "markdown", "raw"][to % 3]
    elif edit == "edit" and not is_answer:
        node["source"] += "\n# a note"
    elif edit == "add":
        cells.insert(to % (len(cells) + 1), cell("scratch = 1") if at % 2 else text("My notes"))
    elif edit.startswith("strip"):
        for each in cells if edit == "strip all" else [node]:
            each["metadata"] = {}


@settings(max_examples=600)
@given(st.sets(st.sampled_from(sorted(RIGHT))), EDITS)
def test_a_mangled_notebook_gets_its_score_or_is_held(marked, right, edits):
    answers = WRONG | {task: RIGHT[task] for task in right}
    document = answered(arithmetic(), answers)
    for edit in edits:
        apply(document["cells"], *edit, answers.values())
    result = marked(document)
    assert not result.error
    assert result.holds or total(result) == sum(POINTS[task] for task in right)
    if not any(edit.startswith("strip") for edit, _, _ in edits):
        assert not result.holds


@settings(max_examples=200)
@given(st.data())
def test_junk_anywhere_is_an_error_a_hold_or_harmless(marked, data):
    document = answered(arithmetic(), RIGHT)
    node = data.draw(st.sampled_from(document["cells"]))
    places = [document, document["metadata"], node, node["metadata"], node["metadata"]["nbgrader"]]
    place = data.draw(st.sampled_from(places))
    name = data.draw(st.sampled_from(sorted({*place, "attachments", "id", "autograder"})))
    place[name] = junk = data.draw(JUNK)
    result = marked(document)
    overwrote_an_answer = name == "source" and isinstance(junk, str | list)
    assert result.error or result.holds or overwrote_an_answer or total(result) == 7


@given(JUNK.map(lambda junk: json.dumps(junk).encode()) | st.binary())
def test_the_reader_names_the_cause_of_junk(content):
    with pytest.raises(Unreadable, match=r"^(is|has) "):
        read_notebook(content)


@pytest.mark.parametrize("opening", ["[", '{"cells":'])
def test_deep_nesting_is_refused(opening):
    with pytest.raises(Unreadable, match="nested too deeply"):
        read_notebook(opening.encode() * 200_000)


def test_half_a_character_is_survived(marked):
    assert total(marked(answered(arithmetic(), RIGHT | {"root": "root = 9 # \ud83d"}))) == 7


def test_thousands_of_copies_are_survived(marked):
    document = answered(arithmetic(), RIGHT)
    document["cells"] *= 300
    assert total(marked(document)) == 7


def test_tampered_points_and_roles_are_ignored(marked):
    document = answered(arithmetic(), WRONG)
    test = find(document, "root-test")
    test["metadata"]["nbgrader"] |= {"points": 100, "solution": True, "locked": False}
    test["metadata"]["tags"] = ["skip-execution"]
    assert total(marked(document)) == 0
