"""Grading a whole class: run what changed, then bring the gradebook and feedback into line."""

import contextlib
import json
import os
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import cache, cached_property

from autograder.errors import UserError
from autograder.grading import fingerprints, gradebook, records, tables
from autograder.grading.autograded import receipts, write_autograded
from autograder.grading.control import Control, run_control
from autograder.grading.course import Course
from autograder.grading.feedback import write_feedback
from autograder.grading.gradebook import Book, Entry, read_book
from autograder.grading.key import Key
from autograder.grading.marking import mark, unmarked
from autograder.grading.records import Acceptance, Record
from autograder.grading.results import standings
from autograder.grading.source import is_key_kept, source_code
from autograder.grading.standing import Standing, StudentResult
from autograder.grading.sync import sync
from autograder.running import Limits, Runner, RunnerFault
from autograder.storage import digest, printable
from autograder.wording import Phrase, phrase


@dataclass(frozen=True)
class Change:
    student: str
    before: float
    after: float | None  # None when the student no longer has a score


@dataclass(frozen=True)
class Summary:
    assignment: str
    results: list[StudentResult]
    changed: list[Change]
    ran: int
    skipped: int
    holds: dict[str, tuple[Phrase, list[str]]]  # each cause and its students, by its label


def grade(
    course: Course,
    assignment: str,
    students: Collection[str] | None = None,
    jobs: int | None = None,
    confined: bool = True,
    force: bool = False,
    on_progress: Callable[[int, int], None] | None = None,
    accept: Collection[str] = (),
    accept_causes: Collection[str] = (),
) -> Summary:
    """Grade what changed. `on_progress` gets how many are done and how many there are to do.

    The submissions of the students in `accept` stand as scored, whatever held them for review.
    `accept_causes` are labels of causes that are to hold nobody who is held by them now.
    """
    assignment = course.assignment(assignment)
    jobs = jobs or _cores()
    limits = course_limits(course)
    with course.lock(), contextlib.ExitStack() as stack:
        chosen = _chosen(course, assignment, students, accept)

        @cache
        def runner() -> Runner:
            return stack.enter_context(runner_for(course, assignment, jobs, confined))

        if chosen and not is_key_kept(course, assignment):
            runner()  # it warms up while nbgrader is imported
        key = sync(course, assignment)
        submissions = fingerprints.of_submissions(course, assignment)
        setup = fingerprints.of_setup(key, limits, confined, course.shared_folders)
        digests = submissions, fingerprints.of_key(key), setup
        batch = Batch(course, assignment, key, *digests, runner)
        due = [student for student in chosen if force or batch.is_due(student)]
        before = batch.book()
        if due:
            for done in batch.run(due, jobs, before):
                if on_progress:
                    on_progress(done, len(due))
        stack.close()
        if accept or accept_causes:
            batch.accept(accept, accept_causes)
        everyone = batch.post()
        write_feedback(course, assignment, key, everyone)
    results = [standing.result for standing in everyone]
    counts = len(due), len(chosen) - len(due)
    return Summary(assignment, results, _changes(before, everyone), *counts, _holds(everyone))


def _holds(everyone: list[Standing]) -> dict[str, tuple[Phrase, list[str]]]:
    holds: dict[str, tuple[Phrase, list[str]]] = {}
    for standing in everyone:
        for cause in standing.holds if standing.result.status == "review" else ():
            holds.setdefault(_label(cause), (cause, []))[1].append(standing.result.student)
    return holds


def _label(cause: Phrase) -> str:
    return digest(cause)[:6]


def runner_for(course: Course, assignment: str, jobs: int, confined: bool) -> Runner:
    code, limits = source_code(course, assignment), course_limits(course)
    return Runner(code, course.private(), limits, jobs, confined, course.shared_folders)


def course_limits(course: Course) -> Limits:
    """The course's timeout for a cell; the whole notebook gets at least twenty times that."""
    whole = Limits().notebook_seconds
    if course.timeout is None:
        return Limits(cell_seconds=6 * whole, notebook_seconds=6 * whole)
    return Limits(cell_seconds=course.timeout, notebook_seconds=max(whole, 20 * course.timeout))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chosen(
    course: Course, assignment: str, students: Collection[str] | None, accept: Collection[str]
) -> list[str]:
    submitters = course.submitters(assignment)
    if unknown := sorted({*(students or ()), *accept} - set(submitters)):
        folder = course.submitted(unknown[0], assignment)
        raise UserError(f"{unknown[0]} has no submission to grade: it would be in {folder}.")
    return submitters if students is None else sorted({*students, *accept})


def _changes(before: Book, everyone: list[Standing]) -> list[Change]:
    changes = []
    for standing in everyone:
        result = standing.result
        entry = before.entries.get(result.student, Entry())
        scored = any(row.auto_score is not None for row in entry.grades.values())
        if standing.posting and scored and entry.total is not None:
            now = max(0.0, sum(task.earned or 0.0 for task in result.tasks) - result.penalty)
            if standing.withheld or abs(now - entry.total) > 1e-9:
                changes.append(
                    Change(result.student, entry.total, None if standing.withheld else now)
                )
    return changes


@dataclass(frozen=True)
class Batch:
    course: Course
    assignment: str
    key: Key
    submissions: dict[str, str]  # these three are digests
    key_digest: str
    setup: str
    runner: Callable[[], Runner]

    @cached_property
    def _control(self) -> Control | RunnerFault:
        try:
            return run_control(self.key, self.runner())
        except RunnerFault as fault:
            return fault

    @cached_property
    def _machine(self) -> str:
        control = self._control
        try:
            return fingerprints.of_machine(control) if isinstance(control, Control) else ""
        except RunnerFault:
            return ""

    def book(self) -> Book:
        with tables.transaction(self.course.db_url) as db:
            return read_book(db, self.assignment)

    def is_due(self, student: str) -> bool:
        record = records.load_record(self.course, self.assignment, student)
        current = (self.submissions[student], self.key_digest, self.setup)
        folder = self.course.autograded(student, self.assignment)
        return (
            record is None
            or (record.submission, record.key, record.setup) != current
            or (bool(record.machine) and record.machine != self._machine)
            or not all((folder / f"{nb.name}.ipynb").exists() for nb in self.key.notebooks)
        )

    def run(self, students: list[str], jobs: int, book: Book) -> Iterator[int]:
        """Yields how many are done. Only this thread saves, so Ctrl-C saves no broken run."""
        yield 0
        runner, control = self.runner(), self._control
        # The extra thread reads and writes files while the others wait for the runner.
        pool = ThreadPoolExecutor(jobs + 1)
        try:
            futures = {
                pool.submit(self._mark, student, control, runner): student for student in students
            }
            for done, future in enumerate(as_completed(futures), 1):
                student = futures.pop(future)
                self._keep(student, future.result(), book.entries.get(student, Entry()))
                yield done
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _mark(self, student: str, control: Control | RunnerFault, runner: Runner) -> Record:
        submitted = self.course.submitted(student, self.assignment)
        folder = self.course.autograded(student, self.assignment)
        setup, timestamp = self.setup, b""
        try:
            timestamp = receipts(submitted).get("timestamp.txt", b"")
            if isinstance(control, RunnerFault):
                raise RunnerFault(control)
            marked = mark(control, submitted, runner)
            write_autograded(folder, self.key, marked, submitted)
        except UserError:
            raise
        except Exception as error:  # no submission may stop the batch
            cause = phrase("run_failed", error=printable(f"{type(error).__name__}: {error}"))
            marked, setup = unmarked(self.key, cause), ""
        return Record(
            self.submissions[student],
            self.key_digest,
            setup,
            marked.error,
            marked.holds,
            marked.repairs,
            marked.marks,
            marked.blank,
            printable(timestamp.decode(json.detect_encoding(timestamp), errors="replace")),
            machine=self._machine if marked.blames_machine else "",
        )

    def _keep(self, student: str, record: Record, entry: Entry) -> None:
        manual = {name: row for name, row in entry.grades.items() if row.manual_score is not None}
        if manual and (previous := records.load_record(self.course, self.assignment, student)):
            scores = {name: row.manual_score for name, row in manual.items()}
            record, changed = records.succeed(previous, record, scores)
            if changed:
                with tables.transaction(self.course.db_url) as db:
                    gradebook.ask_to_confirm(db, (manual[name] for name in changed))
        records.save_record(self.course, self.assignment, student, record)

    def accept(self, students: Collection[str], labels: Collection[str]) -> None:
        accepted = records.load_acceptances(self.course, self.assignment)
        everyone = self._standings(self.book())
        known = {*_holds(everyone), *(_label(x) for old in accepted.values() for x in old.causes)}
        if unknown := sorted({*labels} - known):
            raise UserError(
                f"Nobody is held by the cause {unknown[0]} now. Grade again to see the causes."
            )
        for standing in everyone:
            student = standing.result.student
            if lifted := [x for x in standing.holds if student in students or _label(x) in labels]:
                submission, old = self.submissions[student], accepted.get(student)
                causes = old.causes if old and old.submission == submission else []
                accepted[student] = Acceptance(submission, [*causes, *lifted])
        records.save_acceptances(self.course, self.assignment, accepted)

    def post(self) -> list[Standing]:
        """Write every student's automatic scores to the gradebook, in one transaction."""
        with tables.transaction(self.course.db_url) as db:
            book = read_book(db, self.assignment)
            everyone = self._standings(book)
            postings = {each.result.student: each.posting for each in everyone if each.posting}
            if gradebook.enrol(db, book, postings):
                book = read_book(db, self.assignment)
            gradebook.post(db, book, postings)
        return everyone

    def _standings(self, book: Book) -> list[Standing]:
        return standings(self.course, self.assignment, self.key, book, self.submissions)
