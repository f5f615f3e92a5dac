"""Students' ids, reduced to what stays the same however they were typed.

A key is an id with its kind, such as "id:7" or "email:a@b.edu".
"""

import re
import unicodedata

from autograder.spelling import RESERVED_ON_WINDOWS, unaccented

LONGEST_ID = 80


def bare_id(text: str) -> str:
    """An id without what spreadsheets do to it: `01007`, `1.007` and `1007.0` are one."""
    text = "".join(unicodedata.normalize("NFKC", text).casefold().split()).lstrip("'")
    if re.fullmatch(r"[1-9][0-9]{0,2}([.,][0-9]{3})+", text):
        return re.sub(r"[.,]", "", text)
    number = re.fullmatch(r"0*([0-9]+)(?:[.,]0{1,2})?", text)
    return number[1] if number else text


def folder_id(text: str) -> str:
    """An id that is safe as a folder name, in a URL and in nbgrader's file patterns."""
    safe = re.sub(r"[^a-z0-9._@-]+", "-", unaccented(text))[:LONGEST_ID].strip(".-_@")
    return f"id-{safe}" if RESERVED_ON_WINDOWS.match(safe) else safe or "student"


def mailbox(email: str) -> str:
    return bare_id(email.partition("@")[0])


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def value_of(key: str) -> str:
    return key.partition(":")[2]


def key_for(text: str) -> str:
    return f"{'email' if '@' in text else 'id'}:{bare_id(text)}"
