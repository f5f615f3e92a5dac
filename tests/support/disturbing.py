"""Stop a command at each step that changes a file or the gradebook, and then run it again.

    python -m support.disturbing kill|fill COURSE ARGUMENT...

Each end is kept beside the course, as disturbed-N or undisturbed. Every run is made in the same
place, because the course's path is in what it writes.
"""

import errno
import itertools
import os
import shutil
import signal
import sys
import traceback
from pathlib import Path

import sqlalchemy
from click.testing import CliRunner
from support.inprocess import InProcessRunner

from autograder.cli import main
from autograder.scoring import course_runner

UNDISTURBED = 3  # the exit status of a run that ended before the chosen step


def kill_at(last, steps):
    def step(*_):
        if next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(lambda event, _: event in ("os.rename", "os.rmdir") and step())
    sqlalchemy.event.listen(sqlalchemy.Engine, "commit", step)


def fill_at(last, steps):
    """From that step on, no file or folder can be made in the course."""

    def step(event, details):
        writes = event == "os.mkdir" or (event == "open" and details[2] & os.O_CREAT)
        if writes and not isinstance(details[0], int):
            path = Path(os.fsdecode(details[0])).absolute()
            if path.is_relative_to(place) and not path.exists() and next(steps) >= last:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))

    sys.addaudithook(step)


def run(stop_at=None, last=0):
    """In a fork, so that the libraries are imported once."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        os.chdir(place)
        steps = itertools.count()
        if stop_at:
            stop_at(last, steps)
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        disturbed = stop_at and next(steps) > last
        said = " ".join(result.output.split())
        if result.exit_code:
            assert disturbed and "No space left" in said and "Close it" not in said, said
        os._exit(0 if disturbed or not stop_at else UNDISTURBED)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    fault, course, *arguments = sys.argv[1:]
    place = Path(course).with_name("running")
    course_runner.Runner = InProcessRunner
    # A first run, in this process, imports what the forks will need.
    os.chdir(shutil.copytree(course, place.with_name("warming")))
    CliRunner().invoke(main, arguments, catch_exceptions=False)
    for last in itertools.count():
        shutil.copytree(course, place)
        status = run({"kill": kill_at, "fill": fill_at}[fault], last)
        if status == UNDISTURBED:
            place.rename(place.with_name("undisturbed"))
            break
        assert status in (0, -signal.SIGKILL) and run() == 0
        place.rename(place.with_name(f"disturbed-{last:03}"))
