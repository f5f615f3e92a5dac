"""Which of the assignment's notebooks a file is; or that it is another assignment or edition."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

from autograder import cell_text
from autograder.course.key import Key, KeyNotebook
from autograder.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.submission.repair import Repaired, repair
from autograder.wording import Phrase, phrase, spoken


@dataclass(frozen=True)
class Candidate:
    name: str
    notebook: str  # the one of the assignment that it is most like
    repaired: Repaired
    mismatch: Phrase | None  # what it is instead of this notebook

    def is_called(self, notebook: str) -> bool:
        return PurePosixPath(self.name).name == f"{notebook}.ipynb"


def as_candidate(key: Key, name: str, notebook: StudentNotebook) -> Candidate:
    target = _closest(key, name, notebook)
    repaired = repair(target, notebook)
    return Candidate(name, target.name, repaired, _mismatch(key, target, notebook, repaired))


def _closest(key: Key, name: str, notebook: StudentNotebook) -> KeyNotebook:
    if len(key.notebooks) == 1:
        return key.notebooks[0]
    labels, text = {cell.grade_id for cell in notebook.cells}, _lines(notebook)
    return max(
        key.notebooks,
        key=lambda target: (
            _share(frozenset(target.index), labels, 0) + _share(_key_lines(target), text, 0),
            PurePosixPath(name).stem == target.name,
        ),
    )


def _mismatch(
    key: Key, target: KeyNotebook, notebook: StudentNotebook, repaired: Repaired
) -> Phrase | None:
    """Cell ids prove little: both editions share them, and many courses reuse q1, q2..."""
    ours = target.ours
    if ours and notebook.assignment and notebook.assignment != ours.get("assignment"):
        return phrase(
            "other_assignment", theirs=notebook.assignment, ours=ours.get("assignment", "")
        )
    if ours and notebook.language and notebook.language != target.language:
        return _other_edition(notebook.language, target)
    if repaired.intact:
        return None
    text, expected = _lines(notebook), _key_lines(target)
    our_prose = _key_lines(target, "markdown")
    for name, other in _sibling_lines(key.siblings):
        theirs, mine = len(text & (other - our_prose)), len(text & (our_prose - other))
        if theirs > mine and _share(other, text) >= 0.5:
            return phrase("other_assignment", theirs=name, ours=key.name)
    if _share(our_prose, text) < 0.5:
        language = cell_text.guess_language(_foreign_prose(target, notebook))
        if language and language != target.language and _share(expected, text) < 0.9:
            return _other_edition(language, target)
    foreign = _share(expected, text) < 0.2 and _rewritten(target, notebook)
    return phrase("unrecognised") if foreign or not repaired.recognised else None


def _other_edition(language: str, target: KeyNotebook) -> Phrase:
    theirs, ours = (
        phrase(f"language_{code}") if code == spoken(code) else code
        for code in (language, target.language)
    )
    return phrase("other_edition", theirs=theirs, ours=ours)


def _foreign_prose(target: KeyNotebook, notebook: StudentNotebook) -> str:
    """The prose that is not the student's to write, as far as labels tell."""
    fixed = {cell.grade_id for cell in target.cells if cell.is_fixed}
    answers = {cell.grade_id for cell in target.cells if cell.is_answer}
    cells = [c for c in notebook.cells if c.cell_type == "markdown" and c.grade_id not in answers]
    if any(cell.grade_id for cell in notebook.cells) and all(
        cell.grade_id for cell in target.cells if cell.cell_type == "markdown"
    ):
        cells = [cell for cell in cells if cell.grade_id in fixed]
    return "\n".join(cell.source for cell in cells)


def _rewritten(target: KeyNotebook, notebook: StudentNotebook) -> bool:
    """Whether the answers are to other questions, which deleting the questions would not cause."""
    wanted = frozenset().union(*(cell.defines for cell in target.cells))
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    if wanted and _share(wanted, cell_text.defined_names(code)) >= 0.5:
        return False
    answers = {cell.grade_id for cell in target.cells if cell.is_answer}
    return any(cell.source.strip() and cell.grade_id not in answers for cell in notebook.cells)


def _lines(notebook: StudentNotebook) -> frozenset[str]:
    return cell_text.lines("\n".join(cell.source for cell in notebook.cells))


def _key_lines(target: KeyNotebook, cell_type: str = "") -> frozenset[str]:
    cells = (c for c in target.cells if not c.is_answer and cell_type in ("", c.cell_type))
    return cell_text.lines("\n".join(cell.released for cell in cells))


def _sibling_lines(folders: tuple[Path, ...]) -> list[tuple[str, frozenset[str]]]:
    paths = (path for folder in folders for path in sorted(folder.glob("*.ipynb")))
    return [(path.parent.name, _prose_of(path, path.stat().st_mtime_ns)) for path in paths]


@lru_cache(maxsize=256)
def _prose_of(path: Path, _modified: int) -> frozenset[str]:
    try:
        cells = read_notebook(path.read_bytes()).cells
    except Unreadable:
        return frozenset()
    return cell_text.lines("\n".join(cell.source for cell in cells if cell.cell_type == "markdown"))


def _share(wanted: frozenset[str], present: frozenset[str] | set[str], of_none: float = 1) -> float:
    return len(wanted & present) / len(wanted) if wanted else of_none
