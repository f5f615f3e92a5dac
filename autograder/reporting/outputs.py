"""Write the four outputs, over nothing but our own earlier ones."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from autograder.edition import Edition
from autograder.errors import UserError, is_disk_full
from autograder.grading.course import Course
from autograder.grading.results import StudentResult
from autograder.packing import write_zip
from autograder.platforms.ledger import Ledger, Note
from autograder.platforms.sheets import read_sheet
from autograder.reporting.feedback import feedback_files
from autograder.reporting.grades import grades_csv
from autograder.reporting.insights import Misconception, misconceptions
from autograder.reporting.report import report_html
from autograder.reporting.sheet import Filled, fill
from autograder.storage import digest_file, scratch

DIGESTS_KEPT = 400


@dataclass(frozen=True)
class Outputs:
    files: dict[str, Path]  # by role: sheet, feedback, grades, report
    spared: list[Path]  # the instructor's own files, which an output would have replaced
    notes: list[Note]


def write_outputs(
    course: Course, assignment: str, results: list[StudentResult], out: Path | None = None
) -> Outputs:
    """Into `out`, or else where they went last time, or else into results/ASSIGNMENT."""
    with course.lock():
        ledger = Ledger.load(course, assignment)
        folder = out.resolve() if out else course.root / (ledger.out or Path("results", assignment))
        inside = folder.is_relative_to(course.root)
        ledger.out = str(folder.relative_to(course.root) if inside else folder)
        edition = Edition.read(course.source(assignment), assignment)
        common = misconceptions(course, assignment, results)
        try:
            with scratch(folder / f".drafts-{assignment}") as drafts:
                names, notes = _draft(drafts, edition, ledger, results, common)
                places, spared = _places(folder, names, ledger)
                drafted = [digest_file(drafts / role) for role in names]
                ledger.written = list(dict.fromkeys(drafted + ledger.written))[:DIGESTS_KEPT]
                ledger.save(course, assignment)
                for role, place in places.items():
                    (drafts / role).replace(place)
        except OSError as error:
            remedy = "Free some space" if is_disk_full(error) else "Close it if it is open"
            raise UserError(
                f"The grades are recorded, but {error.filename2 or error.filename or folder} "
                f"cannot be written ({error.strerror}). {remedy}, or choose another --out."
            ) from error
    return Outputs(places, spared, notes)


def _draft(
    drafts: Path,
    edition: Edition,
    ledger: Ledger,
    results: list[StudentResult],
    common: list[Misconception],
) -> tuple[dict[str, str], list[Note]]:
    """Write each output under the name of its role, and return the names that they should get."""
    names, notes = {}, list(ledger.notes)
    if filled := _filled_sheet(edition, ledger, results):
        (drafts / "sheet").write_bytes(filled.data)
        is_taken = filled.name.casefold() == "grades.csv"
        names["sheet"] = f"{Path(filled.name).stem}-filled.csv" if is_taken else filled.name
        notes += filled.notes
    write_zip(drafts / "feedback", feedback_files(results, ledger.hand_ins))
    (drafts / "grades").write_bytes(grades_csv(results, edition.language))
    page = report_html(edition, results, common, notes)
    (drafts / "report").write_bytes(page.encode(errors="replace"))
    names |= {"feedback": "feedback.zip", "grades": "grades.csv", "report": "report.html"}
    return names, notes


def _filled_sheet(edition: Edition, ledger: Ledger, results: list[StudentResult]) -> Filled | None:
    if not ledger.column:
        return None
    by_id = {result.student: result for result in results}
    by_line = {line: by_id[who] for line, who in ledger.students_by_line.items() if who in by_id}
    sheet = read_sheet(ledger.sheet_name, ledger.sheet_data)
    return fill(sheet, ledger.column, edition.names[0], by_line)


def _places(
    folder: Path, names: dict[str, str], ledger: Ledger
) -> tuple[dict[str, Path], list[Path]]:
    """Where a name is taken by a file that is not as we left it, the output gets a number."""
    places: dict[str, Path] = {}
    spared = []
    for role, name in names.items():
        for n in count(1):
            path = folder / name if n == 1 else (folder / name).with_stem(f"{Path(name).stem}-{n}")
            if path.name.casefold() in (place.name.casefold() for place in places.values()):
                continue
            if not path.exists() or _is_ours(path, ledger):
                places[role] = path
                break
            spared.append(path)
    return places, spared


def _is_ours(path: Path, ledger: Ledger) -> bool:
    return path.is_file() and str(path) not in ledger.inputs and digest_file(path) in ledger.written
