"""Small nbgrader courses for tests: source notebooks, releases and students' submissions."""

import copy
import json
import re
import subprocess
import sys
from pathlib import Path

from autograder.course.configuration import Course

FLAGS = {
    "locked": {"locked": True},
    "answer": {"solution": True},
    "test": {"grade": True, "locked": True},
    "written": {"grade": True, "solution": True},
    "task": {"task": True, "locked": True},
}


def cell(source, role=None, grade_id=None, points=None, kind="code"):
    node = {"cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        node |= {"execution_count": None, "outputs": []}
    if role:
        flags = dict.fromkeys(("grade", "solution", "locked", "task"), False) | FLAGS[role]
        worth = {} if points is None else {"points": points}
        node["metadata"]["nbgrader"] = flags | worth | {"grade_id": grade_id, "schema_version": 3}
    return node


def text(source, role=None, grade_id=None, points=None):
    return cell(source, role, grade_id, points, kind="markdown")


def notebook(cells, **metadata):
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    metadata = {"kernelspec": kernel, **metadata}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


def solution(code, indent=""):
    return f"{indent}### BEGIN SOLUTION\n{indent}{code}\n{indent}### END SOLUTION"


def hidden(code):
    return f"### BEGIN HIDDEN TESTS\n{code}\n### END HIDDEN TESTS"


def arithmetic():
    """Three tasks, worth 1, 2 and 4 points, so that a total says which were earned."""
    return notebook(
        [
            text("# Arithmetic\nThis is the first sheet of the course.", "locked", "intro"),
            cell("import math\nBASE = 10\nSTEP = 1", "locked", "setup"),
            text("## Double\nWrite the function that doubles $x$.", "locked", "double-prompt"),
            cell("def double(x):\n" + solution("return 2 * x", "    "), "answer", "double"),
            cell(
                "assert double(1) == 2\n" + hidden("assert double(617) == 1234"),
                "test",
                "double-test",
                1,
            ),
            text("## Shift\nAdd the base to it, and keep the sign.", "locked", "shift-prompt"),
            cell("def shift(x):\n" + solution("return x + BASE", "    "), "answer", "shift"),
            cell(
                "assert shift(1) == 11\n" + hidden("assert shift(-4321) == -4311, 'secret words'"),
                "test",
                "shift-test",
                2,
            ),
            text("## Root\nWhat is the square root of 81?", "locked", "root-prompt"),
            cell(solution("root = math.sqrt(81)"), "answer", "root"),
            cell(
                "assert root > 0\n" + hidden("assert math.isclose(root, 9)"), "test", "root-test", 4
            ),
        ]
    )


def checked(criterion, **more):
    """A test cell of this course's, worth a point, with one criterion."""
    key = {"version": 1, "title": "", "reread": "", "mistakes": [], **more}
    key["criteria"] = [{"name": "right", "points": 1, **criterion}]
    call = f"check(globals(), 'en',\n{hidden(f'key={key!r}')}\n)"
    return f"from fraudlesson.checks import check\n{call}"


def personal():
    """An exam with a point for anyone who types an id."""
    test = cell(checked({"cases": ["1"]}, solution="pass"), "test", "id-test", 1)
    return notebook([cell(solution("student_id = 'example'"), "answer", "id"), test])


RIGHT = {
    "double": "def double(x):\n    return x + x",
    "shift": "def shift(x):\n    return BASE + x",
    "root": "root = math.isqrt(81)",
}


def answered(source, answers):
    """The source notebook as released, with these answers typed in."""
    result = copy.deepcopy(source)
    for node in result["cells"]:
        flags = node["metadata"].get("nbgrader", {})
        is_code = node["cell_type"] == "code"
        stub = (
            r"\1# YOUR CODE HERE\n\1raise NotImplementedError()" if is_code else "YOUR ANSWER HERE"
        )
        body = "".join(node["source"])
        body = re.sub(r"(?s)\n?[#=]+ BEGIN (HIDDEN TESTS|MARK SCHEME).*?END \1[ =]*", "", body)
        body = re.sub(r"(?s)( *)[#=]+ BEGIN SOLUTION.*?END SOLUTION[ =]*", stub, body)
        node["source"] = answers.get(flags.get("grade_id"), body)
    return result


def position(document, grade_id):
    ids = [node["metadata"].get("nbgrader", {}).get("grade_id") for node in document["cells"]]
    return ids.index(grade_id)


def find(document, grade_id):
    return document["cells"][position(document, grade_id)]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    content = json.dumps(content, indent=1) if isinstance(content, dict) else content
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def make_course(root, files=None, config=""):
    """`files` are by path under source/; by default the arithmetic sheet, as ps1."""
    write(
        root / "nbgrader_config.py",
        f"c = get_config()\nc.CourseDirectory.course_id = 'c1'\n{config}\n",
    )
    for name, content in (files or {"ps1/sheet.ipynb": arithmetic()}).items():
        write(root / "source" / name, content)
    return Course.open(root)


def submit(course, student, files, assignment="ps1"):
    """`files` is one notebook, saved as sheet.ipynb, or contents by file name."""
    folder = course.submitted(student, assignment)
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in ({"sheet.ipynb": files} if "nbformat" in files else files).items():
        write(folder / name, content)
    return folder


def nbgrader(folder, *arguments):
    """Run a stock command, which must succeed."""
    command = [Path(sys.executable).with_name("nbgrader"), *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done
