"""The points that a test cell earned."""

import re
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from autograder.grading.key import KeyCell
from autograder.running import CellRun
from autograder.wording import Phrase, phrase

VERDICT = "application/vnd.autograder.verdict+json"
MAX_VERDICT_BYTES = 20_000

_NUMPY_NUMBER = re.compile(r"(?:np|numpy)\.(?:float|u?int)\d+\((.*)\)")
_WARNING = re.compile(r"^.*:\d+: \w*Warning: .*\n?(?:  .*\n?)?", re.MULTILINE)
_WRITES_TO_STDERR = re.compile(r"stderr|logging|tqdm|warn")


@dataclass(frozen=True)
class Criterion:
    name: str
    points: float
    earned: float


@dataclass(frozen=True)
class Verdict:
    """What a test of ours says about an answer. It comes from the student's process."""

    points: float
    state: Literal["right", "wrong", "blank"]
    title: str = ""
    criteria: tuple[Criterion, ...] = ()
    mistake: str | None = None
    message: str = ""
    reread: str = ""
    identity: str | None = None


@dataclass(frozen=True)
class Score:
    earned: float | None  # None when a person has to decide
    verdict: Verdict | None = None
    doubt: Phrase | None = None


def score_test(test: KeyCell, run: CellRun, student_code: str, ignored_stderr: str = "") -> Score:
    if run.failure or any(output["output_type"] == "error" for output in run.outputs):
        return Score(0.0)
    values = [out["data"] for out in run.outputs if out["output_type"] == "execute_result"]
    value = values[-1] if values else {}
    verdict = _read_verdict(value.get(VERDICT))
    text = _joined(value.get("text/plain", "")).strip()
    if verdict or test.gives_verdict:
        points = _number(text)
        if points is None:
            return Score(0.0)
        return _partial_credit(test, points, text, verdict)
    if _reports_failure(test, run, student_code, ignored_stderr) or text in ("False", "np.False_"):
        return Score(0.0)
    points = _number(text)
    # nbgrader sees no number in np.float64(87.5), so tests that happen to end so get full points.
    if points is None or (points > test.points and _NUMPY_NUMBER.fullmatch(text)):
        return Score(test.points)
    return _partial_credit(test, points, text, None)


def _partial_credit(test: KeyCell, points: float, text: str, verdict: Verdict | None) -> Score:
    if 0 <= points <= test.points + 1e-9:
        return Score(min(points, test.points), verdict)
    doubt = phrase("no_score", cell=test.grade_id, value=text[:20], points=f"{test.points:g}")
    return Score(None, verdict, doubt)


def _number(text: str) -> float | None:
    wrapped = _NUMPY_NUMBER.fullmatch(text)
    try:
        return float(wrapped[1] if wrapped else text)
    except ValueError:
        return None


def _reports_failure(test: KeyCell, run: CellRun, student_code: str, ignored: str) -> bool:
    """As in nbgrader, stderr fails a test, unless it is a warning or the student's own."""
    streams = (_joined(out["text"]) for out in run.outputs if out.get("name") == "stderr")
    text = "".join(text for text in streams if not (ignored and re.search(ignored, text)))
    if not text:
        return False
    rest = _WARNING.sub("", "".join(line[:500] + "\n" for line in text.splitlines())).strip()
    if not rest:
        return False
    if "stderr" in test.source or "Traceback (most" in rest or "FAILED" in rest:
        return True
    return not ("warn" in text.lower() or _WRITES_TO_STDERR.search(student_code))


def _read_verdict(data: Any) -> Verdict | None:
    try:
        encoded = msgspec.json.encode(data)
        if data is None or len(encoded) > MAX_VERDICT_BYTES:
            return None
        return msgspec.json.decode(encoded, type=Verdict)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None


def _joined(text: Any) -> str:
    return "".join(map(str, text)) if isinstance(text, list) else str(text)
