import stat
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.platforms import moodle_file, work, zipped

from autograder.course.making_key import course_key
from autograder.errors import UserError
from autograder.grading.pipeline import take_in
from autograder.intake import archives
from autograder.intake.archives import entries_of
from autograder.intake.downloads import Delivery, read_canvas, read_moodle, sort_out
from autograder.intake.filing import safe_paths
from autograder.packing import Entry
from autograder.roster.file_names import IdFinder
from autograder.roster.ids import bare_id, folder_id
from autograder.roster.mentions import Label


def entry(name):
    return Entry(tuple(name.split("/")), 0, 0, bytes)


def sorted_out(*names, known=()):
    deliveries, strays = sort_out([entry(name) for name in names], known.__contains__)
    return {d.label.key: [file.name for file in d.files] for d in deliveries}, strays


@pytest.mark.parametrize(
    "name",
    [
        "Ñu Pérez_12_assignsubmission_file/a_b.ipynb",
        "Ñu Pérez_12_assignsubmission_file_/a_b.ipynb",
        "Ñu Pérez_12_assignsubmission_file_a_b.ipynb",
        "C1-Sheet 1-77/Ñu Pérez_12_assignsubmission_file/a_b.ipynb",
        "Participant_12_assignsubmission_file/a_b.ipynb",
    ],
)
def test_every_moodle_layout(name):
    assert sorted_out(name, "notes.txt") == ({"moodle:12": ["a_b.ipynb"]}, ["notes.txt"])


def test_a_student_cannot_name_a_file_as_somebody_else():
    found, _ = sorted_out(moodle_file("A", 1, "B_2_assignsubmission_file/x.ipynb"))
    assert list(found) == ["moodle:1"]
    found, _ = sorted_out("a_1_50_b_2_51_x.ipynb", "c_3_52_C_4_assignsubmission_file_x.ipynb")
    assert list(found) == ["canvas:1", "canvas:3"]


@pytest.mark.parametrize(
    ("name", "key", "late", "file"),
    [
        ("onestudent_41_900_sheet-1.ipynb", "canvas:41", False, "sheet-1.ipynb"),
        ("pérezñu_LATE_41_900_01_2_x.ipynb", "canvas:41", True, "01_2_x.ipynb"),
        ("one_student_late_41_900_x.ipynb", "canvas:41", True, "x.ipynb"),
        ("student07_41_text.html", "canvas:41", False, "text.html"),
        ("LATE_anon_aB3dE_900_x.ipynb", "anon:aB3dE", True, "x.ipynb"),
        ("anon_12345_900_x.ipynb", "anon:12345", False, "x.ipynb"),
    ],
)
def test_canvas_names(name, key, late, file):
    label, inside = read_canvas((name,))
    assert (label.key, label.late, inside) == (key, late, (file,))


def test_plain_names_with_numbers_are_not_taken_for_canvas():
    found, _ = sorted_out("ana_1001_01_accuracy.ipynb", "bo_1002_01_accuracy.ipynb")
    assert list(found) == ["file:ana_1001_01_accuracy.ipynb", "file:bo_1002_01_accuracy.ipynb"]


def test_folders_that_only_wrap_students_are_looked_into():
    found, _ = sorted_out("week/all/ana/x.ipynb", "week/all/bo/deep/x.ipynb")
    assert found == {"file:ana": ["x.ipynb"], "file:bo": ["deep/x.ipynb"]}
    found, _ = sorted_out("A/7/x.ipynb", "A/7/y.ipynb", "B/8/x.ipynb", known=("7", "8"))
    assert found == {"file:7": ["x.ipynb", "y.ipynb"], "file:8": ["x.ipynb"]}


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("01-accuracy_001234 (1).ipynb", "a"),
        ("Ana Other (1234).ipynb", "a"),
        ("Copia de 1234-final.ipynb", "a"),
        ("ANA_01-accuracy.ipynb", "b"),
        ("work b.c@example.edu.zip", "c"),
        ("1", "d"),
        ("Ana Other", None),
        ("01-accuracy (1).ipynb", None),
        ("1234_b.c@example.edu.ipynb", None),
        ("12345.ipynb", None),
    ],
)
def test_ids_in_plain_names(name, student):
    finder = IdFinder({"1234": "a", "ana": "b", "b.c@example.edu": "c", "1": "d"}, ["01-accuracy"])
    assert finder.student(name) == student


PIECES = st.sampled_from(["_", "LATE", "anon", "12", "assignsubmission", "file", "..", "\\", "con"])
NAMES = st.lists(PIECES | st.text(max_size=4), min_size=1, max_size=12).map("".join).filter(bool)
PATHS = st.lists(NAMES, min_size=1, max_size=3).map(tuple)


@given(st.lists(PATHS, max_size=6))
def test_no_name_loses_a_file_or_leaves_the_folder(paths):
    deliveries, strays = sort_out([Entry(p, 0, 0, bytes) for p in paths], "12".__eq__)
    assert sum(len(delivery.files) for delivery in deliveries) + len(strays) == len(paths)
    places = [path for path, _ in safe_paths(deliveries)]
    assert len({str(place).casefold() for place in places}) == len(paths) - len(strays)
    for place in places:
        assert place.parts and not place.is_absolute() and ".." not in place.parts
        assert not set(place.parents) & set(places)


@given(st.text().filter(lambda name: "_" not in name), st.integers(1, 10**9), NAMES)
def test_moodle_feedback_goes_to_the_participant_who_handed_in(name, participant, file):
    label, _ = read_moodle((f"{name}_{participant}_assignsubmission_file_{file}",))
    assert label.key == f"moodle:{participant}"
    assert label.prefix.split("_")[1:3] == [str(participant), "assignsubmission"]


@given(st.from_regex(r"[a-zñ]{5,9}", fullmatch=True), st.booleans(), st.integers(1, 10**9), NAMES)
def test_canvas_ids_are_the_first_two_numbers(name, late, user, file):
    label, _ = read_canvas((f"{name}{'_LATE' * late}_{user}_77_{file}",))
    assert (label.key, label.late, label.attachment) == (f"canvas:{user}", late, "77")


@given(st.text())
def test_any_id_gives_a_safe_folder(text):
    student = folder_id(text)
    assert student == Path(student).name and student[0].isalnum() and student.isascii()
    assert bare_id(f" {text} ") == bare_id(text)


def test_a_students_own_timestamp_is_not_nbgraders():
    delivery = Delivery(Label("plain", "file:a", "a"), [entry("Timestamp.txt")])
    assert [str(path) for path, _ in safe_paths([delivery])] == ["2-Timestamp.txt"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_without_the_utf8_flag_and_litter(tmp_path, encoding):
    real = "Álvaro Ñu".encode(encoding)
    stand_in = "X" * len(real)
    path = zipped(tmp_path / "a.zip", {f"{stand_in}\\x.ipynb": "", "__MACOSX/a/._x.ipynb": ""})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), real))
    with entries_of(path) as entries:
        assert [each.name for each in entries] == ["Álvaro Ñu/x.ipynb"]


def linked(path):
    member = zipfile.ZipInfo("b/sheet.ipynb")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(member, "../../source/ps1/sheet.ipynb")


def adding(name, content=""):
    def add(path):
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, content)

    return add


@pytest.mark.parametrize(
    ("spoil", "limits", "cause"),
    [
        (adding("b/../../x"), {}, "outside"),
        (adding("..\\x"), {}, "outside"),
        (adding("/x"), {}, "outside"),
        (adding("C:/x"), {}, "outside"),
        (adding("d/" * 40 + "x"), {}, "folders deep"),
        (linked, {}, "symbolic link"),
        (adding("x"), {"MOST_FILES": 1}, "more than 1 files"),
        (adding("x", "0" * 10**5), {"LARGEST_FILE": 10**4}, "larger than"),
        (adding("x", "0" * 10**5), {"MOST_BYTES": 10**4}, "unpacks to more"),
        (adding("x", "0" * 10**7), {"BOMB_SIZE": 10**6}, "times its size"),
        (lambda path: path.write_bytes(path.read_bytes()[:99]), {}, "Download it again"),
    ],
)
def test_refused_before_anything_is_written(course, tmp_path, monkeypatch, spoil, limits, cause):
    for name, value in limits.items():
        monkeypatch.setattr(archives, name, value)
    download = zipped(tmp_path / "d.zip", {"a/sheet.ipynb": work()})
    spoil(download)
    with pytest.raises(UserError, match=cause):
        take_in(course, course_key(course, "ps1"), download, None, {})
    assert not (course.root / "submitted").exists()
    assert not (course.root / "gradebook.db").exists()
