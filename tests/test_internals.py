"""Each private part of another project that we use still is what we take it for."""

import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from IPython.core import pylabtools
from IPython.core.displayhook import DisplayHook
from matplotlib.figure import Figure
from nbgrader.api import Base
from nbgrader.coursedir import CourseDirectory
from traitlets import HasTraits, Int

from autograder.course.configuration import DEFAULTS
from autograder.gradebook import tables
from autograder.internals import of_ipython, of_nbgrader

# Each changes its interpreter for good, so it gets one of its own.
CPYTHON = {
    "share_memory_without_dev_shm": """
import multiprocessing as m
share_memory_without_dev_shm()
lock, number = m.Lock(), m.Value("i", 1)
child = m.Process(target=lambda: lock.acquire() and setattr(number, "value", 2))
child.start(), child.join()
assert number.value == 2 and not lock.acquire(False)
assert "/dev/shm" not in open("/proc/self/maps").read()""",
    "replace_entropy": """
import numpy.random, secrets
def draws():
    entropy.seed(1), random.seed()
    generators = random, random.Random(), numpy.random.default_rng()
    return [each.random() for each in generators], secrets.token_hex()
replace_entropy(entropy := random.Random())
assert draws() == draws()""",
    "warning_shown_by": """
import traceback, warnings
seen = []
def show(*_): seen.extend(warning_shown_by(f) for f, _ in traceback.walk_stack(sys._getframe()))
warnings.showwarning = show
warnings.warn("x", FutureWarning)
assert set(seen) == {None, FutureWarning}""",
    "fill_caches": """
import copy, warnings
class Plain: pass
fill_caches([sys.modules["__main__"]], [Plain])
names = None
names = {*globals()}, {*vars(Plain)}
warnings.warn("x"), copy.deepcopy(Plain()), Plain.__annotations__
assert names == ({*globals()}, {*vars(Plain)})""",
    "ask_for_frame_part": """
locals_of, code_of = ask_for_frame_part("f_locals"), ask_for_frame_part("f_code")
sys.addaudithook(lambda event, args: event == FRAME_PART and args[2].append(args[1]))
def f(x): return sys._getframe()
assert (f(1).f_locals, f(1).f_code) == ("f_locals", "f_code")
assert (dict(locals_of(f(1))), code_of(f(1))) == ({"x": 1}, f.__code__)""",
}


@pytest.mark.parametrize("name", CPYTHON)
def test_cpython(name):
    script = f"from autograder.internals.of_cpython import *\n{CPYTHON[name]}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_ipythons_hook_is_idle_after_a_value():
    hook = of_ipython.UnflushedHook.__new__(of_ipython.UnflushedHook)
    DisplayHook.start_displayhook(hook)
    assert hook.is_active
    hook.finish_displayhook()
    assert not hook.is_active


def test_a_traits_value_lies_in_the_table():
    settings = type("Settings", (HasTraits,), {"size": Int()})(size=1)
    of_ipython.trait_values(settings)["size"] = 2
    assert settings.size == 2


def test_ipython_looks_up_how_to_print_a_figure(monkeypatch):
    monkeypatch.setattr(pylabtools, "print_figure", pylabtools.print_figure)
    of_ipython.print_figures_with(lambda *_: "quick")
    assert pylabtools.print_figure(Figure(), "png") == "quick"
    assert "print_figure" in pylabtools.select_figure_formats.__code__.co_names


def test_nbgraders_defaults_and_tables_are_as_we_copied_them():
    theirs = CourseDirectory()
    assert {name: getattr(theirs, name) for name in DEFAULTS} == DEFAULTS
    ours = [table for table in vars(tables).values() if isinstance(table, sa.TableClause)]
    assert len(ours) > 10
    for table in ours:
        assert {*table.c.keys()} <= {*Base.metadata.tables[table.name].c.keys()}


def test_nbgrader_releases_the_notebooks_that_we_name(tmp_path):
    (notebook := tmp_path / "source/a+b/x.ipynb").parent.mkdir(parents=True)
    notebook.touch()
    release = of_nbgrader.Release("a+b", CourseDirectory(root=str(tmp_path)))
    release.init_notebooks()
    assert [[*map(Path, found)] for found in release.assignments.values()] == [[notebook]]
