import io
import math
import subprocess
import sys

import numpy as np
import pytest
from matplotlib.image import imread

import fraudlesson as fl
from fraudlesson import plots
from fraudlesson.language import use_language

PLOTS = {
    "payments": lambda *_: plots.payments(fl.month()),
    "matrix": lambda *data: plots.matrix(fl.confusion_at(*data, 0.1)),
    "scores": lambda *data: plots.scores(*data, 0.1),
    "named": lambda *data: plots.scores(*data, positive="a very long name " * 3, negative="b"),
    "cost_curve": plots.cost_curve,
    "curves": plots.curves,
    "spread": lambda *_: plots.spread({"a $b$ c": [0.5, math.nan, 1], "none": []}, "%"),
    "drift": lambda *_: plots.drift(fl.drifting_month()),
}


def pixels(plot):
    return imread(io.BytesIO(plot._repr_png_()[0]))


@pytest.mark.parametrize("name", PLOTS)
def test_each_plot_speaks_both_languages_and_stays_on_its_page(name, scored):
    english = pixels(PLOTS[name](*scored))
    use_language("es")
    spanish = pixels(PLOTS[name](*scored))
    assert (english != spanish).any()
    for image in (english, spanish):
        edges = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
        assert (edges == 1).all()


@pytest.mark.parametrize(("layout", "warm"), [("lesson", True), ("sklearn", False)])
def test_the_top_left_tile_is_tp_only_in_the_lessons_layout(layout, warm):
    red, _, blue, _ = pixels(plots.matrix(fl.Confusion(1, 2, 3, 4), layout))[100, 350]
    assert (red > blue) == warm


def test_a_month_without_payments_is_an_empty_picture():
    nothing = fl.month(size=0)
    assert pixels(plots.payments(nothing)).min() < 0.5
    assert pixels(plots.drift(nothing)).min() < 0.5


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: plots.matrix(fl.Confusion(1, 2, 3, 4), "r"), "layout"),
        (lambda: plots.scores([], [], 0.5), "empty"),
        (lambda: plots.cost_curve([0, 1], [0.1, 0.2], missed=-1), "negative"),
        (lambda: plots.curves([0, 0], [0.1, 0.2]), "both classes"),
        (lambda: plots.spread({}), "at least one"),
        (lambda: plots.spread({"recall": [62.5]}, "%"), "between 0 and 1"),
        (lambda: plots.spread({"cost": [math.inf]}), "finite"),
    ],
)
def test_bad_input_names_its_cause(draw, cause):
    with pytest.raises(ValueError, match=cause):
        draw()


@pytest.mark.parametrize(("module", "other"), [("plots", "ipywidgets"), ("widgets", "matplotlib")])
def test_neither_loads_the_others_library(module, other):
    code = f"import sys, fraudlesson.{module}; print({other!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
