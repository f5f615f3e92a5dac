"""Grade the one submission in a Gradescope container."""

import json
import traceback
from pathlib import Path

from autograder import storage
from autograder.errors import UserError
from autograder.gradescope import results
from autograder.gradescope.bundle import BUNDLE, SUPPORT, Bundle
from autograder.grading import identities
from autograder.grading.control import run_control
from autograder.grading.key import Key
from autograder.grading.marking import Marked, mark
from autograder.running import Runner
from autograder.running.confinement import landlock_version
from autograder.wording import phrase

METADATA = "submission_metadata.json"


def run(root: Path) -> None:
    bundle = storage.load(root / "source" / BUNDLE, Bundle)
    if bundle is None:
        raise UserError(f"{root / 'source'} has no {BUNDLE}. Upload the autograder's ZIP again.")
    (root / "results").mkdir(exist_ok=True)
    try:
        marked = _mark(root, bundle)
        marked.holds += [phrase("not_your_id", detail=x) for x in _foreign_ids(root, marked)]
    except Exception:
        traceback.print_exc()  # Gradescope shows this to the instructor alone
        marked = Marked(error=phrase("grader_failed"))
    outcome = results.of(marked, bundle)
    storage.write_whole(root / "results" / "results.json", json.dumps(outcome).encode())


def _mark(root: Path, bundle: Bundle) -> Marked:
    about = bundle.notebooks, bundle.rules, bundle.solutions, bundle.released
    key = Key(root / "source" / SUPPORT, *about)
    key.folder.mkdir(exist_ok=True)
    hidden = [root / name for name in ("", "source", "results", "submission", METADATA)]
    with Runner(key.sources, hidden, bundle.limits, 1, _confined(bundle)) as runner:
        return mark(run_control(key, runner), root / "submission", runner)


def _confined(bundle: Bundle) -> bool:
    try:
        landlock_version()
    except UserError as refusal:
        print(str(refusal).partition(". ")[0])
        if bundle.allow_unconfined:
            return False
        print("To accept the risk, make the ZIP with `autograder gradescope --allow-unconfined`.")
        raise
    return True


def _foreign_ids(root: Path, marked: Marked) -> list[str]:
    """The ids typed into a personal exam that belong to none of the submission's authors."""
    typed = identities.typed_ids(marked.marks)
    if not typed:
        return []
    users = json.loads((root / METADATA).read_bytes())["users"]
    written = [str(user[field]) for user in users for field in ("sid", "email") if user.get(field)]
    return identities.foreign_ids(typed, identities.aliases(written))
