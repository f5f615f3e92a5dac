"""The files of a download, zipped or not, checked against the limits before any is read."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from autograder.errors import UserError
from autograder.packing import Entry, is_litter, read_zip

MB = 2**20
MOST_FILES = 100_000
MOST_BYTES = 8192 * MB
LARGEST_FILE = 512 * MB
DEEPEST = 32
# Notebooks shrink about tenfold. What shrinks this much and is this large is padding.
MOST_SHRINKAGE, BOMB_SIZE = 200, 1024 * MB

UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError)
PASSWORD_FLAG = 0x1


@contextmanager
def entries_of(download: Path) -> Iterator[list[Entry]]:
    if download.is_dir():
        yield _within_limits(download, _walk(download))
    elif download.suffix.lower() == ".ipynb":
        yield _within_limits(download, iter([_file_entry(download, download.parent)]))
    elif download.suffix.lower() in (".csv", ".xlsx"):
        raise UserError(f"{download} is a sheet: give it to --sheet, and the notebooks to --from.")
    else:
        with _open_zip(download) as archive:
            entries = _within_limits(download, _members(download, archive))
            size = sum(entry.size for entry in entries)
            if size > max(BOMB_SIZE, MOST_SHRINKAGE * download.stat().st_size):
                raise _refusal(download, f"it unpacks to over {MOST_SHRINKAGE} times its size")
            yield entries


def _open_zip(download: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(download)
    except UNREADABLE as error:
        raise UserError(
            f"{download} is neither a folder nor a whole ZIP file ({error}). "
            "Download it again, or unpack it and give the folder."
        ) from error


def _members(download: Path, archive: zipfile.ZipFile) -> Iterator[Entry]:
    entries, dangers = read_zip(archive)
    if any(member.flag_bits & PASSWORD_FLAG for member in archive.infolist()):
        dangers.append("it needs a password; unpack it and give the folder")
    if dangers:
        raise _refusal(download, dangers[0])
    return iter(entries)


def _walk(download: Path) -> Iterator[Entry]:
    for folder, folders, files in os.walk(download):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        for name in [*folders, *sorted(files)]:
            path = Path(folder, name)
            if path.is_symlink():
                raise _refusal(download, f"{path} is a symbolic link")
            if path.is_file():
                yield _file_entry(path, download)


def _file_entry(path: Path, root: Path) -> Entry:
    facts = path.stat()
    parts = tuple(os.fsencode(p).decode(errors="replace") for p in path.relative_to(root).parts)
    return Entry(parts, facts.st_size, facts.st_mtime, path.read_bytes)


def _within_limits(download: Path, found: Iterator[Entry]) -> list[Entry]:
    entries = list(islice(found, MOST_FILES + 1))
    if len(entries) > MOST_FILES:
        raise _refusal(download, f"it holds more than {MOST_FILES:,} files")
    if sum(entry.size for entry in entries) > MOST_BYTES:
        raise _refusal(download, f"it unpacks to more than {MOST_BYTES // MB:,} MB")
    for entry in entries:
        if entry.size > LARGEST_FILE:
            raise _refusal(download, f"{entry.name!r} is larger than {LARGEST_FILE // MB} MB")
        if len(entry.parts) > DEEPEST:
            raise _refusal(download, f"{entry.name[:80]!r}… is over {DEEPEST} folders deep")
    return [entry for entry in entries if not any(map(is_litter, entry.parts))]


def _refusal(download: Path, cause: str) -> UserError:
    return UserError(
        f"{download.name} was refused, and nothing was taken from it: {cause}. "
        "Put that right and run the command again."
    )
