"""Notice code that reaches for the kernel or for a hidden test, and tell the grader at once.

The functions made here take what they need from their closures, which no cell can get at. The
modules' own names could be replaced and put back within one cell.
"""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from itertools import chain
from operator import is_
from pathlib import Path
from threading import get_ident
from types import FrameType
from typing import Any

from msgspec.json import Encoder

from autograder.internals.of_cpython import FRAME_PART, ask_for_frame_part, fill_caches
from autograder.running.jobs import Alarm
from autograder.running.kernel.authors import AuthorOf

Raise = Callable[[Alarm], None]
PACKAGE = __name__.partition(".")[0]

# Audit events by which code gets at memory, at other code's objects, or into its flow.
PRYING = frozenset(
    {"code.__new__", "function.__new__", "marshal.loads", "sys.addaudithook", "sys.setprofile"}
    | {"gc.get_objects", "gc.get_referents", "gc.get_referrers", "sys.settrace"}
    | {"ctypes.cdata", "ctypes.dlsym", "ctypes.PyObj_FromPtr", "ctypes.string_at"}
    | {"sys.monitoring.register_callback"}
)
SPAWNING = frozenset({"os.fork", "os.posix_spawn", "os.system", "subprocess.Popen"})
OPENING = frozenset({"open", "sqlite3.connect"})


def alarm_on(descriptor: int) -> Raise:
    """Straight to the grader, so that it cannot be taken back."""
    write, encode = os.write, Encoder().encode

    def raise_alarm(alarm: Alarm) -> None:
        write(descriptor, encode(alarm) + b"\n")

    return raise_alarm


@cache
def own_tables() -> tuple[Mapping[str, Any], ...]:
    """The names of the kernel's modules and classes. Finding them is slow, so the server does."""
    modules: list[Any] = [each for name, each in sys.modules.items() if name.startswith(PACKAGE)]
    classes = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
        if not hasattr(value, "class_traits")  # IPython's, which students configure
    ]
    fill_caches(modules, classes)
    return tuple(map(vars, modules + classes))


def keeper(objects: Iterable[Any], channels: Iterable[int], alarm: Raise) -> Callable[[], None]:
    """A function that raises the alarm, and ends the process, if the kernel is not as it is now.

    Of `objects`, the attributes that their class lists as `CHANGING` may change.
    """
    views = [table.values() for table in own_tables()]
    joined = chain.from_iterable
    values, sizes = [*joined(views)], [*map(len, views)]
    fields = [
        (each, type(each), len(table), {n: table[n] for n in table.keys() - each.CHANGING})
        for each in objects
        if (table := vars(each))
    ]
    inodes = [(channel, os.fstat(channel).st_ino) for channel in channels]
    same, every, pairs, size, kind, stat, end = is_, all, map, len, type, os.fstat, os._exit
    sound = Alarm("alters_grader")

    def keep() -> None:
        intact = [*pairs(size, views)] == sizes and every(pairs(same, joined(views), values))
        for each, its_kind, count, fixed in fields:
            table = each.__dict__
            intact &= kind(each) is its_kind and size(table) == count
            intact &= every(pairs(same, pairs(table.get, fixed), fixed.values()))
        for channel, inode in inodes:
            intact &= stat(channel).st_ino == inode
        if not intact:
            alarm(sound)
            end(1)

    return keep


def listen(
    author_of: AuthorOf,
    alarm: Raise,
    usual: Collection[str],
    lent: Path,
    note: Callable[[str, Any, bool], None] | None,
) -> None:
    """From now on, refuse a student's code what the solution's did not need.

    With `note`, nothing is refused: it is told each event, its argument, and if an answer made it.
    """
    prying, spawning, opening = PRYING - {*usual}, SPAWNING, OPENING
    heard = prying | spawning | opening | {FRAME_PART, "compile", "object.__setattr__"}
    frame_at, thread, busy = sys._getframe, get_ident, set()
    is_a, text, decode, real, exists = isinstance, str, os.fsdecode, os.path.realpath, os.access
    paths, refusal, absent = (str, bytes, Path), RuntimeError, FileNotFoundError
    make_alarm, part_event, window = Alarm, FRAME_PART, f"{lent}{os.sep}"
    machinery, others = f"{Path(__file__).parents[2]}{os.sep}", ("instructor", "library")
    locals_of, code_of = ask_for_frame_part("f_locals"), ask_for_frame_part("f_code")

    def is_students(frame: FrameType | None) -> bool:
        while frame and f"{frame.f_globals.get('__name__')}".startswith("ctypes"):
            if author_of(code_of(frame).co_filename) != "library":
                break
            frame = frame.f_back
        return bool(frame and author_of(code_of(frame).co_filename) in ("student", "unknown"))

    def is_for_student(frame: FrameType | None) -> bool:
        """Or for nobody, as on a thread to which a student has given a library's function."""
        authors = set()
        while frame and frame.f_back:  # The last is the one that started the process or thread.
            authors.add(author_of(code_of(frame).co_filename))
            frame = frame.f_back
        return "instructor" not in authors or not authors.isdisjoint(("student", "unknown"))

    def refuse(what: str) -> None:
        if note:
            note(what, None, True)
        elif what not in usual:
            alarm(make_alarm("pries", what))
            raise refusal(f"{what} is not available while the notebook is graded.")

    def on_opening(event: str, args: Any, caller: FrameType | None) -> None:
        path = real(decode(args[0]))
        if note:
            note(event, (path, *args[1:]), is_for_student(caller))
        elif path.startswith("/proc/") and path.endswith("/mem"):
            refuse("the process's memory")
        elif (
            path.startswith(window)
            and is_for_student(caller)
            and f"read {path.removeprefix(window)}" not in usual
        ):
            raise absent(2, "No such file or directory", args[0])

    def consider(event: str, args: Any, caller: FrameType | None) -> None:
        if event in opening:
            if is_a(args[0], paths):
                on_opening(event, args, caller)
        elif event in spawning:
            if (note or exists(window, 0)) and is_for_student(caller):
                refuse("process")
        elif event == "object.__setattr__":
            is_function = args[1].endswith(("code__", "defaults__"))
            if is_function and args[0].__code__.co_filename.startswith(machinery):
                refuse("the grader's code")
        elif event == "compile":
            if author_of(text(args[1])) in others and is_students(caller):
                refuse("another's file name")
        elif is_students(caller):
            refuse(event)

    def part_of(frame: FrameType, name: str) -> Any:
        """To anyone, the kernel's frames have no variables, and a test's no names or values."""
        code = code_of(frame)
        if name == "f_locals":
            return {} if code.co_filename.startswith(machinery) else locals_of(frame)
        if not code.co_filename.startswith("<test "):
            return code
        blank = {"co_consts": code.co_consts, "co_names": code.co_names}
        return code.replace(**{part: ("",) * values.__len__() for part, values in blank.items()})

    def hear(event: str, args: Any) -> None:
        if event == part_event:
            args[2].append(part_of(*args[:2]))
        elif event in heard and (me := thread()) not in busy:  # Our own looking makes events too.
            busy.add(me)
            try:
                consider(event, args, frame_at(0).f_back)
            finally:
                busy.discard(me)

    sys.addaudithook(hear)
