import pytest

from codesign.store.folder import RunFolder
from support import codesign, codesign_json
from support.records import record, write_run

FORMATS = ["csv", "markdown", "junit", "html"]


def exported(run, name, tmp_path):
    codesign("export", run, "--format", name, "--out", tmp_path / name, status=1)
    return (tmp_path / name / "index.html" if name == "html" else tmp_path / name).read_text()


def test_a_run_with_no_trial_is_not_a_success(tmp_path):
    run = write_run(tmp_path / "run", [])
    assert "holds no trial" in codesign("report", run, status=1).stdout
    assert all("holds no trial" in exported(run, name, tmp_path) for name in FORMATS)
    codesign("export", run, "--format", "codesign-bench", "--out", tmp_path / "bench", status=1)


@pytest.fixture
def damaged(tmp_path):
    records = [record(task, ["pass"], harness=name) for task in "ab" for name in ("h", "h.2")]
    run = write_run(tmp_path / "run", records)
    (RunFolder(run).trial(records[0]).path / "grade-1.json").write_text("{")
    return run


def test_a_pair_with_an_unreadable_trial_is_not_ranked_as_complete(damaged, tmp_path):
    pairs = codesign_json("report", damaged, status=1)["pairs"]
    assert [(each["harness"], each["rank"], each["scored"], each["trials"]) for each in pairs] == [
        ("h.2", 1, 2, 2),
        ("h", None, 1, 2),
    ]
    assert "is damaged" in codesign("compare", damaged, status=1).stdout
    assert all("is damaged" in exported(damaged, name, tmp_path) for name in FORMATS)
