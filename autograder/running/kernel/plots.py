"""Keep plots in the notebook, whatever back end it asks for, and make them cheap to show."""

import zlib
from typing import Any

WITHOUT_WINDOW = frozenset({"agg", "cairo", "pdf", "pgf", "ps", "svg", "template"})


def ignore_window_backends() -> None:
    """`matplotlib.use("TkAgg")` would raise at once, since pyplot is already loaded."""
    import matplotlib

    use = matplotlib.use

    def use_if_windowless(backend: str, *, force: bool = True) -> None:
        if backend.lower() in WITHOUT_WINDOW or "inline" in backend:
            use(backend, force=force)

    matplotlib.use = use_if_windowless


def draw_figures_once() -> None:
    """IPython has each figure drawn twice, the first time only to find where to crop it."""
    import matplotlib
    from IPython.core import pylabtools
    from matplotlib.axes import Axes

    print_figure: Any = pylabtools.print_figure

    def print_quickly(figure: Any, fmt: str = "png", **options: Any) -> Any:
        is_default = fmt == "png" and options == {"bbox_inches": "tight", "base64": True}
        if is_default and figure.axes:
            options["pil_kwargs"] = {"compress_type": zlib.Z_RLE}
            # Layout engines, tables and other projections settle their sizes only by drawing.
            flat = all(type(axes) is Axes and not axes.tables for axes in figure.axes)
            if flat and figure.get_layout_engine() is None:
                margin = matplotlib.rcParams["savefig.pad_inches"]
                options["bbox_inches"] = figure.get_tightbbox().padded(margin)
        return print_figure(figure, fmt, **options)

    pylabtools.print_figure = print_quickly  # type: ignore[assignment]
