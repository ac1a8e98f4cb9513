"""The one function that grades. `eval`, `rejudge`, `judge`, `try`, `audit`, `calibrate` and dialogues all call it."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from codesign.browser.evidence import Screenshots
from codesign.builds.build import Build
from codesign.builds.recipe import AppFailure
from codesign.errors import Announce
from codesign.files import write_atomically
from codesign.folders.scratch import scratch_folder
from codesign.grades.case import Case, ModelContext
from codesign.grades.copies import AppCopies
from codesign.grades.digest import judging_digest
from codesign.grades.evidence import carry_over, drop_screenshots_of_passes
from codesign.grades.findings import BUILD, WHOLE, Findings, Judging, Scope, app_failed
from codesign.grades.model_options import JudgeModel
from codesign.grades.planted import shows_secret
from codesign.grades.plugins import prepare
from codesign.grades.verdicts import conclude
from codesign.instances.attachments import make_inputs
from codesign.instances.instance import Instance
from codesign.runtime import Runtime, open_runtime
from codesign.sandbox.box import Sandbox
from codesign.sandbox.load import usable_cores
from codesign.store.grade import Grade, JudgeSettings
from codesign.store.judgement import Judgement, Judgements, deny_idleness
from codesign.store.trial_folder import TrialFolder
from codesign.suite.task import Task
from codesign.suite.task_file import Requirement

FEWEST_TO_SPREAD = 5  # with fewer checks, another browser takes longer to start than it saves
MODEL_BROWSERS_A_CORE = 4  # a judge model mostly waits, as an agent does


@dataclass(frozen=True)
class Judges:
    """One set-up for judging."""

    runtime: Runtime
    model: JudgeModel | None = None
    screenshots: Screenshots = "assertions"
    shrinks: bool = True  # a failing walk. It is slow, and only makes the evidence shorter


@contextmanager
def open_judges(
    tasks: Sequence[Task],
    sandbox: Sandbox,
    announce: Announce,
    model: JudgeModel | None = None,
    screenshots: Screenshots = "assertions",
    browsers: int | None = None,
) -> Iterator[Judges]:
    """With all that these tasks need installed and loaded, so that no trial waits for it."""
    if model and not browsers:
        browsers = MODEL_BROWSERS_A_CORE * usable_cores()
    with open_runtime(sandbox, announce, browsers) as runtime:
        for task in tasks:
            prepare(task, sandbox, announce)
        if model and model.transcriber:
            model.transcriber.load()
        yield Judges(runtime, model, screenshots)


def grade(
    instance: Instance,
    build: Build,
    judges: Judges,
    folder: Path,
    *,
    attachments: Path | None = None,
    draw: str | None = None,
    unfinished: Grade | None = None,
    scope: Scope = WHOLE,
) -> Grade:
    """Leaves its evidence in a new folder inside `folder`. `draw` repeats an earlier recheck's inputs.

    `attachments` are the agent's, for a judge model and the reference. Of an `unfinished` grade by the same judges,
    only what ended in `error` is judged, and paid for, again.
    """
    task, runtime, draw = instance.task, judges.runtime, draw or secrets.token_hex(8)
    model_settings, digest = judges.model.settings if judges.model else None, judging_digest(instance)
    settings = JudgeSettings(browser=runtime.browser_version, sandbox=runtime.sandbox.kind, model=model_settings)
    evidence, settled = folder / f"evidence-{secrets.token_hex(3)}", Findings()
    if unfinished and (unfinished.settings, unfinished.digest, unfinished.draw) == (settings, digest, draw):
        settled = carry_over(unfinished, folder, evidence)
    requirements = scope.of(task)
    with _model_context(instance, judges, folder, attachments) as model_context, runtime.browsers.turns:
        start = time.monotonic()
        with closing(AppCopies(instance, build, runtime, attachments)) as copies:
            case = partial(
                Case, instance, build, evidence, judges.screenshots, judges.shrinks, draw, model_context, copies, {}
            )
            try:
                if not settled:  # or it has run before
                    copies.start_first()
                judging = Judging(task, scope, runtime, bool(model_context), case)
                findings = judging.find_all(settled, _at_once(task, requirements, judges))
            except AppFailure as failure:
                findings = {each.id: [app_failed(failure)] for each in requirements}
            if all(found[0].judge == BUILD for found in findings.values()) and (fault := _seed_fault(copies)):
                findings = {each.id: [fault] for each in requirements}
            shows_the_secret = None
            if (planted := instance.planted) and scope == WHOLE:
                shows_the_secret = runtime.browsers.run(lambda chromium: shows_secret(case({}, chromium), planted))
    if judges.screenshots == "losses":
        drop_screenshots_of_passes(findings, evidence)
    Judgements(requirements=findings).write(evidence)
    write_atomically(evidence / "app.log", copies.log)
    results = [conclude(each, findings[each.id], evidence.name) for each in requirements if each.id in findings]
    return Grade(
        settings=settings,
        digest=digest,
        draw=draw,
        evidence=evidence.name,
        seconds=time.monotonic() - start,
        requirements=deny_idleness(results) if scope == WHOLE else results,
        shows_the_secret=shows_the_secret,
    )


@contextmanager
def _model_context(
    instance: Instance, judges: Judges, folder: Path, attachments: Path | None
) -> Iterator[ModelContext | None]:
    if not judges.model:
        yield None
        return
    log, cancel = TrialFolder(folder).judge_calls, judges.runtime.sandbox.cancel
    with scratch_folder() as scratch, closing(judges.model.connect(log, cancel)) as calls:
        inputs = make_inputs(instance, judges.runtime, attachments or scratch / "attachments")
        yield ModelContext(judges.model, calls, inputs)


def _at_once(task: Task, requirements: Sequence[Requirement], judges: Judges) -> int:
    """A model's calls go in turn, so that its provider can cache their common start and a cost limit holds."""
    runtime = judges.runtime
    may_collide = runtime.sandbox.kind == "none"  # copies of the app then share this machine's ports
    is_brief = len(requirements) < FEWEST_TO_SPREAD and all(each.id in task.checks for each in requirements)
    return 1 if judges.model or may_collide or is_brief else runtime.browsers.size


def _seed_fault(copies: AppCopies) -> Judgement | None:
    """A submission that does not run is not to blame where the seed does not run either."""
    try:
        with copies.serve_seed():
            return None
    except AppFailure as failure:
        explanation = f"The untouched seed does not run here either. {failure}"
        return Judgement(judge=BUILD, verdict="error", explanation=explanation)
