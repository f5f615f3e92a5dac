"""The instructor's files beside the notebooks: which go to students, and which to tests alone."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from autograder import cell_text
from autograder.course.key import Key
from autograder.errors import UserError
from autograder.imports import imported_modules
from autograder.notebooks import Unreadable, read_notebook
from autograder.packing import files_under, is_litter, matches, read
from autograder.spelling import decoded

LIST = "handout.txt"
TEXTS = (".py", ".md", ".txt", ".html", ".css", ".js", ".ipynb", ".sh", ".sql")
LONGEST_TEXT = 2_000_000
SHORTEST_SECRET = 12  # a hidden line such as `else:` is no secret
# What a student needs to set up, though no cell names it.
ABOUT_SETUP = re.compile(r"(?i)(readme|leeme|licen[sc]e)\b.*|requirements\.txt|environment\.ya?ml")
PICTURE = re.compile(r"!\[[^\]\n]*\]\([^)\n]*|<img\b[^>]*")
SOUNDS_SECRET = re.compile(r"(?i)solution|soluci|answer|respuesta|secret|hidden|rubric")


@dataclass(frozen=True)
class Uses:
    """The files that the instructor's solution was seen to open."""

    visible: set[str]  # by the cells that students have
    hidden: set[str]  # by hidden tests
    answers: set[str]  # by the solution's own code,
    asked: set[str]  # and by that code when a hidden test called it
    written: set[str]


@dataclass(frozen=True)
class Shares:
    students: set[str]
    tests: set[str]  # the rest: those that hidden tests use,
    solutions: set[str]  # and those that the solution does


def support_files(key: Key) -> dict[str, Path]:
    """Everything in the source folder but its notebooks. The instructor's links are followed."""
    files, pending = {}, [key.folder]
    while pending:
        for path in (folder := pending.pop()).iterdir():
            is_ours = folder == key.folder and (path.suffix == ".ipynb" or path.name == LIST)
            if is_ours or is_litter(path.name) or matches(path.name, key.rules.ignore):
                continue
            if path.is_dir():
                pending.append(path)
            elif path.is_file():
                files[path.relative_to(key.folder).as_posix()] = path
    return files


def share_out(key: Key, files: dict[str, Path], uses: Uses, for_handout: bool) -> Shares:
    """What the visible cells use goes out. So does what they speak of, unless it tells too much."""
    code = Mentions(
        re.sub(r"#.*", "", cell.released) for cell in key.cells if cell.cell_type == "code"
    )
    hidden = Mentions(cell.hidden_text for cell in key.cells if cell.cell_type == "code")
    solutions = Mentions(line for cell in key.cells for line in cell.solution_lines)
    visible = Mentions(cell.released for cell in key.cells)

    for_solutions = set(filter(solutions.names, files))
    for_tests = uses.hidden | (uses.asked - for_solutions) | set(filter(hidden.names, files))
    for_solutions |= uses.answers
    for_tests, for_solutions = for_tests & files.keys(), for_solutions & files.keys()
    needed = uses.visible | set(filter(code.names, for_tests | for_solutions))
    pictures = Mentions(found for cell in key.cells for found in PICTURE.findall(cell.released))
    needed |= set(filter(pictures.names, files))

    @cache  # it reads the file, and is asked again on each round below
    def may_go(name: str) -> bool:
        if SOUNDS_SECRET.search(name) or share_revealed(key, files[name]):
            return False
        if name not in for_solutions:
            return name not in for_tests
        is_spoken_of = visible.names(name) or PurePosixPath(name).stem in visible.words
        return is_spoken_of or (visible.names_folder_of(name) and name not in for_tests)

    earlier = {name for name in files if ABOUT_SETUP.fullmatch(name)} | key.released
    if not (key.released or for_handout or (key.folder / LIST).exists()):
        earlier = files.keys() | earlier  # it went out by other means, which may have sent anything
    students, text = set[str](), visible
    fresh = (needed | set(filter(may_go, for_solutions | (earlier & files.keys())))) & files.keys()
    while True:  # a file that goes out may name others
        fresh |= {n for n in files if text.names(n) or text.names_folder_of(n) if may_go(n)}
        if not (fresh := fresh - students - uses.written):
            break
        students |= fresh
        text = Mentions(_text_of(files[name]) for name in fresh)
    sent, barred = listed(key.folder)
    students = (students | (sent & files.keys())) - barred
    kept = files.keys() - students - uses.written
    return Shares(students, for_tests & kept, for_solutions & kept)


class Mentions:
    """Code or prose, asked which files it speaks of."""

    def __init__(self, parts: Iterable[str]) -> None:
        text = "\n".join(parts).replace("\\", "/").replace("%20", " ")
        self._text, self.words = text, set(re.findall(r"[\w-]+(?:\.[\w-]+)*", text))
        self._folders = set(re.findall(r"""[\w.-]+(?=/)|(?<=["'`/])[\w.-]+(?=["'`])""", text))
        self._modules = {module.replace(".", "/") for module in imported_modules([text])}
        self._folders |= {module.partition("/")[0] for module in self._modules}

    def names(self, file: str) -> bool:
        path = PurePosixPath(file)
        if file.endswith(".py") and {file[:-3], path.stem} & self._modules:
            return True
        return path.name in self.words or (" " in path.name and path.name in self._text)

    def names_folder_of(self, file: str) -> bool:
        return not self._folders.isdisjoint(PurePosixPath(file).parent.parts)


def share_revealed(key: Key, path: Path) -> float:
    """Of the solutions and hidden tests, the share that this file repeats or defines anew."""
    text = _text_of(path)
    if not text:
        return 0.0
    lines, functions = cell_text.lines(text), set(re.findall(r"\bdef +(\w+)", text))
    answers = [
        _are_in(cell.solution_lines, lines) or bool(cell.defines & functions)
        for cell in key.cells
        if cell.is_answer
    ]
    tests = [
        _are_in(cell_text.lines(cell.hidden_text), lines) for cell in key.cells if cell.hidden_text
    ]
    return max(sum(found) / max(len(found), 1) for found in (answers, tests))


def _are_in(secret: Collection[str], lines: frozenset[str]) -> bool:
    telling = {line for line in secret if len(line) >= SHORTEST_SECRET and line[0] not in "#="}
    return bool(telling) and lines.issuperset(telling)


def _text_of(path: Path) -> str:
    data = read(path, LONGEST_TEXT) if path.suffix.lower() in TEXTS else b""
    if path.suffix == ".ipynb":
        with suppress(Unreadable):
            return "\n".join(cell.source for cell in read_notebook(path.read_bytes()).cells)
    return data.decode(errors="replace")


def listed(source: Path) -> tuple[set[str], set[str]]:
    """The files that handout.txt sends out, and those that it keeps back with a `!`."""
    if not (source / LIST).exists():
        return set(), set()
    names = [name for name, _ in files_under(source) if name != LIST]
    sent, barred = set[str](), set[str]()
    for line in map(str.strip, decoded((source / LIST).read_bytes())[0].splitlines()):
        if not line or line.startswith("#"):
            continue
        pattern = line.lstrip("! ").replace("\\", "/").removeprefix("./").rstrip("/")
        found = {
            name
            for name in names
            if f"{name}/".startswith(f"{pattern}/") or Path("/", name).match(f"/{pattern}")
        }
        if not found:
            raise UserError(f'{source / LIST} lists "{pattern}", and {source} has no such file.')
        (barred if line.startswith("!") else sent).update(found)
    return sent, barred
