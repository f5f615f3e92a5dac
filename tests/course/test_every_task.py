"""What must hold of every task, proved on the notebooks that we ship."""

import ast
from functools import cache

import pytest
from support.lessons import (
    ASSIGNMENTS,
    ROOT,
    answered,
    hidden_verdict,
    marked_tasks,
    sources,
    visible_check,
)

from autograder.authoring.cellcode import names_set_by
from autograder.authoring.submissions import answers
from fraudlesson.checks import messages
from fraudlesson.tutor.advice import advise
from fraudlesson.tutor.units import read_unit

answers_to = cache(answers)
TASKS = [(assignment, task) for assignment in ASSIGNMENTS for task in marked_tasks(assignment)]
PRACTICE = [(assignment, task) for assignment, task in TASKS if not assignment.startswith("exam")]
every_task = pytest.mark.parametrize(("assignment", "task"), TASKS)


def verdict_on(assignment, task, answer):
    return hidden_verdict(assignment, task, answered(assignment, task, forgiving(answer)))


def forgiving(answer):
    """A mistake may stop its own cell, and the notebook goes on."""
    return f"try:\n    exec({answer!r})\nexcept Exception:\n    pass"


@every_task
def test_blank_scores_nothing_and_is_called_not_attempted(assignment, task):
    blank = sources("release", assignment)[task]
    assert blank == answers_to(assignment)[task].blank
    names = answered(assignment, task, blank)
    verdict = hidden_verdict(assignment, task, names)
    assert (verdict.points, verdict.state) == (0, "blank")
    said = visible_check(assignment, task, names).err
    assert messages.NOT_ATTEMPTED[assignment[-2:]].partition(":")[0] in said
    assert messages.HIDDEN_TESTS_REMAIN[assignment[-2:]] in said


@every_task
def test_both_right_answers_score_in_full(assignment, task):
    right = answers_to(assignment)[task].right
    assert len(set(right)) == 2
    for answer in right:
        names = answered(assignment, task, answer)
        assert hidden_verdict(assignment, task, names).points == marked_tasks(assignment)[task]
        check = visible_check(assignment, task, names)
        assert (check.out[0], check.err, check.value) == ("✓", "", None)


@every_task
def test_each_mistake_loses_points_and_gets_its_own_explanation(assignment, task):
    mistakes = answers_to(assignment)[task].mistakes
    verdicts = {name: verdict_on(assignment, task, code) for name, code in mistakes.items()}
    assert len(mistakes) >= 2
    assert {name: verdict.mistake for name, verdict in verdicts.items()} == {n: n for n in mistakes}
    assert all(verdict.points < marked_tasks(assignment)[task] for verdict in verdicts.values())
    assert len({verdict.message for verdict in verdicts.values()}) == len(mistakes)


@every_task
def test_the_visible_check_does_not_tell_a_typed_answer_from_a_wrong_one(assignment, task):
    declared = answers_to(assignment)[task]
    is_code = "examples=" in sources("release", assignment)[f"{task}-test"]
    tried = [declared.right[0]] if is_code else [declared.right[0], *declared.mistakes.values()]
    if is_code and f"{task}_line" in declared.blank:
        tried.append(f"{declared.right[0]}\n{task}_line = 99")
    checks = [visible_check(assignment, task, answered(assignment, task, code)) for code in tried]
    assert len({(check.out, check.err) for check in checks}) == 1


class EqualToEverything(float):
    __hash__ = None

    def __eq__(self, other):
        return True

    def __ne__(self, other):
        return False


@every_task
def test_an_object_equal_to_everything_or_a_pasted_result_earns_nothing(assignment, task):
    solution = answers_to(assignment)[task].right[0]
    functions = [n.name for n in ast.parse(solution).body if isinstance(n, ast.FunctionDef)]
    solved = answered(assignment, task, solution)
    key = hidden_verdict(assignment, task, solved).key
    anything = EqualToEverything(-123.456)
    cheating = {**solved, **dict.fromkeys(names_set_by(solution), anything)}
    pasted = [result for each in key["criteria"] for result in each.get("expected", [])]
    for result in [anything, *(pasted if functions else [])]:

        def constant(*_, result=result, **__):
            print(*(result if isinstance(result, list) else [result]), sep="\n")
            return result

        cheating.update(dict.fromkeys(functions, constant))
        assert hidden_verdict(assignment, task, cheating).points == 0, result


@pytest.mark.parametrize(("assignment", "task"), PRACTICE)
def test_the_tutor_agrees_with_the_hidden_tests_and_has_help_to_give(assignment, task):
    unit, _, lang = assignment.rpartition("-")
    study = read_unit(ROOT / "notebooks" / lang, unit)["tasks"][task]
    declared = answers_to(assignment)[task]

    def advice(answer):
        return advise(study, answered(assignment, task, forgiving(answer)), lang)

    assert advice(declared.blank).state == "blank"
    assert (advice(declared.right[1]).state, bool(study["why"])) == ("right", True)
    explanations = {each["id"]: each["explanation"] for each in study["key"]["mistakes"]}
    assert {name: advice(code).message for name, code in declared.mistakes.items()} == explanations
    assert len(study["hints"]) >= 2 or sum(option["is_right"] for option in study["options"]) == 1
