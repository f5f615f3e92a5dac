"""The ZIP to upload to Gradescope."""

from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder import storage
from autograder.course.configuration import Course
from autograder.course.key import Key
from autograder.course.making_key import course_key
from autograder.course.support import LIST, support_files
from autograder.gradescope.bundle import BUNDLE, SUPPORT, Bundle
from autograder.gradescope.container import Container
from autograder.packing import Content, files_under, write_zip
from autograder.plugins import COURSES
from autograder.scoring.course_runner import course_limits

TEMPLATES = Path(__file__).parent / "templates"
SCRIPTS = ("setup.sh", "run_autograder")


def pack(
    course: Course,
    assignment: str,
    archive: Path,
    visibility: str,
    allow_unconfined: bool,
    container: Container,
) -> Key:
    key = course_key(course, assignment)
    limits = course_limits(course)
    bundle = Bundle(
        key.notebooks, key.rules, key.released, limits, visibility, allow_unconfined, container
    )
    with TemporaryDirectory() as scratch:
        storage.save(Path(scratch, BUNDLE), bundle)
        write_zip(archive, [(BUNDLE, Path(scratch, BUNDLE)), *_files(course, key)], SCRIPTS)
    return key


def _files(course: Course, key: Key) -> Iterator[tuple[str, Content]]:
    for script in SCRIPTS:  # read as text, so that a Windows checkout's line ends do not travel
        yield script, (TEMPLATES / script).read_text(encoding="utf-8")
    [ours, *_] = (x.dist for x in metadata.entry_points(name="autograder") if x.dist)
    needs = (line for line in ours.requires or () if "extra ==" not in line)
    yield "requirements.txt", "".join(f"{line}\n" for line in needs)
    own = course.root / "requirements.txt"
    yield "course-requirements.txt", own if own.exists() else ""
    for name, path in sorted(support_files(key).items()):
        yield f"{SUPPORT}/{name}", path
    if (key.folder / LIST).exists():
        yield f"{SUPPORT}/{LIST}", key.folder / LIST
    # Our own code travels in the ZIP, and is never fetched by name.
    for name in ("METADATA", "entry_points.txt"):
        yield f"code/{ours.name}-{ours.version}.dist-info/{name}", ours.read_text(name) or ""
    for package in ("autograder", *ours.entry_points.select(group=COURSES).names):
        for name, path in files_under(Path(import_module(package).__path__[0])):
            yield f"code/{package}/{name}", path
