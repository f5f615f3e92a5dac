"""Grade the one submission in a Gradescope container."""

import json
import traceback
from pathlib import Path

from autograder.errors import UserError
from autograder.gradescope import results
from autograder.gradescope.bundle import BUNDLE, SUPPORT, Bundle
from autograder.grading import storage
from autograder.grading.key import Key
from autograder.grading.marking import Marked, mark
from autograder.platforms.register import mailbox
from autograder.platforms.spelling import bare_id
from autograder.running import Runner
from autograder.running.confinement import landlock_version
from autograder.wording import wording

METADATA = "submission_metadata.json"


def run(root: Path) -> None:
    bundle = storage.load(root / "source" / BUNDLE, Bundle)
    if bundle is None:
        raise UserError(f"{root / 'source'} has no {BUNDLE}. Upload the autograder's ZIP again.")
    say = wording(bundle.language)
    (root / "results").mkdir(exist_ok=True)
    try:
        marked = _mark(root, bundle)
        marked.holds += [say["not_your_id"].format(detail=x) for x in _foreign_ids(root, marked)]
    except Exception:
        traceback.print_exc()  # Gradescope shows this to the instructor alone
        marked = Marked(error=say["grader_failed"])
    outcome = results.of(marked, bundle, say)
    storage.write_whole(root / "results" / "results.json", json.dumps(outcome).encode())


def _mark(root: Path, bundle: Bundle) -> Marked:
    key = Key(root / "source" / SUPPORT, bundle.notebooks, bundle.rules)
    key.folder.mkdir(exist_ok=True)
    hidden = [root / name for name in ("source", "results", "submission", METADATA)]
    with Runner(key.sources, hidden, bundle.limits, 1, _confined(bundle)) as runner:
        return mark(key, root / "submission", runner)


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
    verdicts = (each.verdict for each in marked.marks if each.verdict)
    typed = {verdict.identity[:128] for verdict in verdicts if verdict.identity}
    if not typed:
        return []
    users = json.loads((root / METADATA).read_bytes())["users"]
    written = [str(user[field]) for user in users for field in ("sid", "email") if user.get(field)]
    own = {spelling for text in written for spelling in (bare_id(text), mailbox(text))}
    return sorted(identity for identity in typed if bare_id(identity) not in own)
