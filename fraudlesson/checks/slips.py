"""Slips that can happen in any task, whatever it is about."""

import builtins
import re
from collections.abc import Iterable

from fraudlesson.checks import messages
from fraudlesson.checks.bench import Trial
from fraudlesson.checks.outcomes import BLANK, ONLY_PRINTS, Outcome, is_number, same, show, tag
from fraudlesson.language import Language

Diagnosis = tuple[str, str]  # an id, and its explanation
NOT_ABOUT_THE_INPUT = ("part-blank", "helper-call", "undefined")


def first_blank(trials: Iterable[Trial], lang: Language) -> str | None:
    blank = [subject(trial.case) for trial in trials if trial.outcome == BLANK]
    return messages.NOT_ATTEMPTED[lang].format(name=blank[0]) if blank else None


def slip_of_form(trial: Trial, lang: Language) -> Diagnosis | None:
    """What is wrong with a trial, as far as one can tell without knowing the right value."""
    outcome = trial.outcome
    if outcome == BLANK:
        return "part-blank", messages.PART_BLANK[lang].format(name=subject(trial.case))
    if name := tag(outcome, "borrows"):
        return "helper-call", messages.BORROWS[lang].format(name=name)
    if form := tag(outcome, "unreadable"):
        return "unreadable", messages.UNREADABLE[form][lang].format(name=subject(trial.case))
    if name := missing_name(trial):
        is_function = re.search(rf"\b{name}\(|printed\({name}\b", trial.case)
        advice = "" if is_function else f" {messages.HOW_TO_TYPE[lang]}"
        return "undefined", messages.UNDEFINED[lang].format(name=name) + advice
    if error := tag(outcome, "raises"):
        return f"raises-{error}", messages.RAISES[lang].format(error=error)
    if outcome == ONLY_PRINTS:
        return "prints", messages.PRINTS[lang]
    if outcome is None:
        return "no-return", messages.RETURNS_NOTHING[lang]
    return None


def slip_of_value(actual: Outcome, expected: Outcome, lang: Language) -> Diagnosis | None:
    if not is_number(expected):
        return None
    if isinstance(actual, str):
        return "text-for-number", messages.TEXT_FOR_NUMBER[lang]
    if not is_number(actual):
        return None
    if 0 < expected <= 1 and same(actual, 100 * expected, 0.005):
        return "percentage", messages.PERCENTAGE[lang]
    if 0 < actual < 1 and same(100 * actual, expected, 0.005):
        return "fraction", messages.FRACTION[lang]
    if any(same(actual, round(expected, digits)) for digits in range(2, 7)):
        return "rounded", messages.ROUNDED[lang]
    return None


def missing_name(trial: Trial) -> str | None:
    found = re.match(r"name '(\w+)' is not defined", trial.error)
    return found[1] if found and re.search(rf"\b{found[1]}\b", trial.case) else None


def subject(case: str) -> str:
    """The student's name that a case is about: `bug_line` in `number(bug_line)`."""
    found = re.search(r"\b(?:typed|number|letter|words|printed)\((\w+)", case)
    if found:
        return found[1]
    names: list[str] = re.findall(r"(?<![\w.])[A-Za-z_]\w*", case)
    return next(
        (name for name in names if not hasattr(builtins, name) and name not in ("fl", "np")), case
    )


def comparison(trial: Trial, expected: Outcome, lang: Language) -> list[tuple[str, str]]:
    """Input, expected and actual, each with its label."""

    def shown(outcome: Outcome) -> str:
        if trial.case.startswith("printed(") and isinstance(outcome, list):
            return "\n".join(map(str, outcome))
        return show(outcome, like=trial.outcome)[:1000]

    raised = tag(trial.outcome, "raises")
    return [
        (messages.CASE[lang], as_call(trial.case)),
        (messages.EXPECTED[lang], shown(expected)),
        (messages.ACTUAL[lang], f"{raised}: {trial.error}" if raised else shown(trial.outcome)),
    ]


def as_call(case: str) -> str:
    """`printed(report, 60)[-1]` as the call that a student would type: `report(60)`."""
    return re.sub(r"^printed\((\w+),? ?(.*)\)(\[[-:\d]*\])?$", r"\1(\2)", case)
