"""Grading a task's mutants."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace

from codesign.audit.behaviour import REFERENCE, REFERENCE_RUNS
from codesign.audit.experiments import Experiments, Outcome
from codesign.audit.mutants.changes import changed_files
from codesign.audit.mutants.report import JudgedMutant, Mutant, MutantReport, Status
from codesign.audit.mutants.sampling import sample
from codesign.grades.findings import BUILD, Scope
from codesign.instances.solutions import solved_tree
from codesign.store.judgement import RequirementResult

UNMUTATED = REFERENCE_RUNS[0]


def judge_mutants(
    experiments: Experiments, outcomes: Sequence[Outcome], count: int, seed: str, executor: Executor
) -> MutantReport:
    """`outcomes` are the audit's own. If the reference loses anything there, every mutant would seem caught."""
    task = experiments.task
    reference = next((each.grade for each in outcomes if each.experiment == UNMUTATED), None)
    if not reference or any(each.verdict != "pass" for each in reference.requirements):
        return MutantReport(skipped="The audit did not show that the reference passes everything on variant 0.")
    with solved_tree(experiments.instance(UNMUTATED.variant), REFERENCE) as tree:
        files = list(changed_files(task.app.seed, tree, (*task.app.spec.not_source, *task.app.spec.data)))
    mutants, did_not_parse = sample(files, count, f"{seed} {task.id}")
    if not mutants:
        return MutantReport(skipped="The reference changes no code that can be mutated.", did_not_parse=did_not_parse)

    def judge(mutant: Mutant) -> JudgedMutant:
        outcome = experiments.run(replace(UNMUTATED, scope=Scope(until_a_loss=True), mutant=mutant))
        return conclude(mutant, outcome.grade.requirements)

    judged, announce = list[JudgedMutant](), experiments.judges.runtime.announce
    for number, each in enumerate(executor.map(judge, mutants), start=1):
        announce(f"{task.id}: mutant {number} of {len(mutants)}: {each.status.replace('_', ' ')}")
        judged.append(each)
    return MutantReport(judged=sorted(judged, key=lambda each: (each.file, each.line)), did_not_parse=did_not_parse)


def conclude(mutant: Mutant, results: Sequence[RequirementResult]) -> JudgedMutant:
    # A true loss stands, whatever befell the requirements that were judged beside it.
    for status in ("caught", "error", "did_not_run"):
        if result := next((each for each in results if _status(each) == status), None):
            requirement = None if result.decided_by == BUILD else result.id
            return JudgedMutant(
                **mutant.model_dump(), status=_status(result), requirement=requirement, explanation=result.explanation
            )
    return JudgedMutant(**mutant.model_dump(), status="survived")


def _status(result: RequirementResult) -> Status:
    if result.verdict == "error":
        return "error"
    if result.verdict == "pass":
        return "survived"
    return "did_not_run" if result.symptom in ("did_not_build", "did_not_start") else "caught"
