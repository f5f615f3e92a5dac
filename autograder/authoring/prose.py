"""Fill the figures into prose, from the notebook's own variables: `{{ matrix.recall | pct }}`."""

import re
from collections.abc import Mapping
from inspect import cleandoc
from typing import Any

from jinja2 import Environment, StrictUndefined

from fraudlesson.language import Language

NO_BREAK = "\N{NO-BREAK SPACE}"


class Prose:
    def __init__(self, lang: Language, names: Mapping[str, Any]):
        self.lang, self.names = lang, names
        self.templates = Environment(undefined=StrictUndefined)
        self.templates.filters.update(num=self.num, pct=self.pct, eur=self.eur)

    def __call__(self, text: str) -> str:
        parts = self.templates.from_string(cleandoc(text)).render(self.names).split("`")
        # Outside code, a figure stays on one line with its unit.
        parts[::2] = [re.sub(r"(?<=\d) (?=[%€])", NO_BREAK, part) for part in parts[::2]]
        return "`".join(parts)

    def num(self, value: float, decimals: int | None = None) -> str:
        text = f"{value:.10g}" if decimals is None else f"{value:.{decimals}f}"
        return text.replace(".", ",") if self.lang == "es" else text

    def pct(self, share: float, decimals: int = 2) -> str:
        return f"{self.num(100 * share, decimals)} %"

    def eur(self, amount: float, decimals: int = 0) -> str:
        return f"{self.num(amount, decimals)} €"
