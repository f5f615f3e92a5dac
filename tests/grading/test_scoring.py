import pytest

from autograder.grading.identities import identity_holds
from autograder.grading.key import KeyCell
from autograder.grading.lateness import read_timestamp
from autograder.grading.scoring import VERDICT, score_test
from autograder.running import CellRun

WARNING = "/tmp/x.py:3: ConvergenceWarning: slow\nto converge\n  model.fit()\n"


def value(text, **more):
    return {"output_type": "execute_result", "data": {"text/plain": text, **more}}


def stderr(text):
    return {"output_type": "stream", "name": "stderr", "text": text}


def earned(*outputs, test="check()", code="", failure=None, ours=False, ignored=""):
    cell = KeyCell("test", "code", test, "", {}, "t", points=2, gives_verdict=ours)
    return score_test(cell, CellRun(list(outputs), 1, failure), code, ignored).earned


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
    assert earned(value(text)) == points


def test_a_failure_earns_nothing_even_with_no_output():
    assert earned() == 2
    assert earned(failure="error") == earned(value("2"), failure="timeout") == 0


def test_warnings_and_the_students_own_stderr_cost_nothing():
    assert earned(stderr(WARNING)) == earned(stderr("WARNING:root:hm\n")) == 2
    assert earned(stderr("debug\n"), code="print('debug', file=sys.stderr)") == 2
    assert earned(stderr("noise\n"), ignored="noise") == 2


def test_a_test_can_still_fail_by_stderr():
    test = "if not ok: print('wrong', file=sys.stderr)"
    assert earned(stderr("wrong\n")) == 0
    assert earned(stderr(WARNING + "wrong\n"), test=test, code="import warnings") == 0
    assert earned(stderr("x.py:1: UserWarning: hm\n  warn()\n"), test=test) == 2


def test_a_test_of_ours_needs_its_value():
    assert earned(ours=True) == earned(value("<Verdict>"), ours=True) == 0
    verdict = {VERDICT: {"points": 1, "state": "wrong"}}
    assert earned(stderr("half"), value("1.0", **verdict), ours=True) == 1
    assert earned(value("1.0", **{VERDICT: ["junk"]}), ours=True) == 1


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
