"""The patch between two trees makes the second of the first, byte for byte."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings

from codesign.folders.git import apply_patch, exact_patch, patch_between, require_git
from support.trees import read_tree, tree_pairs, write_tree


@settings(max_examples=40)
@given(tree_pairs())
def test_an_exact_patch_is_plain_text_and_gives_the_second_tree(trees):
    with TemporaryDirectory() as folder:
        before, after = write_tree(Path(folder, "a"), trees[0]), write_tree(Path(folder, "b"), trees[1])
        patch = exact_patch(before, after)
        assert not set(patch) & set("\0\r\ufeff")  # which would not survive being saved and read as text
        apply_patch(before, patch, source=Path("a.patch"))
        assert read_tree(before) == trees[1]


@settings(max_examples=40)
@given(tree_pairs())
def test_git_itself_makes_the_second_tree_from_a_submitted_patch(trees):
    with TemporaryDirectory() as folder:
        before, after = write_tree(Path(folder, "a"), trees[0]), write_tree(Path(folder, "b"), trees[1])
        env = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_CEILING_DIRECTORIES": folder}
        patch = patch_between(before, after)
        result = subprocess.run([require_git(), "apply"], cwd=before, env=env, input=patch, capture_output=True)
        assert result.returncode == 0, result.stderr
        assert read_tree(before) == trees[1]
