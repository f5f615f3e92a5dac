"""One visit to a real JupyterLab, since starting it takes longer than all that is tried there."""

import re

import nbformat
from playwright.sync_api import expect
from support.browser import chromium, jupyterlab

CELLS = [
    """import fraudlesson as fl
from fraudlesson import plots, widgets
from fraudlesson.language import use_language
use_language("es")  # Its labels are the longer ones.
train, test = fl.lesson_split()
model = fl.fit(train)
data = test.is_fraud, model.scores(test.ratios)""",
    "plots.payments(test)",
    "%matplotlib inline\nplots.curves(*data)",
    "widgets.month()",
    "widgets.split()",
    "widgets.curves(*data)",
    "widgets.many_months(model)",
    'use_language("en")\nwidgets.explorer(*data)',
    "widgets.matrix(test.is_fraud, model.blocks(test.ratios))",
]
PATIENT = {"timeout": 30_000}

# Labels that leave their card or cover one another.
MISPLACED = """card => {
    const edge = card.getBoundingClientRect();
    const labels = [...card.querySelectorAll('svg text')].map(text => {
        const {left, right, top, bottom} = text.getBoundingClientRect();
        return {words: text.textContent, left, right, top: top + 3, bottom: bottom - 3};
    });
    const touch = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return labels
        .filter(a => a.left < edge.left || a.right > edge.right || labels.some(b => touch(a, b)))
        .map(a => a.words);
}"""


def test_a_learner_uses_the_widgets_by_keyboard(tmp_path):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "w.ipynb")
    with (
        chromium() as browser,
        jupyterlab(tmp_path) as lab,
        lab.open(browser, "w.ipynb") as notebook,
    ):
        notebook.run_all()
        cards = notebook.page.locator(".fl-card")
        expect(cards).to_have_count(6, **PATIENT)
        for card in cards.all():
            assert card.evaluate(MISPLACED) == []
        for plot in (1, 2):
            expect(notebook.cell(plot).locator("img")).to_have_count(1)
        expect(notebook.page.locator("[data-mime-type$='stderr']")).to_have_count(0)
        explore(notebook.output(7))
        step_and_play(notebook.output(8))


def explore(explorer):
    caption, box = explorer.get_by_role("status"), explorer.get_by_label("Threshold", exact=True)
    expect(caption).to_contain_text("costs 2,250 €")
    slider = explorer.get_by_role("slider").first
    for _ in range(8):
        slider.press("ArrowLeft")
    expect(box).to_have_value("0.30", **PATIENT)
    expect(caption).to_contain_text("costs 1,510 €", **PATIENT)
    box.fill("0.02")
    box.press("Enter")
    expect(caption).to_contain_text("costs 780 €", **PATIENT)
    price = explorer.get_by_label("€ for each FP")
    price.fill("60")
    price.press("Enter")
    expect(caption).to_contain_text("costs 2,180 €", **PATIENT)
    explorer.get_by_role("button", name="Go to the cheapest").press("Enter")
    expect(caption).to_contain_text("costs 1,500 €. ✓", **PATIENT)


def step_and_play(matrix):
    caption = matrix.get_by_role("status")
    for n in (1, 2, 3):
        matrix.get_by_role("button", name="Next").press("Enter")
        expect(caption).to_contain_text(f"Fraud {n} of 16", **PATIENT)
    matrix.get_by_role("button", name="Back").press("Enter")
    expect(caption).to_contain_text("Fraud 2 of 16", **PATIENT)
    matrix.get_by_role("button", name="Play").press("Enter")
    expect(caption).to_contain_text(re.compile(r"Fraud ([4-9]|1\d) of 16"), **PATIENT)
    matrix.get_by_role("button", name="Pause").press("Enter")
    expect(matrix.get_by_role("button", name="Play")).to_be_visible(**PATIENT)
