"""The student id in a folder or file name that no platform wrote."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from autograder.roster.ids import bare_id

SHORTEST_ID = 3  # inside a longer name; "v2" and "hw_1" are nobody
# One digit only: a longer number in brackets may be what tells two namesakes apart.
COPY_MARK = re.compile(r"\(\d\)|^(copia de|copy of) | - (copia|copy)$")
EXTENSION = re.compile(r"\.(ipynb|zip|py|csv|txt|json|html|pdf|md|png|jpe?g|docx|xlsx)$")


@dataclass(frozen=True)
class IdFinder:
    students: Mapping[str, str]  # by each spelling of their id
    titles: Collection[str]  # of the assignment and its notebooks

    def own_part(self, name: str) -> str:
        """`Ana_01-accuracy (1).ipynb` without all that is not Ana's: `ana`."""
        text = COPY_MARK.sub("", _stem(name))
        for title in sorted(filter(None, self.titles), key=len, reverse=True):
            text = re.sub(rf"(?<![^\W_]){re.escape(title.casefold())}(?![^\W_])", " ", text)
        return text.strip(" _-.")

    def candidates(self, name: str) -> set[str]:
        own = self.own_part(name)
        for whole in (_stem(name), own):
            if student := self.students.get(bare_id(whole)):
                return {student}
        pieces = {*re.split(r"[\s_,()]+", own), *re.findall(r"[^\W_]+", own)}
        # A piece with only letters may be a first name that is also somebody else's user name.
        ids = (
            piece for piece in pieces if len(piece) >= SHORTEST_ID and re.search(r"[\d@]", piece)
        )
        return {student for piece in ids if (student := self.students.get(bare_id(piece)))}

    def student(self, name: str) -> str | None:
        found = self.candidates(name)
        return found.pop() if len(found) == 1 else None


def _stem(name: str) -> str:
    return EXTENSION.sub("", unicodedata.normalize("NFC", name).casefold())
