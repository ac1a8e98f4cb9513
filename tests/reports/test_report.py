import pytest

from codesign.errors import UsageError
from codesign.reports.report import build_report
from codesign.store.folder import RunFolder
from support.records import record, write_run


def report(tmp_path, *runs):
    return build_report([RunFolder(write_run(tmp_path / str(index), each)) for index, each in enumerate(runs)])


def test_each_task_weighs_the_same(tmp_path):
    [pair] = report(tmp_path, [record("a", ["pass"]), record("b", ["pass", "partial", "fail"])]).pairs
    assert [round(100 * score, 2) for score in (pair.strict, pair.graded, pair.full_pass)] == [66.67, 75, 50]


def test_attempts_are_averaged_within_their_task(tmp_path):
    attempts = [record("a", ["pass"], attempt=number) for number in (1, 2, 3)]
    assert report(tmp_path, [*attempts, record("b", ["fail"])]).pairs[0].strict == 0.5


def test_one_errored_requirement_leaves_its_trial_unscored_and_the_pair_unranked(tmp_path):
    records = [record("a", ["pass"]), record("b", ["pass", "error"]), record("a", ["fail"], harness="other")]
    summary = report(tmp_path, records)
    assert [(pair.harness, pair.rank, pair.scored, pair.trials) for pair in summary.pairs] == [
        ("other", 1, 1, 1),
        ("h", None, 1, 2),
    ]


@pytest.mark.parametrize(
    ("difference", "mark"),
    [
        ({"harness_version": "2"}, "harness version 2"),
        ({"transcriber": "whisper-1"}, "transcriber whisper-1"),
        ({"sandbox": "none"}, "no sandbox"),
        ({"browser": "Chromium 2"}, "judge browser Chromium 2"),
        ({"digest": "edited"}, "another version of a task, judged by edited"),
    ],
)
def test_trials_under_other_conditions_are_never_pooled(tmp_path, difference, mark):
    pairs = report(tmp_path, [record("a", ["pass"])], [record("a", ["fail"], **difference)]).pairs
    assert [pair.strict for pair in pairs] == [1, 0]
    assert pairs[1].marks == [mark]


def test_runs_under_the_same_conditions_are_pooled(tmp_path):
    [pair] = report(tmp_path, [record("a", ["pass"])], [record("b", ["fail"])]).pairs
    assert (pair.trials, pair.strict) == (2, 0.5)


def test_a_damaged_record_is_named_and_a_newer_one_is_refused(tmp_path):
    report(tmp_path, [record("a", ["pass"])])
    [path] = tmp_path.glob("0/trials/*/grade-1.json")
    path.write_text("{")
    assert build_report([RunFolder(tmp_path / "0")]).unreadable == [str(path.parent)]
    path.write_text('{"format_version": 99}')
    with pytest.raises(UsageError, match="Upgrade codesign"):
        build_report([RunFolder(tmp_path / "0")])
