"""A zero must be earned: what this machine, or the grader, may have cost is held or retried."""

import errno
import json
import re
import shutil

import pytest
from support.classes import assert_deserved, class_of, graded, sheet
from support.commands import autograder
from support.courses import answered, cell, hidden, make_course, notebook, submit, write

from autograder.errors import UserError

RIGHT, WRONG = "x = 2", "x = 3"
TASK = (RIGHT, "assert x == 2")


def configure(course, line):
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write(f"{line}\n")


def test_shared_data_holds_the_class_once_and_then_gives_the_real_score(tmp_path):
    data = write(tmp_path / "shared" / "rows.csv", "2")
    source = sheet(
        cell("NAME = ''"), f"rows = open({str(data)!r}).read()", ("x = int(rows)", TASK[1])
    )
    students = {f"s{n}": (f"x = int(rows) + {n}", "shared_folders") for n in range(4)}
    course = class_of(tmp_path, source, students)
    said = autograder(course.root, "grade", "ps1")
    assert said.count("Permission denied") == said.count("--accept-cause") == 1
    assert "4 are held" in said
    assert_deserved(course, students)
    assert graded.summary.ran == 0
    configure(course, f"c.Autograder.shared_folders = [{str(data.parent)!r}]")
    assert [result.score for result in graded(course).values()] == [1, 0, 0, 0]


def test_a_file_that_appears_lifts_the_hold_and_a_cause_is_accepted_in_one_step(tmp_path):
    (tmp_path / "shared").mkdir()
    reads = f"assert x == int(open({str(tmp_path / 'shared/late.csv')!r}).read())"
    source = sheet(TASK, (RIGHT, reads))
    students = {"a": (RIGHT, RIGHT, "FileNotFound"), "b": (WRONG, "FileNotFound")}
    config = f"c.Autograder.shared_folders = [{str(tmp_path / 'shared')!r}]"
    course = class_of(tmp_path, source, students, config=config)
    [label] = re.findall(r"--accept-cause (\w+)", autograder(course.root, "grade", "ps1"))
    assert "Nobody is held" in autograder(
        course.root, "grade", "ps1", "--accept-cause", 1, fails=True
    )
    assert "2 graded" in autograder(course.root, "grade", "ps1", "--accept-cause", label)
    assert_deserved(course, {"a": (1,), "b": (0,)})
    write(tmp_path / "shared/late.csv", "2")
    assert_deserved(course, {"a": (3,), "b": (0,)})


@pytest.mark.parametrize("folder", [".", "source/ps1", "..", "absent"])
def test_the_courses_own_folders_cannot_be_shared(tmp_path, folder):
    course = make_course(tmp_path / "c", config=f"c.Autograder.shared_folders = [{folder!r}]")
    with pytest.raises(UserError, match="shared_folders names"):
        graded(course)


def test_what_the_machine_refuses_holds_only_if_it_cost_points(tmp_path, monkeypatch):
    library = tmp_path / "site-packages"
    library.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(library))
    script = "open('s.sh', 'w').write('#!/bin/sh\\necho 2')\n"
    students = {
        "manager": (
            "import multiprocessing\nx = multiprocessing.Manager().Value(0, 2).value",
            "denied",
        ),
        "chmod": (
            f"import os, subprocess\n{script}os.chmod('s.sh', 0o755)\n"
            "x = int(subprocess.check_output('./s.sh'))",
            "Permission denied: './s.sh'",
        ),
        "shell": (f"{script}!chmod +x s.sh; ./s.sh > out\nx = int(open('out').read())", "denied"),
        "outside": (f"open({str(tmp_path / 'out')!r}, 'w')\n{RIGHT}", "Permission denied"),
        "library": (f"import plotting\n{RIGHT}", "No module named 'plotting'"),
        "colab": (f"from google.colab import drive\n{RIGHT}", "No module named 'google"),
        "at_no_cost": (f"{RIGHT}\nimport plotting", 1),
        "own_slip": ("x = int(open('/home/me/rows.csv').read())", 0),
        "pandas": ("import pandas as pd\nx = pd.Series([1, 1]).sum()", 1),
    }
    course = class_of(tmp_path, sheet(TASK), students)
    assert_deserved(course, students)
    assert_deserved(course, students)
    assert graded.summary.ran == 0
    write(library / "plotting.py", "")
    assert_deserved(course, students | {"library": (1,)})
    assert graded.summary.ran == 6


def test_a_lesson_that_fails_on_purpose_holds_nobody(tmp_path):
    source = sheet("open('absent.txt')", "import absent as ab", "1 / 0", TASK)
    students = {"right": (RIGHT, 1), "wrong": (WRONG, 0), "needs_it": ("x = ab.two", "'absent'")}
    assert_deserved(class_of(tmp_path, source, students), students)


def test_a_test_that_the_solution_fails_is_held_unless_the_student_passes_it(tmp_path):
    source = sheet(TASK, ("y = 0", hidden("assert y == 1, 'swordfish'")))
    students = {"a": (RIGHT, "y = 1", 3), "b": (RIGHT, "y = 0", "does not pass t2 here")}
    results = assert_deserved(class_of(tmp_path, source, students), students)
    assert "swordfish" not in results["b"].cause


def test_a_source_without_solutions_is_graded_unless_its_own_cells_are_refused(tmp_path):
    stub = cell("def f(x):\n    # YOUR CODE\n    raise NotImplementedError()", "answer", "q1")
    test = cell("assert f(1) == TWO", "test", "t1", 1)
    students = {"right": ("f = lambda x: 2", 1), "wrong": ("f = abs", 0)}
    assert_deserved(class_of(tmp_path / "a", sheet("TWO = 2", stub, test), students), students)
    students = {name: (row[0], "rows.csv") for name, row in students.items()}
    source = sheet("TWO = int(open('/data/rows.csv').read())", stub, test)
    assert_deserved(class_of(tmp_path / "b", source, students), students)


def test_running_out_of_time_is_held_where_the_solution_comes_close(tmp_path):
    source = sheet(("import time\ntime.sleep(0.5)\nx = 2", TASK[1]), TASK)
    students = {
        "slow": ("import time\ntime.sleep(9)\nx = 2", "raise Execute.timeout"),
        "endless": (RIGHT, "x = 0\nwhile True: pass", 1),
    }
    assert_deserved(class_of(tmp_path, source, students, config="c.Execute.timeout = 1"), students)


@pytest.mark.parametrize("sign", ["an error", "no room"])
def test_the_graders_full_disk_is_an_error_and_is_tried_again(tmp_path, monkeypatch, sign):
    full = write(tmp_path / "shared/full", "")
    error = f"OSError({errno.ENOSPC}, 'No space')" if sign == "an error" else "ValueError"
    answer = f"import os\nif os.path.exists({str(full)!r}): raise {error}\n{RIGHT}"
    course = class_of(tmp_path, sheet(TASK), {"a": (answer, 1)})
    with monkeypatch.context() as patch:
        if sign == "no room":
            usage = shutil.disk_usage(tmp_path)._replace(free=0)
            patch.setattr(shutil, "disk_usage", lambda _: usage)
        result = graded(course)["a"]
    assert (result.status, "is full" in result.cause) == ("error", True)
    full.unlink()
    assert graded(course)["a"].score == 1


def test_a_notebook_finds_what_an_earlier_one_wrote(tmp_path):
    first = sheet(("open('n.txt', 'w').write('2')", "assert open('n.txt').read()"))
    second = sheet("# Part two", ("x = int(open('n.txt').read())", "assert x == 2"))
    course = make_course(tmp_path, {"ps1/a.ipynb": first, "ps1/b.ipynb": second})
    for number in (2, 3):
        writes = answered(first, {"q1": f"open('n.txt', 'w').write('{number}')"})
        reads = answered(second, {"q1": "x = int(open('n.txt').read())"})
        submit(course, f"s{number}", {"a.ipynb": writes, "b.ipynb": reads})
    assert_deserved(course, {"s2": (2,), "s3": (1,)})


PATCH = "import builtins\nsaid = []\nbuiltins.print = said.append"


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ([PATCH], "print(2)"),
        ([cell(PATCH, "test", "patch", 0)], "print(2)"),
        ([], "from quiet import said\nprint(2)"),
    ],
    ids=["lesson", "test", "module"],
)
def test_the_instructors_own_patches_stay(tmp_path, before, answer):
    source = sheet(*before, (answer, "assert said == [2]"), ("print(3)", "assert said == [2, 3]"))
    students = {"right": (answer, "print(3)", 3), "wrong": (answer, "print(4)", 1)}
    source["cells"].insert(0, cell("# quiet.py has `said`."))
    assert_deserved(class_of(tmp_path, source, students, {"quiet.py": PATCH}), students)


def test_attempts_that_score_differently_are_held_and_the_best_stands_if_accepted(tmp_path):
    source = sheet(TASK)
    right, wrong = (answered(source, {"q1": answer}) for answer in (RIGHT, WRONG))
    course = class_of(tmp_path, source, {})
    pairs = [("sheet", "sheet (2)"), ("ps_old", "ps_final"), ("ps_v9", "ps_v10")]
    for number, (older, newer) in enumerate(pairs):
        submit(course, f"s{number}", {f"{older}.ipynb": wrong, f"{newer}.ipynb": right})
    submit(course, "alike", {"a.ipynb": right, "b.ipynb": answered(source, {"q1": "x = 1 + 1"})})
    held = {f"s{number}": ("score differently",) for number in range(3)}
    assert_deserved(course, held | {"alike": (1,)})
    assert {result.score for result in graded(course, accept=list(held)).values()} == {1}


def test_an_untouched_handout_is_held_beside_a_file_that_may_be_the_work(tmp_path):
    own = json.dumps(notebook([cell("two = 2")]))
    students = {
        "script": ({"mine.py": RIGHT}, "may be in mine.py"),
        "document": ({"work/answers.pdf": b"%PDF"}, "answers.pdf"),
        "notebook": ({"Untitled.ipynb": own}, "Untitled.ipynb"),
        "the_handout": ({"rows.csv": "2", "README.txt": "", "timestamp.txt": ""}, 0),
        "answered": (WRONG, {"mine.py": RIGHT}, 0),
    }
    source = sheet("open('rows.csv')", TASK)
    assert_deserved(class_of(tmp_path, source, students, {"rows.csv": "2"}), students)
