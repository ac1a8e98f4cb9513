import os
import shutil

import pytest

from codesign.builds.spec import AppSpec
from codesign.digests import digest
from codesign.folders.trees import walk
from codesign.store.folder import RunFolder
from codesign.store.submissions import store_submission, submitted_tree
from codesign.suite.task import SeedApp
from support.repositories import contents, write


def listing(tree):
    return digest(tree), [(path, status.st_mode & 0o170100) for path, status in walk(tree)]


@pytest.mark.parametrize("lines", [10, 100_000])
def test_a_submission_comes_back_whole_after_its_seed_is_gone_and_a_large_one_is_stored_as_its_change(tmp_path, lines):
    files = {
        "big.py": "pass\n" * lines,
        "edit.py": "1",
        "run.sh": "",
        "[gone].py": "",
        "old/a": "",
        "was_file": "",
        "was_folder/a": "",
    }
    seed = write(tmp_path / "seed", files | {os.fsdecode(b"caf\xe9"): ""})
    (seed / "link").symlink_to("edit.py")
    work = shutil.copytree(seed, tmp_path / "work", symlinks=True)
    for name in ("[gone].py", "was_file", "link", os.fsdecode(b"caf\xe9")):
        (work / name).unlink()
    for name in ("old", "was_folder"):
        shutil.rmtree(work / name)
    write(work, {"edit.py": "2", "was_file/a": "", "was_folder": "", "new/deep/a": "New"})
    (work / "run.sh").chmod(0o755)
    (work / "link").symlink_to("big.py")
    (work / "empty").mkdir()

    run, app = RunFolder(tmp_path / "run"), SeedApp("app", tmp_path, seed, AppSpec(start="."))
    store_submission(run, folder := run.trial_named("one"), work, app)
    with submitted_tree(RunFolder(tmp_path / "a node"), folder, app) as tree:
        assert listing(tree) == listing(work)
    shutil.rmtree(seed)
    with submitted_tree(run, folder) as tree:
        assert listing(tree) == listing(work)
    assert folder.submission.is_dir() == (lines == 10)
    assert sum(len(each) for name, each in contents(folder.path).items() if "link" not in name) < 1000
