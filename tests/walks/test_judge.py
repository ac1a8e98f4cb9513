"""Walks on a small app, through the one function that grades. The walk is the docs' example."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from codesign import bundled
from codesign.errors import TaskError
from codesign.grades.grading import Judges, grade
from codesign.grades.model_options import JudgeOptions, find_judge_model
from codesign.grades.plugins import first_judge
from codesign.instances.instance import Instance
from codesign.instances.solutions import solved_tree
from codesign.store.judgement import Judgements
from codesign.suite.suite import load_suite
from support import codesign_json, environment
from support.repositories import write
from support.scripted_judge import play, ref
from support.scripted_model import call

UNDO = "books.append(binned.pop())"
OTHER_ORACLE = """
from codesign.authoring import Act, Walk, action, observation

def _pressing(name, **rule):
    return action(**rule)(lambda self, pick: Act(f"Press {name}", lambda app: app.click(name)))

class Shelf(Walk):
    oracle, steps, route_length = "ORACLE", 16, 8
    add, bin, undo, note = _pressing("add"), _pressing("bin"), _pressing("undo"), _pressing("note", irrelevant=True)
    triples = (("add", "bin", "undo"), ("add", "add", "note"))

    @observation("shelf_is_right")
    def shelf(self, app):
        return app.detail("Shelf").is_visible().look()[0].text

    @observation("bin_is_right")
    def count(self, app):
        return app.figure("Binned").amount()
"""
TOUR = """request = "Add undo."
requirements = [{ id = "opens", text = "It opens." }, { id = "all_else", kind = "keep", judge = "walk", text = "All else stays." }]
"""
NEW_ATTACHMENT = """
import dataclasses
def make_facts(rng): return dataclasses.make_dataclass("Facts", [], frozen=True)()
def make_attachments(facts, studio): studio.path("note.txt").write_text({folder!r})
"""
WITH_ONE_BROWSER = """
import sys
from codesign import runtime
from codesign.cli import main
runtime.browsers_for = lambda cores: 1
sys.argv[1:] = ["try", "shelf/undo", "reference", "--suite", sys.argv[1]]
main()
"""


@pytest.fixture
def task(tmp_path):
    shutil.copytree(Path(__file__).with_name("shelf"), tmp_path / "suite", ignore=shutil.ignore_patterns("__py*"))
    example = re.search(r"```python\n(.*?)```", (bundled.ROOT / "docs/walks.md").read_text(), re.S)[1]
    return write(tmp_path / "suite/apps/shelf/tasks/undo", {"walks.py": example})


@pytest.fixture
def judged(task, runtime, tmp_path):
    """The first judge's findings on the reference, with one piece of its text replaced. `by=1`: the next judge's."""

    def judge(old="", new="", *, by=0, **judges):
        instance = Instance(load_suite(task.parents[3]).task("shelf/undo"), 0)
        with solved_tree(instance, "reference") as tree:
            text = (tree / "server.py").read_text()
            assert old in text
            (tree / "server.py").write_text(text.replace(old, new))
            with runtime.build(instance.task.app, tree) as build:
                evidence = tmp_path / grade(instance, build, Judges(runtime, **judges), tmp_path).evidence
        return {name: found[by] for name, found in Judgements.read(evidence).requirements.items()}

    return judge


def verdicts(found):
    return {name: each.verdict for name, each in found.items()}


def test_a_right_solution_passes_and_the_listing_names_the_judge(judged, task):
    found = judged()
    assert [(each.judge, each.verdict, each.doubts) for each in found.values()] == [("walk", "pass", [])] * 2
    [listed] = codesign_json("tasks", "--suite", task.parents[3])
    assert [each["judge"] for each in listed["requirements"]] == ["walk", "walk"]


def test_a_bug_is_shrunk_to_its_fewest_steps_and_charged_to_what_differed(judged):
    found = judged("books.reverse()", "books.reverse(); binned[:] = ['Z'] * len(binned)")
    assert verdicts(found) == {"shelf_is_right": "fail", "bin_is_right": "pass"}
    *actions, claim = found["shelf_is_right"].evidence.steps
    assert sorted(each.caption for each in actions) == [
        f"Press {each}" for each in ("add", "add", "bin", "turn", "undo")
    ]
    assert all(each.screenshot for each in [*actions, claim])
    assert claim.expected.startswith("to show") and "Z" in claim.seen and not claim.ok
    assert found["shelf_is_right"].explanation.startswith("1. Press add. 2. ")


def test_without_shrinking_a_bug_is_still_found_and_keeps_its_needless_steps(judged):
    found = judged("books.reverse()", "books.reverse(); binned[:] = ['Z'] * len(binned)", shrinks=False)
    assert found["shelf_is_right"].verdict == "fail"
    *actions, _ = found["shelf_is_right"].evidence.steps
    assert len(actions) > 5


def test_an_observation_at_the_end_finds_the_step_that_went_wrong(judged, task):
    walks = task / "walks.py"
    walks.write_text(
        walks.read_text().replace(
            'ion("bin_is_right")\n    def count', 'ion("bin_is_right", at_the_end=True)\n    def count'
        )
    )
    miscounts = "globals().update(page=lambda path, right=page: right(path).replace('Binned: ', 'Binned: 1'))"
    found = judged("books.reverse()", f"books.reverse(); {miscounts}")["bin_is_right"]
    assert [each.caption for each in found.evidence.steps[:-1]] == ["Press add", "Press turn"]
    cut_short = judged("books.reverse()", "books.append('Z')")["bin_is_right"]
    assert (cut_short.verdict, cut_short.reason) == ("fail", "blocked")


def test_a_requirement_does_not_pass_on_a_walk_that_another_cut_short(judged):
    found = judged("Shelf: ", "Books: ")
    assert [(each.verdict, each.reason) for each in found.values()] == [("fail", None), ("fail", "blocked")]


@pytest.mark.parametrize(("is_there", "verdict"), [(True, "pass"), (False, "fail")])
def test_a_control_that_a_walk_cannot_find_is_pointed_out_on_appeal(judged, model, is_there, verdict):
    point = lambda request: call("point", explanation="So.", refs=[ref(request, '"X"')] * is_there)  # noqa: E731
    model.script = play(appeal=[point])
    judge = find_judge_model(JudgeOptions("m", model.url), [])
    heard = judged(">{each}</button>", ">{each.replace('bin', 'X')}</button>", by=1, model=judge)["shelf_is_right"]
    assert (heard.judge, heard.verdict) == ("appeal", verdict)


def test_an_appeal_does_not_save_a_walk_from_a_bug_behind_the_control(judged, model):
    model.script = play(appeal=[lambda request: call("point", explanation="So.", refs=[ref(request, '"X"')])])
    judge = find_judge_model(JudgeOptions("m", model.url), [])
    misnamed = ("/{each}>{each}</button>", "/{each.replace('bin', 'turn')}>{each.replace('bin', 'X')}</button>")
    heard = judged(*misnamed, by=1, model=judge)["shelf_is_right"]
    assert (heard.judge, heard.verdict, heard.symptom) == ("appeal", "fail", "wrong_value")


def test_a_mismatch_that_the_reference_shares_is_not_counted(judged, task):
    walks = task / "walks.py"
    walks.write_text(walks.read_text().replace("shows(len(self.binned))", "shows(min(1, len(self.binned)))"))
    found = judged("Open since", "Here since")["bin_is_right"]
    assert found.verdict == "pass" and found.doubts[0].startswith("The reference fails these steps too. 1. Press add.")


@pytest.mark.parametrize(
    ("oracle", "old", "new", "steps"),
    [
        ("reference", UNDO, "binned.pop(); books.append('Z')", ["add", "bin", "undo"]),
        ("history", 'notes.append("dusty")', "books.reverse()", ["add", "add", "note"]),
    ],
)
def test_another_app_or_another_history_can_be_the_oracle(judged, task, oracle, old, new, steps):
    (task / "walks.py").write_text(OTHER_ORACLE.replace("ORACLE", oracle))
    assert verdicts(judged()) == {"shelf_is_right": "pass", "bin_is_right": "pass"}
    lost = judged(old, new)["shelf_is_right"]
    assert [each.caption for each in lost.evidence.steps[:-1]] == [f"Press {each}" for each in steps]


def test_attachments_that_are_not_yet_drawn_do_not_wait_for_the_browser_that_the_walk_holds(task):
    write(
        task,
        {"walks.py": OTHER_ORACLE.replace("ORACLE", "reference"), "facts.py": NEW_ATTACHMENT.format(folder=str(task))},
    )
    command = [sys.executable, "-c", WITH_ONE_BROWSER, task.parents[3]]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=300)
    assert done.stdout.count("  pass ") == 2, done.stdout + done.stderr


def test_a_tour_of_the_seed_needs_no_code_and_allows_what_is_added(judged, task):
    (task / "walks.py").unlink()
    (task / "task.toml").write_text(TOUR)
    (task / "checks.py").write_text("def opens(app, facts, draw): app.open('/').says('Shelf')")
    assert judged("<p>Open since", "<p>Welcome! Open since")["all_else"].verdict == "pass"
    lost = judged("1921", "1912")["all_else"]
    assert lost.verdict == "fail" and lost.explanation.startswith('1. Click "About". Expected')
    assert lost.explanation.endswith('saw it without "1921".')


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('observation("shelf_is_right")', 'observation("shelf_is_rigt")', "no requirement's id.*shelf_is_right"),
        ('"turn", "undo"),', '"tern", "undo"),', "'tern' is no action of Shelf"),
        ('action("bin_is_right")', 'action("other")', "names 'other', and no observation does"),
    ],
)
def test_a_slip_in_a_walk_is_named(task, old, new, told):
    (task / "walks.py").write_text((task / "walks.py").read_text().replace(old, new))
    loaded = load_suite(task.parents[3]).task("shelf/undo")
    with pytest.raises(TaskError, match=told):
        first_judge(loaded, loaded.requirements[0])
