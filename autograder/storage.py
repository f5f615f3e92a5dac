"""Files that are whole or absent, however the program ends."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from autograder.errors import UserError

VERSION = 1

T = TypeVar("T")


class _Envelope(msgspec.Struct):
    version: int
    data: msgspec.Raw


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the place of `path`. A failure leaves `path` as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


def shelve(folder: Path, shelf: Path) -> Path:
    """Keep a folder that is being replaced, under the shelf's first free number."""
    place = next(shelf / str(n) for n in count(1) if not (shelf / str(n)).exists())
    move(folder, place)
    return place


def save(path: Path, data: object) -> None:
    write_whole(path, msgspec.json.encode({"version": VERSION, "data": data}))


def load(path: Path, kind: type[T]) -> T | None:
    """What `save` wrote, or None if there is no such file."""
    try:
        envelope = msgspec.json.decode(path.read_bytes(), type=_Envelope)
        if envelope.version > VERSION:
            raise UserError(f"{path} was written by a newer autograder. Upgrade this one.")
        return msgspec.json.decode(envelope.data, type=kind)
    except FileNotFoundError:
        return None
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). Delete it and grade again.") from error


def digest(*parts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=str, order="sorted")).hexdigest()[:32]


def digest_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def printable(text: str) -> str:
    """Text that can be stored: JSON and file names may hold halves of a character."""
    return text if text.isascii() else text.encode(errors="replace").decode()
