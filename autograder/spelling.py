"""Headers and file names, reduced to what stays the same however they were typed."""

import re
import unicodedata

LONGEST_NAME = 200  # bytes; file systems stop at 255
RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def decoded(data: bytes) -> tuple[str, str]:
    """The text and its encoding: that of its byte-order mark, else UTF-8, else Windows's."""
    from bs4 import UnicodeDammit  # slow to import, and most runs read no such file

    found = UnicodeDammit(data or b" ", user_encodings=["utf-8", "windows-1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if not unicodedata.combining(c)).casefold()


def words(text: str) -> str:
    """`Calificación  Máxima:` and `calificacion_maxima` are both `calificacion maxima`."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(text)))


def file_name(text: str) -> str:
    """One step of a path that every system can create."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "_", text)
    name = unicodedata.normalize("NFC", name)
    if len(encoded := name.encode()) > LONGEST_NAME:
        name = (encoded[: LONGEST_NAME - 20] + encoded[-19:]).decode(errors="ignore")
    name = name.rstrip(". ") or "_"
    return f"_{name}" if RESERVED_ON_WINDOWS.match(name) else name


def for_terminal(text: str) -> str:
    """File names can hold the escape codes that drive a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)
