import json

from playwright.sync_api import expect
from support.browser import chromium, jupyterlab
from support.courses import RIGHT, answered, arithmetic, text, write
from support.platforms import column, moodle_file, moodle_row, worksheet, zipped


def test_a_mark_typed_in_formgrader_arrives_in_the_sheet(autograder, course, tmp_path):
    source = arithmetic()
    source["cells"].append(text("It undoes a square.", "written", "why", 3))
    write(course.source("ps1") / "sheet.ipynb", source)
    handed_in = json.dumps(answered(source, RIGHT | {"why": "Nine nines are 81."}))
    download = zipped(tmp_path / "d.zip", {moodle_file("Student 01", 11): handed_in})
    sheet = worksheet(tmp_path / "Worksheet.csv", moodle_row(11, "Student 01", "s01"))
    filled = course.root / "results/ps1/Worksheet.csv"
    autograder("grade", "ps1", "--from", download, "--sheet", sheet)
    assert column(filled, "ID number", "Grade") == {"s01": ""}

    with jupyterlab(course.root) as lab, chromium() as browser:
        page = browser.new_page()
        page.request.get(f"{lab.url}lab?token={lab.token}")  # signs in
        page.goto(f"{lab.url}formgrader/gradebook/ps1/sheet")
        with page.expect_response(lambda response: "/api/grades?" in response.url):
            page.get_by_text("Submission #1").click()
        expect(page.get_by_text("Nine nines are 81.")).to_be_visible()
        page.wait_for_load_state("networkidle")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator("input#why").fill("2")
            page.locator("input#why").blur()

    autograder("grade", "ps1")
    assert column(filled, "ID number", "Grade") == {"s01": "63.00"}
