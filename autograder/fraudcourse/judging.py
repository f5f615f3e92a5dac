"""Marking this course's tasks with the key kept in the grader's process."""

import ast
import re
import threading
from typing import Any

import msgspec

from autograder.plugins import Verdict
from fraudlesson.checks.key import Key, scaled
from fraudlesson.checks.observing import Observation
from fraudlesson.checks.questions import Paper
from fraudlesson.checks.verdict import judge
from fraudlesson.language import Language

IMPORT = "from fraudlesson.checks import check"
_ONE_AT_A_TIME = threading.Lock()  # running a personal key's solution redirects the streams


class HiddenTest:
    def __init__(self, before: list[str], key: Key, lang: Language, without: list[str]):
        self.key, self.lang, self.paper = key, lang, Paper(key)
        asked = (self.paper.questions, without, self.paper.inputs, self.paper.is_personal)
        self.has_other_code = before != [IMPORT]
        self.observing = "\n".join(
            [
                *before,
                "from fraudlesson.checks.observing import observe as _observe",
                f"_observe(globals(), *{asked!r})",
            ]
        )

    def judge(self, observed: str) -> tuple[Verdict, dict[str, Any]]:
        try:
            observation = Observation.read(observed, self.paper.questions)
        except (ValueError, TypeError, OverflowError, RecursionError) as error:
            raise ValueError("it is not an observation") from error
        with _ONE_AT_A_TIME:
            ours = judge(self.key, self.paper, observation, self.lang)
        facts = {**self.key, **vars(ours), "points": ours.points, "criteria": ours.criteria}
        return msgspec.convert(facts, Verdict), {
            "text/plain": repr(ours),
            "text/html": ours.as_html(),
        }


def recognises(source: str) -> bool:
    return bool(re.search(rf"(?ms)^{re.escape(IMPORT)}$.*^check\(", source))


def read_test(source: str, points: float) -> HiddenTest | None:
    if "key" not in source or "fraudlesson.checks" not in source:
        return None
    try:
        *before, last = ast.parse(source).body
    except SyntaxError as error:
        raise ValueError(f"it is not plain Python ({error.msg})") from error
    calls = [node for each in (*before, last) for node in ast.walk(each) if _has_key(node)]
    if not calls:
        return None
    if not isinstance(last, ast.Expr) or calls != [call := last.value]:
        raise ValueError("its one call to check must come last")
    assert isinstance(call, ast.Call)
    try:
        [lang] = map(ast.literal_eval, call.args[1:])
        given = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
    except ValueError:
        raise ValueError("the arguments of check must be written out as plain values") from None
    key = scaled(given["key"], points)
    return HiddenTest(list(map(ast.unparse, before)), key, lang, given.get("without", []))


def _has_key(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "check"
        and any(each.arg == "key" for each in node.keywords)
    )
