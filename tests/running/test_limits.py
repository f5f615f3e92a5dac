"""A cell that is stopped costs that cell only."""

import time
from dataclasses import replace
from pathlib import Path

import nbformat
import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.running import MB, SMALL, error, failures, graded, run, text, value

from autograder.running import Runner, RunnerFault, usage
from autograder.running.messages import Clear, Display, Error, Stream
from autograder.running.outputs import CUT, RESERVE, Outputs

STUBBORN = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"


@pytest.fixture(scope="module")
def hasty():
    limits = replace(SMALL, cell_seconds=0.5, notebook_seconds=1.2)
    with Runner([], [], limits, jobs=1, confined=True) as runner:
        yield runner


@pytest.mark.parametrize(
    ("cell", "failure"),
    [
        ("os._exit(0)", "died"),
        ("import ctypes; ctypes.string_at(0)", "died"),
        ("os.kill(os.getpid(), 9)", "died"),
        ("os.closerange(3, 4096)", "died"),
        ("if os.fork(): os._exit(0)\ntime.sleep(60)", "died"),
        ("for fd in range(200, 202): os.write(fd, b'{]\\n')", "died"),
        ("hoard = []\nwhile True: hoard.append(bytearray(10**7))", "memory"),
        ("for _ in range(2): os.fork()\nhoard = b'x' * 10**8\ntime.sleep(60)", "memory"),
        ("for _ in range(5): os.fork()\ntime.sleep(60)", "processes"),
        ("for i in range(20): open(f'{i}', 'wb').write(bytes(10**6))\ntime.sleep(60)", "disk"),
        ("for i in range(300): os.mkdir(f'{i}')\ntime.sleep(60)", "disk"),
        ("f = tempfile.TemporaryFile()\nf.write(bytes(10**7))\ntime.sleep(60)", "disk"),
    ],
)
def test_the_other_cells_keep_the_earlier_state(plain, cell, failure):
    before = "import os, tempfile, time\nx = [1]\nopen('note', 'a').write('once')"
    runs = run(plain, before, "x.append(2)\n1 / 0", cell, graded("x, open('note').read()"))
    assert failures(runs) == [None, "error", failure, None]
    assert runs[2].outputs[-1]["output_type"] == "error"
    assert (value(runs[3]), runs[3].execution_count) == ("([1, 2], 'once')", 4)


def test_a_limit_passed_between_measurements_is_blamed_on_the_right_cell(plain):
    runs = run(plain, "open('big', 'w').truncate(10**7)", graded("import time\ntime.sleep(0.2)"))
    assert failures(runs) == ["disk", None]


def test_the_assignments_own_files_do_not_count_against_the_disk(plain):
    runs = run(plain, "import time\ntime.sleep(0.2)", files={"big": bytes(10 * MB)})
    assert failures(runs) == [None]


@pytest.mark.parametrize(
    "loop", ["while True: pass", "while True: print('again')", "!yes", STUBBORN]
)
def test_an_endless_loop_is_stopped(hasty, loop):
    runs = run(hasty, "x = 1", loop, graded("x"))
    assert (runs[1].failure, error(runs[1]), value(runs[2])) == ("timeout", "CellTimeoutError", "1")
    assert len(text(runs[1])) <= SMALL.cell_text_bytes + len(CUT)


def test_what_a_cell_defined_before_its_loop_survives_a_later_crash(hasty):
    runs = run(hasty, "x = 1\nwhile True: pass", "import os\nos._exit(0)", graded("x"))
    assert failures(runs) == ["timeout", "died", None]


def test_a_function_that_loops_in_many_tests_leaves_time_for_the_other_tasks(hasty):
    runs = run(hasty, "def f():\n    while True: pass", *[graded("f()")] * 5, graded("1"))
    assert failures(runs) == [None, *["timeout"] * 5, None]


def test_time_spent_waiting_for_a_processor_is_given_back(hasty, monkeypatch):
    monkeypatch.setattr(usage, "queued_seconds", lambda _: time.monotonic())
    assert failures(run(hasty, "import time\ntime.sleep(0.7)")) == [None]


def test_cells_past_the_notebooks_time_say_so(hasty):
    runs = run(hasty, *["import time\ntime.sleep(0.25)"] * 6)
    assert (runs[0].failure, runs[5].failure) == (None, "skipped")
    assert error(runs[5]) == "NotebookTimeoutError"


def test_too_much_output_is_cut_but_a_test_keeps_its_value(plain):
    flood = "for _ in range(30): display({'text/html': 'x' * 10**5}, raw=True)\nprint('x' * 10**6)"
    runs = run(plain, flood, graded(f"{flood}\n0.5"), graded(f"{flood}\nassert 0"), "'x' * 10**7")
    assert len(str(runs)) < 1.1 * MB
    assert (value(runs[1]), error(runs[2])) == ("0.5", "AssertionError")
    assert CUT in text(runs[0]) and value(runs[3]).startswith("'xxx")


def test_text_that_json_cannot_hold_is_mended(plain):
    cell = "print('a\\ud800')\ndisplay({'application/json': [float('nan')], 'x/y': 1}, raw=True)"
    [result] = run(plain, cell)
    assert (text(result), result.outputs[1]["data"]) == ("a?\n", {"application/json": [None]})


JSON = st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=3)
MESSAGES = st.one_of(
    st.builds(Stream, st.sampled_from(["stdout", "stderr"]), st.text()),
    st.builds(Error, st.text(), st.text(), st.lists(st.text())),
    st.builds(Clear, st.booleans()),
    st.builds(
        Display,
        st.sampled_from(["display_data", "execute_result", "update"]),
        st.dictionaries(st.sampled_from(["text/plain", "application/json", "x"]), JSON),
        st.dictionaries(st.text(), JSON, max_size=2),
        st.sampled_from([None, "a"]),
    ),
)


@settings(max_examples=50)
@given(st.lists(MESSAGES))
def test_whatever_a_kernel_says_makes_valid_outputs(messages):
    outputs = Outputs(replace(SMALL, output_bytes=300))
    for message in messages:
        outputs.add(message, len(str(message)))
    nbformat.v4.new_code_cell(outputs=nbformat.from_dict(outputs.cell))
    assert len(str(outputs.cell)) < 2 * RESERVE


def test_no_descriptor_process_or_folder_piles_up():
    with Runner([], [], SMALL, jobs=1, confined=True) as runner:
        where = "import os\nprint(os.getppid(), os.getcwd())"
        pid, work = text(run(runner, where)[0]).split()
        server = psutil.Process(int(pid))
        before = psutil.Process().num_fds()
        for _ in range(20):
            run(runner, "import os\nos.mkdir('shut', 0)")
        root = Path(work).parents[1]
        assert psutil.Process().num_fds() <= before
        assert len(server.children()) < 10
        assert len(list(root.iterdir())) == 2  # The server's home and its log.
    assert not root.exists()


def test_a_lost_server_is_not_the_students_fault():
    with Runner([], [], SMALL, jobs=1, confined=True) as runner:
        server = psutil.Process(int(value(run(runner, "import os\nos.getppid()")[0])))
        server.kill()
        with pytest.raises(RunnerFault, match="fork server"):
            run(runner, "1")
