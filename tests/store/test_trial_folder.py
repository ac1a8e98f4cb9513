import pytest

from codesign.store.trial_folder import TrialFolder
from support.records import record
from support.repositories import contents

PASSED, FAILED, BROKEN = (record("a", [verdict]) for verdict in ("pass", "fail", "error"))
OUTAGE = PASSED.model_copy(update={"stop_reason": "provider_outage", "is_final": False, "tries": 1})


@pytest.fixture
def folder(tmp_path):
    folder = TrialFolder(tmp_path)
    folder.plan(PASSED.trial)
    return folder


def state(folder):
    found = folder.read()
    return found.stop_reason, found.tries, found.is_final, [each.verdict for each in found.requirements]


def test_each_stage_adds_a_file_and_changes_none(folder):
    stages = [
        (lambda: None, ("not_run", 0, False, [])),
        (folder.note_start, ("interrupted", 1, False, [])),
        (lambda: folder.add_attempt(OUTAGE), ("provider_outage", 1, False, [])),
        (folder.note_start, ("interrupted", 2, False, [])),
        (lambda: folder.add_attempt(PASSED.model_copy(update={"tries": 2})), ("finished", 2, True, [])),
        (lambda: folder.add_grade(folder.read(), PASSED.grade), ("finished", 2, True, ["pass"])),
        (lambda: folder.add_grade(folder.read(), FAILED.grade), ("finished", 2, True, ["fail"])),
    ]
    for stage, expected in stages:
        before = contents(folder.path)
        stage()
        assert state(folder) == expected and before.items() <= contents(folder.path).items()


def test_the_newest_whole_grade_stands_and_a_later_failure_is_named(folder):
    for _ in range(10):  # so that the tenth must sort after the ninth
        folder.add_grade(PASSED, FAILED.grade)
    folder.add_grade(PASSED, PASSED.grade)
    folder.add_grade(PASSED, BROKEN.grade)
    folder.add_grade(PASSED, None, "The disk went away.")
    found = folder.read()
    assert (found.grade, found.unfinished, found.rejudge_error) == (PASSED.grade, BROKEN.grade, "The disk went away.")
    folder.add_grade(found, FAILED.grade)
    assert (folder.read().grade, folder.read().rejudge_error) == (FAILED.grade, None)


def test_a_damaged_grade_is_never_passed_over_in_silence(folder):
    folder.add_grade(PASSED, PASSED.grade)
    folder.add_grade(PASSED, FAILED.grade)
    (folder.path / "grade-2.json").write_text("{")
    assert folder.read().rejudge_error == "grade-2.json is damaged."


@pytest.mark.parametrize("name", ["trial.json", "attempt-1.json", "grade-1.json"])
def test_no_one_damaged_file_loses_the_attempt(folder, name):
    folder.add_grade(folder.add_attempt(PASSED), PASSED.grade)
    (folder.path / name).write_text("{")
    assert folder.read().is_final and (folder.read().status == "scored") == (name != "grade-1.json")
