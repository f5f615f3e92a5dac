"""Stand in for the browser, whose one job that matters here is to fill Output widgets."""

from typing import Any

import comm
from comm.base_comm import BaseComm
from msgspec import to_builtins

from autograder.running.kernel.wire import Wire
from autograder.running.messages import Clear, Display, Shown

MAX_OUTPUTS = 100


class Browser:
    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self.filled: dict[str, WidgetComm] = {}
        comm.create_comm = lambda *args, **options: WidgetComm(self, *args, **options)

    def sync(self) -> None:
        """Tell each Output widget what it caught, as a browser does after the cell."""
        while self.filled:
            _, widget = self.filled.popitem()
            data = {"method": "update", "state": {"outputs": list(widget.outputs)}}
            widget.handle_msg({"content": {"data": data}, "buffers": []})


class WidgetComm(BaseComm):
    def __init__(self, browser: Browser, *args: Any, **options: Any) -> None:
        self._browser = browser
        self.outputs: list[dict[str, Any]] = []
        super().__init__(*args, **options)

    def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
        state = data.get("state") if msg_type == "comm_msg" and isinstance(data, dict) else None
        if not isinstance(state, dict):
            return
        if "outputs" in state:
            self.outputs = list(state["outputs"])
        if "msg_id" in state:
            wire = self._browser.wire
            wire.gather()
            if state["msg_id"]:
                wire.catchers.append(self._catch)
            elif self._catch in wire.catchers:
                wire.catchers.remove(self._catch)

    def _catch(self, message: Shown) -> None:
        self._browser.filled[self.comm_id] = self
        if isinstance(message, Clear):
            self.outputs.clear()
        elif isinstance(message, Display):
            shown = {"data": message.data, "metadata": message.metadata}
            self.outputs.append({"output_type": "display_data", **shown})
        else:
            fields = to_builtins(message)
            self.outputs.append({"output_type": fields.pop("type").lower(), **fields})
        del self.outputs[:-MAX_OUTPUTS]
