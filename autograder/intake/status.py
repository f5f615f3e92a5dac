"""What the Status column of a Moodle worksheet says, in English or Spanish."""

import re
from dataclasses import dataclass
from typing import Literal

from autograder.intake.dates import duration
from autograder.intake.sheets import Sheet
from autograder.spelling import words

State = Literal["submitted", "draft", "withdrawn", "reopened"]

# All are spelled as `words` leaves them.
STATES: dict[State, str] = {
    "submitted": "submitted for grading|enviado para (calificar|calificacion)",
    "draft": "draft.*|borrador.*",
    "withdrawn": "no submission|sin entrega|no entregado",
    "reopened": "reopened|reabierto",
}
LATE = re.compile(r"\b(late|despues|tarde|(de |con )?retraso)\b")
# Remarks that are known not to mean "late". Moodle has already allowed for any extension.
HARMLESS = re.compile(
    "graded|follow up submission received|submission changes not allowed|not marked|in marking"
    "|marking completed|in review|ready for release|released|extension granted until .*"
    "|calificado|envio de seguimiento recibido|no se permiten cambios .*|no calificada"
    "|en proceso de calificacion|calificacion terminada|en revision|lista para publicar|publicada"
    "|(plazo ampliado|prorroga|ampliacion) .*"
)


@dataclass(frozen=True)
class Status:
    text: str = ""  # empty unless the sheet is Moodle's
    state: State | None = None
    is_late: bool = False
    seconds_late: float | None = None  # None unless there is work, and the text is understood

    @property
    def has_no_work(self) -> bool:
        return self.state in ("withdrawn", "reopened")


def status_of(sheet: Sheet, line: int) -> Status:
    text = sheet.cell(line, "status") if sheet.platform == "moodle" else ""
    first, *remarks = map(words, re.split(r"\s[-\u2013\u2014]\s", text))
    state = next((state for state, said in STATES.items() if re.fullmatch(said, first)), None)
    if Status(text, state).has_no_work:  # reopening after the due date reads as late
        return Status(text, state)
    if late := next(filter(LATE.search, (first, *remarks)), None):
        return Status(text, state, True, duration(LATE.sub("", late)))
    is_understood = state and all(map(HARMLESS.fullmatch, remarks))
    return Status(text, state, False, 0.0 if is_understood else None)
