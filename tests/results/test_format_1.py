"""A run, a review and a suite as format version 1 stored them. Nothing in `format_1` may ever be edited."""

import json
import shutil
from pathlib import Path

from support import codesign, codesign_json, verdicts

STORED = Path(__file__).with_name("format_1")


def holds(whole, part):
    """Keys may have been added since."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], each) for key, each in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_it_opens_whole_and_can_be_judged_again(tmp_path):
    stored = shutil.copytree(STORED, tmp_path / "stored")
    then, now = json.loads((stored / "report.json").read_text()), codesign_json("report", stored / "run")
    assert holds(now["pairs"], then["pairs"]) and holds(now["trials"], then["trials"])

    codesign("export", stored / "run", "--format", "html", "--out", tmp_path / "site")
    pages = "".join(path.read_text() for path in (tmp_path / "site").rglob("*.html"))
    assert all(words in pages for words in ("An overruling", "After a restart of the server", "tail -n 1"))

    again = codesign_json("rejudge", stored / "run", "--suite", stored / "suite")
    assert list(map(verdicts, again["trials"])) == list(map(verdicts, then["trials"]))
