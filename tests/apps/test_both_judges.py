"""The first judge and the recheck in full, on each bundled task's reference and fake. CI takes a sample of the tasks."""

import os
from random import Random

import pytest

from codesign.grades.grading import Judges, grade
from codesign.instances.instance import Instance
from codesign.instances.solutions import build_solution, find_solution
from codesign.store.judgement import FAKES
from codesign.suite.suite import load_suite

TASKS = load_suite().tasks
if seed := os.environ.get("SAMPLE_SEED"):
    TASKS = Random(seed).sample(TASKS, 2)


@pytest.mark.both_judges
@pytest.mark.parametrize("name", ["reference", "fake"])
@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
def test_a_solution_loses_what_it_declares(runtime, tmp_path, task, name):
    declared = find_solution(task, name).preamble
    instance = Instance(task, declared.variant or 0)
    with build_solution(instance, name, runtime) as build:
        judged = grade(instance, build, Judges(runtime, screenshots="losses"), tmp_path, draw="audit 0 0")
    lost = {each.id: each for each in judged.requirements if each.verdict != "pass" and each.reason != "no_change"}
    assert judged.error is None
    assert lost.keys() == set(declared.loses), {name: each.explanation for name, each in lost.items()}
    assert {name for name, each in lost.items() if each.reason in FAKES} == set(declared.fakes)
