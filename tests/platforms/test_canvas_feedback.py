import io
import zipfile

import nbformat
import pytest
import turbohtml
from playwright.sync_api import expect
from support.browser import chromium, jupyterlab
from support.courses import RIGHT, answered, arithmetic, find, submit, text, write

from autograder.reporting.canvas_feedback import openable_as

TYPED = r"<b id=mine>x</b> costs $5 or $6, $$x$$ @@0@@ ~T \begin{a}b\end{a} ñ"
CODE = f"def double(x):\n\n    # </pre></div> `a` *b* \\(c\\) {TYPED}\n\n\n    return 3"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
PIXEL += "AAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


@pytest.fixture
def pages(autograder, course):
    source = arithmetic()
    find(source, "root-prompt")["source"] += r" Not $\frac{a+1}{2}$, $x^2$ or $\sqrt{n+1}$."
    source["cells"].append(text("Because.", "written", "why", 1))
    work = answered(source, RIGHT | {"double": CODE, "why": TYPED})
    find(work, "why")["attachments"] = {"p.png": {"image/png": PIXEL}}
    write(course.source("ps1") / "sheet.ipynb", source)
    submit(course, "a", work)
    autograder("grade", "ps1")
    page = course.root / "feedback/a/ps1/sheet.html"
    return [page, write(page.with_name("second.html"), page.read_bytes())]


def test_every_format_is_the_same_each_time(pages):
    for name in ("a.ipynb", "a.zip", "a.html", "a.py"):
        assert openable_as(name, pages) == openable_as(name.upper(), pages)
    assert openable_as("", pages) == openable_as("a.ipynb", pages)


def test_the_notebook_is_valid_and_has_nothing_to_run(pages):
    notebook = nbformat.reads(openable_as("a.ipynb", pages).decode(), 4)
    nbformat.validate(notebook)
    assert [cell.cell_type for cell in notebook.cells] == ["markdown"] * 2


def test_the_zip_holds_the_pages(pages):
    archive = zipfile.ZipFile(io.BytesIO(openable_as("a.zip", pages)))
    assert archive.namelist() == ["feedback-sheet.html", "feedback-second.html"]
    assert archive.read("feedback-sheet.html") == pages[0].read_bytes()


def test_pages_are_joined_and_each_link_keeps_its_own_task(pages):
    page = turbohtml.parse(openable_as("a.html", pages).decode())
    targets = [f"#{section.attr('id')}" for section in page.select("section")]
    assert [link.attr("href") for link in page.select("nav a")] == targets
    assert len(set(targets)) == 8
    assert page.select("head meta[http-equiv=Content-Security-Policy]")


def test_plain_text_keeps_code_points_and_formulas(pages):
    shown = openable_as("a.py", pages).decode()
    assert shown.count(CODE) == 2
    assert "✓ Right 4 / 4" in shown and "Not (a+1)/2, x^2 or √(n+1)." in shown
    assert "font" not in shown and PIXEL not in shown


def test_an_untrusted_notebook_shows_what_was_typed(pages, tmp_path):
    write(tmp_path / "lab/a.ipynb", openable_as("a.ipynb", pages[:1]))
    with (
        chromium() as browser,
        jupyterlab(tmp_path / "lab") as lab,
        lab.open(browser, "a.ipynb") as notebook,
    ):
        shown = notebook.cell(0).locator(".jp-RenderedMarkdown")
        expect(shown).to_contain_text("✓ Right")
        # A formula in a later cell shows that MathJax has had its turn.
        notebook.command("notebook:insert-cell-below")
        notebook.command("notebook:change-cell-to-markdown")
        notebook.run(1, "$y$")
        expect(notebook.cell(1).locator("mjx-container")).to_be_visible()
        assert shown.locator("pre").first.text_content() == CODE
        assert shown.locator(".written").text_content().strip() == TYPED
        assert shown.locator("b, mjx-container").count() == 0
        assert shown.locator("img").evaluate("image => image.naturalWidth") == 1
