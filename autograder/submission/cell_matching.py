"""Telling which of the instructor's cells each submitted cell is, by whatever is left of it."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from autograder import cell_text
from autograder.course.key import KeyCell, KeyNotebook
from autograder.notebooks import StudentCell

# Some tools renumber cells, so an id like these says where a cell is and not which it is.
_SERIAL_ID = re.compile(r"(cell[-_]?)?\d{0,4}")


@dataclass
class Matching:
    """`owner[p] = k` says that the submitted cell at position p is, or copies, key cell k."""

    key: list[KeyCell]
    cells: list[StudentCell]
    owner: dict[int, int]

    def unmatched_keys(self) -> list[int]:
        matched = set(self.owner.values())
        return [k for k in range(len(self.key)) if k not in matched]

    def unmatched_cells(self) -> list[int]:
        return [p for p, c in enumerate(self.cells) if p not in self.owner and c.source.strip()]

    def in_place(self) -> dict[int, int]:
        """The position of each key cell that has not moved: the weightiest run that is in order."""
        pairs = sorted(self.owner.items())
        if all(one[1] < other[1] for one, other in pairwise(pairs)):
            return {k: p for p, k in pairs}
        # best[k] is the best run ending in key cell k; of two equal ones, the later wins.
        best: dict[int, tuple[int, int, dict[int, int]]] = {}
        for p, k in pairs:
            before = (run for end, run in best.items() if end < k)
            weight, _, places = max(before, key=lambda run: run[:2], default=(0, 0, {}))
            weight += self._weight(p, k)
            if k not in best or weight >= best[k][0]:
                best[k] = (weight, p, places | {k: p})
        return max(best.values(), key=lambda run: run[:2])[2]

    def _weight(self, p: int, k: int) -> int:
        untouched = cell_text.same_text(self.cells[p].source, self.key[k].released)
        if self.key[k].is_answer:
            return 4 if untouched else 5
        return 3 if untouched else 2

    def gap(self, k: int, places: dict[int, int]) -> range:
        """The positions between the neighbours of key cell k that are in place."""
        start = max((p + 1 for other, p in places.items() if other < k), default=0)
        end = min((p for other, p in places.items() if other > k), default=len(self.cells))
        return range(start, end)


def identify(key: KeyNotebook, cells: list[StudentCell]) -> Matching:
    """From the surest evidence to the least sure."""
    labelled = {p: key.index[c.grade_id] for p, c in enumerate(cells) if c.grade_id in key.index}
    matching = Matching(key.cells, cells, labelled)
    for step in (_by_jupyter_id, _by_text, _by_defined_names, _by_likeness, _by_position):
        if matching.unmatched_keys():
            step(matching)
    return matching


def _by_jupyter_id(m: Matching) -> None:
    ids = {m.key[k].id: k for k in m.unmatched_keys() if not _SERIAL_ID.fullmatch(m.key[k].id)}
    m.owner |= {p: ids[c.id] for p, c in enumerate(m.cells) if p not in m.owner and c.id in ids}


def _by_text(m: Matching) -> None:
    keys, positions = defaultdict(list), defaultdict(list)
    for k in m.unmatched_keys():
        if not m.key[k].is_answer:  # stubs are all alike
            keys[" ".join(m.key[k].released.split())].append(k)
    for p in m.unmatched_cells():
        positions[" ".join(m.cells[p].source.split())].append(p)
    for text, alike in keys.items():
        if len(alike) == 1:
            m.owner |= dict.fromkeys(positions[text], alike[0])
        elif len(alike) == len(positions[text]):
            m.owner |= zip(positions[text], alike, strict=True)


def _by_defined_names(m: Matching) -> None:
    wanted = [k for k in m.unmatched_keys() if m.key[k].defines]
    if not wanted:
        return
    places = m.in_place()
    names = {p: cell_text.defined_names(m.cells[p].source) for p in m.unmatched_cells()}
    for k in wanted:
        gap = m.gap(k, places)
        ranks = {
            p: (m.cells[p].cell_type == "code", p in gap, len(shared), p)
            for p, defined in names.items()
            if p not in m.owner and (shared := defined & m.key[k].defines)
        }
        if ranks:
            m.owner[max(ranks, key=ranks.__getitem__)] = k


def _by_likeness(m: Matching) -> None:
    """An edited cell of the instructor's keeps at least half its lines."""
    wanted = [k for k in m.unmatched_keys() if not m.key[k].is_answer]
    texts = {p: cell_text.lines(m.cells[p].source) for p in m.unmatched_cells()} if wanted else {}
    for k in wanted:
        original = cell_text.lines(m.key[k].released)
        likeness = {
            p: len(text & original) / len(text | original)
            for p, text in texts.items()
            if p not in m.owner and m.cells[p].cell_type == m.key[k].cell_type
        }
        alike = [p for p, share in likeness.items() if share >= 0.5]
        if len(alike) == 1 and not any(
            other != k and cell_text.lines(m.key[other].released) == original for other in wanted
        ):
            m.owner[alike[0]] = k


def _by_position(m: Matching) -> None:
    """Answers are whatever stands between their neighbours, if that leaves no doubt."""
    places = m.in_place()
    gaps = defaultdict(list)
    for k in m.unmatched_keys():
        if m.key[k].is_answer:
            gaps[m.gap(k, places), m.key[k].cell_type].append(k)
    for (gap, cell_type), answers in gaps.items():
        standing = [
            p for p in m.unmatched_cells() if p in gap and m.cells[p].cell_type == cell_type
        ]
        if len(standing) == len(answers):
            m.owner |= zip(standing, answers, strict=True)
        elif standing and len(answers) == 1:
            # They all stay where they are, so the choice only says which one is shown.
            stub = m.key[answers[0]].released
            written = [p for p in standing if not cell_text.same_text(m.cells[p].source, stub)]
            m.owner[(written or standing)[-1]] = answers[0]
