"""The real apps are other people's work: each is credited, and none of its code is in this project."""

import re

import pytest

from codesign import bundled
from codesign.folders.positional import is_positional
from codesign.installs.releases import fetch_release
from codesign.suite.suite import load_app

APPS = [app for path in sorted(bundled.ROOT.glob("apps/*/app.toml")) if (app := load_app(path.parent)).spec.release]
PASSAGE_LINES, PASSAGE_LETTERS = 3, 120  # anything shorter may be a library's idiom


def files(folder):
    return [each for each in folder.rglob("*") if each.is_file() and "__pycache__" not in each.parts]


def passages(path):
    lines = [line for each in path.read_text("utf-8", "replace").splitlines() if (line := each.lstrip("+").strip())]
    lines = [each for each in lines if not each.startswith("def ")]  # a plug-in must repeat its interface's signatures
    runs = ("\n".join(lines[start : start + PASSAGE_LINES]) for start in range(len(lines)))
    return {each for each in runs if len(each) >= PASSAGE_LETTERS}


@pytest.mark.parametrize("app", APPS, ids=lambda app: app.name)
def test_it_is_credited_and_none_of_it_is_copied(app):
    release, listed = app.spec.release, (bundled.ROOT / "apps/README.md").read_text()
    assert release.authors and release.licence and release.authors in listed and release.licence in listed
    theirs = files(fetch_release(release))
    assert any(re.match("licen[cs]e|copying", each.name, re.I) for each in theirs)
    their_passages = set().union(*map(passages, theirs))
    assert len(their_passages) > 1000
    copied = {str(each.relative_to(app.folder)): passages(each) & their_passages for each in files(app.folder)}
    assert {name: found for name, found in copied.items() if found} == {}
    assert all(is_positional(each.read_text()) for each in app.folder.rglob("*.patch"))
