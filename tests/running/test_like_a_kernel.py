import base64
import io
import re
from concurrent.futures import ThreadPoolExecutor

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from PIL import Image, ImageOps
from support.running import error, failures, graded, run, text, value

from autograder.imports import imported_modules
from autograder.running import Limits, Runner, RunnerFault

IMPORTS = "import numpy as np\nimport matplotlib.pyplot as plt\nimport ipywidgets as widgets"
CELLS = [
    IMPORTS,
    "import os, sys\nfrom IPython.display import *",
    "x = 2\nx + 1",
    "_ + 1",
    "x;",
    "x\nx + 5;  # quiet\n",
    "'a;'",
    "",
    "# only a comment",
    "print('ñ', end='')\nprint('€')\n{'b': 1, 'a': list(range(40))}",
    "print('careful', file=sys.stderr)",
    "np.float64(0.0)",
    "np.arange(4).reshape(2, 2)",
    "1 / 0",
    "print('before')\nraise NotImplementedError\nprint('after')",
    "def broken(:",
    "    y = 1\n    y",
    ">>> y + 1",
    "return 3",
    "sys.exit(3)",
    "input('name?')",
    "len?",
    "!echo {x} shell",
    "lines = !echo a; echo b\nlist(lines)",
    "%%capture kept\nprint('hidden')",
    "kept.stdout",
    "%%writefile made.py\nANSWER = 42",
    "import made, beside\nmade.ANSWER, beside.NAME, open('data/rows.csv').read()",
    "%%bash\necho from bash",
    "%%html\n<i>a</i>",
    "%precision 2\n1 / 3",
    "%precision\n1 / 3",
    "%cd -q data\nhere = os.listdir()\n%cd -q ..\nhere",
    "env PAGER",
    "display(HTML('<b>a</b>'), Markdown('b'), JSON({'a': [1]}), Latex('$x$'))",
    "handle = display('old', display_id=True)",
    "handle.update('new')",
    "print('gone')\nclear_output()\nprint('stays')",
    "print('gone')\nclear_output(wait=True)\ndisplay('stays')\nclear_output(wait=True)",
    "class Card:\n    _repr_html_ = __repr__ = lambda self: '<p>'\nCard()",
    "%matplotlib inline\nplt.plot([1, 2]);",
    "plt.bar([1], [2])\nplt.show()\nprint('after')",
    "plt.plot([1, 2], label='$x^2$'); plt.legend(loc=(1.1, 0)); plt.title('Two\\nlines');",
    "plt.imshow([[1, 2]]); plt.colorbar(); plt.ylabel('y'); plt.xticks([0], ['a'], rotation=45);",
    "_, (a, b) = plt.subplots(1, 2); a.pie([1, 2], labels='ab'); b.twinx().hist([1, 2, 2]);",
    "plt.annotate('far', (0, 0), (1.3, 1.3), arrowprops={}); plt.suptitle('Above');",
    "plt.semilogy([1e9, 2e9], [1, 99]); plt.tight_layout()",
    "plt.subplots(2, layout='constrained'); plt.table([['a']]);",
    "plt.barh(['a very long name for a bar ' * 3], [1]); plt.ylabel('beyond it');",
    "plt.plot([1]); plt.text(3, 0, 'far away', transform=plt.gca().transAxes);",
    "plt.plot([1]); plt.title('High above', pad=200); plt.xlabel('Far below', labelpad=150);",
    "plt.polar([1, 2]);",
    "slider = widgets.IntSlider(3)\nslider",
    "box = widgets.Output()\nwith box:\n    print('inside')\nprint('outside')\nbox.outputs",
    "box.outputs",
    "import asyncio\nawait asyncio.sleep(0, 'woke')",
    "task = asyncio.create_task(asyncio.sleep(0, 7))",
    "await task",
    "import inspect\ndef f(a):\n    return a\ninspect.getsource(f)",
    "import pickle\npickle.loads(pickle.dumps(f))(1), __name__, In[3]",
    "import multiprocessing\nwith multiprocessing.Pool(2) as p:\n    got = p.map(abs, [1])\ngot",
    "type(get_ipython()).__name__",
    "from __future__ import annotations",
    "def g(a: Missing): pass\ng.__annotations__",
    "get_ipython().ast_node_interactivity = 'all'",
    "1\n2",
]
FILES = {"beside.py": b"NAME = 'beside'", "data/rows.csv": b"a,b"}


@pytest.fixture(scope="module")
def runner():
    with Runner([IMPORTS], [], Limits(), jobs=2, confined=True) as runner:
        yield runner


class Picture:
    """Equal to the same drawing with other margins, which may shift it by a part of a pixel."""

    def __init__(self, png):
        ink = ImageOps.invert(Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"))
        self.ink = ink.crop(ink.getbbox())
        self.thumbnail = np.asarray(self.ink.resize((24, 24), Image.BILINEAR), dtype=int)

    def __eq__(self, other):
        same_size = np.abs(np.subtract(self.ink.size, other.ink.size)).max() <= 2
        return same_size and np.abs(self.thumbnail - other.thumbnail).max() <= 16


def essence(outputs):
    """What must be the same: everything but tracebacks, widgets' ids and the chunks of text."""
    kept = []
    for output in outputs:
        if output["output_type"] == "error":
            kept.append(("error", output["ename"]))
        elif output["output_type"] != "stream":
            data = {k: v for k, v in output["data"].items() if "widget" not in k}
            if "image/png" in data:
                data["image/png"] = Picture(data["image/png"])
            kept.append((output["output_type"], sorted(output["data"]), data))
        elif "To exit: use" not in output["text"]:
            before = kept.pop()[1] if kept and kept[-1][0] == output["name"] else ""
            kept.append((output["name"], before + output["text"].replace("\r\n", "\n")))
    return kept


def test_cells_give_what_a_real_kernel_gives(runner, tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in CELLS])
    resources = {"metadata": {"path": str(tmp_path)}}
    NotebookClient(notebook, timeout=60, allow_errors=True, resources=resources).execute()

    for real, ours in zip(notebook.cells, run(runner, *CELLS, files=FILES), strict=True):
        assert essence(ours.outputs) == essence(real.outputs), real.source
        assert ours.execution_count == real.execution_count, real.source
        nbformat.v4.new_code_cell(outputs=nbformat.from_dict(ours.outputs))  # Validates.


def test_the_instructors_cells_give_the_same_though_compiled_beforehand(runner):
    plain = [cell for cell in CELLS[:20] if "_ +" not in cell]
    answers, tests = run(runner, *plain), run(runner, *map(graded, plain))
    assert [essence(r.outputs) for r in tests] == [essence(r.outputs) for r in answers]


@pytest.mark.parametrize(
    "choice",
    ["%matplotlib widget", "%matplotlib qt", "%matplotlib", "plt.matplotlib.use('TkAgg')"],
)
def test_a_missing_back_end_still_draws_in_the_notebook(runner, choice):
    runs = run(runner, IMPORTS, choice, "plt.plot([1]);")
    assert failures(runs) == [None] * 3
    assert "image/png" in runs[2].outputs[0]["data"]


DRAWS = """import os, random, uuid, multiprocessing, numpy as np
def draw(_): return random.random(), np.random.default_rng().random()
def in_a_child():
    with multiprocessing.Pool(1) as pool: return pool.map(draw, [0])[0]
numbers = [*draw(0), *draw(0), *in_a_child(), *in_a_child(), np.random.rand(), uuid.uuid4()]
random.seed()
numbers += [random.random(), random.Random().random(), os.urandom(8)]
assert len(set(numbers)) == len(numbers)
numbers, list(set("the order of a set"))"""


def test_chance_and_the_order_of_a_set_are_the_same_on_every_run(runner):
    with Runner([IMPORTS], [], Limits(), jobs=1, confined=True) as later:
        assert len({value(run(each, DRAWS)[0]) for each in (runner, runner, later)}) == 1


def test_students_cannot_foresee_the_numbers_without_the_source(runner):
    with Runner([IMPORTS, "# a hidden test"], [], Limits(), jobs=1, confined=True) as other:
        assert value(run(other, DRAWS)[0]) != value(run(runner, DRAWS)[0])


def test_a_seed_that_a_module_sets_when_imported_holds(tmp_path, monkeypatch):
    (tmp_path / "helper.py").write_text(
        "import random, numpy\nrandom.seed(1)\nnumpy.random.seed(1)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    cell = "import helper\nhelper.random.random(), helper.numpy.random.rand()"
    with Runner(["import helper"], [], Limits(), jobs=1, confined=True) as runner:
        assert value(run(runner, cell)[0]) == "(0.13436424411240122, 0.417022004702574)"


def test_notebooks_side_by_side_draw_the_same_formula(runner):
    def draw(_):
        return run(runner, IMPORTS, "plt.plot([0], label='$x^2$'); plt.legend();")[1].outputs

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(draw, range(4))
    assert "image/png" in first[0]["data"]
    assert others == [first] * 3


def test_a_module_beside_the_notebook_comes_before_the_preloaded_one(runner):
    cell = "import ipywidgets\nipywidgets.MINE"
    assert value(run(runner, cell, files={"ipywidgets.py": b"MINE = 1"})[0]) == "1"


def test_a_library_that_was_not_preloaded_works(plain):
    cell = "from joblib import Parallel, delayed\nParallel(2)(delayed(abs)(i) for i in (-1, -2))"
    [result] = run(plain, cell)
    assert (value(result), text(result, "stderr")) == ("[1, 2]", "")


def test_notebooks_can_tell_that_they_are_being_graded(plain):
    assert value(run(plain, "%env NBGRADER_EXECUTION")[0]) == "'autograde'"


def test_a_command_that_signals_its_group_spares_the_kernel(plain):
    assert value(run(plain, "!timeout 0.05 sleep 0.5\n_exit_code")[0]) == "124"


def test_a_helper_may_fill_its_caches_before_the_forks(tmp_path, monkeypatch):
    (tmp_path / "helper.py").write_text("CACHE = []\ndef _warm_up_(): CACHE.append(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Runner(["import helper"], [], Limits(), jobs=1, confined=True) as runner:
        assert value(run(runner, "import helper\nhelper.CACHE")[0]) == "[1]"


def test_exit_ends_only_its_cell(plain):
    runs = run(plain, "x = 1\nexit()", "quit", "x")
    assert [error(runs[0]), error(runs[1]), value(runs[2])] == ["SystemExit", "SystemExit", "1"]


def test_output_of_c_code_and_child_processes_is_kept_in_order(plain):
    [result] = run(plain, "import os\nprint('a')\nos.system('echo b; echo c >&2');")
    assert (text(result), text(result, "stderr")) == ("a\nb\n", "c\n")


def test_timing_a_test_keeps_its_value_and_its_failure(plain):
    timed, failed, caught = run(
        plain, *map(graded, ["%%time\n0.5", "%%time\nassert 0", "%%capture\nassert 0"])
    )
    assert (value(timed), failed.failure, caught.failure) == ("0.5", "error", "error")
    assert "Wall time" in text(timed)


def test_pip_gives_up_without_waiting_for_the_network(plain):
    [result] = run(plain, "%pip install ./nowhere")
    assert result.failure is None
    assert "Retrying" not in text(result)


def test_temporary_files_copies_and_process_pools_work(plain):
    cell = """
import multiprocessing, shutil, sqlite3, tempfile
from concurrent.futures import ProcessPoolExecutor
shutil.copy2("a.txt", tempfile.mkdtemp())
sqlite3.connect("rows.db").execute("create table rows (a)")
with ProcessPoolExecutor(2) as pool:
    sizes = list(pool.map(abs, [-1, -2]))
sizes, multiprocessing.Value("i", 3).value"""
    assert value(run(plain, cell, files={"a.txt": b"a"})[0]) == "([1, 2], 3)"


def test_a_traceback_shows_the_answers_lines_and_not_the_tests(plain):
    runs = run(plain, "def f(n):\n    return 1 / n", graded("secret = 0\nf(secret)"))
    shown = "\n".join(runs[1].outputs[0]["traceback"])
    assert re.search(r"In\[2\], line 2\n.*In\[1\], line 2, in f\n +return 1 / n", shown)
    assert "secret" not in shown


def test_a_file_cannot_be_put_outside_the_folder(plain):
    with pytest.raises(RunnerFault, match="outside"):
        run(plain, "1", files={"../a": b""})


def test_imports_are_read_from_cells_with_magics():
    cell = "%time 1\nimport a.b as c, d  # e\nif x:\n  from f import (g as h,\n i)"
    assert imported_modules([cell]) == ["a.b", "d", "f", "f.g", "f.i"]
