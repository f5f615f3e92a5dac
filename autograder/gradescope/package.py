"""The ZIP to upload to Gradescope."""

import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import autograder
import fraudlesson
from autograder import storage
from autograder.gradescope.bundle import BUNDLE, SUPPORT, Bundle
from autograder.grading.batch import course_limits
from autograder.grading.course import Course
from autograder.grading.judges import GROUP
from autograder.grading.key import Key
from autograder.grading.source import course_key
from autograder.grading.support import LIST, support_files
from autograder.packing import Content, files_under, write_zip
from fraudlesson.course import course_folder

TEMPLATES = Path(__file__).parent / "templates"
SCRIPTS = ("setup.sh", "run_autograder")


def pack(
    course: Course, assignment: str, archive: Path, visibility: str, allow_unconfined: bool
) -> Key:
    key = course_key(course, assignment)
    about = key.notebooks, key.rules, key.solutions, key.released
    bundle = Bundle(*about, course_limits(course), visibility, allow_unconfined)
    with TemporaryDirectory() as scratch:
        storage.save(Path(scratch, BUNDLE), bundle)
        write_zip(archive, [(BUNDLE, Path(scratch, BUNDLE)), *_files(course, key)], SCRIPTS)
    return key


def _files(course: Course, key: Key) -> Iterator[tuple[str, Content]]:
    for script in SCRIPTS:  # read as text, so that a Windows checkout's line ends do not travel
        yield script, (TEMPLATES / script).read_text(encoding="utf-8")
    yield "requirements.txt", "".join(f"{line}\n" for line in _requirements())
    own = course.root / "requirements.txt"
    yield "course-requirements.txt", own if own.exists() else ""
    for name, path in sorted(support_files(key).items()):
        yield f"{SUPPORT}/{name}", path
    if (key.folder / LIST).exists():
        yield f"{SUPPORT}/{LIST}", key.folder / LIST
    judges = "".join(f"{each.name} = {each.value}\n" for each in metadata.entry_points(group=GROUP))
    yield "code/judges-0.dist-info/METADATA", "Metadata-Version: 2.1\nName: judges\nVersion: 0\n"
    yield "code/judges-0.dist-info/entry_points.txt", f"[{GROUP}]\n{judges}"
    for package in (autograder, fraudlesson):
        for name, path in files_under(Path(package.__path__[0])):
            yield f"code/{package.__name__}/{name}", path


def _requirements() -> list[str]:
    """Our dependencies. Our own code travels in the ZIP, and is never fetched by name."""
    project = course_folder() / "pyproject.toml"
    if project.exists():  # a checkout, which may have moved on since it was installed
        declared = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["dependencies"]
    else:
        declared = metadata.requires("fraudlesson") or []
    return [line for line in declared if "extra ==" not in line]
