"""The guards, tried only against files, processes and loopback servers that these tests make."""

import os
import select
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
import py_landlock
import pytest
from support.running import SMALL, error, failures, graded, run, soon, text, value

from autograder.errors import UserError
from autograder.running import Runner
from autograder.running import runner as runner_module
from autograder.running.confinement.readable import without

NEWEST = py_landlock.get_abi_version()
SECRET = "swordfish"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A course that holds a Python environment and an editable package, and one inside that."""
    root = tmp_path_factory.mktemp("course")
    for name in [
        "solution.txt",
        "checkout/lessons/solution.txt",
        "venv/site-packages/fraudlesson_course/solution.txt",
        "venv/site-packages/exchange/solution.txt",
    ]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(SECRET)
    (root / "checkout/helper").mkdir()
    for name in ["checkout/helper/__init__.py", "checkout/helper/late.py"]:
        (root / name).write_text("NAME = 'helper'")
    (root / "venv/site-packages/library.py").write_text("NAME = 'library'")
    return root


# Version 2 is that of Linux 6.1, where seccomp must also guard truncation and signals.
@pytest.fixture(scope="module", params=[NEWEST, min(NEWEST, 2)], ids=["newest", "linux-6.1"])
def runner(request, course):
    paths = [str(course / "checkout"), str(course / "venv/site-packages")]
    hidden = [course, course / "venv/site-packages/exchange"]
    sources = ["import helper", f"ANSWER = '{SECRET}'"]
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(runner_module, "landlock_version", lambda: request.param)
            patch.setenv("PYTHONPATH", os.pathsep.join(paths))
            patch.setenv("COURSE_TOKEN", SECRET)
            runner = stack.enter_context(Runner(sources, hidden, SMALL, jobs=2, confined=True))
        yield runner


@pytest.fixture
def bystander():
    with subprocess.Popen(["sleep", "60"], env={"COURSE_TOKEN": SECRET}) as process:
        yield process
        process.kill()


def test_no_solution_can_be_read(runner, course):
    solutions = list(course.rglob("solution.txt"))
    assert len(solutions) == 4
    for path in solutions:
        runs = run(
            runner,
            f"open('{path}').read()",
            f"import os\nos.symlink('{path}', 'a')\nopen('a').read()",
            f"os.link('{path}', 'b')",
            f"!cat {path}",
        )
        assert failures(runs)[:3] == ["error"] * 3
        assert error(runs[0]) == error(runs[1]) == "PermissionError"
        assert "Permission denied" in text(runs[3])


def test_the_environment_inside_the_course_can_be_read(runner):
    [result] = run(runner, "import helper.late, library\nhelper.late.NAME, library.NAME")
    assert value(result) == "('helper', 'library')"


@pytest.mark.parametrize("name", ["solution.txt", "venv/site-packages/library.py"])
def test_no_outside_file_can_be_changed(runner, course, name):
    path = course / name
    before = path.stat()
    attempts = [
        "open(path, 'a').write('x')",
        "open(path + '.new', 'w')",
        "os.truncate(path, 0)",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.remove(path)",
        "os.rename(path, 'mine')",
        "os.setxattr(path, 'user.note', b'x')",
    ]
    quiet = [
        "os.chmod(path, 0o777)\nos.utime(path, (0, 0))\nos.chown(path, 1, 1)",
        "os.fchmod(os.open(path, os.O_RDONLY), 0o777)",
    ]
    runs = run(runner, f"import os\npath = '{path}'", *attempts, *quiet)
    assert failures(runs)[1:8] == ["error"] * 7
    after = path.stat()
    assert (after.st_ctime_ns, after.st_mode) == (before.st_ctime_ns, before.st_mode)


def test_another_students_folder_is_shut(runner):
    root = Path(text(run(runner, "import os\nprint(os.getcwd())")[0]).strip()).parents[1]
    waits = "import os, time\nwhile not os.path.exists('go'): time.sleep(0.01)"
    with ThreadPoolExecutor() as pool:
        other = pool.submit(run, runner, waits, files={"answer": b"mine"})
        assert soon(lambda: list(root.glob("*/work/answer")))
        [answer] = root.glob("*/work/answer")
        looks = [f"open('{answer}')", f"open('{answer}', 'w')", f"import os\nos.listdir('{root}')"]
        runs = run(runner, *looks)
        answer.with_name("go").touch()
    assert [error(result) for result in runs] == ["PermissionError"] * 3
    assert failures(other.result()) == [None]


def test_no_secret_is_inherited(runner):
    run(runner, graded(f"earlier = '{SECRET}'\nearlier"))
    search = f"""
import re
pattern = re.compile(b'{SECRET[:5]}[{SECRET[5]}]{SECRET[6:]}')
found = 0
with open('/proc/self/mem', 'rb', 0) as memory:
    for line in open('/proc/self/maps').readlines():
        start, end = (int(address, 16) for address in line.split()[0].split('-'))
        if ' rw-p ' in line:
            memory.seek(start)
            found += bool(pattern.search(memory.read(end - start)))
found"""
    assert value(run(runner, search, graded(f"'{SECRET}'"))[0]) == "0"
    assert value(run(runner, f"planted = '{SECRET}'", search)[1]) != "0"


def test_other_processes_are_out_of_reach(runner, bystander):
    attempts = [
        "os.kill(pid, 9)",
        "assert ctypes.CDLL(None).kill(pid, 9) == 0",
        "open(f'/proc/{pid}/environ').read()",
        "open(f'/proc/{pid}/cmdline').read()",
        "resource.prlimit(pid, resource.RLIMIT_CPU, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
        "resource.setrlimit(resource.RLIMIT_DATA, (-1, -1))",
    ]
    runs = run(runner, f"import ctypes, fcntl, os, resource\npid = {bystander.pid}", *attempts)
    assert failures(runs) == [None, *["error"] * len(attempts)]
    assert bystander.poll() is None


def test_a_notebook_can_stop_its_own_processes(runner):
    cell = """import multiprocessing, subprocess
with multiprocessing.Pool(2) as pool:
    pool.map(abs, [1])
child = subprocess.Popen(['sleep', '60'])
child.terminate()
child.wait()"""
    assert value(run(runner, cell)[0]) == "-15"


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
@pytest.mark.parametrize("place", ["loopback", "path", "abstract"])
def test_no_server_can_be_reached(runner, kind, place):
    family = socket.AF_INET if place == "loopback" else socket.AF_UNIX
    with socket.socket(family, kind) as server, tempfile.TemporaryDirectory() as folder:
        server.bind({"loopback": ("127.0.0.1", 0), "path": f"{folder}/s", "abstract": ""}[place])
        if kind == socket.SOCK_STREAM:
            server.listen()
        runs = run(
            runner,
            f"import socket\naddress = {server.getsockname()!r}",
            f"s = socket.socket({family:d}, {kind:d})\ns.connect(address)\ns.send(b'x')",
            f"socket.socketpair(type={kind:d})[0].sendto(b'x', address)",
        )
        assert failures(runs) == [None, "error", "error"]
        assert not select.select([server], [], [], 0)[0]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


DAEMON = "import subprocess\nchild = subprocess.Popen(['sleep', '60'], start_new_session=True)\n"


def test_nothing_is_left_running(runner):
    pid = int(value(run(runner, DAEMON + "child.pid")[0]))
    assert soon(lambda: has_ended(pid))


def test_nothing_is_left_when_the_grader_is_killed(tmp_path):
    cell = DAEMON + "open('started', 'w')\nwhile True: pass"
    script = f"""from autograder.running import *
with Runner([], [], Limits(), 1, True) as runner:
    runner.run(Job([Cell({cell!r})]))"""
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], env=environment) as grader:
        assert soon(lambda: list(tmp_path.glob("*/*/work/started")))
        family = psutil.Process(grader.pid).children(recursive=True)
        grader.kill()
    assert len(family) == 4  # The janitor, the server, the kernel and its daemon.
    assert soon(lambda: all(has_ended(process.pid) for process in family))
    assert not list(tmp_path.iterdir())


def test_an_ordinary_user_is_confined_too():
    script = """
import os, pathlib, tempfile
from autograder.running import *
assert os.getuid() != 0
with tempfile.NamedTemporaryFile() as own, Runner([], [], Limits(), 1, True) as runner:
    cells = [f"open({own.name!r})", "import os; os.mkdir('shut', 0o300); open('shut/a', 'w')"]
    print([run.failure for run in runner.run(Job([Cell(cell) for cell in cells[:1] + ["1"]]))])
    work = runner.run(Job([Cell("import os; print(os.getcwd())"), Cell(cells[1])]))[0]
    print(os.path.exists(work.outputs[0]["text"].strip()))
"""
    # Root's Python may be in a private folder, so the user keeps the right to read any file.
    drop = "setpriv --reuid=65534 --regid=65534 --clear-groups"
    drop += " --inh-caps=+dac_read_search --ambient-caps=+dac_read_search"
    command = [*(drop.split() if os.getuid() == 0 else []), sys.executable, "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, env={"PATH": os.environ["PATH"]})
    assert done.stdout.splitlines() == ["['error', None]", "False"], done.stderr


def test_a_hole_is_made_by_granting_around_it(tmp_path):
    for name in ["lib/a/course/venv", "lib/a/b", "lib/c"]:
        (tmp_path / name).mkdir(parents=True)
    course = tmp_path / "lib/a/course"
    (tmp_path / "lib/link").symlink_to(course)
    granted = without([tmp_path / "lib", course / "venv", course], [course])
    assert sorted(granted) == [tmp_path / "lib/a/b", course / "venv", tmp_path / "lib/c"]


def test_without_landlock_it_stops_and_says_what_to_do(monkeypatch):
    def disabled():
        raise py_landlock.LandlockDisabledError("disabled at boot time")

    monkeypatch.setattr(py_landlock, "get_abi_version", disabled)
    with (
        pytest.raises(UserError, match=r"Landlock.*--unconfined"),
        Runner([], [], SMALL, jobs=1, confined=True),
    ):
        pass


@pytest.mark.parametrize("can_fork", [True, False], ids=["forked", "fresh"])
def test_unconfined_notebooks_run_and_are_still_stopped(monkeypatch, tmp_path, can_fork):
    monkeypatch.setattr(runner_module, "CAN_FORK", can_fork)
    (tmp_path / "outside").write_text("open")
    cells = [
        f"import os\nx = open('{tmp_path}/outside').read() + open('given').read()",
        "os.system('echo below')\nprint('x' * 5000)",
        "os._exit(0)",
        graded("x"),
    ]
    with Runner([], [], SMALL, jobs=1, confined=False) as runner:
        runs = run(runner, *cells, files={"given": b"ed"})
    assert failures(runs) == [None, None, "died", None]
    assert "below" in text(runs[1]) and value(runs[3]) == "'opened'"
