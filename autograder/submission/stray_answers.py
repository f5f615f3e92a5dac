"""Finding a written answer that was typed anywhere but in its cell.

Text that could be the answer counts as it: a person will read it, whereas a 0 is final.
"""

import keyword
import re
from collections import Counter
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import takewhile

from autograder import cell_text
from autograder.course.key import KeyCell
from autograder.notebooks import StudentCell
from autograder.submission.cell_matching import Matching

SENTENCE = 100  # characters of prose that count, however much code is around them

_WORD = re.compile(r"[^\W_]+")
_NAME = rf"\b(?!(?:{'|'.join(keyword.kwlist)})\b)\w+"
_NOT_PYTHON = re.compile(rf"{_NAME} {_NAME}")
_CLAUSE = re.compile(r"\w[\w ,.;:'’%€$?!-]*")
_MAGIC = re.compile(r"^[ \t]*[%!].*", re.MULTILINE)
_COMMENT_MARK = re.compile(r"^#+ ?", re.MULTILINE)


@dataclass(frozen=True)
class Stray:
    cell: StudentCell  # with only what the student wrote in it
    place: str  # a code of phrases.toml


def is_untouched(text: str, answer: KeyCell) -> bool:
    return not text.strip() or cell_text.same_text(text, answer.released)


def question_of(key: list[KeyCell], k: int) -> int | None:
    """Where the question for cell k starts: the last heading since the task before, or prose."""
    since = takewhile(lambda at: not _is_of_a_task(key[at]), reversed(range(k)))
    texts = [at for at in since if key[at].cell_type == "markdown"]
    headings = [at for at in texts if cell_text.last_heading(key[at].released)]
    return next(iter(headings or texts), None)


def find_strays(m: Matching, places: dict[int, int], k: int) -> list[Stray]:
    """What could answer key cell k: the student's text in its task, or else after the last one."""
    question = question_of(m.key, k)
    start = _last_task_cell(m.key, k) if question is None else question
    size = len(m.key)
    later = (at for at in range(k + 1, size) if m.key[at].is_answer or m.key[at].role == "task")
    task = range(start, next((question_of(m.key, at) or at for at in later), size))
    last = _last_task_cell(m.key, size)
    # What follows a written answer is more of it, unless it also ends the notebook.
    ending = range(last if m.key[last].role == "test" else size - 1, size)
    nearby = _within(m, places, k, task, "answer_nearby")
    if m.key[-1].role == "task":  # it is answered in whatever cells follow it
        return nearby
    return nearby or _within(m, places, k, ending, "answer_at_end")


def as_markdown(strays: list[Stray], answer: KeyCell) -> StudentCell:
    """One cell with all their text and pictures."""
    # A stub of several lines has the question in it.
    texts = (
        [answer.released] if answer.cell_type != "code" and "\n" in answer.released.strip() else []
    )
    attachments: dict[str, dict[str, str]] = {}
    for number, stray in enumerate(strays):
        text = stray.cell.source
        if stray.cell.cell_type == "code":
            is_code = answer.cell_type == "code"
            text = f"````python\n{text}\n````" if is_code else _COMMENT_MARK.sub("", text)
        for name, picture in stray.cell.attachments.items():
            # Jupyter calls every pasted picture image.png.
            unique = f"{number}-{name}" if name in attachments else name
            text = text.replace(f"attachment:{name}", f"attachment:{unique}")
            attachments[unique] = picture
        texts.append(text)
    return StudentCell("markdown", "\n\n".join(texts), attachments=attachments)


def _is_of_a_task(cell: KeyCell) -> bool:
    return cell.is_answer or cell.is_graded


def _last_task_cell(key: list[KeyCell], before: int) -> int:
    return max((at for at in range(before) if _is_of_a_task(key[at])), default=-1)


def _within(m: Matching, places: dict[int, int], k: int, span: range, place: str) -> list[Stray]:
    """What was added to these key cells or after any of them, and to copies of the answer."""
    answer = m.key[k]
    between = range(m.gap(span.start + 1, places).start, m.gap(span.stop - 1, places).stop)
    # A cell that was changed beyond recognition passes for one of the student's own.
    lost = "\n".join(m.key[at].released for at in m.unmatched_keys() if at in span)
    strays = []
    owner_above = None  # the answer's cell may have been moved, with their text under it
    for p, cell in enumerate(m.cells):
        owner = m.owner.get(p)
        owner_above = owner_above if owner is None else owner
        if owner == k or (owner is None and (p in between or owner_above == k)):
            strays.append(Stray(_added(cell, lost), place))
        elif owner is not None and owner in span and not _is_of_a_task(m.key[owner]):
            ours = m.key[owner].attachments or {}
            pictures = {name: x for name, x in cell.attachments.items() if name not in ours}
            added = _added(replace(cell, attachments=pictures), m.key[owner].released)
            strays.append(Stray(added, "answer_in_given_cell"))
    return [stray for stray in strays if _could_answer(stray.cell, answer)]


def _added(cell: StudentCell, given: str) -> StudentCell:
    """The cell without the instructor's text, even if that was corrected after the handout."""
    if cell_text.same_text(cell.source, given):
        return replace(cell, source="")
    unseen = Counter(filter(None, map(str.strip, given.splitlines())))
    new = []
    for line in cell.source.splitlines():
        if unseen[line.strip()]:
            unseen[line.strip()] -= 1
        else:
            new.append(line)
    changed = list(+unseen)
    return replace(cell, source="\n".join(_new_part(line, changed) for line in new).strip())


def _new_part(line: str, changed: list[str]) -> str:
    for given in changed:
        if line.startswith(given):
            return line.removeprefix(given).strip()
    alike = get_close_matches(line, changed, n=1, cutoff=0.8)
    is_reworded = alike and len(_WORD.findall(line)) <= len(_WORD.findall(alike[0]))
    return "" if is_reworded else line


def _could_answer(cell: StudentCell, answer: KeyCell) -> bool:
    is_scratch = cell.cell_type == "code" != answer.cell_type and not _is_prose(cell.source)
    return not (is_scratch or is_untouched(cell.source, answer))


def _is_prose(code: str) -> bool:
    """Whether a code cell is mostly words: bare, in comments or in strings."""
    clauses = _CLAUSE.findall(_MAGIC.sub("", code))
    length = sum(len(clause) for clause in clauses if _NOT_PYTHON.search(clause))
    return length > min(len(code.strip()) / 2, SENTENCE)
