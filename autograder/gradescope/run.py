"""Grade the one submission in a Gradescope container."""

import json
import traceback
from pathlib import Path

from autograder import storage
from autograder.course.key import Key
from autograder.errors import UserError
from autograder.gradescope import results_json
from autograder.gradescope.bundle import BUNDLE, SUPPORT, Bundle
from autograder.plugins import Sitter, plugins_for
from autograder.running import Runner
from autograder.running.confinement import can_confine
from autograder.scoring.control import run_control
from autograder.scoring.marking import Marked, mark
from autograder.scoring.sitting import typed_ids
from autograder.wording import phrase

METADATA = "submission_metadata.json"


def main(root: Path) -> None:
    """Leaves a result however the run ends."""
    bundle = _bundle(root)
    _write(root, bundle, Marked(error=phrase("container_killed")))
    if limit := bundle.container.supervise(lambda: run(root)):
        _write(root, bundle, Marked(error=limit))


def run(root: Path) -> None:
    bundle = _bundle(root)
    try:
        marked = _mark(root, bundle)
    except Exception:
        traceback.print_exc()  # Gradescope shows this to the instructor alone
        marked = Marked(error=phrase("grader_failed"))
    _write(root, bundle, marked)


def _bundle(root: Path) -> Bundle:
    bundle = storage.load(root / "source" / BUNDLE, Bundle)
    if bundle is None:
        raise UserError(f"{root / 'source'} has no {BUNDLE}. Upload the autograder's ZIP again.")
    return bundle


def _write(root: Path, bundle: Bundle, marked: Marked) -> None:
    outcome = results_json.of(marked, bundle)
    storage.write_whole(root / "results" / "results.json", json.dumps(outcome).encode())


def _mark(root: Path, bundle: Bundle) -> Marked:
    key = Key("", root / "source" / SUPPORT, bundle.notebooks, bundle.rules, bundle.released)
    key.folder.mkdir(exist_ok=True)
    hidden = [root / name for name in ("", "source", "results", "submission", METADATA)]
    confined = can_confine() or not bundle.allow_unconfined
    with Runner(key.sources, hidden, bundle.limits, 1, confined) as runner:
        marked = mark(run_control(key, runner), root / "submission", runner)
    if any(each.lost_points for each in marked.marks) and _lost_a_kernel(marked):
        marked.holds.append(phrase("container_crash"))
    users = json.loads((root / METADATA).read_bytes())["users"]
    own = [str(user[field]) for user in users for field in ("sid", "email") if user.get(field)]
    sitter = Sitter(own, typed_ids(marked.marks), holds=marked.holds)
    for plugin in plugins_for(*key.sources):
        plugin.review_ids({"": sitter}, is_whole_class=False)
    return marked


def _lost_a_kernel(marked: Marked) -> bool:
    """One that the container killed for its memory cannot be told from one that crashed."""
    cells = (cell for notebook in marked.notebooks.values() for cell in notebook["cells"])
    errors = (output.get("ename") for cell in cells for output in cell.get("outputs", ()))
    return "DeadKernelError" in errors or any(each.failure == "died" for each in marked.marks)
