"""Turn what a kernel shows into valid, bounded notebook outputs. Nothing it says is trusted."""

import re
from typing import Any

from autograder.running.jobs import Limits, Output
from autograder.running.messages import Clear, Display, Error, Shown, Stream

JSON_TYPE = re.compile(r"application/(.*\+)?json")
MAX_DEPTH = 50
MAX_OUTPUTS = 1000
RESERVE = 64 * 1024
"""What a cell may always use for its value and its error, however much was shown before."""
CUT = "\n[The rest of the output was left out: there is too much.]\n"


class Outputs:
    """The outputs of one notebook, gathered a cell at a time."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._room = limits.output_bytes
        self._displays: dict[str, list[Output]] = {}
        self.start_cell(0)

    def start_cell(self, count: int) -> None:
        self.cell: list[Output] = []
        self._count = count
        self._used = 0
        self._clear()

    def add(self, message: Shown, size: int) -> None:
        """Take in a message that was `size` bytes long."""
        if isinstance(message, Clear):
            self._clear_next = True
            if not message.wait:
                self._clear()
        elif isinstance(message, Display) and message.kind == "update":
            self._update(message, size)
        else:
            if self._clear_next:
                self._clear()
            if isinstance(message, Stream):
                self._add_text(message)
            elif isinstance(message, Error):
                self._add_error(message, size)
            else:
                self._add_display(message, size)

    def _clear(self) -> None:
        for output in self.cell:
            output.clear()  # `_displays` may still hold it.
        self.cell.clear()
        self._room += self._used
        self._used = 0
        self._text_room = self._limits.cell_text_bytes
        self._reserve = RESERVE
        self._clear_next = self._was_cut = False

    def _take(self, size: int, vital: bool = False) -> bool:
        if size <= self._room and len(self.cell) < MAX_OUTPUTS:
            self._room -= size
            self._used += size
            return True
        if vital and size <= self._reserve:
            self._reserve -= size
            return True
        self._say_cut()
        return False

    def _say_cut(self) -> None:
        if not self._was_cut:
            self._was_cut = True
            self._write("stdout", CUT)

    def _write(self, name: str, text: str) -> None:
        if self.cell and self.cell[-1].get("name") == name:
            self.cell[-1]["text"] += text
        else:
            self.cell.append({"output_type": "stream", "name": name, "text": text})

    def _add_text(self, stream: Stream) -> None:
        text = stream.text[: min(self._text_room, self._room)]
        if text and self._take(len(text)):
            self._text_room -= len(text)
            self._write(stream.name, text)
        if text != stream.text:
            self._say_cut()

    def _add_error(self, error: Error, size: int) -> None:
        if self._take(size, vital=True):
            self.cell.append(error_output(error.ename, error.evalue, error.traceback))

    def _add_display(self, display: Display, size: int) -> None:
        is_value = display.kind == "execute_result"
        output = {"output_type": display.kind, **_bundle(display)}
        if not self._take(size, vital=is_value):
            start = output["data"].get("text/plain", "")[:1000]
            if not (is_value and self._take(len(start) + 100, vital=True)):
                return
            output |= {"data": {"text/plain": start}, "metadata": {}}
        if is_value:
            output["execution_count"] = self._count
        if display.display_id is not None:
            self._update(display, size)
            self._displays.setdefault(display.display_id, []).append(output)
        self.cell.append(output)

    def _update(self, display: Display, size: int) -> None:
        name = display.display_id or ""
        shown = [output for output in self._displays.pop(name, []) if output]
        for output in shown:
            before = len(str(output["data"])) + len(str(output["metadata"]))
            if self._take(max(0, size - before)):
                output |= _bundle(display)
        if shown:
            self._displays[name] = shown


def error_output(ename: str, evalue: str, traceback: list[str]) -> Output:
    return {"output_type": "error", "ename": ename, "evalue": evalue, "traceback": traceback}


def _bundle(display: Display) -> Output:
    data = {
        mime: value
        for mime, value in display.data.items()
        if isinstance(value, str) or (JSON_TYPE.fullmatch(mime) and _is_shallow(value))
    }
    return {"data": data, "metadata": display.metadata if _is_shallow(display.metadata) else {}}


def _is_shallow(value: Any, depth: int = MAX_DEPTH) -> bool:
    if not isinstance(value, dict | list):
        return True
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(item, depth - 1) for item in items)
