"""Choose the threshold by what the mistakes cost the shop."""

from numpy.typing import ArrayLike

from fraudlesson import inputs
from fraudlesson.curves import Cheapest, sweep
from fraudlesson.measures import share


def cheapest_threshold(
    is_fraud: ArrayLike, scores: ArrayLike, missed: float = 250, blocked: float = 10
) -> Cheapest:
    """Of all possible thresholds, the one that would have cost least on these payments."""
    return sweep(is_fraud, scores).cheapest(missed, blocked)


def threshold_from_costs(missed: float = 250, blocked: float = 10) -> float:
    """The cheapest threshold if the scores are true probabilities: it needs no data."""
    missed, blocked = inputs.prices(missed, blocked)
    return share(blocked, of=blocked + missed)
