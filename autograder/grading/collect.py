"""Finding the files and notebooks in a submission, without following links."""

import fnmatch
import io
import os
import re
import stat
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from autograder.grading.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.grading.storage import printable

MAX_FILES = 10_000
MAX_FOLDER_DEPTH = 32
MAX_NOTEBOOKS = 100
MAX_NOTEBOOK_BYTES = 100_000_000
MAX_UNZIPPED_BYTES = 200_000_000
MAX_ZIP_DEPTH = 3
CLUTTER = (
    *(".ipynb_checkpoints", ".virtual_documents", "__pycache__", "site-packages", "node_modules"),
    *("__MACOSX", "._*", ".DS_Store", ".git", ".venv"),
)

Files = dict[str, Path | bytes]


@dataclass(frozen=True)
class Found:
    """A file that is a notebook, or was meant to be."""

    name: str  # from the submission's folder; a ZIP counts as a folder
    notebook: StudentNotebook | None
    problem: str = ""


@dataclass(frozen=True)
class Contents:
    files: Files
    left_out: list[str]  # links, and other things that are not plain files


def find_notebooks(place: Path) -> list[Found]:
    """The notebooks in a folder or a ZIP. Raises Unreadable if it is past a limit."""
    files: Files = list_files(place).files if place.is_dir() else {place.name: place}
    files, failed = unzip(files)
    return notebooks_among(files) + failed


def list_files(folder: Path) -> Contents:
    contents = Contents({}, [])
    if folder.is_symlink():
        raise Unreadable("the submission's folder is a link, and links are not followed")
    pending = [(folder, "")]
    seen = 0
    while pending:
        directory, prefix = pending.pop()
        with os.scandir(directory) as entries:
            for entry in entries:
                name = prefix + printable(entry.name)
                if (seen := seen + 1) > MAX_FILES or name.count("/") > MAX_FOLDER_DEPTH:
                    raise Unreadable(
                        f"more than {MAX_FILES} files, or folders over {MAX_FOLDER_DEPTH} deep"
                    )
                if matches(entry.name, CLUTTER):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    pending.append((Path(entry.path), name + "/"))
                elif entry.is_file(follow_symlinks=False):
                    contents.files[name] = Path(entry.path)
                else:
                    contents.left_out.append(name)
    return contents


def unzip(files: Files) -> tuple[Files, list[Found]]:
    """The files with the members of each ZIP that may hold a notebook, and the ZIPs that failed."""
    result, fresh, failed = dict(files), files, []
    for _ in range(MAX_ZIP_DEPTH):
        archives, fresh = [name for name in fresh if name.lower().endswith(".zip")], {}
        for name in archives:
            room = MAX_UNZIPPED_BYTES - sum(len(f) for f in result.values() if isinstance(f, bytes))
            try:
                members = _members(name, result[name], room)
            except Exception as error:  # each compression method fails in its own way
                failed.append(Found(name, None, printable(f"cannot be unzipped: {error}")))
            else:
                fresh |= members
                result |= members
    return result, failed


def _members(name: str, file: Path | bytes, room: int) -> Files:
    with zipfile.ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file) as archive:
        members = {
            "/".join((name, *parts)): member
            for member in archive.infolist()
            if (parts := _safe_parts(member)) and not any(matches(part, CLUTTER) for part in parts)
        }
        if not any(path.lower().endswith((".ipynb", ".zip")) for path in members):
            return {}
        if len(members) > MAX_FILES or sum(m.file_size for m in members.values()) > room:
            raise Unreadable(f"it holds over {MAX_UNZIPPED_BYTES // 10**6} MB or {MAX_FILES} files")
        return {path: _extract(archive, member) for path, member in members.items()}


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size)  # the size is the archive's claim: hold it to that


def _safe_parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    is_file = not member.filename.endswith(("/", "\\")) and not stat.S_ISLNK(
        member.external_attr >> 16
    )
    escapes = path.is_absolute() or ".." in path.parts or ":" in member.filename[:2]
    return path.parts if is_file and not escapes and len(path.parts) <= MAX_FOLDER_DEPTH else ()


def notebooks_among(files: Files) -> list[Found]:
    names = [
        name for name in files if name.lower().endswith(".ipynb") or _is_disguised(name, files)
    ]
    if len(names) > MAX_NOTEBOOKS:
        raise Unreadable(f"more than {MAX_NOTEBOOKS} notebooks")
    found = (_open(name, files[name]) for name in sorted(names))
    return [file for file in found if file.notebook or ".ipynb" in file.name.lower()]


def _is_disguised(name: str, files: Files) -> bool:
    """Browsers and mail programs add .txt or .json to a notebook's name, or drop its ending."""
    if PurePosixPath(name).suffix.lower() not in ("", ".txt", ".json") and ".ipynb" not in name:
        return False
    start = read(files[name], 4096)
    return b"{" in start[:16] and (b'"cell_type"' in start or b'"nbformat"' in start)


def _open(name: str, file: Path | bytes) -> Found:
    try:
        if size(file) > MAX_NOTEBOOK_BYTES:
            raise Unreadable(f"is larger than {MAX_NOTEBOOK_BYTES // 10**6} MB")
        return Found(name, read_notebook(read(file)))
    except Unreadable as error:
        return Found(name, None, str(error))


def read(file: Path | bytes, limit: int | None = None) -> bytes:
    if isinstance(file, bytes):
        return file[:limit]
    with file.open("rb") as stream:
        return stream.read(limit)


def size(file: Path | bytes) -> int:
    return len(file) if isinstance(file, bytes) else file.stat().st_size


def matches(name: str, patterns: tuple[str, ...]) -> bool:
    return bool(_compiled(patterns).match(name))


@cache
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)")
