"""The personal exam: every id gets a fair paper, and nobody else's numbers fit it."""

import ast
from functools import cache
from itertools import cycle

import nbformat
import numpy as np
import pytest
from nbgrader.api import Gradebook
from support.courses import nbgrader
from support.lessons import (
    ROOT,
    answered,
    hidden_verdict,
    run_cell,
    sources,
    visible_check,
    walk_through,
)

from autograder.authoring.submissions import answers, fill
from autograder.fraudcourse.new_course import create_course
from fraudlesson import personal
from fraudlesson.checks import messages
from fraudlesson.personal import shop_of

EXAM = "exam-en"
POINTS = {"today_cost": 2, "chosen_threshold": 4, "fraud_found": 2}
EUROS = ("today_cost", "validation_cost", "test_cost", "fraud_found")
IDS = [
    form.format(number)
    for form in ("{}", "s2027{:04}", "student.{}@example.edu", "Ñ-{}")
    for number in range(250)
]
declared = cache(answers)


def costs(shop, part, thresholds):
    """Worked out in another way than the exam's own: the cost of blocking nothing, less savings."""
    price = part.amounts + shop.fee
    saving = np.where(part.is_fraud, price, -shop.margin * part.amounts)
    suspect = part.scores >= min(thresholds)
    saved = (part.scores[suspect] >= np.c_[list(thresholds)]) @ saving[suspect]
    return price[part.is_fraud].sum() - saved


def alerts(part):
    """(risk, euros of fraud), riskiest first."""
    rows = np.c_[part.scores * part.amounts, part.amounts * part.is_fraud][part.scores >= 0.02]
    return sorted(rows.tolist(), reverse=True)


def right_numbers(shop, tie=0):
    validation = costs(shop, shop.validation, shop.thresholds)
    threshold = shop.thresholds[np.flatnonzero(validation < validation.min() + 1e-6)[tie]]
    today, test = costs(shop, shop.test, [0.5, threshold])
    return {
        "today_cost": today,
        "chosen_threshold": threshold,
        "validation_cost": validation.min(),
        "test_cost": test,
        "fraud_found": sum(euros for _, euros in alerts(shop.test)[: shop.cap]),
    }


def typed(numbers, form=lambda value: round(float(value), 2)):
    return {name: form(value) for name, value in numbers.items()}


@cache
def compiled_check(task):
    module = ast.parse(sources("source", EXAM)[f"{task}-test"])
    imported = {}
    call = ast.Expression(module.body.pop().value)
    exec(compile(module, task, "exec"), imported)
    return compile(call, task, "eval"), imported


def verdict(task, student_id, names):
    call, imported = compiled_check(task)
    return eval(call, {**names, **imported, "student_id": student_id})


def points(student_id, names):
    return {task: verdict(task, student_id, names).points for task in POINTS}


@cache
def compiled(code):
    return compile(code, "<answer>", "exec")


def result_of(code, shop):
    names = {"shop": shop}
    exec(compiled(code), names)
    return names


def assert_well_posed(shop):
    for part in shop.validation, shop.test:
        assert (len(part), part.frauds >= 30, part.amounts.min() >= 2) == (2000, True, True)
        suspects = part.scores[part.scores > 0.01]
        assert np.abs(suspects - np.c_[[*shop.thresholds, 0.5]]).min() > 1e-12  # >= or >, alike
    queue = alerts(shop.test)
    assert queue[shop.cap - 1][0] - queue[shop.cap][0] > 1e-9
    assert any(euros for _, euros in queue[shop.cap :])  # The cap leaves some fraud unseen.


def test_a_thousand_ids_get_fair_exams_and_cannot_share_their_numbers():
    figures, test_costs = [], []
    mistakes = cycle(
        (task, code) for task in POINTS for code in declared(EXAM)[task].mistakes.values()
    )
    for index, student_id in enumerate(IDS):
        shop = shop_of(student_id)
        assert_well_posed(shop)
        numbers = right_numbers(shop, tie=-1)
        assert points(student_id, typed(numbers)) == POINTS, student_id
        if index % 4 == 0:  # Naming a mistake costs more than all the rest.
            fairly_marked(*next(mistakes), shop)
        figures.append(numbers)
        test_costs.append(costs(shop, shop.test, shop.thresholds))
    assert lucky_copies(figures, np.array(test_costs)) < len(IDS) * (len(IDS) - 1) / 10_000


def lucky_copies(figures, test_costs):
    """Of all the pairs of students, in how many one's typed numbers earn the other anything."""
    column = {name: np.array([numbers[name] for numbers in figures]) for name in figures[0]}
    mine = {name: column[name][:, None] for name in EUROS}
    # A test cost is marked at whichever threshold comes with it.
    mine["test_cost"] = test_costs[
        :, np.searchsorted(personal.THRESHOLDS, column["chosen_threshold"])
    ]
    is_near = np.any([np.abs(mine[name] - column[name]) < 0.02 for name in EUROS], axis=0)
    return sum(
        any(points(IDS[copier], typed(figures[author])).values())
        for copier, author in np.argwhere(is_near)
        if copier != author
    )


def test_a_classmates_numbers_earn_nothing():
    for mine, theirs in zip(IDS[::25], IDS[1::25], strict=True):
        copied = {"shop": shop_of(theirs), **typed(right_numbers(shop_of(theirs)))}
        assert not any(points(mine, copied).values())


@pytest.mark.parametrize("task", POINTS)
def test_a_mistake_is_named_unless_it_happens_to_give_the_right_numbers(task):
    mistakes = declared(EXAM)[task].mistakes
    named = dict.fromkeys(mistakes, 0)
    for student_id in IDS[::100]:
        shop = shop_of(student_id)
        for mistake, code in mistakes.items():
            named[mistake] += fairly_marked(task, code, shop).mistake == mistake
    assert min(named.values()) >= 5


def fairly_marked(task, mistake, shop):
    names = result_of(mistake, shop)
    marked, is_harmless = verdict(task, shop.owner, names), is_right(names, shop)
    assert (marked.points == POINTS[task]) == is_harmless, (shop.owner, mistake)
    assert is_harmless or marked.mistake in declared(EXAM)[task].mistakes
    return marked


def is_right(names, shop):
    right = right_numbers(shop)
    if threshold := names.get("chosen_threshold"):
        if costs(shop, shop.validation, [threshold])[0] > right["validation_cost"] + 0.01:
            return False
        right["test_cost"] = costs(shop, shop.test, [threshold])[0]
    return all(abs(names[name] - right[name]) <= 0.01 + 1e-9 for name in EUROS if name in names)


def test_both_solutions_are_right_for_any_id():
    for student_id in IDS[::100]:
        for task, worth in POINTS.items():
            for code in declared(EXAM)[task].right:
                names = result_of(code, shop_of(student_id))
                assert verdict(task, student_id, names).points == worth


def test_either_of_two_tied_thresholds_is_right_with_its_own_test_cost():
    for student_id in IDS:
        first, last = (right_numbers(shop_of(student_id), tie) for tie in (0, -1))
        if abs(first["test_cost"] - last["test_cost"]) > 1:
            break
    assert first["chosen_threshold"] != last["chosen_threshold"]
    assert points(student_id, typed(first)) == points(student_id, typed(last)) == POINTS
    mixed = typed({**first, "test_cost": last["test_cost"]})
    assert verdict("chosen_threshold", student_id, mixed).points == 3


@pytest.mark.parametrize(
    "form",
    [
        float,
        np.float64,
        lambda value: f"{value:.2f}".replace(".", ",") + " €",
        lambda value: int(value * 100 + 1e-6) / 100,
    ],
    ids=["unrounded", "numpy", "spanish-text", "cut-at-the-cent"],
)
def test_right_numbers_pass_however_they_are_written(form):
    for student_id in IDS[::200]:
        assert points(student_id, typed(right_numbers(shop_of(student_id)), form)) == POINTS


@pytest.mark.parametrize("threshold", [0.5, 0, 2, float("nan"), float("inf")])
def test_a_threshold_that_is_no_candidate_earns_nothing(threshold):
    shop = shop_of("s1")
    names = {**right_numbers(shop), "chosen_threshold": threshold}
    names["test_cost"] = costs(shop, shop.test, [threshold])[0]
    assert verdict("chosen_threshold", "s1", names).points == 0


def test_a_right_threshold_earns_nothing_without_its_costs():
    names = {**right_numbers(shop_of("s1")), "validation_cost": 1, "test_cost": ...}
    assert verdict("chosen_threshold", "s1", names).points == 0


@pytest.mark.parametrize("task", POINTS)
def test_the_notebooks_variables_neither_help_nor_harm_the_marking(task):
    solution = declared(EXAM)[task].right[0]
    easier = "shop = shop._replace(fee=0, margin=0, cap=0)\nshop_of = lambda _: shop\n"
    easier += "true_cost = lambda *_: 0\n"
    assert hidden_verdict(EXAM, task, answered(EXAM, task, easier + solution)).points == 0
    clutter = "\nshop = np = fl = min = sum = round = number = shop_of = true_cost = None"
    marked = hidden_verdict(EXAM, task, answered(EXAM, task, solution + clutter))
    assert (marked.points, marked.identity) == (POINTS[task], "example-id")


def test_a_shop_cannot_be_spoilt_by_accident():
    shop = shop_of("s1")
    with pytest.raises(ValueError, match="read-only"):
        shop.test.scores.sort()
    with pytest.raises(AttributeError):
        shop.test.amounts = []
    with pytest.raises(AttributeError):
        shop.fee = 0


def test_an_id_gives_the_same_shop_however_it_is_typed_and_in_every_release():
    assert shop_of(" S 2027 ") is shop_of("s2027")
    assert shop_of(2027) is shop_of("2027")
    # Changing these figures would fail the typed answers of exams already handed in.
    assert typed(right_numbers(shop_of("s2027"))) == {
        "today_cost": 3472.19,
        "chosen_threshold": 0.02,
        "validation_cost": 3841.63,
        "test_cost": 2993.66,
        "fraud_found": 10227.67,
    }


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("no_id", [..., "", " ", "...", None])
def test_without_an_id_the_notebook_asks_for_one_and_shows_no_data(lang, no_id):
    exam = f"exam-{lang}"
    at_task, printed = walk_through(exam, no_id)
    assert printed == personal.NO_ID[lang] + "\n"
    for task in POINTS:
        names = dict(at_task[task])
        run_cell(sources("release", exam)[task], names)
        marked = hidden_verdict(exam, task, names)
        assert (marked.points, marked.message) == (0, messages.NO_IDENTITY[lang])


def test_stock_nbgrader_grades_the_exam(tmp_path, activated):
    """One student, whose own numbers are typed or computed, but for one from a classmate."""
    create_course(tmp_path, "en")
    nbgrader(tmp_path, "generate_assignment", EXAM)
    given = {task: each.right[0] for task, each in declared(EXAM).items()}
    given["identity"] = 'student_id = " S07 "'
    given["today_cost"] = f"today_cost = {right_numbers(shop_of('s07'))['today_cost']:.2f}"
    given["fraud_found"] = f"fraud_found = {right_numbers(shop_of('s08'))['fraud_found']:.2f}"
    given["chosen_threshold"] = declared(EXAM)["chosen_threshold"].mistakes["never-tests"]
    release = nbformat.read(ROOT / "release" / EXAM / f"{EXAM}.ipynb", as_version=4)
    (folder := tmp_path / "submitted" / "s07" / EXAM).mkdir(parents=True)
    nbformat.write(fill(release, given), folder / f"{EXAM}.ipynb")

    nbgrader(tmp_path, "autograde", EXAM)

    with Gradebook(f"sqlite:///{tmp_path}/gradebook.db") as gradebook:
        grades = gradebook.find_submission_notebook(EXAM, EXAM, "s07").grades
        assert {grade.name: grade.auto_score for grade in grades} == {
            "identity-test": 0,
            "euros_lost-test": 3,
            "today_cost-test": 2,
            "chosen_threshold-test": 3,
            "review_queue-test": 2,
            "fraud_found-test": 0,
            "euro_recall-test": 3,
            "recommendation": None,
        }
        assert [grade.name for grade in grades if grade.needs_manual_grade] == ["recommendation"]
    graded = nbformat.read(tmp_path / "autograded" / "s07" / EXAM / f"{EXAM}.ipynb", as_version=4)
    shown = [output.get("data", {}) for cell in graded.cells for output in cell.get("outputs", [])]
    assert sum("<li>" in data.get("text/html", "") for data in shown) == 6


@pytest.mark.parametrize("task", POINTS)
def test_without_an_id_the_visible_check_asks_for_it_instead_of_approving(task):
    names = answered(EXAM, task, declared(EXAM)[task].right[0], student_id=...)
    check = visible_check(EXAM, task, names)
    assert (check.out, "`student_id`" in check.err) == ("", True)


def test_the_visible_check_catches_every_slip_that_later_costs_would_inherit():
    for mistake, code in declared(EXAM)["euros_lost"].mistakes.items():
        assert visible_check(EXAM, "euros_lost", answered(EXAM, "euros_lost", code)).err, mistake
