import json
import shutil
import subprocess
import sys

import pytest

from codesign import bundled
from support import environment
from support.repositories import write

SCRIPT = """
import json, sys
from pathlib import Path
from codesign.grades.digest import judging_digest
from codesign.instances.instance import Instance
from codesign.suite.suite import load_suite
from codesign.instances.inputs import seen_digest
instance = Instance(load_suite(Path("suite")).task("jar/goal"), 0)
print(json.dumps({"given": seen_digest(instance), "judging": judging_digest(instance)}))
"""
HELPERS = '''"""Helpers."""
from codesign.media.pen import *
INK = "blue"
def _stroke(): return INK
def draw(): return _stroke()
def open_the_jar(app): return app.open("/")
'''
FACTS, CHECKS = "suite/apps/jar/tasks/goal/facts.py", "suite/apps/jar/tasks/goal/checks.py"


@pytest.fixture
def changed_by(tmp_path, suite):
    """Which digests an edit changes, with a copy of codesign, a helper and a plug-in judge to edit."""
    for name in ("codesign", "judges"):
        shutil.copytree(bundled.ROOT / name, tmp_path / name)
    added = {
        FACTS: "\nfrom ...helpers import draw\nfrom codesign.media.pdfs import write_pdf\n",
        CHECKS: "\nfrom ...helpers import open_the_jar\n",
        "suite/apps/jar/tasks/goal/task.toml": 'judge = "mine"\n',
    }
    write(tmp_path, {name: (tmp_path / name).read_text() + text for name, text in added.items()})
    plug_in = {
        "mine-1.dist-info/entry_points.txt": "[codesign.judges]\nmine = mine:judge",
        "mine-1.dist-info/METADATA": "Name: mine\nVersion: 1\n",
        "mine/__init__.py": "from .rules import judge",
        "mine/rules.py": "def judge(case, requirement): return 'pass'",
    }
    write(tmp_path, plug_in | {"suite/apps/jar/helpers.py": HELPERS})

    def digests():
        argv = [sys.executable, "-B", "-c", SCRIPT]
        return json.loads(subprocess.check_output(argv, cwd=tmp_path, env=environment()))

    def edit(*edits):
        before = digests()
        for name, old, new in edits:
            text = (tmp_path / name).read_text()
            assert old in text
            (tmp_path / name).write_text(text.replace(old, new, 1))
        return {name for name, value in digests().items() if before[name] != value}

    return edit


def test_an_edit_to_a_drawing_helper_changes_what_is_given(changed_by):
    assert "given" in changed_by(("suite/apps/jar/helpers.py", "blue", "white"))
    assert changed_by(("codesign/media/pdfs.py", "def _height(", "def _height(_added, ")) == {"given"}


def test_an_edit_to_a_plug_in_or_a_checks_helper_changes_only_the_judging(changed_by):
    assert changed_by(("mine/rules.py", "pass", "fail")) == {"judging"}
    assert changed_by(("suite/apps/jar/helpers.py", '"/"', '"/jar"')) == {"judging"}
    assert changed_by(("codesign/browser/page/finders.js", "return ", "return !")) == {"judging"}


def test_comments_docstrings_and_layout_change_neither(changed_by):
    assert not changed_by(
        (FACTS, "def make_facts(rng):", '# A comment\ndef make_facts( rng ):\n    """A docstring."""'),
        (CHECKS, "from decimal", '"""A docstring."""\nfrom decimal'),
        ("suite/apps/jar/helpers.py", "Helpers.", "Other words."),
        ("mine/rules.py", "def", "# A comment\ndef"),
        ("codesign/grades/findings.py", "import errno", "import errno  # a comment"),
        ("codesign/browser/page/finders.js", "return ", "/* a comment */ return "),
        ("judges/scripted.py", '"""', '"""More words. '),
    )
