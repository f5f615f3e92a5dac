"""What we do with the private parts of IPython and its traitlets."""

from collections.abc import Callable
from typing import Any

from IPython.core import pylabtools
from IPython.core.displayhook import DisplayHook


class UnflushedHook(DisplayHook):
    def finish_displayhook(self) -> None:
        self._is_active = False  # and no blank line after the value, as a terminal gets


def trait_values(configurable: Any) -> dict[str, Any]:
    """The very table that holds its settings."""
    table: dict[str, Any] = configurable._trait_values
    return table


def print_figures_with(quick_png: Callable[[Any, dict[str, Any]], str | None]) -> None:
    """Inline figures are offered to `quick_png` first. Call it before any is shown."""
    print_figure: Any = pylabtools.print_figure

    def print_quickly(figure: Any, fmt: str = "png", **options: Any) -> Any:
        png = quick_png(figure, options) if fmt == "png" else None
        return png or print_figure(figure, fmt, **options)

    pylabtools.print_figure = print_quickly  # type: ignore[assignment]
