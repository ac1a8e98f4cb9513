import os

import pytest

from codesign.folders.cache import KEPT_IN_A_GROUP, cached


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Gives whether the entry had to be made."""
    monkeypatch.setenv("CODESIGN_CACHE", str(tmp_path))

    def use_entry(key, fill=lambda folder: None):
        made = []
        with cached("kind", key, lambda folder: (fill(folder), made.append((folder / "key").write_text(key)))) as found:
            assert [each.read_text() for each in found.iterdir()] == [key]
        for entry in tmp_path.glob("kind/*/*"):  # so that no two uses fall in one tick of the clock
            os.utime(entry, (0, entry.stat().st_mtime - 1))
        return bool(made)

    return use_entry


def test_the_entry_that_was_used_least_lately_makes_room(use):
    keys = [f"aa{number}" for number in range(KEPT_IN_A_GROUP)]
    assert all(map(use, keys)) and not use(keys[0])
    assert use("aa-new") and not use(keys[0]) and use(keys[1])


def test_an_entry_that_was_half_made_is_made_again(use):
    with pytest.raises(ZeroDivisionError):
        use("aa", lambda folder: (folder / "half").write_text("half") / 0)
    assert use("aa")
