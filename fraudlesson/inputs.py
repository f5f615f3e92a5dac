"""Turn lists, arrays and table columns into NumPy arrays, or say what is wrong with them."""

import math
from contextlib import suppress
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Counts = NDArray[np.intp]


def column(values: ArrayLike, name: str) -> NDArray[Any]:
    """One value for each payment."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must be one-dimensional, but it holds nested lists") from None
    if array.ndim == 0:
        kind = type(values).__name__
        raise ValueError(f"{name} must be a list, an array or a column, not {kind}")
    if array.ndim > 1:
        raise ValueError(
            f"{name} must be one-dimensional, but its shape is {array.shape}: pass a single column"
        )
    return array


def labels(values: ArrayLike, name: str) -> Flags:
    """A yes or a no for each payment, given as True/False or as 1/0."""
    array = column(packed(values), name)
    if array.dtype == bool:
        return array
    if array.dtype.kind in "iuf":
        yes: Flags = array == 1
        if np.count_nonzero(yes) + np.count_nonzero(array == 0) == len(array):
            return yes
    # Slowly, one by one: only mixed columns and mistakes get this far.
    for position, value in enumerate(np.asarray(values, dtype=object)):
        if not (is_number(value) and value in (0, 1)):
            raise ValueError(
                f"{name} must hold only 0/1 or True/False, but position {position} "
                f"holds {value!r}{label_advice(value)}"
            )
    return array.astype(bool)


def packed(values: ArrayLike) -> ArrayLike:
    """A list of small whole numbers as bytes, which NumPy reads several times faster."""
    if isinstance(values, list) and values and isinstance(values[0], int):
        with suppress(TypeError, ValueError):
            return np.frombuffer(bytearray(values), dtype=np.uint8)
    return values


def label_advice(value: Any) -> str:
    """The usual way out when this value turns up among the labels."""
    if isinstance(value, str):
        return ": this is text, so compare first, as in column == 'fraud'"
    if not is_number(value) or math.isnan(value):
        return ": drop or fill the missing values first"
    if 0 < value < 1:
        return ": if these are scores, compare them first, as in scores >= 0.5"
    return ""


def numbers(values: ArrayLike, name: str) -> Floats:
    """A finite number for each payment."""
    array = column(values, name)
    if array.dtype.kind not in "biuf":
        for position, value in enumerate(np.asarray(values, dtype=object)):
            if not is_number(value):
                raise ValueError(f"{name} must be numbers, but position {position} holds {value!r}")
    floats = array.astype(np.float64, copy=False)
    finite = np.isfinite(floats)
    if not finite.all():
        position = int(finite.argmin())
        found = "NaN (a missing value)" if np.isnan(floats[position]) else floats[position]
        raise ValueError(f"{name} must be finite numbers, but position {position} holds {found}")
    return floats


def scored(is_fraud: ArrayLike, scores: ArrayLike) -> tuple[Flags, Floats]:
    """The truth about each payment, and the score that a model gave it."""
    is_fraud, scores = labels(is_fraud, "is_fraud"), numbers(scores, "scores")
    same_length(is_fraud=is_fraud, scores=scores)
    return is_fraud, scores


def same_length(**columns: NDArray[Any]) -> None:
    """Columns that describe the same payments must be equally long."""
    if len({len(values) for values in columns.values()}) > 1:
        lengths = " and ".join(f"{name} has {len(values)}" for name, values in columns.items())
        raise ValueError(f"the lengths differ: {lengths}; give one value for each payment")


def is_number(value: object) -> bool:
    """Whether this is a plain number, Python's or NumPy's."""
    return isinstance(value, int | float | Real | np.bool_)


def threshold(value: float) -> float:
    """Any number will do, even infinity, which blocks nothing."""
    if not is_number(value):
        raise ValueError(f"the threshold must be a single number, not {value!r}")
    if math.isnan(value):
        raise ValueError("the threshold is NaN: no score can be compared with it")
    return float(value)


def amount(value: float, name: str) -> float:
    """A finite number that is not negative; a whole one stays whole."""
    if not is_number(value):
        raise ValueError(f"{name} must be a number, not {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite, but it is {'NaN' if value != value else value}")
    if value < 0:
        raise ValueError(f"{name} cannot be negative, but it is {value}")
    return int(value) if isinstance(value, Integral) else float(value)


def prices(missed: float, blocked: float) -> tuple[float, float]:
    """The price of a missed fraud, and that of a blocked honest customer."""
    return (
        amount(missed, "the price of a missed fraud"),
        amount(blocked, "the price of a blocked customer"),
    )


def count(value: int, name: str) -> int:
    """A whole number that is not negative."""
    if amount(value, name) != int(value):
        raise ValueError(f"{name} must be a whole number, not {value}")
    return int(value)


def fraction(value: float, name: str) -> float:
    """A share between 0 and 1."""
    if amount(value, name) > 1:
        raise ValueError(f"{name} must be between 0 and 1 (1% is 0.01), not {value}")
    return float(value)


def fractions(values: ArrayLike, name: str) -> Floats:
    """One share or many, each between 0 and 1, or undefined."""
    array = np.asarray(values, dtype=np.float64)
    for outside in array[(array < 0) | (array > 1)]:
        fraction(outside, name)
    return array
