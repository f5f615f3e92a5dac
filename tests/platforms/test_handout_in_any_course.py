"""`handout` with real kernels, in courses that were not made for it."""

import zipfile

import pytest
from support.classes import sheet
from support.commands import autograder
from support.courses import cell, hidden, make_course, nbgrader, notebook, text, write

from autograder.errors import UserError
from autograder.gradebook.tables import open_gradebook
from autograder.handout.making import hand_out

TASK = ("x = 2", "assert x == 2")
NEEDED = {
    "utils.py": "import yaml, tools.more\ndef load(): return open('sizes.json').read()",
    "tools/more.py": "",
    "sizes.json": "[]",
    "años/2024.csv": "1",
    "img/the solution.png": b"PNG",
    "rows.csv": "2",
    "reading.ipynb": notebook([text("# Reading"), cell("x = 1")]),
    "README.md": "Read me.",
    "visible.txt": "2",
}
PRIVATE = {
    "checks.py": "def check(x): assert x == int(open('expected.txt').read())",
    "expected.txt": "2",
    "worked.py": "def double(x):\n    return x * 2",
    "shortcut.py": "TWO = 2",
    "out.csv": "2",
}


@pytest.fixture
def course(tmp_path):
    source = sheet(
        text("![chart](img/the%20solution.png) Load rows.csv. We compare with worked.py."),
        "import utils\nfrom dateutil import parser\nopen(f'{chr(97)}ños/{2000 + 24}.csv')",
        ("x = int(open('rows.csv').read())", "assert x == int(open('visi' + 'ble.txt').read())\n"
         + hidden("import checks\nchecks.check(x)")),
        ("from shortcut import TWO\ndef double(x): return TWO * x", "assert double(2) == 4"),
        ("open('out.csv', 'w').write('2')", "assert open('out.csv').read() == '2'"),
    )  # fmt: skip
    files = {"sheet.ipynb": source, "notes.txt": "", **NEEDED, **PRIVATE}
    return make_course(tmp_path, {f"ps1/{name}": file for name, file in files.items()})


def test_what_students_need_goes_out_with_its_libraries_and_the_rest_stays(course):
    made = hand_out(course, "ps1")
    assert set(made.released) == {"sheet.ipynb", *NEEDED}
    assert made.kept_back == {
        "tests": ["checks.py", "expected.txt"],
        "solutions": ["shortcut.py"],
        "nobody": ["notes.txt", "out.csv", "worked.py"],
    }
    environment = zipfile.ZipFile(made.archive).read("ps1/environment.yml").decode()
    assert environment.endswith("  - pip:\n      - python-dateutil\n      - pyyaml\n")


def test_a_release_shrinks_only_by_what_is_private_and_says_so(course):
    with open_gradebook(course):
        nbgrader(course.root, "generate_assignment", "ps1")
    said = autograder(course.root, "handout", "ps1")
    assert f"No longer in the release: {', '.join(sorted(PRIVATE))}." in said
    assert (course.release("ps1") / "notes.txt").exists()
    write(course.source("ps1") / "handout.txt", "worked.py\n!*.md")
    released = hand_out(course, "ps1").released
    assert "worked.py" in released and "README.md" not in released


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        (("y = 1", "assert y == 2"), "does not pass t2 here: cell t2 fails with AssertionError"),
        (("import absent\ny = 1", "assert absent"), "cell q2 fails with ModuleNotFoundError"),
        (("y = 1", "y / 2"), "gives 0.5 of its 2 points"),
        (("y = 1", "assert True"), r"a blank handout earns points in t2 \(2\)"),
    ],
)
def test_it_stops_at_a_test_that_cannot_tell_the_solution_from_a_blank(tmp_path, task, cause):
    course = make_course(tmp_path, {"ps1/sheet.ipynb": sheet(TASK, task)})
    with pytest.raises(UserError, match=f"(?s){cause}.*--anyway"):
        hand_out(course, "ps1")
    assert not course.release("ps1").exists()
    assert hand_out(course, "ps1", anyway=True).faults


def test_data_that_the_solution_finds_by_a_computed_name_goes_out_if_its_folder_is_named(tmp_path):
    reads = "def size(n): return len(open(f'data/{n}.txt').read())\nx = size(1)"
    source = sheet(text("The files are in `data/`."), (reads, hidden("assert x + size(2) == 3")))
    files = {"ps1/sheet.ipynb": source, "ps1/data/1.txt": "a", "ps1/data/2.txt": "ab"}
    made = hand_out(make_course(tmp_path, files), "ps1")
    assert (made.released[1:], made.kept_back) == (["data/1.txt"], {"tests": ["data/2.txt"]})


def test_a_source_without_solutions_goes_out_with_a_word(tmp_path):
    course = make_course(tmp_path, {"ps1/sheet.ipynb": sheet(("x = ...", TASK[1]))})
    assert "no solution to try on t1" in autograder(course.root, "handout", "ps1")
