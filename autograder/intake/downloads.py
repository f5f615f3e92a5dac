"""Whose files are whose, as far as the names in a download tell."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from autograder.packing import Entry, Parts
from autograder.roster.ids import bare_id
from autograder.roster.mentions import Label

MOODLE = re.compile(
    # Only the default group, of those who are in no other, has no number.
    r"(?P<name>.*?)(?:_(?P<id>[0-9]+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?",
    re.DOTALL,
)
CANVAS = re.compile(
    r"(?:(?P<hidden_late>LATE_)?anon_(?P<anon>[A-Za-z0-9]{5})"
    r"|(?P<name>(?:\w|[^\x00-\x7f])*?)_(?P<late>LATE_|late_)?(?P<id>[0-9]+))"
    r"_(?:(?P<attachment>[0-9]+)_(?P<file>.+)|(?P<page>text|link)\.html)",
    re.DOTALL,
)


@dataclass
class Delivery:
    label: Label
    files: list[Entry] = field(default_factory=list)  # paths within the student's own folder


def read_moodle(parts: Parts) -> tuple[Label, Parts] | None:
    for depth, part in enumerate(parts):
        if found := MOODLE.fullmatch(part):
            inside = tuple(filter(None, (found["file"], *parts[depth + 1 :])))
            # Moodle splits the name at underscores, and takes the second piece for the id.
            name = found["name"].replace("_", " ")
            ending = "_" if found["file"] == "" else ""
            prefix = f"{name}_{found['id']}_assignsubmission_file{ending}/" if found["id"] else ""
            key = f"moodle:{bare_id(found['id'] or '0')}"
            return Label("moodle", key, name, prefix), inside or parts
    return None


def read_canvas(parts: Parts) -> tuple[Label, Parts] | None:
    found = CANVAS.fullmatch(parts[-1])
    name = (found and found["name"]) or ""
    # A bare number in front is a student's own id, in a file that they named.
    if not found or name != name.lower() or name.isdecimal() or "_assignsubmission" in name:
        return None
    key = f"anon:{found['anon']}" if found["anon"] else f"canvas:{bare_id(found['id'])}"
    prefix = parts[-1][: found.start("file" if found["file"] else "page")]
    late = bool(found["late"] or found["hidden_late"])
    file = found["file"] or f"{found['page']}.html"
    return Label("canvas", key, name, prefix, late, found["attachment"] or "", file), (file,)


def sort_out(
    entries: list[Entry], names_a_student: Callable[[str], bool]
) -> tuple[list[Delivery], list[str]]:
    """The deliveries in a download, and the names of the files that are in none."""
    if _is_canvas(entries, names_a_student):
        return _by_label(entries, read_canvas)
    if _is_moodle(entries):
        return _by_label(entries, read_moodle)
    return list(_plain(entries, names_a_student, alone=True)), []


def _is_moodle(entries: list[Entry]) -> bool:
    """By most of the notebooks: one student's odd file name must not decide."""
    named = [entry for entry in entries if read_moodle(entry.parts)]
    return bool(named) and 2 * sum(map(is_work, named)) >= sum(map(is_work, entries))


def _is_canvas(entries: list[Entry], names_a_student: Callable[[str], bool]) -> bool:
    """Canvas puts every file in one folder, and numbers each attachment differently."""
    named = [(entry, found[0]) for entry in entries if (found := read_canvas(entry.parts))]
    if len({entry.parts[:-1] for entry, _ in named}) != 1:
        return False
    if any(map(names_a_student, named[0][0].parts[:-1])):
        return False
    attachments = {label.attachment or label.key for _, label in named}
    others = sum(map(is_work, entries)) - sum(is_work(entry) for entry, _ in named)
    return len(named) > others and 2 * len(attachments) > len(named)


def _by_label(
    entries: list[Entry], read: Callable[[Parts], tuple[Label, Parts] | None]
) -> tuple[list[Delivery], list[str]]:
    deliveries: dict[str, Delivery] = {}
    strays = []
    for entry in entries:
        if not (found := read(entry.parts)):
            strays.append(entry.name)
            continue
        label, inside = found
        delivery = deliveries.setdefault(label.key, Delivery(label))
        if is_work(entry):
            delivery.label = label
        delivery.files.append(replace(entry, parts=inside))
    return list(deliveries.values()), strays


def _plain(
    entries: list[Entry], names_a_student: Callable[[str], bool], *, alone: bool
) -> Iterator[Delivery]:
    """One delivery for each folder or file, looking inside the folders that only wrap others."""
    children = _children(entries)
    alone = alone and sum(any(map(is_work, files)) for files in children.values()) == 1
    for name, files in children.items():
        inside = [replace(file, parts=file.parts[1:] or file.parts) for file in files]
        is_folder = any(file.parts[1:] for file in files)
        if is_folder and not names_a_student(name) and _wraps(inside, names_a_student, alone):
            yield from _plain(inside, names_a_student, alone=alone)
        else:
            yield Delivery(Label("plain", f"file:{name}", name), inside)


def _wraps(inside: list[Entry], names_a_student: Callable[[str], bool], alone: bool) -> bool:
    work = [entry for entry in inside if is_work(entry)]
    return (alone and len(work) > 1) or any(
        names_a_student(part) for entry in work for part in entry.parts
    )


def _children(entries: list[Entry]) -> dict[str, list[Entry]]:
    children = defaultdict(list)
    for entry in entries:
        children[entry.parts[0]].append(entry)
    return children


def is_work(entry: Entry) -> bool:
    return entry.parts[-1].lower().endswith((".ipynb", ".zip"))
