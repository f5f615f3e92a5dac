"""How version-1.tar.xz was made, with an installation of commit cf411d0. It is never remade.

    PYTHONPATH=tests OLD_ENVIRONMENT/bin/python tests/stored/make_version_1.py

The students are simulated.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbgrader.api import Gradebook
from support.courses import RIGHT, answered, arithmetic, cell, find, hidden, write

from autograder import storage
from autograder.authoring.submissions import answers, fill
from autograder.demo import moodle
from fraudlesson.course import course_folder
from fraudlesson.tutor.progress import Progress

UNIT, EXAM, PLAIN = "01-accuracy-en", "exam-en", "ps1"


def run(program, *arguments):
    subprocess.run([Path(sys.executable).with_name(program), *arguments], check=True)


def work(assignment, wrong=(), **typed):
    release = json.loads(Path("release", assignment, f"{assignment}.ipynb").read_bytes())
    tasks = answers(assignment)
    sources = {task: each.right[0] for task, each in tasks.items()}
    sources |= {task: next(iter(tasks[task].mistakes.values())) for task in wrong}
    return {f"{assignment}.ipynb": json.dumps(fill(release, sources | typed)).encode()}


def grade_download(assignment, files, late=()):
    download, sheet = (Path("..", "downloads", assignment + end) for end in (".zip", ".csv"))
    moodle.write_download(download, files, "en")
    moodle.write_worksheet(sheet, files, late, "en")
    options = ("--from", download, "--sheet", sheet, "--timezone", "UTC")
    run("autograder", "grade", assignment, *options)


def mark(assignment, student, cell_id, score, extra=None, comment=None):
    """As Formgrader does."""
    notebook = "sheet" if assignment == PLAIN else assignment
    with Gradebook("sqlite:///gradebook.db", "course") as book:
        grade = book.find_grade(cell_id, notebook, assignment, student)
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = score, extra, False
        if comment:
            answer = cell_id.removesuffix("-test")
            book.find_comment(answer, notebook, assignment, student).manual_comment = comment
        book.db.commit()


def teach_unit():
    run("nbgrader", "db", "assignment", "add", UNIT, "--duedate", "2026-10-16 23:59 UTC")
    spanish = (course_folder() / "source/01-accuracy-es/01-accuracy-es.ipynb").read_bytes()
    blank = {task: each.blank for task, each in answers(UNIT).items()}
    files = {
        1: work(UNIT),
        2: work(UNIT, wrong=["accuracy", "split_rows", "vendor_question"]),
        3: work(UNIT, **blank),
        4: {"01-accuracy-es.ipynb": spanish},
        5: {name: data[:5000] for name, data in work(UNIT).items()},
        6: {},
        7: work(UNIT, wrong=["shuffle"]),
        8: {"01-accuracy-es.ipynb": spanish},
        9: work(UNIT, wrong=["accuracy"]),
    }
    grade_download(UNIT, files, late=[7])
    mark(UNIT, "s07", "shuffle-test", 0.5, extra=0.25, comment="Nearly: j may equal i.")
    mark(UNIT, "s09", "accuracy-test", 1.5)
    grade_download(UNIT, files | {9: work(UNIT)}, late=[7])
    run("autograder", "grade", UNIT, "--accept", "s08")


def teach_exam():
    def sat(student_id, wrong=()):
        typed = {"identity": f'student_id = "{student_id}"', "recommendation": "Lower it."}
        return work(EXAM, wrong, **typed)

    mistakes = ["euros_lost", "chosen_threshold"]
    files = {1: sat("s01"), 2: sat("s02"), 3: sat("s01"), 4: sat("s01"), 5: sat("s05", mistakes)}
    grade_download(EXAM, files)
    for student in ("s01", "s03", "s04", "s05"):
        mark(EXAM, student, "recommendation", 3, comment="Say what it would cost.")
    run("autograder", "grade", EXAM, "--accept", "s04")


def plain_source():
    """The last test needs a library that no machine has."""
    source = arithmetic()
    source["cells"].insert(2, cell("import a_missing_library", "locked", "library"))
    test = "assert root > 0\n" + hidden("assert a_missing_library.is_close(root, 9)")
    find(source, "root-test")["source"] = test
    return source


def teach_plain():
    for student in ("s01", "s02", "s03"):
        write(Path("submitted", student, PLAIN, "sheet.ipynb"), answered(plain_source(), RIGHT))
    run("autograder", "grade", PLAIN)
    for task, points in {"double-test": 1, "shift-test": 2, "root-test": 3.5}.items():
        mark(PLAIN, "s03", task, points)
    run("autograder", "grade", PLAIN, "--accept", "s02")


def teach():
    for folder in Path("source").iterdir():
        if folder.name not in (UNIT, EXAM):
            shutil.rmtree(folder)
    write(Path("source", PLAIN, "sheet.ipynb"), plain_source())
    for assignment in (UNIT, EXAM, PLAIN):
        run("autograder", "handout", assignment)
    teach_unit()
    teach_exam()
    teach_plain()
    run("nbgrader", "export", "--to", "../exported.csv")


def study(folder):
    """A learner solves two tasks of the first unit and takes a hint on a third."""
    for path in [*folder.glob("*.ipynb"), *folder.glob(".tutor/*.json")]:
        if path.stem != "01-accuracy":
            path.unlink()
    path = folder / "01-accuracy.ipynb"
    notebook = nbformat.read(path, 4)
    for node in notebook.cells:
        if node.id in ("next_state", "accuracy"):
            node.source = answers(UNIT)[node.id].right[0]
    nbformat.write(notebook, path)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    Progress(folder, path.stem).note("shuffle", "hint-1")


def pack(root, archive):
    """The paths of the machine are the one thing that is changed."""
    with tarfile.open(archive, "w:xz") as packed:
        for path in sorted(root.rglob("*"), key=lambda path: (path.name, path)):
            if path.suffix in (".json", ".ipynb", ".html"):
                data = path.read_bytes().replace(bytes(root), b"")
                path.write_bytes(data.replace(os.fsencode(sys.prefix), b"/environment"))
            packed.add(path, path.relative_to(root), recursive=False)


if __name__ == "__main__":
    assert storage.VERSION == 1
    archive = Path(__file__).resolve().with_name("version-1.tar.xz")
    os.environ.pop("PYTHONPATH")
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        run("fraudlesson", "study", "learner", "--copy-only")
        study(Path("learner", "en").resolve())
        run("autograder", "init", "course", "--lang", "en")
        os.chdir("course")
        teach()
        pack(Path(scratch), archive)
