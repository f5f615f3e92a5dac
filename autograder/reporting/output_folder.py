"""Write the four outputs, over nothing but our own earlier ones."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.errors import UserError, is_disk_full
from autograder.intake.ledger import Ledger, Note
from autograder.packing import write_zip
from autograder.reporting.feedback_zip import feedback_files
from autograder.reporting.filled_sheet import Filled, fill
from autograder.reporting.grades_csv import grades_csv
from autograder.reporting.report import report_html
from autograder.scoring.results import StudentResult
from autograder.storage import digest_file, load, save, scratch

DIGESTS_KEPT = 400
REMEMBERED = "outputs.json"


@dataclass(frozen=True)
class OutputFiles:
    files: dict[str, Path]  # by role: sheet, feedback, grades, report
    spared: list[Path]  # the instructor's own files, which an output would have replaced
    notes: list[Note]


@dataclass
class Remembered:
    out: str = ""  # relative to the course, where it is inside it
    written: list[str] = field(default_factory=list)  # digests of the outputs, as we left them


def write_outputs(
    course: Course, key: Key, ledger: Ledger, results: list[StudentResult], out: Path | None
) -> OutputFiles:
    """Into `out`, or else where they went last time, or else into results/ASSIGNMENT."""
    assignment = key.name
    last = load(course.state(assignment) / REMEMBERED, Remembered) or Remembered()
    folder = out.resolve() if out else course.root / (last.out or Path("results", assignment))
    last.out = str(
        folder.relative_to(course.root) if folder.is_relative_to(course.root) else folder
    )
    try:
        with scratch(folder / f".drafts-{assignment}") as drafts:
            names, notes = _draft(drafts, key, ledger, results)
            places, spared = _places(folder, names, ledger.inputs, last.written)
            drafted = [digest_file(drafts / role) for role in names]
            last.written = list(dict.fromkeys(drafted + last.written))[:DIGESTS_KEPT]
            save(course.state(assignment) / REMEMBERED, last)
            for role, place in places.items():
                (drafts / role).replace(place)
    except OSError as error:
        remedy = "Free some space" if is_disk_full(error) else "Close it if it is open"
        raise UserError(
            f"The grades are recorded, but {error.filename2 or error.filename or folder} "
            f"cannot be written ({error.strerror}). {remedy}, or choose another --out."
        ) from error
    return OutputFiles(places, spared, notes)


def _draft(
    drafts: Path, key: Key, ledger: Ledger, results: list[StudentResult]
) -> tuple[dict[str, str], list[Note]]:
    """Write each output under the name of its role, and return the names that they should get."""
    names, notes = {}, list(ledger.notes)
    if filled := _filled_sheet(key, ledger, results):
        (drafts / "sheet").write_bytes(filled.data)
        is_taken = filled.name.casefold() == "grades.csv"
        names["sheet"] = f"{Path(filled.name).stem}-filled.csv" if is_taken else filled.name
        notes += filled.notes
    write_zip(drafts / "feedback", feedback_files(results, ledger.hand_ins))
    (drafts / "grades").write_bytes(grades_csv(results, key.language))
    page = report_html(key, results, notes)
    (drafts / "report").write_bytes(page.encode(errors="replace"))
    names |= {"feedback": "feedback.zip", "grades": "grades.csv", "report": "report.html"}
    return names, notes


def _filled_sheet(key: Key, ledger: Ledger, results: list[StudentResult]) -> Filled | None:
    if not (ledger.column and ledger.sheet):
        return None
    by_id = {result.student: result for result in results}
    by_line = {line: by_id[who] for line, who in ledger.students_by_line.items() if who in by_id}
    return fill(ledger.sheet, ledger.column, key.name, by_line)


def _places(
    folder: Path, names: dict[str, str], inputs: list[str], written: list[str]
) -> tuple[dict[str, Path], list[Path]]:
    """Where a name is taken by a file that is not as we left it, the output gets a number."""
    places: dict[str, Path] = {}
    spared = []
    for role, name in names.items():
        for n in count(1):
            path = folder / name if n == 1 else (folder / name).with_stem(f"{Path(name).stem}-{n}")
            if path.name.casefold() in (place.name.casefold() for place in places.values()):
                continue
            is_ours = path.is_file() and str(path) not in inputs and digest_file(path) in written
            if is_ours or not path.exists():
                places[role] = path
                break
            spared.append(path)
    return places, spared
