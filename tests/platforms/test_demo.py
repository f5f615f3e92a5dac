import json
import webbrowser
from collections import Counter

from support.courses import write
from support.platforms import table

from autograder.authoring.submissions import answers
from autograder.demo.classroom import simulate
from autograder.running import Runner
from autograder.scoring import course_runner
from fraudlesson.course import course_folder


def test_the_demo_grades_a_class_and_can_be_run_again(autograder, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(course_runner, "Runner", Runner)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    autograder("demo", tmp_path / "demo", "--lang", "es")
    out = tmp_path / "demo/results/01-accuracy-es"
    rows = table((out / "grades.csv").read_bytes(), ";")
    statuses = Counter(row["status"] for row in rows)
    assert statuses == {"graded": 27, "review": 1, "error": 1, "missing": 1}
    assert len({row["score"] for row in rows}) > 5
    assert opened == [(out / "report.html").as_uri()]
    report = (out / "report.html").read_text(encoding="utf-8")
    assert report.count("Releer:") == 5
    assert "no hay entrega" in report and "es la edición en inglés" in report
    assert "Ran 0" in autograder("demo", tmp_path / "demo", "--lang", "es")
    assert (out / "report.html").read_text(encoding="utf-8") == report


def test_the_demo_keeps_out_of_other_folders(autograder, tmp_path):
    mine = write(tmp_path / "mine/notes.txt", "mine")
    assert "Name a new folder" in autograder("demo", mine.parent, fails=True)
    assert list(mine.parent.iterdir()) == [mine]


def test_simulated_notebooks_all_differ():
    release = json.loads(
        (course_folder() / "release/01-accuracy-en/01-accuracy-en.ipynb").read_bytes()
    )
    notebooks = simulate(release, answers("01-accuracy-en"), 100)
    assert len(set(map(json.dumps, notebooks))) == 100
