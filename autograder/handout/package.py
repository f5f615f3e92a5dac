"""Release an assignment, and pack it with all that it needs to run."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import fraudlesson
from autograder.edition import Edition
from autograder.errors import UserError
from autograder.grading.batch import runner_for
from autograder.grading.course import Course
from autograder.grading.key import Key
from autograder.grading.source import course_key
from autograder.grading.support import listed, support_files
from autograder.grading.sync import sync
from autograder.handout.environment import environment_file
from autograder.handout.leaks import check_no_leak, check_readings
from autograder.handout.trial import try_out
from autograder.packing import Content, files_under, write_zip
from autograder.release import generate_release
from autograder.running.confinement import can_confine
from autograder.storage import move, scratch, shelve

TEMPLATES = Path(__file__).parent / "templates"
INSTRUCTIONS = {"es": "LEEME.txt", "en": "README.txt"}


@dataclass(frozen=True)
class Handout:
    archive: Path
    released: list[str]
    kept_back: dict[str, list[str]]  # by who uses them: tests, solutions or nobody
    withdrawn: list[str]  # in the release before this one
    faults: list[str]
    unsolved: list[str]


def hand_out(
    course: Course, assignment: str, archive: Path | None = None, *, anyway: bool = False
) -> Handout:
    """Everything is made and checked on the side; the old release goes only when all is well."""
    archive = archive or course.root / "handouts" / f"{assignment}.zip"
    source, state = course.source(assignment), course.state(assignment)
    sent, barred = listed(source)
    with (
        course.lock(),
        scratch(state / "handout") as drafts,
        runner_for(course, assignment, 1, can_confine()) as runner,
    ):
        generated = generate_release(course.root, assignment, drafts / "all")
        top = min(generated, key=lambda path: len(path.parts)).parent
        key = course_key(course, assignment)
        check_readings(key, sent | barred)
        notebooks = {f"{notebook.name}.ipynb" for notebook in key.notebooks} - barred
        chosen = {name: top / name for name in sorted(notebooks)}
        check_no_leak(course, chosen)
        trial = try_out(key, runner)
        shares = trial.control.shares
        others = {n: source / n for n in sorted((shares.students | sent) - barred - notebooks)}
        check_no_leak(course, others)
        if trial.faults and not anyway:
            way_on = "Nothing was handed out. Mend that, or add --anyway if it is what you mean."
            raise UserError("\n".join([*trial.faults, way_on]))
        chosen |= others
        sync(course, assignment)
        files = {**dict(_extras(key, Edition.read(source, assignment), chosen)), **chosen}
        write_zip(archive, ((f"{assignment}/{name}", file) for name, file in files.items()))
        for name, path in chosen.items():
            (drafts / "release" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, drafts / "release" / name)
        _swap(drafts / "release", course.release(assignment), state / "releases")
    kept_back = defaultdict(list)
    for name in sorted({*support_files(key), *barred} - chosen.keys()):
        user = "tests" if name in shares.tests else "solutions" if name in shares.solutions else ""
        kept_back[user or "nobody"].append(name)
    withdrawn = sorted(key.released - chosen.keys())
    return Handout(archive, list(chosen), kept_back, withdrawn, trial.faults, trial.unsolved)


def _extras(
    key: Key, edition: Edition, released: Mapping[str, Path]
) -> Iterator[tuple[str, Content]]:
    notebooks = [name for name in released if name.endswith(".ipynb") and "/" not in name]
    instructions = INSTRUCTIONS[edition.language]
    text = (TEMPLATES / instructions).read_text(encoding="utf-8")
    yield instructions, text.format(title=edition.title, notebooks=", ".join(notebooks))
    helper: dict[str, Path] = {}
    if any(b"fraudlesson" in released[name].read_bytes() for name in notebooks):
        files = files_under(Path(fraudlesson.__file__).parent, (".py", ".css", ".js"))
        helper = {f"fraudlesson/{name}": path for name, path in files}
    yield from helper.items()
    # Students will need the libraries that the solutions use.
    code = [
        solution
        for notebook in key.notebooks
        for cell, solution in zip(notebook.cells, key.solutions[notebook.name], strict=True)
        if cell.cell_type == "code"
    ]
    code += [path.read_text(errors="replace") for path in released.values() if path.suffix == ".py"]
    yield "environment.yml", environment_file(code, [*released, *support_files(key), *helper])


def _swap(draft: Path, release: Path, shelf: Path) -> None:
    """A release that differs is kept: students may hold it, and it may have been edited."""
    if _contents(draft) == _contents(release):
        return
    kept = shelve(release, shelf) if release.exists() else None
    try:
        move(draft, release)
    except BaseException:
        if kept and not release.exists():
            move(kept, release)
        raise


def _contents(folder: Path) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_under(folder)}
