"""Try an assignment before anyone gets it: the solution must earn everything, the blank nothing."""

from dataclasses import replace

from autograder.packing import Files
from autograder.running import Runner
from autograder.scoring.control import Control, sit
from autograder.wording import some


def faults_in(control: Control, runner: Runner) -> list[str]:
    key = control.key
    blank = key.changed(lambda cell: replace(cell, solution=cell.released))
    owned = control.shares.students.intersection(key.rules.student_owned)
    theirs: Files = {name: key.folder / name for name in owned}
    faults = []
    for name, attempt in sit(blank, theirs, control.conditions, runner).items():
        if cause := control.cause(name):
            faults.append(f"In {name}.ipynb, {cause}.")
        if unearned := [f"{mark.id} ({mark.earned:g})" for mark in attempt.marks if mark.earned]:
            faults.append(f"In {name}.ipynb, a blank handout earns points in {some(unearned, 6)}.")
    return faults


def untried(control: Control) -> list[str]:
    """The tests that fail for want of a solution."""
    marks = (mark for attempt in control.attempts.values() for mark in attempt.marks)
    return [m.id for m in marks if m.lost_points and (m.notebook, m.id) in control.unsolved]
