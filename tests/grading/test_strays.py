"""A written answer counts wherever it was typed, and a blank one stays blank."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.courses import (
    RIGHT,
    answered,
    arithmetic,
    cell,
    find,
    make_course,
    position,
    solution,
    submit,
    text,
    write,
)
from support.inprocess import marker

from autograder.authoring.submissions import fill
from autograder.course.configuration import Course
from autograder.course.making_key import course_key
from autograder.fraudcourse.new_course import create_course
from autograder.grading import pipeline
from autograder.notebooks import read_notebook
from autograder.storage import digest
from autograder.submission.repair import repair

STUB = "YOUR ANSWER HERE"
ESSAY = "Doubling keeps the sign, because two is positive."
QUESTION = "## Why (3 points)\nSay why doubling keeps the sign of a number."
SCRATCH = [
    "scratch = 1",
    "import numpy as np\nfor a, b in zip([1], [2]):\n    print(a if a is not None else b)",
    "# try it\nprint('twice is', double(3), [double(n) for n in range(3)])",
    "# print(double(3))",
    "%pip install some library",
]


def sheet():
    """A Markdown answer after the first task, and one in code after the second."""
    source = arithmetic()
    source["cells"][8:8] = [
        text("## Plot\nDraw it.", "locked", "plot-prompt"),
        cell(solution("print('a plot')"), "written", "plot", 2),
        text("Any colour will do.", "locked", "colours"),
    ]
    source["cells"][5:5] = [
        text(QUESTION, "locked", "why-prompt"),
        text("Because.", "written", "why", 3),
        text("A line or two is enough.\nMind the zero.\nMind your spelling."),
    ]
    source["cells"].append(text("Now hand it in.", "locked", "closing"))
    return source


def handed_in(*added):
    """Both written answers untouched, with each (id, offset, cell) inserted after that id."""
    document = answered(sheet(), RIGHT | {"why": STUB})
    for grade_id, offset, node in added:
        document["cells"].insert(position(document, grade_id) + offset, node)
    return document


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("strays"), {"ps1/sheet.ipynb": sheet()})
    return course_key(course, "ps1")


def repaired(key, document):
    return repair(key.notebooks[0], read_notebook(json.dumps(document).encode()))


def shown(result, grade_id="why"):
    return next(each for each in result.cells if each.key and each.key.grade_id == grade_id)


def codes(result):
    return [each.code for each in result.repairs]


def code_run(result):
    return [each.student.source for each in result.cells if each.cell_type == "code"]


@pytest.mark.parametrize(
    ("after", "offset", "place"),
    [
        ("why-prompt", 1, "answer_nearby"),
        ("why", 1, "answer_nearby"),
        ("why", 2, "answer_nearby"),
        ("root-test", 1, "answer_at_end"),
        ("closing", 1, "answer_at_end"),
    ],
)
@pytest.mark.parametrize(
    "node", [text(ESSAY), cell(ESSAY, kind="raw"), cell(ESSAY), cell(f"# {ESSAY}")]
)
def test_a_cell_of_their_own_is_the_answer(key, after, offset, place, node):
    result = repaired(key, handed_in((after, offset, node)))
    assert (shown(result).source, codes(result)) == (ESSAY, [place])
    assert "why" not in result.blank


@pytest.mark.parametrize(
    "typed",
    [
        f"{QUESTION}\n\n{ESSAY}",
        f"{QUESTION} {ESSAY}",
        QUESTION.replace("\n", f"\n{ESSAY}\n"),
        ESSAY,
    ],
)
def test_text_typed_into_the_question_is_the_answer(key, typed):
    document = handed_in()
    find(document, "why-prompt")["source"] = typed
    result = repaired(key, document)
    assert (shown(result).source, shown(result, "why-prompt").source) == (ESSAY, QUESTION)
    assert "answer_in_given_cell" in codes(result)
    assert result.blank == {"plot"}


def test_a_question_corrected_since_the_handout_answers_nothing(key):
    document = handed_in()
    find(document, "why-prompt")["source"] = QUESTION.replace("3 points", "1 point").replace(
        "sign", "sing"
    )
    assert repaired(key, document).blank == {"why", "plot"}


@pytest.mark.parametrize("scratch", SCRATCH)
def test_scratch_code_is_no_essay(key, scratch):
    document = handed_in(("why", 2, cell(scratch)), ("closing", 1, cell(scratch)))
    assert "why" in repaired(key, document).blank


def test_a_deleted_answer_that_is_found_is_not_held(key):
    document = handed_in(("closing", 1, text(ESSAY)))
    del document["cells"][position(document, "why")]
    result = repaired(key, document)
    assert (shown(result).source, result.doubts) == (ESSAY, [])
    del document["cells"][position(document, "why-prompt")]
    assert [doubt.code for doubt in repaired(key, document).doubts] == ["unseen_tasks"]


@pytest.mark.parametrize(("after", "blank"), [("last", {"why", "plot"}), ("closing", set())])
def test_text_under_the_last_written_answer_is_its_own(tmp_path, after, blank):
    source = sheet()
    source["cells"].insert(-1, text("Because.", "written", "last", 1))
    key = course_key(make_course(tmp_path, {"ps1/sheet.ipynb": source}), "ps1")
    document = answered(source, {"why": STUB, "last": STUB})
    document["cells"].insert(position(document, after) + 1, text(ESSAY))
    result = repaired(key, document)
    assert (shown(result, "last").source, result.blank - set(RIGHT)) == (ESSAY, blank)


def test_an_answer_in_a_copy_of_its_cell_is_shown(key):
    twin = copy.deepcopy(find(handed_in(), "why")) | {"source": ESSAY}
    assert shown(repaired(key, handed_in(("intro", 1, twin)))).source == ESSAY


def test_pictures_of_one_name_are_all_kept(key):
    pasted = [
        text("![](attachment:image.png)") | {"attachments": {"image.png": {"image/png": data}}}
        for data in ("AAAA", "BBBB")
    ]
    answer = shown(repaired(key, handed_in(("why", 2, pasted[0]), ("why", 3, pasted[1])))).student
    assert answer.source == "![](attachment:image.png)\n\n![](attachment:1-image.png)"
    assert answer.attachments == {
        "image.png": {"image/png": "AAAA"},
        "1-image.png": {"image/png": "BBBB"},
    }


def test_stray_code_runs_once_where_it_stands_and_is_quoted_under_its_stub(key):
    result = repaired(key, handed_in(("colours", 1, cell("print(1)"))))
    at = result.cells.index(shown(result, "plot"))
    assert result.blank == {"why"}
    assert [(each.cell_type, "print(1)" in each.source) for each in result.cells[at : at + 4]] == [
        ("code", False),
        ("markdown", True),
        ("markdown", False),
        ("code", True),
    ]


def test_the_digest_of_work_is_as_stored_and_follows_a_stray_answer(key, tmp_path):
    def work(document):
        marked = marker(key)(write(tmp_path / "sheet.ipynb", document).parent)
        return next(each.work for each in marked.marks if each.id == "why")

    ordinary = handed_in(("closing", 1, text("Thank you.")))
    find(ordinary, "why")["source"] = ESSAY
    assert work(ordinary) == digest([(ESSAY, {})])
    assert work(handed_in()) == digest([(STUB, {})])
    first, second = (work(handed_in(("closing", 1, text(each)))) for each in (ESSAY, "No."))
    assert first != second


ELSEWHERE = ["intro", "setup", "double-prompt", "double", "shift-prompt", "shift", "root-prompt"]


@settings(max_examples=300)
@given(
    notes=st.lists(
        st.tuples(st.sampled_from(ELSEWHERE), st.sampled_from([text, cell]), st.booleans()),
        max_size=5,
    ),
    padding=st.lists(st.sampled_from([text(""), cell(""), text(STUB)]), max_size=3),
    where=st.sampled_from([None, "why-prompt", "why", "closing"]),
    kind=st.sampled_from(["markdown", "raw", "code", "same cell"]),
    stub=st.sampled_from([STUB, "", f" {STUB}\n"]),
    stripped=st.booleans(),
)
def test_it_waits_exactly_when_something_could_answer_it(
    key, notes, padding, where, kind, stub, stripped
):
    document = handed_in()
    find(document, "why")["source"] = stub
    for after, make, is_prose in notes:
        note = make("# A note to myself on this one" if is_prose else "scratch = 1")
        document["cells"].insert(position(document, after) + 1, note)
    if where and kind == "same cell":
        find(document, where)["source"] += f"\n\n{ESSAY}"
    elif where:
        document["cells"].insert(position(document, where) + 1, cell(ESSAY, kind=kind))
    at = position(document, where or "why") + 1
    document["cells"][at:at] = copy.deepcopy(padding)
    code = [each["source"] for each in document["cells"] if each["cell_type"] == "code"]
    for node in document["cells"] if stripped else ():
        node["metadata"] = {}
    result = repaired(key, document)
    assert ("why" in result.blank) == (where is None)
    assert shown(result).source.count(ESSAY) == (where is not None)
    assert "note to myself" not in shown(result).source
    assert code_run(result) == code


def test_the_exam_shows_a_stray_recommendation_in_formgrader_and_in_feedback(tmp_path):
    create_course(tmp_path, "en")
    course = Course.open(tmp_path)
    release = json.loads((Path(__file__).parents[2] / "release/exam-en/exam-en.ipynb").read_bytes())
    documents = {
        name: fill(release, {"identity": f'student_id = "{name}"'})
        for name in ("blank", "end", "question")
    }
    documents["blank"]["cells"].append(cell("print(shop.fee)"))
    documents["end"]["cells"].append(text(ESSAY))
    find(documents["question"], "recommendation-prompt")["source"] += ["\n\n", ESSAY]
    for name, document in documents.items():
        submit(course, name, {"exam-en.ipynb": document}, "exam-en")
    blank, *others = pipeline.grade(course, "exam-en", jobs=1).results
    assert (blank.status, blank.score, len(others)) == ("graded", 0, 2)
    for result in others:
        assert [cause.code for cause in result.causes] == ["mark_by_hand"]
        ran = course.autograded(result.student, "exam-en") / "exam-en.ipynb"
        assert find(json.loads(ran.read_bytes()), "recommendation")["source"] == [ESSAY]
        assert ESSAY in result.feedback[0].read_text("utf-8")
