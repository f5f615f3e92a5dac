"""Deciding which submitted file is which of the assignment's notebooks."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath

from autograder.grading import prose
from autograder.grading.collect import Found
from autograder.grading.key import Key, KeyNotebook
from autograder.grading.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.grading.repair import Repaired, repair
from autograder.wording import Phrase, all_of, phrase, spoken


@dataclass(frozen=True)
class Candidate:
    name: str
    repaired: Repaired
    mismatch: Phrase | None  # what it is instead of this notebook

    def is_called(self, notebook: str) -> bool:
        return PurePosixPath(self.name).name == f"{notebook}.ipynb"


@dataclass
class Choice:
    chosen: dict[str, Candidate] = field(default_factory=dict)  # by the key notebook's name
    rivals: dict[str, list[Candidate]] = field(default_factory=dict)  # other attempts at each
    repairs: list[Phrase] = field(default_factory=list)
    holds: list[Phrase] = field(default_factory=list)


def choose(key: Key, found: list[Found]) -> Choice:
    """Raises Unreadable when there is nothing to choose from."""
    readable = {file.name: file.notebook for file in found if file.notebook}
    problems = [_about(file.name, file.problem) for file in found if file.problem]
    if not readable:
        raise Unreadable(all_of(problems))
    candidates: dict[str, list[Candidate]] = {notebook.name: [] for notebook in key.notebooks}
    for name, notebook in readable.items():
        target = _closest(key, name, notebook)
        repaired = repair(target, notebook)
        candidates[target.name].append(
            Candidate(name, repaired, _mismatch(key, target, notebook, repaired))
        )
    choice = Choice()
    # A notebook with no points in it is reading: nobody is held on its account.
    needed = [notebook.name for notebook in key.notebooks if notebook.tasks] or list(candidates)
    for name, rivals in candidates.items():
        if name in needed or any(not rival.mismatch for rival in rivals):
            _pick(choice, name, rivals)
    if problems:
        # The file that cannot be read may be the one with the work in it.
        complete = all(
            name in choice.chosen
            and choice.chosen[name].is_called(name)
            and choice.chosen[name].repaired.answered
            for name in needed
        )
        (choice.repairs if complete else choice.holds).extend(problems)
    return choice


def _pick(choice: Choice, name: str, rivals: list[Candidate]) -> None:
    expected = f"{name}.ipynb"
    if not rivals:
        choice.holds.append(_about(expected, phrase("absent")))
        return

    def rank(rival: Candidate) -> tuple[object, ...]:
        numbers = [int(digits) for digits in re.findall(r"\((\d{1,9})\)", rival.name)]
        answered = rival.repaired.answered
        return not rival.mismatch, answered, rival.is_called(name), numbers, rival.name

    best, *others = sorted(rivals, key=rank, reverse=True)
    choice.chosen[name], choice.rivals[name] = best, others
    if best.mismatch:
        choice.holds.append(_about(best.name, best.mismatch))
    elif not others and best.name != expected:
        choice.repairs.append(phrase("graded_as", file=best.name, expected=expected))


def _about(file: str, what: Phrase) -> Phrase:
    return phrase("about", file=file, what=what)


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
            return phrase("other_assignment", theirs=name, ours=key.folder.name)
    if _share(our_prose, text) < 0.5:
        language = prose.guess_language(_foreign_prose(target, notebook))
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
    if wanted and _share(wanted, prose.defined_names(code)) >= 0.5:
        return False
    answers = {cell.grade_id for cell in target.cells if cell.is_answer}
    return any(cell.source.strip() and cell.grade_id not in answers for cell in notebook.cells)


def _lines(notebook: StudentNotebook) -> frozenset[str]:
    return prose.lines("\n".join(cell.source for cell in notebook.cells))


def _key_lines(target: KeyNotebook, cell_type: str = "") -> frozenset[str]:
    cells = (c for c in target.cells if not c.is_answer and cell_type in ("", c.cell_type))
    return prose.lines("\n".join(cell.released for cell in cells))


def _sibling_lines(folders: tuple[Path, ...]) -> list[tuple[str, frozenset[str]]]:
    paths = (path for folder in folders for path in sorted(folder.glob("*.ipynb")))
    return [(path.parent.name, _prose_of(path, path.stat().st_mtime_ns)) for path in paths]


@lru_cache(maxsize=256)
def _prose_of(path: Path, _modified: int) -> frozenset[str]:
    try:
        cells = read_notebook(path.read_bytes()).cells
    except Unreadable:
        return frozenset()
    return prose.lines("\n".join(cell.source for cell in cells if cell.cell_type == "markdown"))


def _share(wanted: frozenset[str], present: frozenset[str] | set[str], of_none: float = 1) -> float:
    return len(wanted & present) / len(wanted) if wanted else of_none
