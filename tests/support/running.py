"""Short ways to run cells and read their results."""

import time

from autograder.running import Cell, Job, Limits

MB = 1024 * 1024
SMALL = Limits(
    memory_bytes=200 * MB,
    processes=8,
    disk_bytes=8 * MB,
    files=200,
    cell_text_bytes=10_000,
    output_bytes=MB,
)


def graded(source):
    return Cell(source, "test")


def run(runner, *cells, files=None):
    cells = [cell if isinstance(cell, Cell) else Cell(cell) for cell in cells]
    return runner.run(Job(cells, files or {}))


def failures(runs):
    return [run.failure for run in runs]


def value(run):
    assert run.failure is None, run.outputs
    [result] = [output for output in run.outputs if output["output_type"] == "execute_result"]
    return result["data"]["text/plain"]


def text(run, name="stdout"):
    return "".join(output["text"] for output in run.outputs if output.get("name") == name)


def error(run):
    return run.outputs[-1].get("ename") if run.outputs else None


def soon(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
