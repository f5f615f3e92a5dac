"""Putting students' files in `submitted/`, and never losing the ones that were there."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal

from autograder.course.configuration import Course
from autograder.intake.archives import UNREADABLE
from autograder.intake.downloads import Delivery
from autograder.intake.ledger import HandIn
from autograder.packing import Entry, read
from autograder.spelling import file_name
from autograder.storage import draft_of, move, scratch, shelve

TIMESTAMP = "timestamp.txt"
# nbgrader's exchange finds a student's feedback by these.
RECEIPTS = (TIMESTAMP, "submission_secret.txt")
LONGEST_PATH = 600

Filing = Literal["new", "same", "replaced", "older", "damaged"]


def file_work(
    course: Course, assignment: str, student: str, deliveries: list[Delivery], hand_in: HandIn
) -> Filing:
    """File the deliveries unless they were filed before, and record that in `hand_in`."""
    folder = course.submitted(student, assignment)
    files = dict(safe_paths(deliveries))
    try:
        digest = _digest(files)
    except UNREADABLE:
        return "damaged"
    modified = max(entry.modified for entry in files.values())
    # The folder itself is not compared: the instructor may have mended a file in it.
    if folder.exists() and digest == hand_in.digest:
        return "same"
    if folder.exists() and digest in hand_in.earlier and modified < hand_in.modified:
        return "older"
    shelf = course.root / "replaced" / student / assignment
    # A killed run may have shelved the earlier work, or filed this too, and recorded neither.
    replaced = sum(1 for _ in shelf.glob("[0-9]*")) > len(hand_in.earlier)
    with scratch(course.state(assignment) / "incoming") as incoming:
        if _holds(folder, files):
            replaced |= bool(hand_in.digest)
        else:
            replaced |= _swap_in(files, incoming / "work", folder, shelf)
    hand_in.earlier += [hand_in.digest] if replaced else []
    hand_in.digest, hand_in.modified = digest, modified
    return "replaced" if replaced else "new"


def safe_paths(deliveries: list[Delivery]) -> Iterator[tuple[PurePosixPath, Entry]]:
    """Names that collide on any system, or with nbgrader's own file, get a number in front."""
    entries = sorted((e for delivery in deliveries for e in delivery.files), key=lambda e: e.parts)
    paths = [PurePosixPath(*map(file_name, entry.parts)) for entry in entries]
    taken = {TIMESTAMP, *(str(folder).casefold() for path in paths for folder in path.parents)}
    numbers = count(2)
    for path, entry in zip(paths, entries, strict=True):
        if len(bytes(path)) > LONGEST_PATH or path.parts[0].casefold() == TIMESTAMP:
            path = PurePosixPath(path.name)
        name = path.name
        while str(path).casefold() in taken:
            path = path.with_name(f"{next(numbers)}-{name}")
        taken.add(str(path).casefold())
        yield path, entry


def _digest(files: dict[PurePosixPath, Entry]) -> str:
    """Of the contents alone: a download in another layout holds the same work."""
    digests = sorted(hashlib.sha256(entry.read()).digest() for entry in files.values())
    return hashlib.sha256(b"".join(digests)).hexdigest()


def _holds(folder: Path, files: dict[PurePosixPath, Entry]) -> bool:
    ours = {folder / TIMESTAMP, draft_of(folder / TIMESTAMP)}
    there = {path for path in folder.rglob("*") if path.is_file()} - ours
    return there == {folder / path for path in files} and all(
        (folder / path).read_bytes() == entry.read() for path, entry in files.items()
    )


def _swap_in(files: dict[PurePosixPath, Entry], draft: Path, folder: Path, shelf: Path) -> bool:
    """Says whether there was earlier work to shelve."""
    for path, entry in files.items():
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        (draft / path).write_bytes(entry.read())
    replaced = folder.exists()
    if replaced:
        shelve(folder, shelf)
    move(draft, folder)
    return replaced


def move_work(course: Course, assignment: str, old: str, new: str) -> None:
    for place in (course.autograded, course.feedback, course.submitted):
        source = place(old, assignment)
        if source.exists():
            shutil.rmtree(place(new, assignment), ignore_errors=True)
            move(source, place(new, assignment))
        if source.parent.name == old:
            with suppress(OSError):  # it has their other assignments, or has gone already
                source.parent.rmdir()


def receipts(folder: Path) -> dict[str, bytes]:
    paths = () if folder.is_symlink() else (folder / name for name in RECEIPTS)
    return {
        path.name: read(path, 1000) for path in paths if path.is_file() and not path.is_symlink()
    }
