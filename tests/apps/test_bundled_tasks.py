"""The bundled tasks' known solutions get the verdicts that they declare."""

import pytest

from codesign.results.judgement import FAKES
from codesign.sandbox.dependencies import install_dependencies
from codesign.sandbox.trees import copy_tree
from codesign.suite.instance import Instance
from codesign.suite.solutions import apply_solution, solutions
from codesign.suite.studio import make_attachments
from codesign.suite.suite import load_suite

TASKS = load_suite().tasks
each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)


@pytest.fixture
def judge(benches, tmp_path):
    def judge_solution(task, solution, variant, solved_for=None):
        copy_tree(task.app.seed, tmp_path / "work")
        if solution:
            apply_solution(Instance(task, variant if solved_for is None else solved_for), solution, tmp_path / "work")
        dependencies = install_dependencies(task.app.spec.install, task.app.seed, print)
        instance = Instance(task, variant)
        return benches.run(
            lambda bench: bench.judge(instance, tmp_path / "work", dependencies, tmp_path, "tests")
        ).requirements

    return judge_solution


@pytest.mark.parametrize(
    ("task", "solution"),
    [pytest.param(task, each, id=f"{task.id}-{each.name}") for task in TASKS for each in solutions(task)],
)
def test_a_solution_loses_exactly_what_it_declares(judge, task, solution):
    results = judge(task, solution.name, 1)
    assert {
        each.id: each.explanation
        for each in results
        if each.verdict != "pass" and each.id not in solution.preamble.loses
    } == {}
    assert {each.id for each in results if each.verdict == "fail"} == set(solution.preamble.loses)
    assert {each.id for each in results if each.reason in FAKES} == set(solution.preamble.fakes)
    assert solution.name != "fake" or solution.preamble.fakes


@each_task
def test_the_seed_fails_every_change_and_passes_every_keep(judge, task):
    assert {(each.kind, each.first_verdict) for each in judge(task, None, 0)} == {("change", "fail"), ("keep", "pass")}


@each_task
def test_a_solution_for_one_variant_loses_on_another(judge, task):
    verdicts = {each.verdict for each in judge(task, "reference", 1, solved_for=0)}
    assert "fail" in verdicts and "error" not in verdicts


@each_task
def test_every_cited_attachment_is_made_and_every_quote_is_in_the_request(benches, tmp_path, task):
    instance, dependencies = Instance(task, 2), install_dependencies(task.app.spec.install, task.app.seed, print)
    benches.run(
        lambda bench: make_attachments(instance, tmp_path / "made", bench.chromium, bench.sandbox, dependencies)
    )
    for each in task.requirements:
        assert (
            (tmp_path / "made" / each.attachment).stat().st_size if each.attachment else each.quote in instance.request
        )
