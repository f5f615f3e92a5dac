"""Try an assignment before anyone gets it: the solution must earn everything, the blank nothing."""

from dataclasses import dataclass

from autograder.grading.control import Control, run_control, sit
from autograder.grading.key import Key
from autograder.grading.support import support_files
from autograder.running import Runner
from autograder.running.jobs import Files
from autograder.wording import some


@dataclass(frozen=True)
class Trial:
    control: Control
    faults: list[str]
    unsolved: list[str]  # tests that could not be tried, for want of a solution


def try_out(key: Key, runner: Runner) -> Trial:
    control = run_control(key, runner, for_handout=True)
    blank = {nb.name: [cell.released for cell in nb.cells] for nb in key.notebooks}
    files = support_files(key)
    theirs: Files = {n: files[n] for n in key.rules.student_owned if n in control.shares.students}
    faults = []
    for name, attempt in sit(key, blank, theirs, control.conditions, runner).items():
        if cause := control.cause(name):
            faults.append(f"In {name}.ipynb, {cause}.")
        if unearned := [f"{mark.id} ({mark.earned:g})" for mark in attempt.marks if mark.earned]:
            faults.append(f"In {name}.ipynb, a blank handout earns points in {some(unearned, 6)}.")
    marks = (mark for attempt in control.attempts.values() for mark in attempt.marks)
    unsolved = [m.id for m in marks if m.lost_points and (m.notebook, m.id) in control.unsolved]
    return Trial(control, faults, unsolved)
