"""Show a figure with one drawing. To find where to crop it, IPython has it laid out three times."""

import base64
import io
import zlib
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox
from PIL import Image

INLINE_DEFAULTS = {"bbox_inches": "tight", "base64": True}
SPARE_INCHES, MARGIN_INCHES = 0.4, 0.1
CLOSE_POINTS = 10


def quick_png(figure: Any, options: dict[str, Any]) -> str | None:
    return _cropped_png(figure) if options == INLINE_DEFAULTS and _is_plain(figure) else None


def _is_plain(figure: Any) -> bool:
    """Layout engines, tables, insets and other projections settle their sizes only by drawing."""
    is_fixed = isinstance(figure.canvas, FigureCanvasAgg) and figure.get_layout_engine() is None
    return is_fixed and bool(figure.axes) and all(map(_is_flat, figure.axes))


def _is_flat(axes: Any) -> bool:
    """With its labels close by, so that one that is off the page leaves ink at the page's edge."""
    is_ordinary = type(axes) is Axes
    if not is_ordinary or axes.tables or axes.child_axes:
        return False
    title_pad = axes.titleOffsetTrans.transform((0, 0))[1] * 72 / axes.figure.dpi
    return bool(max(title_pad, axes.xaxis.labelpad, axes.yaxis.labelpad) <= CLOSE_POINTS)


def _cropped_png(figure: Any) -> str | None:
    """Draw on a page with room to spare, and keep what has ink. None if that may not be all."""
    page = _page(figure)
    pixels = io.BytesIO()
    colours = {"facecolor": figure.get_facecolor(), "edgecolor": figure.get_edgecolor()}
    figure.canvas.print_figure(pixels, format="rgba", dpi=figure.dpi, bbox_inches=page, **colours)
    drawn = np.frombuffer(pixels.getbuffer(), np.uint32).reshape(
        -1, int(figure.canvas.renderer.width)
    )
    height, width = drawn.shape
    ink = drawn != drawn[0, 0]
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    margin = round(MARGIN_INCHES * figure.dpi)
    gaps = (rows[0], columns[0], height - rows[-1], width - columns[-1]) if len(rows) else (0,)
    if min(gaps) < 2 * margin:
        return None
    kept = drawn[rows[0] - margin : rows[-1] + margin, columns[0] - margin : columns[-1] + margin]
    picture = Image.frombytes("RGBA", kept.shape[::-1], kept.tobytes())
    png = io.BytesIO()
    is_opaque = figure.get_facecolor()[3] == 1
    (picture.convert("RGB") if is_opaque else picture).save(png, "png", compress_type=zlib.Z_RLE)
    return base64.b64encode(png.getvalue()).decode()


def _page(figure: Any) -> Bbox:
    """The figure, and whatever may float far from it, in inches."""
    floating = [*figure.legends, *figure.texts, *figure.artists]
    for axes in figure.axes:
        floating += [*axes.texts, *axes.artists, *filter(None, [axes.get_legend()])]
    boxes = [artist.get_tightbbox() for artist in floating if artist.get_visible()]
    sound = [box for box in boxes if box is not None and np.isfinite(box.extents).all()]
    whole = Bbox.union([figure.bbox, *sound]).transformed(figure.dpi_scale_trans.inverted())
    return whole.padded(SPARE_INCHES)
