"""Grading a small class with real kernels, and checking what each member deserves."""

import json

from support.courses import answered, cell, make_course, notebook, solution, submit

from autograder.course.configuration import Course
from autograder.grading.pipeline import grade


def sheet(*parts):
    """Strings are read-only cells. A pair is a solution and its test: q1, q2... for 1, 2, 4..."""
    cells, tasks = [], 0
    for at, part in enumerate(parts):
        if isinstance(part, tuple):
            tasks += 1
            cells.append(cell(solution(part[0]), "answer", f"q{tasks}"))
            cells.append(cell(part[1], "test", f"t{tasks}", 2 ** (tasks - 1)))
        else:
            cells.append(cell(part, "locked", f"cell{at}") if isinstance(part, str) else part)
    return notebook(cells)


def graded(course, assignment="ps1", **options):
    """The results by student, with the configuration as it is now."""
    graded.summary = grade(Course.open(course.root), assignment, **options)
    return {result.student: result for result in graded.summary.results}


def class_of(folder, source, students, files=None, config=""):
    """`students` has each one's answers in order, and then what they deserve."""
    files = {f"ps1/{name}": file for name, file in (files or {}).items()}
    course = make_course(folder / "course", {"ps1/sheet.ipynb": source, **files}, config)
    for student, (*answers, _) in students.items():
        own = answers.pop() if answers and isinstance(answers[-1], dict) else {}
        work = answered(source, {f"q{n}": answer for n, answer in enumerate(answers, 1)})
        submit(course, student, {"sheet.ipynb": work, **own})
    return course


def outcome(result, deserved):
    """A final score, or `deserved` itself if that is a part of the cause of a hold."""
    if result.status == "graded":
        return result.score
    return deserved if isinstance(deserved, str) and deserved in result.cause else result.cause


def assert_deserved(course, students):
    results = graded(course)
    deserved = {student: row[-1] for student, row in students.items()}
    got = {name: outcome(results[name], each) for name, each in deserved.items()}
    assert got == deserved, {name: got[name] for name in got if got[name] != deserved[name]}
    return results


def everything_shown(course, student, assignment="ps1"):
    """The feedback, and the outputs of the student's own cells."""
    pages = [path.read_text() for path in course.feedback(student, assignment).glob("*.html")]
    for path in course.autograded(student, assignment).glob("*.ipynb"):
        cells = json.loads(path.read_bytes())["cells"]
        own = [c for c in cells if not c["metadata"].get("nbgrader", {}).get("grade")]
        pages += [json.dumps(each.get("outputs", [])) for each in own]
    return "\n".join(pages)
