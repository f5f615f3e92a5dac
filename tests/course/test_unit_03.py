"""Unit 3 prints the lesson's values, its prose is true of them, and its tasks are fair."""

import numpy as np
import pytest
from support.lessons import answered, hidden_verdict, run_cell, sources, walk_through

import fraudlesson as fl
from autograder.authoring.submissions import answers

REPORT_AT_10 = """\
umbral 0.50: 9 × 250 € + 0 × 10 € = 2250 €
umbral 0.30: 6 × 250 € + 1 × 10 € = 1510 €
umbral 0.10: 5 × 250 € + 13 × 10 € = 1380 €
umbral 0.02: 2 × 250 € + 28 × 10 € = 780 €
umbral más barato: 0.02
"""
REPORT_AT_60 = """\
umbral 0.50: 9 × 250 € + 0 × 60 € = 2250 €
umbral 0.30: 6 × 250 € + 1 × 60 € = 1560 €
umbral 0.10: 5 × 250 € + 13 × 60 € = 2030 €
umbral 0.02: 2 × 250 € + 28 × 60 € = 2180 €
umbral más barato: 0.30
"""
PRINTED = {
    "0.50 7 0 9 1184 100.00% 43.75% 2250 €",
    "0.30 10 1 6 1183 90.91% 62.50% 1510 €",
    "0.10 11 13 5 1171 45.83% 68.75% 1380 €",
    "0.02 14 28 2 1156 33.33% 87.50% 780 €",
    "0.50 2250 € 2250 €",
    "0.30 1510 € 1560 €",
    "0.10 1380 € 2030 €",
    "0.02 780 € 2180 €",
    "0.32: FP = 1, FN = 6, 1560 €",
    "0.34: FP = 0, FN = 6, 1500 €",
    "0.36: FP = 0, FN = 6, 1500 €",
    "0.38: FP = 0, FN = 6, 1500 €",
    "0.40: FP = 0, FN = 7, 1750 €",
    "w = 1.2074, b = -7.3946",
}
BY_TIME = {
    "es": {
        "8 fraudes en la prueba; con 0.3, TP = 4, FP = 7, FN = 4, TN = 1185",
        "exhaustividad, barajando: 62.50%",
        "exhaustividad, por tiempo: 50.00%",
    },
    "en": {
        "8 frauds in the test; at 0.3, TP = 4, FP = 7, FN = 4, TN = 1185",
        "recall, shuffled: 62.50%",
        "recall, by time: 50.00%",
    },
}
UNIT = "03-cost-en"
both_languages = pytest.mark.parametrize("lang", ["es", "en"])


def in_language(report, lang):
    english = report.replace("umbral más barato", "cheapest threshold")
    return report if lang == "es" else english.replace("umbral", "threshold")


def solution(task, assignment=UNIT):
    return answers(assignment)[task].right[0]


def verdict_on(task, code):
    return hidden_verdict(UNIT, task, answered(UNIT, task, code))


@both_languages
def test_prints_the_table_the_ties_and_the_split_by_time(lang):
    printed = walk_through(f"03-cost-{lang}")[1]
    assert PRINTED | BY_TIME[lang] <= {" ".join(line.split()) for line in printed.splitlines()}


@both_languages
def test_the_student_sees_the_report_at_10_and_their_cell_prints_both(lang):
    assignment = f"03-cost-{lang}"
    assert in_language(REPORT_AT_10, lang) in sources("release", assignment)["cost_report-prompt"]
    names = dict(walk_through(assignment)[0]["cost_report"])
    printed = run_cell(solution("cost_report", assignment), names).out
    assert printed == in_language(f"{REPORT_AT_10}\n{REPORT_AT_60}\n", lang)


def test_the_pasted_report_earns_nothing():
    pasted = f"def cost_report(*_):\n    print({in_language(REPORT_AT_60, 'en')!r})"
    assert verdict_on("cost_report", pasted).points == 0


@pytest.mark.parametrize(("last_line", "points"), [("pass", 2), ("{}; return ...", 4)])
def test_the_lines_earn_their_points_alone_and_a_leftover_stub_costs_none(last_line, points):
    printing = "print(last_line.format(cheapest))"
    code = solution("cost_report").replace(printing, last_line.format(printing))
    assert verdict_on("cost_report", code).points == points


@pytest.mark.parametrize(
    ("right", "untidy"),
    [("×", "*"), ("{:.2f}", "{}"), ("    costs = []", "    costs = []; print('Costs')")],
)
def test_right_figures_in_another_layout_lose_only_the_exact_report(right, untidy):
    assert verdict_on("cost_report", solution("cost_report").replace(right, untidy)).points == 3


@pytest.mark.parametrize(
    "grid",
    [
        "np.linspace(0.02, 0.5, 25)",
        "np.arange(0.02, 0.51, 0.02)",
        "[i / 50 for i in range(25, 0, -1)]",
        "[0.36] + [i / 100 for i in range(2, 51, 2)]",
    ],
)
def test_any_whole_grid_and_any_of_the_three_ties_is_right(grid):
    code = solution("best_on_grid").replace("[i / 50 for i in range(1, 26)]", grid)
    assert grid in code
    assert verdict_on("best_on_grid", f"import numpy as np\n{code}").state == "right"


def test_reusing_the_notebooks_names_costs_no_points():
    for task in "cost_report", "best_on_grid":
        code = f"{solution(task)}\ntest = test_scores = four_thresholds = model = None"
        assert verdict_on(task, code).state == "right"


def test_what_the_prose_says_of_the_data_is_true():
    names = walk_through(UNIT)[0]["rows_by_time"]
    test, scores, model = names["test"], names["test_scores"], names["model"]
    assert names["added"] == [0.1, 0.2]
    assert not np.any((scores >= 0.34) & (scores <= 0.38))
    assert names["table"][0.3].recall - names["by_time"].recall == 1 / names["future"].frauds
    assert fl.confusion_at(test.is_fraud, scores, 0).cost() > test.frauds * 250
    others = [fl.month(seed, size=len(test)) for seed in range(1, 11)]
    recalls = [fl.recall(each.is_fraud, model.blocks(each.ratios, 0.3)) for each in others]
    assert min(recalls) <= 0.5 and max(recalls) > 0.625
