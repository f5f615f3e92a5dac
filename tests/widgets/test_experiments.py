import numpy as np
import pytest

import fraudlesson as fl
from fraudlesson import experiments


def test_a_month_is_tuned_on_one_sample_and_retested_on_the_next(model):
    rng = fl.LCG(1)
    first, second = fl.month(rng, 1200), fl.month(rng, 1200)
    best = fl.cheapest_threshold(first.is_fraud, model.scores(first.ratios), 250, 60)
    fresh = fl.confusion(second.is_fraud, model.blocks(second.ratios, best.threshold))
    retest = experiments.tune_and_retest(experiments.paired_samples(model, months=1), 250, 60)
    expected = best.threshold, best.cost, fresh.cost(250, 60), best.confusion.recall, fresh.recall
    assert [column.item() for column in retest] == list(expected)


def test_only_tuning_makes_the_first_sample_look_better(model):
    pairs = experiments.paired_samples(model)

    def in_standard_errors(gaps):
        return np.mean(gaps) / (np.std(gaps) / len(gaps) ** 0.5)

    retest = experiments.tune_and_retest(pairs, 250, 10)
    assert in_standard_errors(retest.fresh_costs - retest.tuned_costs) > 3
    untuned = [second.at(0.04).cost() - first.at(0.04).cost() for first, second in pairs]
    assert abs(in_standard_errors(untuned)) < 2


def test_no_months_is_refused(model):
    with pytest.raises(ValueError, match="at least 1"):
        experiments.paired_samples(model, months=0)
