"""The exam's shop: each student id has its own month of payments and its own prices."""

import hashlib
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fraudlesson.generator import LCG
from fraudlesson.inputs import Flags, Floats
from fraudlesson.language import Text
from fraudlesson.model import Model
from fraudlesson.payments import Payments, month
from fraudlesson.splits import split_by_time

MODEL = Model(w=1.0702, b=-7.1054)  # The lesson's, which has seen none of these payments.
FRAUD_RATE = 0.025
FEWEST_FRAUDS = 30  # In each fortnight.
ALERT = 0.02  # The score from which a payment is worth a review.
THRESHOLDS = tuple(hundredths / 100 for hundredths in range(2, 41, 2))

NO_ID = Text(
    es="Aún no tienes datos. Escribe tu identificador en `student_id`, entre comillas, ejecuta esa "
    "celda y luego esta otra vez.",
    en="You have no data yet. Type your id in `student_id`, in quotes, run that cell, and then "
    "this one again.",
)
SUMMARY = Text(
    es="La tienda de {shop.owner}\n"
    "validación: {sizes[0]} pagos, {shop.validation.frauds} fraudes\n"
    "prueba: {sizes[1]} pagos, {shop.test.frauds} fraudes\n"
    "fee = {shop.fee:.2f}, margin = {shop.margin:.2f}, cap = {shop.cap}",
    en="The shop of {shop.owner}\n"
    "validation: {sizes[0]} payments, {shop.validation.frauds} frauds\n"
    "test: {sizes[1]} payments, {shop.test.frauds} frauds\n"
    "fee = {shop.fee:.2f}, margin = {shop.margin:.2f}, cap = {shop.cap}",
)


@dataclass(frozen=True, slots=True, eq=False)
class Fortnight:
    """For each payment: whether it was fraud, the model's score, and its amount in euros."""

    is_fraud: Flags
    scores: Floats
    amounts: Floats

    @property
    def frauds(self) -> int:
        """How many of these payments were fraud."""
        return int(np.count_nonzero(self.is_fraud))

    def __len__(self) -> int:
        return len(self.is_fraud)


class Shop(NamedTuple):
    """One student's data. None of it can be changed, so no cell can spoil it for the next."""

    owner: str
    validation: Fortnight
    test: Fortnight
    fee: float  # Euros that the bank charges for each missed fraud, on top of its amount.
    margin: float  # The share of a sale's amount that the shop earns.
    cap: int  # How many payments the staff can review in a fortnight.
    thresholds: tuple[float, ...] = THRESHOLDS

    def __repr__(self) -> str:
        sizes = len(self.validation), len(self.test)
        return SUMMARY.format(shop=self, sizes=sizes) if self.owner else str(NO_ID)


def tidy_id(student_id: object) -> str:
    """An id without spaces or letter case; empty while none has been typed."""
    if not isinstance(student_id, str | int):
        return ""
    return "".join(str(student_id).split()).casefold().strip(".")


def shop_of(student_id: object) -> Shop:
    """The same shop for the same id, on any computer. With no id, one with no payments."""
    if owner := tidy_id(student_id):
        return draw_shop(owner)
    nothing = Fortnight(np.empty(0, dtype=bool), np.empty(0), np.empty(0))
    return Shop("", nothing, nothing, fee=math.nan, margin=math.nan, cap=0)


@lru_cache(maxsize=8)  # Every check asks for the shop again.
def draw_shop(owner: str) -> Shop:
    digest = hashlib.sha256(owner.encode()).digest()
    # Two generators, so that two ids would have to match in 64 bits to share a shop.
    months, euros = LCG(int.from_bytes(digest[:4])), LCG(int.from_bytes(digest[4:8]))
    fee = whole_number(euros, 1500, 3500) / 100
    margin = whole_number(euros, 20, 38) / 100
    cap = whole_number(euros, 36, 46)
    while True:  # A month that is too quiet to ask about is drawn again.
        halves = split_by_time(month(months, fraud_rate=FRAUD_RATE), 0.5)
        validation, test = (with_amounts(half, euros) for half in halves)
        if is_busy(validation, cap) and is_busy(test, cap):
            return Shop(owner, validation, test, fee, margin, cap)


def whole_number(rng: LCG, lowest: int, highest: int) -> int:
    return lowest + int(rng.draw() * (highest - lowest + 1))


def with_amounts(payments: Payments, rng: LCG) -> Fortnight:
    """A customer usually spends 10 to 90 euros, and pays that times the payment's ratio."""
    usual = 10 + 80 * rng.draws(len(payments))
    amounts = np.round(payments.ratios * usual, 2)
    scores = MODEL.scores(payments.ratios)
    return Fortnight(frozen(payments.is_fraud), frozen(scores), frozen(amounts))


def is_busy(fortnight: Fortnight, cap: int) -> bool:
    """Whether there is enough fraud to measure, and far more alerts than staff can review."""
    alerts = int(np.count_nonzero(fortnight.scores >= ALERT))
    return fortnight.frauds >= FEWEST_FRAUDS and alerts >= 2 * cap


def frozen(column: NDArray[Any]) -> NDArray[Any]:
    """A copy that stays read-only, because bytes are."""
    return np.frombuffer(column.tobytes(), dtype=column.dtype)
