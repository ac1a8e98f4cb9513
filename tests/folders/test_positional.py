import pytest
from hypothesis import given
from hypothesis import strategies as st

from codesign.errors import TaskError, UsageError
from codesign.folders.positional import apply_positional, is_positional, positional_patch
from codesign.folders.scratch import scratch_folder
from support.repositories import contents, write

LINES = st.lists(st.sampled_from(["a", "b", "", "--- a/x", "++ b", "@@ -1,1 @@", "é\u2028\f"]), max_size=6)
TEXT = st.builds(lambda lines, ending: "\n".join(lines) + ending, LINES, st.sampled_from(["", "\n"]))
TREE = st.dictionaries(st.sampled_from(["one.py", "deep/two words.js", "three"]), TEXT, max_size=3)


@given(TREE, TREE)
def test_a_patch_makes_one_tree_of_the_other(before, after):
    with scratch_folder() as a, scratch_folder() as b:
        patch = positional_patch(write(a, before), write(b, after))
        assert is_positional(patch) == (before != after)
        apply_positional(a, patch, source=a)
        assert contents(a) == contents(b)


def test_it_holds_no_line_of_the_original_and_keeps_its_line_ends(tmp_path):
    a = write(tmp_path / "a", {"app.py": "their first\r\ntheir second\r\ntheir third\r\n", "old.py": "their old\n"})
    b = write(tmp_path / "b", {"app.py": "their first\r\nours\r\ntheir third\r\nours too\r\n"})
    patch = positional_patch(a, b)
    assert "their" not in patch and "\r" not in patch and "@@ -2,1 @@\n+ours\n@@ -3,0 @@\n+ours too\n" in patch
    apply_positional(a, patch, source=a)
    assert contents(a) == contents(b)


def test_a_template_may_change_a_hunks_length_without_moving_the_next(tmp_path):
    write(tmp_path, {"list": "1\n2\n3\n"})
    apply_positional(tmp_path, "--- a/list\n+++ b/list\n@@ -1,0 @@\n+x\n+y\n+z\n@@ -3,1 @@\n+last\n", source=tmp_path)
    assert (tmp_path / "list").read_text().split() == ["1", "x", "y", "z", "2", "last"]


@pytest.mark.parametrize(
    ("patch", "words"),
    [
        ("--- a/list\n+++ b/list\n@@ -3,1 @@\n", "past its end"),
        ("--- a/list\n+++ b/list\n@@ -2,1 @@\n@@ -1,1 @@\n", "out of order"),
        ("--- a/gone\n+++ b/gone\n@@ -1,1 @@\n", "gone is missing"),
        ("--- /dev/null\n+++ b/list\n@@ -0,0 @@\n+x\n", "already there"),
        ("--- /dev/null\n+++ b/../outside\n@@ -0,0 @@\n+x\n", "does not apply"),
        ("--- a/list\n+++ b/list\n@@ -1,1 @@\n-1\n", "only headers and added lines"),
    ],
)
def test_one_that_does_not_fit_is_refused(tmp_path, patch, words):
    with pytest.raises(TaskError, match=words):
        apply_positional(write(tmp_path / "app", {"list": "1\n2\n"}), patch, source=tmp_path)
    assert contents(tmp_path) == {"app/list": b"1\n2\n"}


def test_a_binary_file_is_refused(tmp_path):
    with pytest.raises(UsageError, match=r"logo\.png is not UTF-8"):
        positional_patch(write(tmp_path / "a", {"a": ""}), write(tmp_path / "b", {"logo.png": b"\x89PNG"}))


def test_a_program_stays_one(tmp_path):
    a, b = write(tmp_path / "a", {"old.sh": "1\n"}), write(tmp_path / "b", {"old.sh": "1\n", "new.sh": "2\n"})
    for each in b.iterdir():
        each.chmod(0o755)
    apply_positional(a, positional_patch(a, b), source=a)
    assert contents(a) == contents(b) and [each.stat().st_mode & 0o777 for each in a.iterdir()] == [0o755] * 2
