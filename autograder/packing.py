"""ZIP files that are the same, byte for byte, whenever their contents are."""

import stat
import zipfile
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

Content = Path | bytes | str
UNIX = 3


def write_zip(
    path: Path, files: Iterable[tuple[str, Content]], executable: Collection[str] = ()
) -> None:
    """A failure half way leaves the earlier file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    try:
        with zipfile.ZipFile(draft, "w") as archive:
            for name, content in files:
                member = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
                member.create_system = UNIX
                member.external_attr = (
                    stat.S_IFREG | (0o755 if name in executable else 0o644)
                ) << 16
                data = content.read_bytes() if isinstance(content, Path) else content
                archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def files_under(folder: Path, suffixes: Collection[str] = ()) -> Iterator[tuple[str, Path]]:
    """By relative name, without hidden files and caches."""
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        hidden = any(part.startswith(".") or part == "__pycache__" for part in relative.parts)
        if path.is_file() and not hidden and (not suffixes or path.suffix in suffixes):
            yield relative.as_posix(), path
