"""`audit`: every row of the certification table, for each task."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from codesign.audit import answers, behaviour, telling, wording
from codesign.audit.findings import Certificate, Finding
from codesign.audit.lab import Lab
from codesign.errors import TaskError
from codesign.judging.model_options import JudgeOptions, find_judge_model
from codesign.judging.rehearsal import words_of
from codesign.judging.workshop import Announce, open_workshop
from codesign.media.whisper import LocalWhisper
from codesign.sandbox.box import Sandbox
from codesign.suite.task import Task


def certify(
    tasks: Sequence[Task],
    sandbox: Sandbox,
    judging: JudgeOptions,
    jobs: int,
    announce: Announce,
    *,
    fresh: bool = False,
) -> list[Certificate]:
    model, listener, certificates = find_judge_model(judging, tasks), LocalWhisper(), []
    with ThreadPoolExecutor(jobs) as executor, open_workshop(tasks, sandbox, announce, jobs, model) as workshop:
        browser = workshop.benches.run(lambda bench: bench.chromium.version)
        for number, task in enumerate(tasks, start=1):
            findings = _examine(Lab(task, workshop, browser, fresh), listener, executor)
            certificates.append(Certificate(task=task.id, findings=findings))
            gaps = sum(each.is_gap for each in findings)
            outcome = f"{len(findings) - gaps} defects, {gaps} gaps" if findings else "certified"
            announce(f"[{number}/{len(tasks)}] {task.id}: {outcome}")
    return certificates


def _examine(lab: Lab, listener: LocalWhisper, executor: ThreadPoolExecutor) -> list[Finding]:
    try:
        reading = executor.submit(lambda: [*wording.examine(lab), *answers.examine(lab, listener)])
        outcomes = {each.experiment: each for each in executor.map(lab.run, behaviour.plan(lab.task))}
        reference = outcomes.get(behaviour.REFERENCE_RUNS[0])
        untold = telling.examine(lab.handout(0), words_of(reference.judgements) if reference else {})
        return [*behaviour.examine(lab.task, outcomes), *reading.result(), *untold]
    except TaskError as error:
        return [Finding(defect="broken", message=str(error))]
