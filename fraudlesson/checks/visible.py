"""The check that a student sees before handing in. It never judges a choice or a prediction."""

from collections.abc import Mapping, Sequence
from textwrap import indent

from fraudlesson.checks import messages
from fraudlesson.checks.bench import Bench
from fraudlesson.checks.outcomes import Outcome, same
from fraudlesson.checks.slips import (
    NOT_ABOUT_THE_INPUT,
    comparison,
    first_blank,
    slip_of_form,
    slip_of_value,
)
from fraudlesson.language import Language


def first_problem(
    bench: Bench, answers: Sequence[str], examples: Mapping[str, Outcome], lang: Language
) -> str | None:
    typed = [bench.attempt(case) for case in answers]
    tried = [bench.attempt(case) for case in examples]
    if blank := first_blank(typed + tried, lang):
        return blank
    for trial in typed:
        if slip := slip_of_form(trial, lang):
            return slip[1]
    for trial in tried:
        expected = examples[trial.case]
        if same(trial.outcome, expected):
            continue
        slip = slip_of_form(trial, lang) or slip_of_value(trial.outcome, expected, lang)
        if slip and slip[0] in NOT_ABOUT_THE_INPUT:
            return slip[1]
        rows = [
            f"{label}:\n{indent(text, '    ')}" for label, text in comparison(trial, expected, lang)
        ]
        return "\n".join([slip[1] if slip else messages.EXAMPLE_FAILS[lang], *rows])
    return None
