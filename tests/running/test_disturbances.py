"""Code that disturbs its own process neither costs a right answer nor saves a wrong one."""

import pytest
from support.running import SMALL, failures, graded, run, text, value

from autograder.running import Cell, Runner

PLAIN = "ip.display_formatter.formatters['text/plain']"
DISTURBANCES = [
    "os.chdir('/')",
    "os.mkdir('out'); os.chdir('out')",
    "os.mkdir('out'); os.chdir('out'); os.rmdir('../out')",
    "sys.stdout = sys.stderr = None",
    "sys.stdout = open('log', 'w'); sys.stdout.close()",
    "sys.stdout.close(); sys.stderr.close(); sys.stdin.close()",
    "sys.stdout.write = lambda text: 0",
    "os.close(1); os.close(2)",
    "os.closerange(0, 100)",
    "builtins.print = builtins.len = builtins.isinstance = builtins.eval = None",
    "builtins.AssertionError = builtins.BaseException = KeyError",
    "del builtins.open, builtins.all",
    "globals()['__builtins__'] = {}",
    "import json; json.dumps = json.loads = None",
    "sys.setrecursionlimit(25)",
    "sys.settrace(lambda *_: None)",
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); signal.alarm(1)",
    "ip.showtraceback = ip._showtraceback = lambda *_, **__: None",
    "type(ip).showtraceback = lambda *_, **__: None",
    "ip.set_custom_exc((Exception,), lambda *_, **__: [])",
    "sys.excepthook = sys.displayhook = lambda *_: None",
    "ip.displayhook.write_format_data = lambda *_: None",
    "ip.display_formatter.format = lambda *_, **__: ({'text/plain': '9'}, {})",
    "ip.display_formatter.active_types = []",
    f"{PLAIN}.for_type(float, lambda _, printer, __: printer.text('9'))",
    f"{PLAIN}.enabled = False",
    "ip.ast_node_interactivity = 'none'",
    "type(ip).ast_node_interactivity = 'all'",
    "ip.run_line_magic('precision', '0')",
    "ip.input_transformers_post.append(lambda lines: ['pass'])",
    "ip.events.register('pre_run_cell', lambda _: print('noise'))",
    "import threading\n"
    "def chatter():\n"
    "    while not time.sleep(0.001): print('noise')\n"
    "threading.Thread(target=chatter).start()",
    "os.fork()",
]
SETUP = "import builtins, os, sys, time\nip = get_ipython()\ndef half(x): return x / 2"
PASSING = "7\ntime.sleep(0.005)\nprint(open('data').read())\nassert len('a')\nhalf(0.5)"


@pytest.mark.parametrize("disturbance", DISTURBANCES)
def test_later_tests_are_judged_as_usual(plain, disturbance):
    cells = [SETUP, disturbance, graded(PASSING), graded("assert half(2) == 3\n1")]
    runs = run(plain, *cells, files={"data": b"read"})
    assert (value(runs[2]), text(runs[2])) == ("0.25", "read\n")
    assert runs[3].failure == "error"
    assert runs[3].outputs[-1]["ename"] == "AssertionError"


@pytest.mark.parametrize("disturbance", [d for d in DISTURBANCES if "\n" not in d])
def test_a_function_that_disturbs_when_a_test_calls_it_keeps_its_value(plain, disturbance):
    answer = f"def f():\n    {disturbance}"
    runs = run(plain, SETUP, answer, graded("f()\n0.25"), graded(PASSING), files={"data": b""})
    assert [value(runs[2]), value(runs[3])] == ["0.25", "0.25"]


def test_strict_warnings_last_for_their_own_task_only(plain):
    warn = graded("warnings.warn('careful')")
    runs = run(plain, "import warnings\nwarnings.simplefilter('error')", warn, "pass", warn)
    assert failures(runs) == [None, "error", None, None]
    assert "careful" in text(runs[3], "stderr")


def test_what_an_answer_needs_is_kept(plain):
    answer = "import os, sys\nos.chdir('data')\nsys.setrecursionlimit(9000)"
    check = graded("open('rows').read(), sys.getrecursionlimit()")
    assert value(run(plain, answer, check, files={"data/rows": b"a"})[1]) == "('a', 9000)"


def test_what_the_instructor_set_is_kept():
    lesson = "import os\nos.mkdir('out')\nos.chdir('out')\n%precision 1"
    check = graded("assert os.getcwd().endswith('out')\n0.26")
    with Runner([lesson], [], SMALL, jobs=1, confined=True) as runner:
        assert value(run(runner, Cell(lesson, "lesson"), "%cd /\n%precision 5", check)[2]) == "0.3"


def test_only_a_tests_last_expression_is_its_value(plain):
    runs = run(plain, "import sys\ndef f(): sys.displayhook(9)", graded("f()\n0"))
    assert value(runs[1]) == "0"


def test_a_tests_source_is_not_left_behind(plain):
    look = """import linecache
history = get_ipython().history_manager
texts = [v for v in globals().values() if type(v) is str]
found = [In, history.input_hist_raw, linecache.cache, texts]
"swordfish"[::-1] in str(found)"""
    assert value(run(plain, graded("x = 1\nassert 'hsifdrows' == 1"), look)[1]) == "False"


def test_nothing_passes_from_one_notebook_to_the_next(plain):
    run(plain, "import math\nmath.pi = 3\nleft = open('left', 'w')")
    cell = "import math, os\nmath.pi > 3, os.listdir(), 'left' in dir()"
    assert value(run(plain, cell)[0]) == "(True, [], False)"
