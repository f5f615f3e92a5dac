"""Mark an answer against its key: points by criterion, and the mistake behind any that are lost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fraudlesson.checks import messages
from fraudlesson.checks.bench import Bench, Trial, names_after
from fraudlesson.checks.key import Key, KeyCriterion, KeyMistake
from fraudlesson.checks.observing import Observation
from fraudlesson.checks.outcomes import BLANK, Outcome, is_value, revived, same
from fraudlesson.checks.questions import Case, Paper
from fraudlesson.checks.slips import Diagnosis, slip_of_form, slip_of_value
from fraudlesson.language import Language


@dataclass(frozen=True)
class Failure:
    trial: Trial
    expected: Outcome


class Marking:
    """It sees only what was observed, and never evaluates anything that the student wrote."""

    def __init__(self, key: Key, paper: Paper, observation: Observation, lang: Language):
        self.key, self.paper, self.lang, self.criteria = key, paper, lang, key["criteria"]
        self.student_id = observation.identity
        self.trials = trials_of(paper, observation)
        self.actual = [[trial.outcome for trial in trials] for trials in self.trials]
        self.met = agreement(self.criteria, self.actual, self.expected)

    @cached_property
    def own_names(self) -> dict[str, Any]:
        """A personal key trusts nothing of the student's but their id."""
        return Bench({"student_id": self.student_id}, (), self.key.get("setup", "")).names

    @cached_property
    def expected(self) -> list[list[Outcome]]:
        if "solution" in self.key:
            return outcomes_of(self.key["solution"], self.paper, self.own_names)
        return [criterion["expected"] for criterion in self.criteria]

    @property
    def state(self) -> str:
        if all(self.met):
            return "right"
        untouched = not any(self.met) and any(BLANK in outcomes for outcomes in self.actual)
        return "blank" if untouched else "wrong"

    @property
    def failures(self) -> list[Failure]:
        """The failed cases, shortest first."""
        failures = [
            Failure(trial, expected)
            for criterion, trials, row in zip(
                self.criteria, self.trials, self.expected, strict=True
            )
            for trial, expected in zip(trials, row, strict=True)
            if not same(trial.outcome, expected, criterion.get("tolerance", 0))
        ]
        return sorted(failures, key=lambda failure: len(failure.trial.case))

    def known_mistake(self) -> Diagnosis | None:
        """Of the declared mistakes that fail just as this answer does, the one explaining most."""
        best, most = None, 0
        for mistake in self.key["mistakes"]:
            gives = self.given_by(mistake)
            alike = agreement(self.criteria, self.actual, gives)
            harmed = [index for index, outcomes in enumerate(gives) if outcomes is not None]
            if len(harmed) > most and all(alike[i] and not self.met[i] for i in harmed):
                best, most = (mistake["id"], mistake["explanation"]), len(harmed)
        return best

    def given_by(self, mistake: KeyMistake) -> Sequence[list[Outcome] | None]:
        if "code" not in mistake:
            return mistake["gives"]
        outcomes = outcomes_of(mistake["code"], self.paper, self.own_names)
        return harm(self.criteria, outcomes, self.expected)

    def slip(self) -> Diagnosis | None:
        failures = self.failures
        for failure in failures:
            if slip := slip_of_form(failure.trial, self.lang):
                return slip
        if self.is_constant():
            return "constant", messages.CONSTANT[self.lang]
        # One case could be a coincidence; a slip of value shows in every failure.
        slips = {slip_of_value(each.trial.outcome, each.expected, self.lang) for each in failures}
        return slips.pop() if len(slips) == 1 else None

    def is_constant(self) -> bool:
        """Whether the criteria that have several cases got one result for all of them."""
        several = [actual for actual in self.actual if len(actual) > 2]
        unchanging = all(same(each, several[0][0]) for actual in several for each in actual)
        return bool(several) and unchanging and not any(self.met)


def trials_of(paper: Paper, observation: Observation) -> list[list[Trial]]:
    """By criterion, what each case gives with the replies that were observed."""
    replies = {trial.case: trial for trial in observation.trials or ()}
    bench = Bench({"student_id": observation.identity}, (), paper.tools)

    def trial(case: Case) -> Trial:
        asked = [replies[question] for question in case.questions]
        for each in asked:
            if not (case.formula and is_value(each.outcome)):
                return replace(each, case=case.text)
        bench.names["reply"] = lambda at: revived(asked[at].outcome)
        return replace(bench.attempt(case.formula), case=case.text)

    return [list(map(trial, cases)) for cases in paper.cases]


def outcomes_of(
    code: str, paper: Paper, names: Mapping[str, Any], without: Sequence[str] = ()
) -> list[list[Outcome]]:
    """Run an answer cell of the author's, then every case of every criterion."""
    observation = paper.ask(names_after(code, names), without)
    if observation.trials is None:
        raise KeyboardInterrupt
    return [[trial.outcome for trial in row] for row in trials_of(paper, observation)]


def agreement(
    criteria: Sequence[KeyCriterion],
    actual: Sequence[list[Outcome]],
    expected: Sequence[list[Outcome] | None],
) -> list[bool]:
    """For each criterion, whether all of its cases came out as expected."""
    return [
        same(ours, theirs, criterion.get("tolerance", 0))
        for criterion, ours, theirs in zip(criteria, actual, expected, strict=True)
    ]


def harm(
    criteria: Sequence[KeyCriterion], actual: list[list[Outcome]], expected: list[list[Outcome]]
) -> list[list[Outcome] | None]:
    """A mistake's outcomes on the criteria that it fails."""
    met = agreement(criteria, actual, expected)
    return [None if is_met else outcomes for is_met, outcomes in zip(met, actual, strict=True)]
