"""What the tutor says of an answer."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fraudlesson.checks import messages
from fraudlesson.checks.marking import Marking
from fraudlesson.checks.questions import Paper
from fraudlesson.checks.slips import NOT_ABOUT_THE_INPUT, comparison, first_blank, subject
from fraudlesson.language import Language
from fraudlesson.tutor import wording
from fraudlesson.tutor.units import StudyTask


@dataclass(frozen=True)
class Advice:
    state: str  # blank, right or wrong
    message: str
    evidence: Sequence[tuple[str, str]] = ()  # input, expected and actual
    met: Sequence[tuple[str, bool]] = ()  # by criterion


def advise(task: StudyTask, names: Mapping[str, Any], lang: Language) -> Advice:
    paper = Paper(task["key"])
    observation = paper.ask(names, task["without"])
    if observation.trials is None:
        no_id = observation.identity == ""
        return Advice("wrong", (messages.NO_IDENTITY if no_id else messages.DID_NOT_FINISH)[lang])
    marking = Marking(task["key"], paper, observation, lang)
    if marking.state == "right":
        return Advice("right", task["why"])
    if marking.state == "blank":
        return Advice("blank", first_blank((each.trial for each in marking.failures), lang) or "")
    mistake, message = marking.known_mistake() or marking.slip() or ("", "")
    evidence = [] if mistake in NOT_ABOUT_THE_INPUT else smallest_failure(task, marking)
    if not message:
        message = (wording.FOLLOW_BY_HAND if evidence else wording.NOT_THAT)[lang]
    criteria = [criterion["name"] for criterion in marking.criteria]
    return Advice("wrong", message, evidence, list(zip(criteria, marking.met, strict=True)))


def smallest_failure(task: StudyTask, marking: Marking) -> list[tuple[str, str]]:
    """Never of a typed answer, since what was expected of it is the solution."""
    typed = {subject(case) for case in task["answers"]}
    for failure in marking.failures:
        if typed.isdisjoint(re.findall(r"\w+", failure.trial.case)):
            return comparison(failure.trial, failure.expected, marking.lang)
    return []
