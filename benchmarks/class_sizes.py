"""An instructor's whole command, from a Moodle download to the four outputs, by class size."""

import argparse
import tempfile
from pathlib import Path

from classes import make_course, submissions
from timing import header, row, run

from autograder.demo import moodle


def measure(course: Path, assignment: str, size: int) -> None:
    make_course(course, assignment)
    notebooks = enumerate(submissions(course, assignment, size, seed=2), start=1)
    work = {number: {f"{assignment}.ipynb": saved} for number, (_, saved) in notebooks}
    moodle.write_download(course / "download.zip", work, "es")
    moodle.write_worksheet(course / "sheet.csv", work, [], "es")
    command = ["autograder", "grade", assignment, "--from", "download.zip", "--sheet", "sheet.csv"]
    first = run(course, *command, watch_memory=True)
    again = run(course, *command)
    work[1] = {name: saved.replace(b"# Student", b"# Pupil") for name, saved in work[1].items()}
    moodle.write_download(course / "download.zip", work, "es")
    one_new = run(course, *command)
    row(
        size,
        f"{first.seconds:.1f} s",
        f"{1000 * first.seconds / size:.0f} ms",
        f"{first.megabytes:.0f} MB",
        f"{again.seconds:.1f} s",
        f"{one_new.seconds:.1f} s",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1, 30, 200, 2000])
    parser.add_argument("--assignment", default="02-confusion-es")
    options = parser.parse_args()
    header("students", "first run", "each", "peak memory", "nothing changed", "one resubmission")
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), options.assignment, size)


if __name__ == "__main__":
    main()
