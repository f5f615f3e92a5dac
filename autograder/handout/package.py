"""Release an assignment, and pack it with all that it needs to run."""

import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import fraudlesson
from autograder.edition import Edition
from autograder.grading.course import Course
from autograder.grading.sync import sync
from autograder.handout.contents import check_no_leak, choose
from autograder.packing import Content, files_under, write_zip
from autograder.release import generate_release
from autograder.storage import move, shelve

TEMPLATES = Path(__file__).parent / "templates"
INSTRUCTIONS = {"es": "LEEME.txt", "en": "README.txt"}


@dataclass(frozen=True)
class Handout:
    archive: Path
    released: list[str]
    left_out: list[str]


def hand_out(course: Course, assignment: str, archive: Path | None = None) -> Handout:
    """Everything is made and checked on the side; the old release goes only when all is well."""
    archive = archive or course.root / "handouts" / f"{assignment}.zip"
    source, state = course.source(assignment), course.state(assignment)
    chosen, left_out = choose(source, tuple(course.setting("ignore")))
    state.mkdir(parents=True, exist_ok=True)
    with course.lock(), TemporaryDirectory(dir=state) as scratch:
        generated = generate_release(course.root, assignment, Path(scratch, "all"))
        top = min(generated, key=lambda path: len(path.parts)).parent
        draft = Path(scratch, "release")
        for name, path in chosen.items():
            is_cleared = path.parent == source and top / name in generated
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(top / name if is_cleared else path, draft / name)
        released = dict(files_under(draft))
        check_no_leak(course, released)
        sync(course, assignment)
        files = {**dict(_extras(Edition.read(source, assignment), released)), **released}
        write_zip(archive, ((f"{assignment}/{name}", file) for name, file in files.items()))
        _swap(draft, course.release(assignment), state / "releases")
    return Handout(archive, list(released), left_out)


def _extras(edition: Edition, released: Mapping[str, Path]) -> Iterator[tuple[str, Content]]:
    notebooks = [name for name in released if name.endswith(".ipynb") and "/" not in name]
    instructions = INSTRUCTIONS[edition.language]
    text = (TEMPLATES / instructions).read_text(encoding="utf-8")
    yield instructions, text.format(title=edition.title, notebooks=", ".join(notebooks))
    yield "environment.yml", TEMPLATES / "environment.yml"
    if any(b"fraudlesson" in released[name].read_bytes() for name in notebooks):
        for name, path in files_under(Path(fraudlesson.__file__).parent, (".py", ".css", ".js")):
            yield f"fraudlesson/{name}", path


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
