import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from support.courses import RIGHT, answered, arithmetic, cell, personal, text, write
from support.inprocess import InProcessRunner
from support.platforms import work

from autograder.errors import UserError
from autograder.gradescope import run
from autograder.running import confinement, runner


@pytest.fixture
def unpack(autograder, course, tmp_path):
    def unpack(*options):
        autograder("gradescope", "ps1", *options)
        root = tmp_path / "container"
        zipfile.ZipFile(course.root / "gradescope/ps1-autograder.zip").extractall(root / "source")
        users = [{"email": "One@example.edu", "sid": "0071", "name": "Student 01"}]
        write(root / "submission_metadata.json", {"users": users})
        return root

    return unpack


def results(root):
    return json.loads((root / "results/results.json").read_text())


def in_process(root, submitted, monkeypatch):
    monkeypatch.setattr(run, "Runner", InProcessRunner)
    write(root / "submission/mine.ipynb", submitted)
    run.run(root)
    return results(root)


def test_the_scripts_grade_as_the_spec_says_and_keep_the_tests_hidden(unpack, course):
    root = unpack()
    archive = zipfile.ZipFile(course.root / "gradescope/ps1-autograder.zip")
    assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    assert b"fraudlesson" not in archive.read("requirements.txt")
    # The libraries that are installed here stand in for a download.
    packages = sysconfig.get_path("purelib", vars={"base": root / "venv"})
    write(Path(packages, "libraries.pth"), sysconfig.get_path("purelib"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "AUTOGRADER_ROOT": str(root), "PIP_NO_INDEX": "1", "PATH": path}
    subprocess.run(["bash", root / "source/setup.sh"], env=env, check=True, cwd=root)
    Path(shutil.copy(root / "source/run_autograder", root)).chmod(0o755)
    peek = f"root = 9 if open({str(root / 'source/assignment.json')!r}).read() else 0"
    write(root / "submission/mine.ipynb", answered(arithmetic(), RIGHT | {"root": peek}))
    subprocess.run([root / "run_autograder"], env=env, check=True, cwd=root)
    found = results(root)
    points = [(test["name"], test["score"], test["max_score"]) for test in found["tests"]]
    assert points == [("Double", 1, 1), ("Shift", 2, 2), ("Root", 0, 4)]
    assert found["score"] == 3
    assert {test["visibility"] for test in found["tests"]} == {"after_published"}


def test_an_unreadable_file_is_not_a_plain_zero(unpack, monkeypatch):
    found = in_process(unpack(), work()[:200], monkeypatch)
    assert found["output"].startswith("NOT GRADED") and "cut short" in found["output"]
    assert found["tests"][0]["visibility"] == "visible"


def test_written_answers_are_left_to_the_instructor(unpack, course, monkeypatch):
    source = arithmetic()
    source["cells"].append(text("Because.", "written", "why", 5))
    write(course.source("ps1") / "sheet.ipynb", source)
    found = in_process(unpack(), answered(source, RIGHT), monkeypatch)
    assert (found["score"], len(found["tests"])) == (7, 3)
    assert "5 more points by hand" in found["output"]


@pytest.mark.parametrize("options", [(), ("--allow-unconfined",)])
def test_without_confinement_it_grades_only_if_told_to(unpack, monkeypatch, options):
    def refuse():
        raise UserError("No Landlock.")

    for module in (confinement, runner):
        monkeypatch.setattr(module, "landlock_version", refuse)
    root = unpack(*options)
    write(root / "submission/mine.ipynb", work("root"))
    run.run(root)
    found = results(root)
    assert (found["score"], "NOT GRADED" in found["output"]) == (
        (4, False) if options else (0, True)
    )


@pytest.mark.parametrize(
    ("typed", "status"),
    [("71", "graded"), ("one", "graded"), ("one@example.edu", "graded"), ("0072", "review")],
)
def test_an_exam_id_must_be_the_submitters(unpack, course, monkeypatch, typed, status):
    write(course.source("ps1") / "sheet.ipynb", personal())
    found = in_process(
        unpack(), answered(personal(), {"id": f"student_id = {typed!r}"}), monkeypatch
    )
    assert found["extra_data"]["status"] == status
    assert found["score"] == 1 if status == "graded" else "HELD FOR REVIEW" in found["output"]


def in_container(root, *cells):
    """The right answers after these cells, graded as `run_autograder` does."""
    submitted = answered(arithmetic(), RIGHT)
    submitted["cells"][2:2] = map(cell, cells)
    write(root / "submission/mine.ipynb", submitted)
    command = [sys.executable, "-m", "autograder.gradescope", root]
    subprocess.run(command, env={**os.environ, "TMPDIR": str(root.parent)}, check=True)
    return results(root)


def is_no_grade(found, cause):
    [test] = found["tests"]
    shown = test["visibility"] == "visible" and test["name"] == "NOT GRADED"
    return shown and cause in test["output"]


def test_endless_loops_end_the_run_before_gradescope_does(unpack):
    loops = [f"while {count}: pass" for count in range(1, 30)]
    assert is_no_grade(in_container(unpack("--minutes", "0.1"), *loops), "0.1 minutes")


HOG = "import time\nheld = b'x' * 400_000_000\ntime.sleep(2)"
HOGS = "import os, time\nos.fork(), os.fork()\nheld = b'x' * 100_000_000\ntime.sleep(20)"


@pytest.mark.parametrize("hog", [HOG, HOGS], ids=["one process", "four"])
def test_the_memory_of_all_processes_ends_the_run(unpack, hog):
    assert is_no_grade(in_container(unpack(), hog), "384 MB")


def test_a_larger_container_is_used(unpack):
    assert in_container(unpack("--memory", "1536"), HOG)["score"] == 7


def test_a_grader_that_is_killed_leaves_a_result(unpack, monkeypatch):
    root = unpack("--memory", "100000")  # pytest's own counts here
    monkeypatch.setattr(run, "_mark", lambda *_: os.kill(os.getpid(), signal.SIGKILL))
    run.main(root)
    assert is_no_grade(results(root), "cut short")


@pytest.mark.parametrize(("answer", "status"), [("", "review"), (RIGHT["root"], "graded")])
def test_points_lost_with_a_killed_kernel_are_not_final(unpack, answer, status):
    root = unpack()
    submitted = answered(arithmetic(), RIGHT | {"root": answer})
    submitted["cells"].insert(2, cell("import os\nos._exit(137)"))
    write(root / "submission/mine.ipynb", submitted)
    run.run(root)
    assert results(root)["extra_data"]["status"] == status
