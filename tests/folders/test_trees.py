import os

import pytest

from codesign.digests import digest
from codesign.folders import trees


def test_a_copy_keeps_only_source_and_inward_links(tmp_path):
    source = tmp_path / "source"
    for name in ("app.py", "instance/db", "lib/instance/kept.py", "lib/__pycache__/a.pyc", ".git/config"):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).touch()
    (tmp_path / "secret").touch()
    (source / "inward").symlink_to("lib/instance")
    (source / "outward").symlink_to("../secret")
    (source / "absolute").symlink_to(source / "app.py")
    (source / "lib" / "up").symlink_to("..")
    (source / "roundabout").symlink_to("lib/up/../secret")
    os.mkfifo(source / "pipe")
    trees.copy_tree(source, tmp_path / "copy", [*trees.NEVER_SOURCE, "/instance"])
    copied = [str(path) for path, _ in trees.walk(tmp_path / "copy", ())]
    assert copied == ["app.py", "inward", "lib", "lib/instance", "lib/instance/kept.py", "lib/up"]


def test_an_oversized_tree_is_refused_before_anything_is_copied(tmp_path):
    (tmp_path / "source").mkdir()
    with (tmp_path / "source" / "sparse").open("wb") as file:
        file.truncate((trees.MAX_MIB + 1) * 2**20)
    with pytest.raises(trees.TreeTooLarge, match="200 MiB"):
        trees.copy_tree(tmp_path / "source", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


def test_a_digest_follows_names_and_contents_and_not_compiled_caches(tmp_path):
    (tmp_path / "a").write_text("1")
    first = digest(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").touch()
    assert digest(tmp_path) == first
    (tmp_path / "a").rename(tmp_path / "b")
    renamed = digest(tmp_path)
    (tmp_path / "b").write_text("2")
    assert len({first, renamed, digest(tmp_path)}) == 3
