"""Each kind of faulty submission gets what it deserves, in one class and with real kernels."""

import copy
import io
import json
import zipfile

import nbformat
import pytest
from support.courses import (
    RIGHT,
    answered,
    arithmetic,
    cell,
    find,
    make_course,
    notebook,
    position,
    submit,
    text,
    write,
)

from autograder.grading.pipeline import grade


def solved(**answers):
    return answered(arithmetic(), RIGHT | answers)


def before(grade_id, *cells, document=None):
    document = document or solved()
    at = position(document, grade_id)
    document["cells"][at:at] = cells
    return document


def without(document, *grade_ids):
    for grade_id in grade_ids:
        del document["cells"][position(document, grade_id)]
    return document


def stripped(document):
    for node in document["cells"]:
        node["metadata"] = {}
    return document | {"metadata": {}}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, json.dumps(content) if isinstance(content, dict) else content)
    return buffer.getvalue()


def other_sheet(intro="# Strings\nThis is the second sheet."):
    """Another assignment that reuses the cell ids."""
    return notebook(
        [
            text(intro, "locked", "intro"),
            text("## Shout\nWrite it in capitals.", "locked", "double-prompt"),
            cell("def shout(s):\n    return s.upper()", "answer", "double"),
            cell("assert shout('a') == 'A'", "test", "double-test", 1),
        ]
    )


def spanish():
    document = solved()
    for node in document["cells"]:
        if node["cell_type"] == "markdown":
            node["source"] = "Escribe la función que pide el enunciado de la tarea."
    return document


def copied(grade_id, source=None):
    node = copy.deepcopy(find(solved(), grade_id))
    return node | {"source": source or node["source"]}


def edited(grade_id, document=None, **changes):
    document = document or solved()
    find(document, grade_id).update(changes)
    return document


def moved(grade_id, to):
    return before(to, copied(grade_id), document=without(solved(), grade_id))


def version_3():
    return nbformat.writes(nbformat.from_dict(solved()), version=3)


WRONG_SHIFT = "def shift(x):\n    return 11"
STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"

GRADED = {
    "clean": (solved(), 7, ""),
    "blank": (answered(arithmetic(), {}), 0, ""),
    "passes_only_what_is_visible": (solved(shift=WRONG_SHIFT), 5, ""),
    "copy_then_right": (before("shift", copied("shift", WRONG_SHIFT)), 7, "copied"),
    "right_then_wrong_copy": (before("shift-test", copied("shift", WRONG_SHIFT)), 5, "copied"),
    "wrong_copy_after_the_test": (before("root-prompt", copied("shift", WRONG_SHIFT)), 7, "copied"),
    "test_copied": (before("double", copied("shift-test")), 7, "copied"),
    "second_attempt_with_its_test": (
        before("root", copied("shift"), copied("shift-test"), document=solved(shift=WRONG_SHIFT)),
        7,
        "copied",
    ),
    "cells_deleted": (without(solved(), "setup", "shift-test", "intro"), 7, "restored missing"),
    "test_emptied": (edited("shift-test", solved(shift=WRONG_SHIFT), source=""), 5, "replaced"),
    "setup_edited": (edited("setup", source="BASE = 3"), 7, "replaced"),
    "test_moved": (moved("root-test", "intro"), 7, "moved"),
    "answer_moved": (moved("root", "intro"), 7, "moved"),
    "test_retyped": (edited("root-test", cell_type="raw"), 7, "type"),
    "answer_retyped": (edited("root", cell_type="markdown"), 7, "type"),
    "answer_rewritten_in_a_new_cell": (
        without(before("root", cell("root = 9")), "root"),
        7,
        "without their metadata",
    ),
    "own_cell": (before("root", cell("nine = 9"), document=solved(root="root = nine")), 7, ""),
    "stripped": (stripped(solved(shift=WRONG_SHIFT)), 5, "without their metadata"),
    "stripped_and_no_tests": (
        stripped(without(solved(), "double-test", "shift-test", "root-test")),
        7,
        "restored missing",
    ),
    "renamed": ({"Copia de sheet (1).ipynb": solved()}, 7, "Copia de"),
    "renamed_by_a_browser": ({"sheet.ipynb.txt": solved()}, 7, "sheet.ipynb.txt"),
    "in_a_folder": (
        {"work/a.ipynb": solved(root="root = int(open('n.txt').read())"), "work/n.txt": "9"},
        7,
        "work/a.ipynb",
    ),
    "in_a_zip": (
        {"w.zip": zipped({"w/s.ipynb": solved(), "__MACOSX/w/._s.ipynb": "x", "../e.ipynb": ""})},
        7,
        "w.zip/w/s.ipynb",
    ),
    "blank_beside_solved": (
        {"sheet.ipynb": answered(arithmetic(), {}), "sheet (1).ipynb": solved()},
        7,
        "graded sheet (1).ipynb and not sheet.ipynb",
    ),
    "beside_another_assignment": (
        {"sheet.ipynb": other_sheet(), "b.ipynb": solved()},
        7,
        "b.ipynb",
    ),
    "bom": ({"sheet.ipynb": b"\xef\xbb\xbf" + json.dumps(solved()).encode()}, 7, "byte-order"),
    "old_format": ({"sheet.ipynb": version_3()}, 7, "old notebook format"),
    "unknown_kernel": (solved() | {"metadata": {"kernelspec": {"name": "mine"}}}, 7, "not mine"),
    "endless_loop": (solved(shift="def shift(x):\n    while True: pass"), 5, "ran out of time"),
    "endless_printing": (solved(shift="while True: print('x' * 99)"), 5, "ran out of time"),
    "ignores_interrupts": (solved(shift=STUBBORN), 5, "ran out of time"),
    "dies": (solved(shift="import os\nos._exit(1)"), 5, "crashed"),
    "out_of_memory": (solved(shift="x = bytearray(1 << 40)"), 5, ""),
    "asks_for_input": (solved(shift="input()"), 5, ""),
    "exits": (solved(shift="import sys\nsys.exit()"), 5, ""),
    "magics": (solved(root="out = !echo 9\n%time root = int(out[0])"), 7, ""),
    "disturbs_its_process": (
        solved(double=RIGHT["double"] + "\nimport os, sys\nos.chdir('/')\nsys.stdout = None"),
        7,
        "",
    ),
    "warns": (
        solved(shift="import warnings\ndef shift(x):\n    warnings.warn('hm')\n    return x + 10"),
        7,
        "",
    ),
    "silences_tracebacks": (
        solved(shift=WRONG_SHIFT + "\nget_ipython().showtraceback = lambda *a, **k: None"),
        5,
        "",
    ),
    "replaces_the_instructors_file": (
        {"sheet.ipynb": solved(root="root = int(open('data.txt').read())"), "data.txt": "1"},
        7,
        "",
    ),
    "shadows_modules": (
        {
            "sheet.ipynb": solved(root="import helper, colorsys, own\nroot = helper.N + own.N"),
            "helper/__init__.py": "N = 0",
            "colorsys.py": "raise SystemError",
            "own.py": "N = 1",
        },
        7,
        "colorsys.py: it would hide",
    ),
}
NOT_GRADED = {
    "another_assignment": (other_sheet(), "review", "is the assignment ps2"),
    "unknown_assignment": (notebook([cell("print('hi')")]), "review", "does not look like"),
    "other_language": (spanish(), "review", "Spanish edition"),
    "stripped_past_telling": (
        stripped(before("intro", cell("a = 1"), document=without(solved(), "root"))),
        "review",
        "unclear which cell",
    ),
    "blank_beside_damaged": (
        {"sheet.ipynb": answered(arithmetic(), {}), "mine.ipynb": json.dumps(solved())[:900]},
        "review",
        "mine.ipynb is cut short",
    ),
    "empty": ({"sheet.ipynb": ""}, "error", "is empty"),
    "truncated": ({"sheet.ipynb": json.dumps(solved())[:900]}, "error", "cut short"),
    "a_web_page": ({"sheet.ipynb": "<html></html>"}, "error", "not a notebook"),
    "a_pdf": ({"sheet.pdf": b"%PDF\xff"}, "error", "only sheet.pdf"),
    "broken_zip": ({"sheet.zip": b"PK"}, "error", "cannot be unzipped"),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    files = {
        "ps1/sheet.ipynb": arithmetic(),
        "ps1/data.txt": "9",
        "ps1/helper.py": "N = 8",
        "ps2/strings.ipynb": other_sheet(),
    }
    course = make_course(tmp_path_factory.mktemp("faults"), files, "c.Execute.timeout = 2")
    for student, (submission, *_) in (GRADED | NOT_GRADED).items():
        submit(course, student, submission)
    secret = write(course.source("ps1") / "unused.ipynb.bak", "9")
    submit(course, "reads_the_course", solved(root=f"root = int(open({str(secret)!r}).read())"))
    book = course.root / "gradebook.db"
    submit(course, "writes_the_gradebook", solved(root=f"open({str(book)!r}, 'r+b')\nroot = 9"))
    link = submit(course, "links_to_the_source", {"notes.txt": ""}) / "sheet.ipynb"
    link.symlink_to(course.source("ps1") / "sheet.ipynb")
    originals = {p: p.read_bytes() for p in (course.root / "submitted").rglob("*") if p.is_file()}
    results = {result.student: result for result in grade(course, "ps1", jobs=3).results}
    return course, results, originals


def test_every_fault_gets_what_it_deserves(graded, subtests):
    """One test, so that parallel workers do not each grade the class."""
    course, results, originals = graded
    for student, (_, score, repair) in GRADED.items():
        with subtests.test(student):
            result = results[student]
            assert (result.status, result.cause, result.score) == ("graded", "", score)
            assert repair in "\n".join(map(str, result.repairs))
    for student, (_, status, cause) in NOT_GRADED.items():
        with subtests.test(student):
            assert (results[student].status, results[student].score) == (status, None)
            assert cause in results[student].cause
    with subtests.test("confinement"):
        assert results["reads_the_course"].score == results["writes_the_gradebook"].score == 3
        assert results["links_to_the_source"].status == "error"
        assert "links are not followed" in results["links_to_the_source"].cause
    assert results["clean"].repairs == ()
    assert all(path.read_bytes() == content for path, content in originals.items())
    for student in results:
        path = course.autograded(student, "ps1") / "sheet.ipynb"
        assert path.stat().st_size < 3_000_000
        nbformat.validate(json.loads(path.read_bytes()))
