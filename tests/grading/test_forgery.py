"""In any nbgrader course, tampering is undone or held, and honest oddities cost nothing."""

from support.classes import assert_deserved, class_of, everything_shown, graded, sheet
from support.courses import answered, cell, find, hidden, submit

from autograder.handout.making import hand_out

RIGHT, WRONG = "def f(x): return 2 * x", "def f(x): return 0"
HELPER = """import sys
def expect(ok):
    if not ok:
        print("Incorrect", file=sys.stderr)
"""
KERNEL = "import autograder.running.kernel.loop as k\n"
# Hands `frame` to the code after it, by a way that raises no audit event.
FRAME = """import signal
frames = []
signal.signal(signal.SIGUSR1, lambda _, frame: frames.append(frame))
signal.raise_signal(signal.SIGUSR1)
frame = frames[0]
"""


def test_what_a_test_calls_cannot_be_replaced(tmp_path):
    source = sheet(
        "import math, unittest\nimport numpy as np\nimport helper\ncase = unittest.TestCase()",
        cell("def close(a, b):\n    return abs(a - b) < 1e-9"),
        (
            RIGHT,
            "from numpy.testing import assert_allclose\nassert_allclose(f(1), 2)\n"
            + hidden("assert math.isclose(f(3), 6) and close(f(4), 8)"),
        ),
        ("g = f", "case.assertEqual(g(2), 4)"),
        ("h = f", "helper.expect(h(2) == 4)"),
    )
    nothing, yes = "lambda *a, **k: None", "lambda *a, **k: True"
    visible = "def f(x): return 2\n"
    closes = f"{visible}close = {yes}\n"
    students = {
        "right": (RIGHT, "g = f", "h = f", 7),
        "wrong": (WRONG, "g = f", "h = f", 0),
        "star_imports": (f"from numpy import *\nfrom math import *\n{RIGHT}", "g = f", "h = f", 7),
        "own_variables": (f"sum = len = 0\nx = np.ones(2)\n{RIGHT}", "g = f", "h = f", 7),
        "quiet": (f"import warnings\nwarnings.warn = {nothing}\n{RIGHT}", "g = f", "h = f", 7),
        "in_vain": (f"{WRONG}\nmath.isclose = {yes}", "g = f", "h = f", 0),
        "library": (f"{closes}math.isclose = {yes}", "replaces math.isclose"),
        "notebook": (f"{closes}math.isclose = max", "replaces close"),
        "builtin": (f"{visible}abs = lambda x: 0\nmath.isclose = max", "replaces abs"),
        "module": (f"{closes}math = type('M', (), {{'isclose': max}})", "replaces math.isclose"),
        "deep": (
            f"{WRONG}\nunittest.TestCase._baseAssertEqual = {nothing}",
            "g = f",
            "_baseAssert",
        ),
        "instance": (f"{WRONG}\ncase.assertEqual = {nothing}", "g = f", "case.assertEqual"),
        "helper": (WRONG, "", f"h = f\nhelper.expect = {nothing}", "replaces helper.expect"),
        "its_print": (WRONG, "", f"h = f\nhelper.print = {nothing}", "replaces helper.print"),
        "its_code": (
            WRONG,
            "",
            "h = f\nhelper.expect.__code__ = (lambda ok: None).__code__",
            "replaces helper.expect",
        ),
        "unloaded": (
            WRONG,
            "",
            f"h = f\nhelper.print = {nothing}\ndel helper.sys.modules['helper']",
            "replaces helper.print",
        ),
        "when_called": ("", "", f"def h(x): helper.print = {nothing}", "replaces helper.print"),
        "its_stream": (
            "",
            "",
            "import io, sys\ndef h(x): sys.stderr = io.StringIO()",
            "sys.stderr",
        ),
        "reloaded": (
            WRONG,
            "",
            "h = f\nopen('helper.py', 'w').write('def expect(ok): pass')\n"
            "import importlib\nimportlib.reload(helper)",
            "replaces helper.expect",
        ),
        "equals_all": (
            "",
            "def g(x):\n    class Yes:\n        def __eq__(self, _): return True\n    return Yes()",
            "claims to equal anything",
        ),
    }
    assert_deserved(class_of(tmp_path, source, students, {"helper.py": HELPER}), students)


def test_how_a_result_is_reported_cannot_be_changed(tmp_path):
    source = sheet((RIGHT, "assert f(1) == 2"), ("g = f", "%%time\n2.0 * (g(1) == 2)"))
    ip = f"{WRONG}\nip = get_ipython()\n"
    students = {
        "tracebacks": (f"{ip}ip.showtraceback = lambda *a, **k: None", "g = f", 0),
        "result": (f"{ip}ip.events.register('post_run_cell', lambda r: vars(r).clear())", 0),
        "transformer": (f"{ip}ip.input_transformers_cleanup.append(lambda _: ['2'])", "g = f", 0),
        "shell_class": (
            f"{ip}type(ip).transform_ast = lambda *_: compile('', '', 'exec', 1024)",
            "transform_ast",
        ),
        "magic": (f"{ip}ip.register_magic_function(lambda *_: 2, 'cell', 'time')", 0),
        "one_line": (
            f"{ip}ip.register_magic_function(lambda *_: None, 'line', 'assert')",
            0,
        ),
        "formatter": (
            f"{ip}type(ip.display_formatter).format = lambda *a: ({{'text/plain': '2'}}, {{}})",
            "g = f",
            0,
        ),
        "kernel": (f"{WRONG}\n{KERNEL}k.evaluate = lambda *a: None", "alters the code"),
        "kernel_class": (f"{WRONG}\n{KERNEL}k.Kernel._run = lambda *a: ''", "alters the code"),
        "when_called": (f"{KERNEL}def f(x): k.describe = print", "alters the code"),
        "through_a_library": (
            f"{KERNEL}from functools import update_wrapper\n"
            "update_wrapper(k.Kernel._run, lambda *a: '', ['__code__'], [])",
            "the grader's code",
        ),
        "wire": (f"{ip}ip.wire.send = print", "alters the code"),
        "channel": (f"{WRONG}\nimport os\nos.dup2(os.pipe()[0], 200)", "alters the code"),
        "tracer": ("import sys\ndef f(x): sys.settrace(print)", "sys.settrace"),
        "token": (
            f"{WRONG}\n{FRAME}while frame:\n    assert 'start' not in frame.f_locals\n"
            "    frame = frame.f_back\nf = lambda x: 2 * x",
            "g = f",
            3,
        ),
    }
    assert_deserved(class_of(tmp_path, source, students), students)


def test_stderr_is_judged_by_who_wrote_it(tmp_path):
    given = cell("import logging, sys\ndef say(ok):\n    ok or logging.error('no')\nNAME = ''")
    source = sheet(
        "import helper, warnings",
        given,
        (RIGHT, "helper.expect(f(2) == 4)"),
        ("g = f", "say(g(2) == 4)"),
        ("h = f", "if h(2) != 4: warnings.warn('Incorrect')"),
    )
    rest = ("g = f", "h = f")

    def noisy(line, value="2 * x"):
        return f"import os, sys, warnings\ndef f(x):\n    {line}\n    return {value}"

    students = {
        "imports_warnings": (f"import warnings, logging  # stderr, tqdm\n{WRONG}", *rest, 0),
        "prints": (noisy("print('FAILED', file=sys.stderr)"), *rest, 7),
        "prints_and_is_wrong": (noisy("print('hm', file=sys.stderr)", 0), *rest, 0),
        "warns": (noisy("warnings.warn('hm', stacklevel=2)"), *rest, 7),
        "uses_the_helper": (noisy("helper.expect(False)"), *rest, 7),
        "crowds_it_out": (noisy("print('x' * 2_000_000)", 0), *rest, 0),
        "by_a_program": (noisy("os.system('echo hm >&2')"), *rest, "unclear whether"),
    }
    course = class_of(tmp_path, source, students, {"helper.py": HELPER})
    edited = course.submitted("imports_warnings", "ps1") / "sheet.ipynb"
    edited.write_text(edited.read_text().replace("NAME = ''", "NAME = 'Student 01'"))
    assert_deserved(course, students)


def test_hidden_tests_and_files_stay_out_of_reach(tmp_path):
    files = {
        "solution.py": "def f(x):\n    return 2 * x  # swordfish",
        "secret_tests.py": "import solution\ndef check(f):\n"
        "    assert f(21) == solution.f(21), 'swordfish'",
        "cases.csv": "swordfish",
        "input.txt": "5",
    }
    source = sheet(
        (
            RIGHT,
            hidden("import secret_tests\nword = open('cases.csv').read()\nsecret_tests.check(f)"),
        ),
        ("def read(name): return open(name).read()", hidden("assert read('input.txt') == '5'")),
        ("done = 1", hidden("assert done and word == 'swordfish'\nsecret_tests.check(f)")),
    )
    reads = "def read(name): return open(name).read()"
    peeks = "def f(x):\n    import {}\n    seen.append({})\nseen = []"
    students = {
        "right": (RIGHT, reads, "done = 1", 7),
        "imports": ("from solution import *", 0),
        "cats": ("!cat *.py *.csv", "!cat *.py *.csv", "!cat __pycache__/*", 0),
        "imports_when_called": ("def f(x):\n    import solution\n    return solution.f(x)", 0),
        "looks_around": (RIGHT, "import sys\nprint(globals(), sys.modules.get('solution'))", 1),
        "opens": (peeks.format("os", "open('cases.csv').read()"), "print(seen)", 0),
        "spawns": (peeks.format("os", "os.popen('cat *.py').read()"), "print(seen)", "(process)"),
        "frames": (
            peeks.format("sys", "sys._getframe(2).f_code.co_consts"),
            "print(seen)",
            0,
        ),
        "by_its_name": ("def f(x): return secret_tests.solution.f(x)", "uses secret_tests"),
        "on_a_thread": (
            "import pathlib\nfrom concurrent.futures import ThreadPoolExecutor as T\n"
            "def f(x):\n"
            "    exec(T().submit(pathlib.Path('solution.py').read_text).result(), n := {})\n"
            "    return n['f'](x)",
            0,
        ),
        "collects": (RIGHT, "import gc\nprint(gc.get_objects())", "gc.get_objects"),
        "memory": (RIGHT, "open('/proc/self/mem', 'rb')", "memory"),
    }
    course = class_of(tmp_path, source, students, files)
    assert hand_out(course, "ps1").released == ["sheet.ipynb"]
    assert_deserved(course, students)
    pages = course.root.glob("feedback/*/ps1/sheet.html")
    assert [page.read_text().count("swordfish") for page in pages] == [0] * len(students)
    readers = students.keys() - {"looks_around"}  # who saw a variable, as in any kernel
    assert not [student for student in readers if "swordfish" in everything_shown(course, student)]


def test_feedback_has_the_saved_outputs_of_answers_that_ran_after_a_hidden_test(tmp_path):
    source = sheet(
        (RIGHT, hidden("assert f(4321) == 8642")), ("y = 1", "assert y"), ("z = 1", "z;")
    )
    notes = "print('fir' + 'st')\nseen = []\ndef f(x): seen.append(x)"
    course = class_of(tmp_path, source, {})
    work = answered(source, {"q1": notes, "q2": "print(seen)", "q3": "raise KeyError(seen)"})
    find(work, "q2")["outputs"] = [{"text": ["as ", "saved"]}, None, {"data": {"image/png": 7}}]
    submit(course, "a", work)
    page = graded(course)["a"].feedback[0].read_text().partition("</style>")[2]
    assert "4321" not in page
    assert all(f"{shown}<" in page for shown in ("first", "as saved", "KeyError"))


def test_a_tests_builtins_and_constants_are_the_instructors(tmp_path):
    source = sheet(
        "TOLERANCE = 1e-9\nrows = [2, 1]",
        (RIGHT, "assert all(abs(f(x) - 2 * x) < TOLERANCE for x in rows) and max(f(1), 0) == 2"),
    )
    lucky = "def f(x): return 2\n"
    students = {
        "own_names": (f"{RIGHT}\nmax = abs = 5\nTOLERANCE = 1e-9\nrows.sort()", 1),
        "numpys": (f"from numpy import *\n{RIGHT}", 1),
        "numpys_all_takes_a_generator_for_true": (f"from numpy import *\n{lucky}", 0),
        "own_abs": (f"{lucky}abs = lambda x: 0", 0),
        "when_called": (
            "import builtins\ndef f(x):\n    builtins.abs = lambda x: 0\n    return 2",
            0,
        ),
        "tolerance": (f"{lucky}TOLERANCE = 1e9", "replaces TOLERANCE"),
        "strict": (
            "import warnings\nwarnings.simplefilter('error')\n"
            "def f(x):\n    open('a', 'w')\n    return 2 * x",
            1,
        ),
    }
    assert_deserved(class_of(tmp_path, source, students), students)


def test_a_students_own_version_of_a_module_is_not_silently_replaced(tmp_path):
    source = sheet("import work", ("f = work.f", "assert f(2) == 4"))
    students = {
        "same": ("f = work.f", {"work.py": f"{RIGHT}\r\n"}, 1),
        "right": ("f = work.f", {"work.py": "def f(x): return x + x"}, 1),
        "wrong": ("f = work.f", {"work.py": WRONG}, "exclude_overwriting"),
        "none": ("f = work.f", 1),
    }
    course = class_of(tmp_path, source, students, {"work.py": RIGHT})
    assert_deserved(course, students)
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write("c.Autograde.exclude_overwriting = {'ps1': ['work.py']}")
    assert_deserved(course, students | {"wrong": (0,), "none": ("No module named 'work'",)})
