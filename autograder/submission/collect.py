"""Finding the files and notebooks in a submission, without following links."""

import io
import os
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from autograder.notebooks import StudentNotebook, Unreadable, read_notebook
from autograder.packing import Files, is_litter, read, read_zip, size
from autograder.storage import printable
from autograder.wording import Phrase, phrase

MAX_FILES = 10_000
MAX_FOLDER_DEPTH = 32
MAX_NOTEBOOKS = 100
MAX_NOTEBOOK_BYTES = 100_000_000
MAX_UNZIPPED_BYTES = 200_000_000
MAX_ZIP_DEPTH = 3


@dataclass(frozen=True)
class Found:
    """A file that is a notebook, or was meant to be."""

    name: str  # from the submission's folder; a ZIP counts as a folder
    notebook: StudentNotebook | None
    problem: Phrase | None = None


@dataclass(frozen=True)
class Contents:
    files: Files
    left_out: list[str]  # links, and other things that are not plain files


def list_files(folder: Path) -> Contents:
    contents = Contents({}, [])
    if folder.is_symlink():
        raise Unreadable(phrase("folder_is_link"))
    pending = [(folder, "")]
    seen = 0
    while pending:
        directory, prefix = pending.pop()
        with os.scandir(directory) as entries:
            for entry in entries:
                name = prefix + printable(entry.name)
                if (seen := seen + 1) > MAX_FILES or name.count("/") > MAX_FOLDER_DEPTH:
                    raise Unreadable(
                        phrase("too_many_files", files=MAX_FILES, depth=MAX_FOLDER_DEPTH)
                    )
                if is_litter(entry.name):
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
            except Unreadable as error:
                failed.append(Found(name, None, error.cause))
            except Exception as error:  # each compression method fails in its own way
                failed.append(Found(name, None, phrase("bad_zip", error=printable(str(error)))))
            else:
                fresh |= members
                result |= members
    return result, failed


def _members(name: str, file: Path | bytes, room: int) -> Files:
    with zipfile.ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file) as archive:
        entries = [
            entry
            for entry in read_zip(archive)[0]
            if len(entry.parts) <= MAX_FOLDER_DEPTH and not any(map(is_litter, entry.parts))
        ]
        if not any(entry.name.lower().endswith((".ipynb", ".zip")) for entry in entries):
            return {}
        if len(entries) > MAX_FILES or sum(entry.size for entry in entries) > room:
            megabytes = MAX_UNZIPPED_BYTES // 10**6
            raise Unreadable(phrase("large_zip", megabytes=megabytes, files=MAX_FILES))
        return {f"{name}/{entry.name}": entry.read() for entry in entries}


def notebooks_among(files: Files) -> list[Found]:
    names = [
        name for name in files if name.lower().endswith(".ipynb") or _is_disguised(name, files)
    ]
    if len(names) > MAX_NOTEBOOKS:
        raise Unreadable(phrase("too_many_notebooks", limit=MAX_NOTEBOOKS))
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
            raise Unreadable(phrase("too_large", megabytes=MAX_NOTEBOOK_BYTES // 10**6))
        return Found(name, read_notebook(read(file)))
    except Unreadable as error:
        return Found(name, None, error.cause)
