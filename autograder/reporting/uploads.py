"""What may go to the platform now, and what the instructor should know before it does."""

from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.key import Key
from autograder.intake.ledger import ABSENCES, Ledger, Note
from autograder.intake.sheets import Sheet
from autograder.reporting.feedback_zip import address
from autograder.reporting.filled_sheet import Filled, fill
from autograder.reporting.moodle_guard import Offered, stamps
from autograder.roster.ids import kind_of
from autograder.scoring.results import StudentResult
from autograder.spelling import words


@dataclass(frozen=True)
class Uploads:
    sheet: Filled | None
    notes: list[Note]
    offered: Offered
    await_worksheet: bool = False  # Moodle would take the feedback, and skip a corrected grade


def prepare(key: Key, ledger: Ledger, results: list[StudentResult], offered: Offered) -> Uploads:
    notes = [note for note in ledger.notes if note.kind not in ABSENCES]
    notes += _about_feedback(ledger, results)
    if not (ledger.column and (sheet := ledger.sheet)):
        return Uploads(None, notes, offered)
    by_id = {result.student: result for result in results}
    by_line = {line: by_id[who] for line, who in ledger.students_by_line.items() if who in by_id}
    filled = fill(sheet, ledger.column, key.name, by_line)
    if sheet.platform != "moodle":
        return Uploads(filled, notes + filled.notes, offered)

    worksheet = offered.worksheet_of(sheet)
    overruled = {
        who: theirs
        for who, theirs in filled.replaced.items()
        if offered.is_overruled(worksheet, who, filled.grades[who], theirs)
    }
    by_line = {line: result for line, result in by_line.items() if result.student not in overruled}
    filled = fill(sheet, ledger.column, key.name, by_line, stamps(sheet, ledger))
    notes += [*filled.notes, *(Note("grade_overruled", *each) for each in overruled.items())]
    before = offered.grades.get(worksheet, {})
    taken_back = sorted((before.keys() & by_id.keys()) - filled.grades.keys() - overruled.keys())
    notes += [Note("grade_taken_back", who, before[who]) for who in taken_back]
    if corrected := [who for who, x in filled.grades.items() if before.get(who, x) != x]:
        notes += [Note("needs_worksheet", who) for who in corrected]
        return Uploads(None, notes, offered, await_worksheet=True)
    new = {who: grade for who, grade in filled.grades.items() if grade != filled.replaced[who]}
    return Uploads(filled, notes, Offered(offered.grades | {worksheet: before | new}, worksheet))


def _about_feedback(ledger: Ledger, results: list[StudentResult]) -> Iterator[Note]:
    sheet, labels = ledger.sheet, (x for work in ledger.hand_ins.values() for x in work.labels)
    if any(kind_of(x.key) == "anon" for x in labels) or (sheet and _hides_grades(sheet, ledger)):
        yield Note("feedback_shows_score", "feedback.zip")
    for result in results if ledger.groups and sheet and sheet.platform == "moodle" else ():
        if result.score is not None and not address(result, ledger):
            yield Note("feedback_by_hand", result.student)


def _hides_grades(sheet: Sheet, ledger: Ledger) -> bool:
    if sheet.platform == "moodle":  # blind marking leaves out the names
        states = {words(sheet.cell(row.line, "workflow")) for row in sheet.rows}
        return "name" not in sheet.columns or bool(states - {"", "released", "publicada"})
    index = ledger.column.index if ledger.column else None
    policies = {words(sheet.at(line, index)) for line in sheet.lines()[:2]}
    return bool(policies & {"manual posting", "muted", "publicacion manual"})
