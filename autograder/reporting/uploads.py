"""What may go to the platform now, and what the instructor should know before it does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from autograder.course.key import Key
from autograder.intake.ledger import ABSENCES, Ledger, Note
from autograder.intake.sheets import Sheet
from autograder.reporting.feedback_zip import address
from autograder.reporting.filled_sheet import Filled, fill
from autograder.reporting.moodle_guard import Offers, participant, propose, stamps
from autograder.roster.ids import kind_of
from autograder.scoring.results import StudentResult
from autograder.spelling import words


@dataclass(frozen=True)
class Uploads:
    sheet: Filled | None
    notes: list[Note]
    offers: Offers
    await_worksheet: bool = False  # Moodle would take the feedback, and skip a corrected grade


def prepare(
    key: Key, ledger: Ledger, results: list[StudentResult], offers: Offers, not_uploaded: bool
) -> Uploads:
    notes = [note for note in ledger.notes if note.kind not in ABSENCES]
    notes += _about_feedback(ledger, results)
    if not (ledger.column and (sheet := ledger.sheet)):
        return Uploads(None, notes, offers)
    by_id = {result.student: result for result in results}
    by_line = {line: by_id[who] for line, who in ledger.students_by_line.items() if who in by_id}
    filled = fill(sheet, ledger.column, key.name, by_line)
    if sheet.platform != "moodle":
        return Uploads(filled, notes + filled.notes, offers)

    made, corrected, proposals = dict(offers), [], propose(sheet, filled.grades, offers)
    for row in (row for row in sheet.rows if row.line in by_line):
        student, proposal = by_line[row.line].student, proposals[row.line]
        grade = proposal.offer.grade
        if not_uploaded:
            proposal = replace(proposal, since=[])
        history = made[participant(row)] = [*proposal.before, *proposal.since]
        if not grade:
            notes += [Note("grade_taken_back", student, old) for old in proposal.pending[-1:]]
        elif set(proposal.pending) - {grade}:
            corrected.append(Note("needs_worksheet", student))
        elif proposal.is_overruled:
            notes.append(Note("grade_overruled", student, proposal.offer.over))
            del by_line[row.line]
        elif proposal.since[-1:] != [proposal.offer]:
            history.append(proposal.offer)
    if corrected:
        return Uploads(None, notes + corrected, offers, await_worksheet=True)
    filled = fill(sheet, ledger.column, key.name, by_line, stamps(sheet, ledger))
    return Uploads(filled, notes + filled.notes, made)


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
