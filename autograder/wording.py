"""The sentences of the report and of Gradescope's results, in Spanish and English."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def wording(language: str) -> dict[str, str]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {name: both[language] for name, both in tomllib.loads(text).items()}
