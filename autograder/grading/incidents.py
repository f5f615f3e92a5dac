"""What went wrong while a notebook ran, and whether the student is to blame."""

from autograder.grading.repair import Placed
from autograder.grading.storage import printable
from autograder.running import CellRun

STOPPED = {
    "timeout": "ran out of time",
    "died": "crashed Python",
    "memory": "ran out of memory",
    "disk": "wrote too much to disk",
    "processes": "started too many processes",
}
# Errors that come from the machine or the confinement, not from a demonstration of a bug.
ENVIRONMENTAL = (
    *("ModuleNotFoundError", "ImportError", "MemoryError"),
    *("OSError", "PermissionError", "FileNotFoundError", "URLError", "ConnectionError"),
)
MAX_NOTES = 10


def notes(cells: list[Placed], runs: list[CellRun]) -> list[str]:
    found = []
    for at, run in enumerate(runs):
        name, message = _error(run)
        if run.failure in STOPPED:
            found.append(f"{_name(cells, at)} {STOPPED[run.failure]}")
        elif name == "ModuleNotFoundError":
            found.append(f"{_name(cells, at)} needs a module that is not installed: {message}")
    return found[:MAX_NOTES]


def broken_setup(cells: list[Placed], runs: list[CellRun]) -> str:
    """A failure in the instructor's own code, which would give the whole class a false zero."""
    student_code_ran = False
    for at, (cell, run) in enumerate(zip(cells, runs, strict=True)):
        if cell.key is None or cell.key.is_answer or cell.source != cell.key.source:
            student_code_ran |= cell.cell_type == "code" and bool(cell.source.strip())
            continue
        name, message = _error(run)
        module = message.rpartition(" ")[2].strip("'").partition(".")[0]
        lacks_module = name == "ModuleNotFoundError" and module in cell.source
        if lacks_module or (not student_code_ran and name in ENVIRONMENTAL):
            return f"the assignment's own {_name(cells, at)} fails here with {name}: {message}"
        if not student_code_ran and run.failure in STOPPED:
            return f"the assignment's own {_name(cells, at)} {STOPPED[run.failure]}"
    return ""


def _error(run: CellRun) -> tuple[str, str]:
    for output in run.outputs if run.failure else ():
        if output["output_type"] == "error":
            return output["ename"], printable(output["evalue"][:200])
    return "", ""


def _name(cells: list[Placed], at: int) -> str:
    key = cells[at].key
    return f"cell {key.grade_id if key and key.grade_id else at + 1}"
