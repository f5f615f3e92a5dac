"""Making the answer key from source notebooks, with nbgrader's own passes."""

import contextlib
import copy
from collections import Counter
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from autograder import storage
from autograder.errors import UserError
from autograder.grading import judges, prose
from autograder.grading.course import Course, inside
from autograder.grading.key import Key, KeyCell, KeyNotebook, Role, Rules, Task
from autograder.grading.notebooks import Unreadable, read_notebook
from autograder.packing import files_under

_GRADED = ("test", "written", "task")

Solved = tuple[KeyNotebook, list[str]]


def course_key(course: Course, assignment: str) -> Key:
    """The key for an assignment, kept between runs because nbgrader is slow to import."""
    folder = course.source(assignment)
    kept = _key_file(course, assignment)
    solved = storage.load(kept, list[Solved])
    if solved is None:
        solved = _generate(course, folder)
        for older in kept.parent.glob("key-*.json"):
            older.unlink(missing_ok=True)
        storage.save(kept, solved)
    siblings = tuple(course.source(name) for name in course.assignments() if name != assignment)
    return Key(
        folder,
        [notebook for notebook, _ in solved],
        _rules(course, assignment),
        {notebook.name: solutions for notebook, solutions in solved},
        frozenset(name for name, _ in files_under(course.release(assignment))),
        siblings,
    )


def is_key_kept(course: Course, assignment: str) -> bool:
    return _key_file(course, assignment).exists()


def source_code(course: Course, assignment: str) -> list[str]:
    """The instructor's code, whose imports the runner can load before there is a key."""
    folder = course.source(assignment)
    texts = [path.read_text(errors="replace") for path in sorted(folder.glob("*.py"))]
    for path in _source_notebooks(course, folder):
        with contextlib.suppress(Unreadable):  # making the key will say what is wrong
            cells = read_notebook(path.read_bytes()).cells
            texts += [cell.source for cell in cells if cell.cell_type == "code"]
    return texts


def _key_file(course: Course, assignment: str) -> Path:
    folder = course.source(assignment)
    sections = ("GenerateAssignment.IncludeHeaderFooter", "IncludeHeaderFooter")
    inputs = [
        *_source_notebooks(course, folder),
        *course.config_files,
        *(course.root / course.option(part, "", *sections) for part in ("header", "footer")),
        *(place / "autotests.yml" for place in (folder, course.root)),
        *(Path(__file__).with_name(module) for module in ("source.py", "key.py", "prose.py")),
        Path(__file__).parents[1] / "starters.py",
    ]
    state = [(path.name, storage.digest_file(path)) for path in inputs if path.is_file()]
    return course.state(assignment) / f"key-{storage.digest(state)}.json"


def _source_notebooks(course: Course, folder: Path) -> list[Path]:
    ignore = [".*", *course.setting("ignore")]
    paths = sorted(folder.glob("*.ipynb"))
    return [path for path in paths if not any(fnmatch(path.name, glob) for glob in ignore)]


def _rules(course: Course, assignment: str) -> Rules:
    sections = ("Autograde.IgnorePattern", "IgnorePattern")
    ignores_stderr = course.option("enabled", False, *sections)
    return Rules(
        tuple(course.setting("ignore")),
        tuple(course.setting("include")),
        course.setting("max_file_size") * 1000,
        tuple(course.option("exclude_overwriting", {}, "Autograde").get(assignment, ())),
        course.option("pattern", "", *sections) if ignores_stderr else "",
    )


def _generate(course: Course, folder: Path) -> list[Solved]:
    paths = _source_notebooks(course, folder)
    if not paths:
        raise UserError(f"There is no notebook in {folder}.")
    notebooks = []
    for path in paths:
        try:
            with inside(course.root):
                notebooks.append(_key_notebook(path.stem, *_run_passes(course, path)))
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise UserError(f"Cannot make an assignment of {path}: {cause}") from error
    return notebooks


def _run_passes(course: Course, path: Path) -> tuple[Any, Any, Any]:
    """The notebook with its solutions, as nbgrader saves it for grading, and as it releases it."""
    import nbformat
    from nbgrader.converters import GenerateAssignment
    from nbgrader.coursedir import CourseDirectory
    from nbgrader.preprocessors import ClearSolutions, SaveCells
    from traitlets.utils.importstring import import_item

    converter = GenerateAssignment(CourseDirectory(config=course.config), config=course.config)
    notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if language.lower() != "python":
        raise ValueError(f"it is in {language}, and only Python can be graded")
    solved = saved = None
    resources = {"metadata": {"path": str(path.parent)}, "nbgrader": {}}
    for step in converter.preprocessors:
        step = import_item(step) if isinstance(step, str) else step
        if solved is None and issubclass(step, ClearSolutions | SaveCells):
            solved = copy.deepcopy(notebook)
        if issubclass(step, SaveCells):
            saved = copy.deepcopy(notebook)
        else:
            notebook, resources = step(parent=converter)(notebook, resources)
    if saved is None:
        raise ValueError("GenerateAssignment.preprocessors lacks SaveCells")
    return solved, saved, notebook


def _key_notebook(name: str, solved: Any, saved: Any, released: Any) -> Solved:
    released_text = {_grade_id(cell): cell.source for cell in released.cells if _grade_id(cell)}
    ours = saved.metadata.get("autograder", {})
    cells = [
        KeyCell(
            role := _role(cell),
            cell.cell_type,
            cell.source,
            released_text.get(_grade_id(cell), cell.source),
            cell.metadata,
            grade_id=_grade_id(cell),
            id=cell.get("id", ""),
            points=float(cell.metadata.nbgrader.points) if role in _GRADED else 0.0,
            gives_verdict=role == "test" and judges.recognises(cell.source),
            attachments=cell.get("attachments"),
        )
        for cell in saved.cells
    ]
    solutions = _solutions(cells, solved)
    cells = _with_defined_names(cells, solutions)
    text = "\n".join(cell.released for cell in cells if cell.cell_type == "markdown")
    language = ours.get("language") or prose.guess_language(text) or "en"
    metadata = {name: value for name, value in saved.metadata.items() if name != "widgets"}
    return KeyNotebook(name, cells, _tasks(cells), metadata, language), solutions


def _role(cell: Any) -> Role:
    flags = cell.metadata.get("nbgrader", {})
    if flags.get("task"):
        return "task"
    if flags.get("solution"):
        return "written" if flags.get("grade") else "answer"
    if flags.get("grade"):
        return "test"
    return "locked" if flags.get("locked") else "plain"


def _grade_id(cell: Any) -> str:
    return "" if _role(cell) == "plain" else str(cell.metadata.nbgrader.grade_id)


def _solutions(cells: list[KeyCell], solved: Any) -> list[str]:
    """A course may keep solutions in unlabelled cells too, which only their order tells apart."""
    labelled = {_grade_id(cell): cell.source for cell in solved.cells}
    plain = [cell.source for cell in solved.cells if not _grade_id(cell)]
    if len(plain) != sum(not cell.grade_id for cell in cells):
        plain = [cell.source for cell in cells if not cell.grade_id]
    texts = (labelled.get(cell.grade_id, "") if cell.grade_id else plain.pop(0) for cell in cells)
    return [
        cell.released if cell.is_fixed else text for cell, text in zip(cells, texts, strict=True)
    ]


def _with_defined_names(cells: list[KeyCell], solutions: list[str]) -> list[KeyCell]:
    names = [
        prose.defined_names(solution if cell.is_answer else cell.released)
        if cell.cell_type == "code"
        else frozenset()
        for cell, solution in zip(cells, solutions, strict=True)
    ]
    uses = Counter(name for defined in names for name in defined)
    return [
        replace(cell, defines=frozenset(name for name in defined if uses[name] == 1))
        if cell.is_answer
        else cell
        for cell, defined in zip(cells, names, strict=True)
    ]


def _tasks(cells: list[KeyCell]) -> list[Task]:
    """Each graded cell takes the answers since the last one, and the prose just before them."""
    tasks: list[Task] = []
    prompt, heading = "", ""
    answers: list[str] = []
    for at, cell in enumerate(cells):
        if cell.is_answer:
            answers.append(cell.grade_id)
        elif cell.cell_type == "markdown" and (not answers or cell.role == "task"):
            prompt, heading = cell.released, prose.last_heading(cell.released) or heading
        if cell.is_graded:
            tasks.append(Task(at, heading or cell.grade_id, prompt, tuple(answers)))
            prompt, heading, answers = "", "", []
    if tasks and answers:
        tasks[-1] = replace(tasks[-1], answers=(*tasks[-1].answers, *answers))
    return tasks
