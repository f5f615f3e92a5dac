"""Every figure that the lessons quote, computed afresh."""

import math

import numpy as np
import pytest
from pytest import approx

import fraudlesson as fl


@pytest.fixture(scope="module")
def lesson():
    train, test = fl.lesson_split()
    return train, test, fl.fit(train)


@pytest.fixture(scope="module")
def scored(lesson):
    _, test, model = lesson
    return test.is_fraud, model.scores(test.ratios)


def test_generator_states():
    rng = fl.LCG(319)
    for state in (1544887698, 915120073, 1037117076):
        assert rng.draw() == state / 2**32
        assert rng.state == state


def test_month():
    month = fl.month()
    assert (len(month), month.frauds) == (4000, 40)
    expected = [0.917560259392485, 1.9373696451541036, 1.6471949499566108]
    assert month.ratios[[0, 1, -1]].tolist() == expected


def test_split_continues_with_the_same_generator(lesson):
    train, test, _ = lesson
    rng = fl.LCG(319)
    month = fl.month(rng)
    order = fl.shuffled_order(4000, rng)
    assert order[:3].tolist() == [2904, 64, 3093]
    assert (train, test) == (month[order[:2800]], month[order[2800:]])
    assert (len(train), train.frauds, len(test), test.frauds) == (2800, 24, 1200, 16)


def test_model(lesson):
    _, test, model = lesson
    assert (model.w, model.b) == approx((1.0701846179525, -7.1054262845051), abs=1e-12)
    assert str(model) == "w = 1.0702, b = -7.1054"
    assert fl.percent(fl.accuracy(test.is_fraud, model.blocks(test.ratios))) == "99.25%"


def test_never_blocking(lesson):
    for payments, accuracy, frauds in [(fl.month(), "99.00%", 40), (lesson[1], "98.67%", 16)]:
        outcome = fl.confusion(payments.is_fraud, [False] * len(payments))
        assert (fl.percent(outcome.accuracy), outcome.tp, outcome.fn) == (accuracy, 0, frauds)
        assert fl.percent(outcome.precision) == "undefined"


def test_memoriser(lesson):
    train, test, _ = lesson
    memoriser = fl.Memoriser(train)
    for payments, expected in [(train, ("100.00%", 24, 0)), (test, ("98.67%", 0, 16))]:
        outcome = fl.confusion(payments.is_fraud, memoriser.blocks(payments.ratios))
        assert (fl.percent(outcome.accuracy), outcome.tp, outcome.fn) == expected


@pytest.mark.parametrize(
    ("threshold", "counts", "precision", "recall", "costs"),
    [
        (0.50, (7, 0, 9, 1184), "100.00%", "43.75%", "2250 2250"),
        (0.30, (10, 1, 6, 1183), "90.91%", "62.50%", "1510 1560"),
        (0.10, (11, 13, 5, 1171), "45.83%", "68.75%", "1380 2030"),
        (0.02, (14, 28, 2, 1156), "33.33%", "87.50%", "780 2180"),
    ],
)
def test_threshold_table(scored, threshold, counts, precision, recall, costs):
    outcome = fl.confusion_at(*scored, threshold)
    assert outcome == counts == fl.sweep(*scored).at(threshold)
    assert (fl.percent(outcome.precision), fl.percent(outcome.recall)) == (precision, recall)
    assert f"{outcome.cost()} {outcome.cost(blocked=60)}" == costs


def test_ten_payments():
    truth, blocked = [1, 0, 0, 1, 0, 0, 0, 1, 0, 0], [1, 1, 0, 0, 0, 1, 0, 1, 0, 0]
    shown = [fl.percent(f(truth, blocked)) for f in (fl.precision, fl.recall, fl.accuracy)]
    assert shown == ["50.00%", "66.67%", "70.00%"]


def test_three_thresholds_tie_on_the_finer_grid(scored):
    outcomes = {n: fl.confusion_at(*scored, n / 100) for n in range(2, 51, 2)}
    assert min(outcome.cost(blocked=60) for outcome in outcomes.values()) == 1500
    cheapest = {n: (o.fp, o.fn) for n, o in outcomes.items() if o.cost(blocked=60) == 1500}
    assert cheapest == dict.fromkeys([34, 36, 38], (0, 6))


def test_split_by_time():
    train, test = fl.split_by_time(fl.month())
    model = fl.fit(train)
    outcome = fl.confusion(test.is_fraud, model.blocks(test.ratios, 0.3))
    assert (test.frauds, str(model)) == (8, "w = 1.2074, b = -7.3946")
    assert (outcome.tp, outcome.fp, outcome.fn, outcome.recall) == (4, 7, 4, 0.5)


def f_scores(outcome):
    return outcome.f_beta(0.5), outcome.f1, outcome.f_beta(2)


def test_worked_example():
    c = fl.Confusion(tp=9, fp=1, fn=2, tn=6)
    assert (c.sklearn_layout, c.lesson_layout) == ([[6, 1], [2, 9]], [[9, 2], [1, 6]])
    assert str(c) == "TP = 9, FP = 1, FN = 2, TN = 6"
    expected = (0.9, 0.81818, 0.142857, 0.83333)
    assert (c.precision, c.recall, c.fpr, c.accuracy) == approx(expected, abs=5e-6)
    assert f_scores(c) == approx((0.88235, 0.85714, 0.83333), abs=5e-6)


def test_the_wrong_f_scores_come_from_taking_tn_for_tp():
    mistaken = fl.Confusion(tp=6, fp=1, fn=2, tn=9)
    assert f_scores(mistaken) == approx((0.83333, 0.8, 0.76923), abs=5e-6)


def test_areas(scored):
    assert fl.average_precision(*scored) == approx(0.731494, abs=5e-7)
    assert fl.roc_auc(*scored) == approx(0.896326, abs=5e-7)


def test_recall_and_fpr_rise_together_but_precision_wanders(scored):
    curve = fl.sweep(*scored)
    assert (np.diff(curve.recall) >= 0).all() and (np.diff(curve.fpr) >= 0).all()
    assert math.isnan(curve.precision[0])
    assert set(np.sign(np.diff(curve.precision[1:]))) == {-1, 0, 1}


def test_threshold_for_calibrated_scores():
    assert fl.threshold_from_costs(250, 10) == approx(0.0385, abs=5e-5)
    assert fl.threshold_from_costs(250, 60) == approx(0.1935, abs=5e-5)


def test_a_model_trained_on_more_fraud_needs_a_higher_threshold():
    model, shop = fl.fit(fl.month(1, fraud_rate=0.4)), fl.month(2, size=50_000)
    cheapest = fl.cheapest_threshold(shop.is_fraud, model.scores(shop.ratios))
    assert cheapest.threshold > 10 * fl.threshold_from_costs(250, 10)


def test_sixteen_frauds_say_little(scored):
    assert np.diff(fl.sweep(*scored).recall).max() == 0.0625
    assert fl.wilson_interval(7, 16) == approx((0.231, 0.668), abs=5e-4)
