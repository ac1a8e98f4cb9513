import json
from dataclasses import replace

import pytest

from codesign.gateway.prices import Rates
from codesign.gateway.upstream import Retries
from codesign.grades.grading import Judges, grade
from codesign.grades.model_options import JudgeOptions, find_judge_model
from codesign.instances.attachments import make_inputs
from codesign.instances.instance import Instance
from codesign.instances.solutions import apply_solution
from codesign.store.judgement import Judgements
from codesign.suite.suite import load_suite

PRICES = {"gpt-4o": Rates(input=2.5, output=10, cache_read=1.25)}


@pytest.fixture
def hear(runtime, suite, model, tmp_path):
    """Judges one requirement of the jar, and gives its result and each judge's finding."""

    def hear_one(requirement="total_follows_the_tips", solution="reference", edit=("", ""), checks=False, **options):
        task = load_suite(suite).task("jar/goal")
        only = tuple(each for each in task.requirements if each.id == requirement)
        alone = replace(task, hides_checks=not checks, file=task.file.model_copy(update={"requirements": only}))
        if checks:
            vars(alone)["checks"] = {requirement: checks} if callable(checks) else task.checks
        instance, work = Instance(alone, 0), tmp_path / "work"
        inputs = make_inputs(instance, runtime, tmp_path / "attachments")
        inputs.lay_out(work)
        apply_solution(Instance(task, 0), solution, work)
        source = (work / "server.py").read_text()
        assert edit[0] in source
        (work / "server.py").write_text(source.replace(*edit))
        options = {"model": "gpt-4o", "base_url": model.url, "prices": PRICES, "retries": Retries(2, 0.01), **options}
        judge = find_judge_model(JudgeOptions(**options), [alone])
        with runtime.build(alone.app, work) as build:
            judged = grade(instance, build, Judges(runtime, judge), tmp_path, attachments=inputs.attachments)
        stored = Judgements(**json.loads((tmp_path / judged.evidence / "judgements.json").read_text()))
        return judged.requirements[0], stored.requirements[requirement]

    return hear_one
