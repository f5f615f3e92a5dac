"""The fast generator, months, splits and training against their one-step-at-a-time definitions."""

import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fraudlesson as fl
from fraudlesson.payments import draw_payment

pytestmark = pytest.mark.filterwarnings("error")
seeds = st.integers(-(2**40), 2**40)
sizes = st.integers(0, 200)
shares = st.floats(0, 1)


def rows(*parts):
    return [row for part in parts for row in zip(part.ratios, part.is_fraud, strict=True)]


@given(seeds, sizes)
def test_many_draws_are_single_draws(seed, n):
    fast, slow = fl.LCG(seed), fl.LCG(seed)
    assert fast.draws(n).tolist() == [slow.draw() for _ in range(n)]
    assert fast.state == slow.state


@pytest.mark.parametrize(
    ("month", "large_at_the_end"), [(fl.month, 0.85), (fl.drifting_month, 0.05)]
)
@given(seed=seeds, size=sizes, fraud_rate=shares)
def test_a_month_is_one_payment_after_another(month, large_at_the_end, seed, size, fraud_rate):
    fast, slow = fl.LCG(seed), fl.LCG(seed)
    large_frauds = np.linspace(0.85, large_at_the_end, size)
    expected = [draw_payment(slow, fraud_rate, large) for large in large_frauds]
    assert rows(month(fast, size, fraud_rate)) == expected
    assert fast.state == slow.state


@given(seeds, sizes)
def test_shuffle_is_fisher_yates(seed, n):
    fast, slow, order = fl.LCG(seed), fl.LCG(seed), list(range(n))
    for i in range(n - 1, 0, -1):
        j = math.floor(slow.draw() * (i + 1))
        order[i], order[j] = order[j], order[i]
    assert fl.shuffled_order(n, fast).tolist() == order
    assert fast.state == slow.state


@given(seeds, sizes, shares, shares)
def test_splits_put_each_payment_in_one_part(seed, size, fraud_rate, train_share):
    month = fl.month(seed, size, fraud_rate)
    by_time = fl.split_by_time(month, train_share)
    stratified = fl.stratified_split(month, seed, train_share)
    for train, test in (by_time, stratified, fl.shuffled_split(month, seed, train_share)):
        assert sorted(rows(train, test)) == sorted(rows(month))
        assert abs(len(train) - size * train_share) <= 0.5
    assert rows(*by_time) == rows(month)
    assert abs(stratified[0].frauds - month.frauds * train_share) <= 0.5


def test_only_the_drifting_month_gets_harder():
    model = fl.fit(fl.lesson_split()[0])

    def fall_in_recall(month):
        early, late = (
            fl.recall(part.is_fraud, model.blocks(part.ratios, 0.02))
            for part in fl.split_by_time(month)
        )
        return early - late

    for seed in range(3):
        assert fall_in_recall(fl.drifting_month(seed, 40_000, 0.05)) > 0.3
        assert abs(fall_in_recall(fl.month(seed, 40_000, 0.05))) < 0.06


def test_drift_changes_nothing_but_the_frauds_amounts():
    steady, drifting = fl.month(), fl.drifting_month()
    assert steady != drifting
    assert (steady.is_fraud == drifting.is_fraud).all()
    assert steady[~steady.is_fraud] == drifting[~drifting.is_fraud]


def test_payments_cannot_be_changed_by_accident():
    ratios = np.array([1.0, 5.0])
    payments = fl.Payments(ratios, [0, 1])
    ratios[0] = 9
    assert payments.ratios[0] == 1
    with pytest.raises(ValueError, match="read-only"):
        payments.ratios.sort()
    with pytest.raises(AttributeError):
        payments.ratios = ratios


def test_payments_are_taken_in_groups():
    payments = fl.Payments([1, 5, 2], [0, 1, 0])
    assert payments[1:] == payments[[1, 2]] == payments[payments.ratios > 1]
    assert repr(payments) == "<Payments: 3, frauds: 1>"
    with pytest.raises(TypeError, match="one by one"):
        list(payments)


def test_fit_is_gradient_descent():
    train, w, b = fl.month(7, 50, 0.3), 0, 0
    for _ in range(20):
        errors = [(1 / (1 + math.exp(-(w * x + b))) - y, x) for x, y in rows(train)]
        w -= 0.5 * sum(error * x for error, x in errors) / 50
        b -= 0.5 * sum(error for error, _ in errors) / 50
    model = fl.fit(train, rate=0.5, epochs=20)
    assert (model.w, model.b) == pytest.approx((w, b))


def test_extreme_amounts_raise_no_warning():
    train = fl.Payments([1, 2, 1e6, 3e6, 5e6], [0, 0, 1, 0, 0])
    assert np.isfinite(fl.fit(train, epochs=50).scores(train.ratios)).all()
    assert fl.sigmoid([-1e4, 0, 1e4]).tolist() == [0, 0.5, 1]
    assert repr(fl.sigmoid(0)) == "0.5"


def test_a_score_equal_to_the_threshold_is_blocked():
    assert fl.Model(w=1, b=-2).blocks([1, 2, 3]).tolist() == [False, True, True]


def test_import_leaves_the_heavy_libraries_alone():
    program = "import sys, fraudlesson; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"matplotlib", "ipywidgets", "IPython", "pandas", "sklearn"}
