import pytest

from autograder.course.key import KeyCell
from autograder.fraudcourse.exam_ids import identity_holds
from autograder.intake.dates import read_timestamp
from autograder.running import CellRun, jobs
from autograder.scoring.points import score_test


def earned(value="", failure=None, ignored="", **said):
    cell = KeyCell("test", "code", "check()", "", {}, "t", points=2)
    return score_test(cell, CellRun([], 1, failure, jobs.Testimony(value, **said)), ignored).earned


@pytest.mark.parametrize(
    ("text", "points"),
    {
        "1.5": 1.5,
        "True": 2,
        "'done'": 2,
        "np.float64(0.0)": 0,
        "np.int64(1)": 1,
        "np.float64(87.5)": 2,
        "False": 0,
        "np.False_": 0,
        "-1": None,
        "nan": None,
        "3": None,
    }.items(),
)
def test_a_final_value(text, points):
    assert earned(text) == points


def test_a_failure_earns_nothing_even_with_no_output():
    assert earned() == 2
    assert earned(failure="error") == earned("2", failure="timeout") == 0


def test_stderr_fails_a_test_if_the_instructors_code_wrote_it_and_holds_if_nobody_knows():
    assert earned(complaint="wrong") == earned("2", complaint="wrong", stray="hm") == 0
    assert earned(complaint="noise", stray="noise", ignored="noise") == 2
    assert (earned(stray="hm"), earned("0", stray="hm")) == (None, 0)


@pytest.mark.parametrize(
    "text",
    [
        "2030-02-01 10:00:00.000000 UTC\r\n",
        "2030-02-01T11:00:00+01:00",
        "2030-02-01 11:00:00 +0100",
        "2030-02-01 02:00:00 America/Los_Angeles",
        "2030-02-01 02:00:00 PST",
        "2030/02/01 10:00",
        "1 Feb 2030 10:00 AM",
    ],
)
def test_timestamps(text):
    assert read_timestamp(text, "America/Los_Angeles").isoformat() == "2030-02-01T10:00:00"


@pytest.mark.parametrize(
    "text", ["01/02/2030 10:00", "10:00", "soon", "2030-02-01 10:00 Mars/Base"]
)
def test_a_doubtful_timestamp_is_not_guessed(text):
    with pytest.raises(ValueError, match=r"date|zone"):
        read_timestamp(text)


def test_namesakes_who_type_the_same_local_part_are_both_held():
    known = {"1": {"1", "ana"}, "2": {"2", "ana"}}
    assert set(identity_holds({"1": {"ana"}, "2": {"ana"}}, known)) == {"1", "2"}
    assert not identity_holds({"1": {"ana"}, "2": {"2"}}, known)
