"""The sentences of the report and of Gradescope's results, in Spanish and English."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LONGEST_CAUSE = 2000


@cache
def wording(language: str) -> dict[str, str]:
    return {name: both[language] for name, both in _read("wording.toml").items()}


def translated(cause: str, language: str) -> str:
    """One of grading's causes or repairs."""
    if language == "es":
        cause = cause[:LONGEST_CAUSE]
        for pattern, spanish in _read("phrases.es.toml").items():
            cause = re.sub(pattern, spanish, cause)
    return cause


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
