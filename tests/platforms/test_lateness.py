"""Nobody pays for lateness that the platform, their own due date or a time zone could excuse."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.moodle import DUE, Moodle
from support.platforms import column, work, zipped

from autograder.gradebook.tables import open_gradebook
from autograder.intake.dates import duration

ZERO = 'c.LateSubmissionPlugin.penalty_method = "zero"'
DAILY = "c.Autograder.late_percent_per_day = 10"
FULL = work("double", "shift", "root")


@pytest.fixture
def policy(course):
    def set_to(line, due=DUE):
        with (course.root / "nbgrader_config.py").open("a") as config:
            config.write(f"\n{line}\n")
        with open_gradebook(course) as gradebook:
            gradebook.update_or_create_assignment("ps1", duedate=due and due.replace(tzinfo=None))

    return set_to


def scores(out):
    return column(out / "grades.csv", "student", "score")


@pytest.mark.parametrize(("line", "late"), [(ZERO, ["0", "0"]), (DAILY, ["6.3", "5.6"])])
def test_moodles_word_wins(autograder, policy, out, tmp_path, line, late):
    policy(line)
    moodle, sent = Moodle(tmp_path, "es", "Europe/Madrid"), "Enviado para calificar"
    extension = "Plazo ampliado hasta: viernes, 1 de enero de 2027, 13:00"
    students = {
        "early": (-0.3, sent, "7"),
        "extended": (24, f"{sent} - Calificado - {extension}", "7"),
        "override": (24, sent, "7"),
        "late": (0.3, f"{sent} - 20 minutos después", late[0]),
        "later": (75, f"Submitted for grading - 1 day 3 hours late - {extension}", late[1]),
        "foreign": (24, "Abgegeben - 1 Tag zu spät", ""),
        "unmeasured": (-24, f"{sent} - un rato después", ""),
        "foreign_and_early": (-24, "Abgegeben", "7"),
    }
    for student, (hours, status, _) in students.items():
        moodle.hand_in(student, FULL, hours, status)
    autograder("grade", "ps1", *moodle.download())
    assert scores(out) == {student: score for student, (*_, score) in students.items()}
    autograder("grade", "ps1", "--accept", "foreign")
    assert scores(out)["foreign"] == "7"


def test_an_extension_column_outlasts_a_fresh_worksheet(autograder, policy, out, tmp_path):
    policy(DAILY, due=None)
    moodle, status = Moodle(tmp_path), "Submitted for grading - 1 day 3 hours late"
    extensions = {"ana": "2 days", "eva": "2026-12-31", "leo": "24 h", "mar": ""}
    for columns in (True, False):
        for student, text in extensions.items():
            moodle.hand_in(student, FULL, 27, status, **({"Extension": text} if columns else {}))
        if columns:
            assert "--timezone" in autograder("grade", "ps1", *moodle.download(), fails=True)
        autograder("grade", "ps1", *moodle.download(), "--timezone", "UTC")
        assert scores(out) == {"ana": "7", "eva": "7", "leo": "6.3", "mar": "5.6"}
    moodle.hand_in("ana", FULL, 27, status, Extension="2")
    assert '"2 days"' in autograder("grade", "ps1", *moodle.download(), fails=True)


def test_a_rosters_penalty_waits_for_its_zone(autograder, policy, out, tmp_path):
    policy(DAILY)
    roster = tmp_path / "roster.csv"
    roster.write_text(
        "Username;Submitted at;Due date;Días de prórroga\n"
        "ana;2026-12-29 09:00;;\neva;2026-12-31 12:30;;\nleo;2026-12-31 12:30 UTC;;\n"
        "mar;2027-01-02 10:00;2027-01-01;\nsol;2026-12-31 12:30;;2\n"
    )
    names = ("ana", "eva", "leo", "mar", "sol")
    download = zipped(tmp_path / "d.zip", {f"{name}.ipynb": FULL for name in names})
    assert "--timezone" in autograder("grade", "ps1", "--from", download, "--sheet", roster)
    assert list(scores(out).values()) == ["7", "", "5.6", "6.3", "7"]
    autograder("grade", "ps1", "--timezone", "Europe/Madrid")
    assert list(scores(out).values()) == ["7", "6.3", "5.6", "6.3", "7"]


@pytest.mark.parametrize("value", ["0.1", "'10 %'", "150"])
def test_an_unclear_penalty_is_refused(autograder, policy, tmp_path, value):
    policy(f"c.Autograder.late_percent_per_day = {value}", due=None)
    download = zipped(tmp_path / "d.zip", {"ana.ipynb": FULL})
    assert "from 1 to 100" in autograder("grade", "ps1", "--from", download, fails=True)


@given(st.integers(0, 400), st.integers(0, 23), st.sampled_from(["days hours", "días horas"]))
def test_any_delay_is_read(days, hours, units):
    day, hour = units.split()
    assert duration(f"{days} {day} {hours} {hour}") == (24 * days + hours) * 3600
    assert duration(f"{days} {day} {hours} Stunden") is None
