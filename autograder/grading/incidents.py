"""What went wrong while a notebook ran, and whether the student is to blame."""

from autograder.grading.repair import Placed
from autograder.running import CellRun
from autograder.storage import printable
from autograder.wording import Phrase, phrase

# The failures that have a phrase of the same name.
STOPPED = ("timeout", "died", "memory", "disk", "processes")
# Errors that come from the machine or the confinement, not from a demonstration of a bug.
ENVIRONMENTAL = (
    *("ModuleNotFoundError", "ImportError", "MemoryError"),
    *("OSError", "PermissionError", "FileNotFoundError", "URLError", "ConnectionError"),
)
MAX_NOTES = 10


def notes(cells: list[Placed], runs: list[CellRun]) -> list[Phrase]:
    found = []
    for at, run in enumerate(runs):
        name, message = _error(run)
        if run.failure in STOPPED:
            found.append(phrase("incident", cell=_name(cells, at), what=phrase(run.failure)))
        elif name == "ModuleNotFoundError":
            what = phrase("lacks_module", error=message)
            found.append(phrase("incident", cell=_name(cells, at), what=what))
    return found[:MAX_NOTES]


def broken_setup(cells: list[Placed], runs: list[CellRun]) -> Phrase | None:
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
            return phrase("setup_fails", cell=_name(cells, at), error=f"{name}: {message}")
        if not student_code_ran and run.failure in STOPPED:
            return phrase("setup_stopped", cell=_name(cells, at), what=phrase(run.failure))
    return None


def _error(run: CellRun) -> tuple[str, str]:
    for output in run.outputs if run.failure else ():
        if output["output_type"] == "error":
            return output["ename"], printable(output["evalue"][:200])
    return "", ""


def _name(cells: list[Placed], at: int) -> str:
    key = cells[at].key
    return key.grade_id if key and key.grade_id else str(at + 1)
