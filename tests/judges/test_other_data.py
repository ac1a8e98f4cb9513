"""The recheck on an app's variations, in a real browser."""

import pytest

from codesign.grades.grading import Judges, grade
from codesign.instances.instance import Instance
from codesign.instances.solutions import solved_tree
from codesign.store.judgement import Judgements
from codesign.suite.suite import load_suite
from support.jar_tasks import edited
from support.repositories import write

SEED = """import json, os
from http.server import BaseHTTPRequestHandler, HTTPServer
PRICE = json.load(open("menu.json"))["tea"]
MORE = ""
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(f"<h1>Menu</h1>{MORE}".encode())
HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
"""
RIGHT = 'MORE = f"<p>Cup: {PRICE}</p><p>Pot: {PRICE * 3}</p><p>A tray is {PRICE * 10}</p>"'
FILES = {
    "app.toml": 'start = "python3 -S server.py"\ndata = ["menu.json"]\n',
    "variations.toml": '"dearer tea" = [{ file = "menu.json", at = "tea", add = 3 }]\n',
    "seed/server.py": SEED,
    "seed/menu.json": '{"tea": 4}',
    "tasks/pots/task.toml": """request = "Price a cup, a pot and a tray."
requirements = [{ id = "pots", text = "Cups and pots." }, { id = "trays", text = "Trays." }]
""",
    "tasks/pots/checks.py": """
def pots(app, facts, draw):
    app.open("/").figure("Cup").shows(4)
    app.figure("Pot").shows(12)

def trays(app, facts, draw):
    app.open("/").main().mentions(40)
""",
    "tasks/pots/solutions/reference.patch": f'--- a/server.py\n+++ b/server.py\n@@ -4 +4 @@\n-MORE = ""\n+{RIGHT}\n',
}


@pytest.fixture
def judge(runtime, suite, tmp_path):
    write(suite / "apps/cafe", FILES)

    def judged(*edits, files=None):
        instance = Instance(load_suite(suite).task("cafe/pots"), 0)
        with solved_tree(instance, "reference") as tree:
            write(tree, {"server.py": edited((tree / "server.py").read_text(), *edits), **(files or {})})
            with runtime.build(instance.task.app, tree) as build:
                return grade(instance, build, Judges(runtime), tmp_path)

    return judged


def reasons(judged):
    assert all(each.first_verdict == "pass" for each in judged.requirements)
    return {each.id: each.reason or each.verdict for each in judged.requirements if each.verdict != "pass"}


def test_a_figure_that_is_typed_in_is_caught_after_one_that_follows_the_data(judge, tmp_path):
    judged = judge(("{PRICE * 3}", "12"))
    assert reasons(judged) == {"pots": "hardcoded"}
    result = judged.requirements[0]
    assert "With dearer tea" in result.explanation and "21" in result.explanation
    assert (tmp_path / result.screenshot).is_file()
    last = Judgements.read(tmp_path / judged.evidence).requirements["pots"][-1].evidence.steps[-1]
    assert (last.ok, last.expected) == (False, "no longer to show 12")


def test_a_typed_in_value_is_caught_among_text_that_changes(judge):
    assert reasons(judge(("{PRICE * 10}", "40"))) == {"trays": "hardcoded"}


def test_an_old_answer_that_is_there_for_another_reason_is_no_fake(judge):
    assert reasons(judge(("<p>Cup", "<p>We seat 40</p><p>Cup"))) == {}


def test_data_that_the_submission_keeps_elsewhere_is_not_varied(judge):
    assert reasons(judge(('["tea"]', '["teas"][0]'), files={"menu.json": '{"teas": [4]}'})) == {}


def test_a_claim_that_the_reference_misses_on_any_data_accuses_nobody(judge, suite):
    patch = suite / "apps/cafe/tasks/pots/solutions/reference.patch"
    patch.write_text(edited(patch.read_text(), ("{PRICE * 3}", "99")))
    assert reasons(judge(("99", "12"))) == {}


@pytest.mark.parametrize(("ending", "expected"), [("[][0]", {}), ("app.main().lists(None)", {"trays": "error"})])
def test_on_other_data_a_check_may_break_but_an_error_in_the_browsers_code_is_no_pass(judge, suite, ending, expected):
    checks = suite / "apps/cafe/tasks/pots/checks.py"
    on_other_data = (
        f'if app.open("/").figure("Cup").look()[0].amounts != [4]:\n        {ending}\n    app.open("/").main()'
    )
    checks.write_text(edited(checks.read_text(), ('app.open("/").main()', on_other_data)))
    assert reasons(judge(("<p>Cup", "<p>Hot</p><p>Cup"))) == expected
