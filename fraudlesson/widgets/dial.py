"""A number to slide or to type."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets

from fraudlesson.drawing import formats, words
from fraudlesson.drawing.scales import ScoreScale
from fraudlesson.language import Text
from fraudlesson.widgets.card import row

THRESHOLD_STOPS = 121


class Dial:
    """The slider visits round stops; the labelled box beside it takes any number in `limits`."""

    def __init__(
        self,
        label: Text,
        stops: Sequence[float],
        value: float,
        on_change: Callable[[], None],
        written: Callable[[float], str] = formats.plain,
        limits: tuple[float, float] = (-math.inf, math.inf),
    ) -> None:
        self.stops, self.value, self.limits = stops, value, limits
        self._on_change, self._written = on_change, written
        self.box = ipywidgets.Text(written(value), description=str(label), continuous_update=False)
        self.slider = ipywidgets.IntSlider(
            self._nearest_stop(), max=len(stops) - 1, readout=False, tooltip=str(label)
        )
        self.widget = row(self.box, self.slider)
        self.slider.observe(self._slid, "value")
        self.box.observe(self._typed, "value")

    def set(self, value: float) -> None:
        self.value = value
        self._on_change()  # First, because the picture is what the eye is waiting for.
        self.box.value = self._written(value)
        self.slider.value = self._nearest_stop()

    def _nearest_stop(self) -> int:
        above = min(bisect_left(self.stops, self.value), len(self.stops) - 1)
        nearer_below = above and self.value - self.stops[above - 1] < self.stops[above] - self.value
        return above - bool(nearer_below)

    def _slid(self, change: Any) -> None:
        if change.new != self._nearest_stop():
            self.set(self.stops[change.new])

    def _typed(self, change: Any) -> None:
        if change.new != self._written(self.value):
            typed, (lowest, highest) = formats.parse(change.new), self.limits
            # What is no number, or is out of bounds, gives way to the last good value.
            self.set(typed if lowest <= typed <= highest else self.value)


def threshold_dial(scale: ScoreScale, on_change: Callable[[], None]) -> Dial:
    """Starts at 0.5 for probabilities, and in the middle for other scores."""
    stops = sorted(set(scale.stops(THRESHOLD_STOPS)))
    start = 0.5 if scale.probabilities else stops[len(stops) // 2]
    return Dial(words.THRESHOLD, stops, start, on_change, formats.threshold)


def choice(
    label: Text,
    values: Sequence[float],
    value: float,
    on_change: Callable[[], None],
    written: Callable[[float], str],
) -> ipywidgets.SelectionSlider:
    """A slider over a few values, one of which is `value`."""
    options = {written(each): each for each in (*values, value)}
    slider = ipywidgets.SelectionSlider(
        options=sorted(options.items(), key=lambda option: option[1]),
        value=value,
        description=str(label),
        tooltip=str(label),
    )
    slider.observe(lambda _: on_change(), "value")
    return slider
