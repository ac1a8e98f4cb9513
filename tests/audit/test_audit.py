"""A sound task is certified, and the same task planted with each defect is caught."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw

from codesign.instances.instance import Instance
from codesign.media.fonts import monospace
from codesign.suite.suite import load_suite
from support import codesign, codesign_json
from support.scripted_judge import transcript
from support.scripted_model import call

SECOND = """--- a/server.py
+++ b/server.py
@@ -22 +22 @@
-    return f"<h1>Tip jar</h1><ul>{rows}</ul>{form}"
+    return f"<h1>Tip jar</h1><ul>{rows}</ul>{form}<dl><dt>Total<dd>{sum(tips())}<dt>Goal<dd>[[= facts.goal ]]</dl>"
"""
LAST_YEARS_GOAL = """on_top_of = "reference"
loses = ["goal_is_shown"]

--- a/server.py
+++ b/server.py
@@ -30 +30 @@
-        self.wfile.write(page().encode())
+        self.wfile.write(page().replace("[[= facts.goal ]]", "50").encode())
"""


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """Shared, so that each test pays only for the experiments that its defect changes."""
    return {"CODESIGN_CACHE": str(tmp_path_factory.mktemp("cache"))}


@pytest.fixture
def task(suite):
    folder = suite / "apps/jar/tasks/goal"
    (folder / "solutions/second.patch").write_text(SECOND)
    (folder / "flawed/last_year.patch").write_text(LAST_YEARS_GOAL)
    return folder


@pytest.fixture
def audit(suite, task, cache):
    def run(*more, status=1):
        [certificate] = codesign_json("audit", "--suite", suite, *more, status=status, env=cache)
        assert certificate["certified"] == (status == 0)
        return certificate["findings"]

    return run


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def named(findings):
    return {(each["defect"], each["requirement"]) for each in findings}


def test_a_sound_task_is_certified_and_the_second_audit_judges_nothing(audit, suite, cache):
    assert audit(status=0) == []
    kept = {path: path.stat().st_mtime_ns for path in Path(cache["CODESIGN_CACHE"]).rglob("kept.json")}
    assert codesign("audit", "--suite", suite, env=cache).stdout == "1 of 1 tasks are certified.\n"
    assert len(kept) >= 9 and kept == {path: path.stat().st_mtime_ns for path in kept}


def test_a_saved_certificate_goes_stale_with_its_tasks_files_and_not_with_a_comment(audit, suite, task):
    def state(status):
        [found] = codesign_json("audit", "--suite", suite, "--check", status=status)
        return found["certificate"]

    assert state(1) == "missing"
    audit("--save", status=0)
    saved = json.loads((task / "certificate.json").read_text())
    assert saved["lost"]["fake, variant 0"] == {"total_follows_the_tips": "hardcoded", "tips_are_kept": "facade"}
    edit(task / "checks.py", "from decimal", "# A comment\nfrom decimal")
    assert state(0) == "current"
    for name in ("checks.py", "facts.py", "task.toml", "flawed/fake.patch", "../../app.toml", "../../seed/tips.txt"):
        before = (task / name).read_text()
        (task / name).write_text(before + ("\nADDED = 1\n" if name.endswith(".py") else "\n"))
        assert state(1) == "stale", name
        (task / name).write_text(before)
    (task / "certificate.json").write_text(json.dumps(saved | {"judging_digest": "older"}))
    assert state(0) == "judges_changed"


def test_no_certificate_is_saved_for_a_task_with_a_defect(audit, task):
    (task / "flawed/fake.patch").unlink()
    assert audit("--save") and not (task / "certificate.json").exists()


def test_a_reference_that_is_right_for_one_variant_is_broken(audit, task):
    edit(task / "solutions/reference.patch", "[[= facts.goal ]]", "511.34")
    findings = audit()
    assert named(findings) == {("broken", "goal_is_shown")}
    assert [each["message"].split(" loses")[0] for each in findings] == [f"'reference' on variant {n}" for n in (1, 2)]
    assert Image.open(findings[0]["evidence"]).size == (1280, 800)


def test_a_patch_that_does_not_apply_is_broken(audit, task):
    edit(task / "solutions/second.patch", "-    return f", "-    yield f")
    [finding] = audit()
    assert finding["defect"] == "broken" and "second.patch does not apply" in finding["message"]


def test_a_check_that_the_seed_passes_is_vacuous_uncovered_and_memorisable(audit, task):
    edit(task / "checks.py", 'figure("Goal").shows(facts.goal)', 'mentions("Tip jar")')
    findings = audit()
    assert named(findings) == {("vacuous", "goal_is_shown"), ("low_coverage", "goal_is_shown"), ("memorisable", None)}
    assert Image.open(next(each["evidence"] for each in findings if each["defect"] == "vacuous")).size == (1280, 800)


def test_a_check_that_wants_one_markup_is_overly_strict(audit, task):
    edit(task / "checks.py", 'figure("Goal")', 'css("h1 + p", "the goal")')
    assert named(audit()) == {("overly_strict", "goal_is_shown")}


def test_a_copy_of_the_reference_is_no_second_solution(audit, task):
    shutil.copy(task / "solutions/reference.patch", task / "solutions/second.patch")
    assert named(audit()) == {("overly_strict", None)}


def test_a_task_with_no_fake_has_low_coverage(audit, task):
    (task / "flawed/fake.patch").unlink()
    assert named(audit()) == {("low_coverage", "total_follows_the_tips"), ("low_coverage", None)}


def test_a_requirement_must_cite_what_is_there_and_say_why_nothing_is_redrawn(audit, task):
    edit(task / "task.toml", 'quote = "Tips must still be kept."', 'quote = "Tips must be kept for ever."')
    edit(task / "task.toml", 'attachment = "note.txt"', 'attachment = "memo.txt"')
    edit(task / "task.toml", 'nothing_to_redraw = "It is typed in."', "")
    expected = {
        ("underspecified", "tips_are_kept"),
        ("underspecified", "goal_is_shown"),
        ("low_coverage", "goal_is_shown"),
    }
    assert named(audit()) == expected


def test_a_judge_model_reviews_the_request_against_the_checks(audit, model):
    model.script = [call("review", objections=[{"requirement": "tips_are_kept", "problem": "No order is asked for."}])]
    [finding] = audit("--judge-model", "m", "--judge-base-url", model.url)
    assert (finding["defect"], finding["requirement"]) == ("underspecified", "tips_are_kept")
    [request] = model.requests
    assert "def tips_are_kept" in transcript(request) and "Last year we aimed" in transcript(request)


def test_an_answer_in_the_request_is_leaky(audit, task):
    edit(task / "task.toml", "from my note,", "of $[[= facts.goal ]] from my note,")
    [finding] = audit()
    assert (finding["defect"], finding["message"]) == ("leaky", "The goal, 511.34 in variant 0, is in the request.")


def test_an_answer_that_the_seed_holds_is_leaky_only_if_it_never_varies(audit, task):
    edit(task / "facts.py", '{"goal": facts.goal}', '{"goal": facts.goal, "old goal": Decimal(50), "tip": tip(facts)}')
    edit(task / "facts.py", "Last year", "A tip of $3.50. Last year")
    audited = [Instance(load_suite(task.parents[3]).task("goal"), variant).facts.goal for variant in range(3)]
    with (task / "facts.py").open("a") as facts:
        facts.write(f"\ndef tip(facts):\n    return Decimal('3.50') if facts.goal in {audited} else 1\n")
    (task.parents[1] / "seed/notes.txt").write_text("We aimed for $50.")
    assert [each["message"] for each in audit()] == ["The old goal, 50.00 in variant 0, is in the seed's notes.txt."]


def test_attachments_are_made_again_when_a_module_that_draws_them_changes(audit, task):
    (task / "note.py").write_text("def write(goal):\n    return f'This year: ${goal}'\n")
    edit(task / "facts.py", "This year: ${facts.goal}", "{write(facts.goal)}")
    edit(task / "facts.py", "import Decimal\n", "import Decimal\nfrom .note import write\n")
    assert audit(status=0) == []
    edit(task / "note.py", "${goal}", "more")
    assert [each["defect"] for each in audit()] == ["illegible"]


@pytest.mark.skipif(not shutil.which("tesseract"), reason="tesseract is not installed")
def test_a_smudged_attachment_is_illegible_and_a_clear_one_is_not(audit, task):
    picture = Image.new("RGB", (500, 600), "white")
    ImageDraw.Draw(picture).text((40, 40), "PAID 12.75", "black", monospace(48))
    (task / "attachments").mkdir()
    picture.save(task / "attachments/clear.png")
    Image.frombytes("L", (50, 60), Random(0).randbytes(3000)).resize(picture.size).save(
        task / "attachments/smudged.png"
    )
    paid = '{"amount": Decimal("12.75")}'
    edit(task / "facts.py", 'return {"note.txt"', f'return {{"clear.png": {paid}, "smudged.png": {paid}, "note.txt"')
    [finding] = audit()
    assert finding["defect"] == "illegible" and finding["evidence"].endswith("smudged.png")


# By position, as for a seed from a registry. Its three mutants do not start, change nothing, and add 1 to each tip.
MUTABLE_REFERENCE = """--- a/server.py
+++ b/server.py
@@ -7,1 @@
+assert True
@@ -12,1 @@
+    return [Decimal(line) + 0 for line in STATE.read_text().split()]
@@ -22,1 @@
"""


def test_mutants_are_caught_or_listed_and_a_survivor_leaves_the_task_certified(suite, task, cache):
    reference = task / "solutions/reference.patch"
    reference.write_text(MUTABLE_REFERENCE + reference.read_text().splitlines(keepends=True)[-1])
    [certificate] = codesign_json("audit", "--suite", suite, "--mutants", 5, "--save", env=cache)
    report, saved = certificate.pop("mutants"), (task / "certificate.json").read_text()
    assert report["counts"] == {"caught": 1, "survived": 1, "did_not_run": 1, "error": 0}
    [caught] = [each for each in report["judged"] if each["status"] == "caught"]
    assert "Decimal(line) + 1" in caught["after"] and caught["requirement"] in (
        "total_follows_the_tips",
        "tips_are_kept",
    )

    kept = {path: path.stat().st_mtime_ns for path in Path(cache["CODESIGN_CACHE"]).rglob("kept.json")}
    text = codesign("audit", "--suite", suite, "--mutants", 5, env=cache).stdout
    assert text.startswith("jar/goal: 3 mutants: 1 caught, 1 survived, 1 did not run.\n  did not run: server.py:7\n")
    assert text.endswith(
        "  survived: server.py:12\n"
        "    - return [Decimal(line) + 0 for line in STATE.read_text().split()]\n"
        "    + return [Decimal(line) - 0 for line in STATE.read_text().split()]\n"
        "1 of 1 tasks are certified.\n"
    )
    assert codesign_json("audit", "--suite", suite, "--save", env=cache) == [certificate]
    assert (task / "certificate.json").read_text() == saved
    assert kept == {path: path.stat().st_mtime_ns for path in Path(cache["CODESIGN_CACHE"]).rglob("kept.json")}
