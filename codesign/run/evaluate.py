"""`eval`: every pair on every task, resuming whatever the run folder already holds."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Literal

from codesign.errors import UsageError
from codesign.gateway.gateway import ModelAccess
from codesign.gateway.log import total_usage
from codesign.gateway.provider import find_provider
from codesign.gateway.transcribers import find_transcriber
from codesign.gateway.upstream import Retries
from codesign.gateway.usage import Tokens, price_usd
from codesign.harness.protocol import Harness
from codesign.harness.registry import load_harness
from codesign.judging.bench import judging_digest
from codesign.judging.model_options import JudgeModel, JudgeOptions, find_judge_model
from codesign.judging.workshop import open_workshop
from codesign.results.folder import RunFile, RunFolder
from codesign.results.record import Conditions, Limits, TrialRecord
from codesign.run.schedule import Progress, run_all
from codesign.run.trial import Agent, Trial, run_trial
from codesign.sandbox.box import Sandbox, SandboxKind
from codesign.suite.instance import Instance
from codesign.suite.suite import Suite, load_suite
from codesign.suite.task import Task
from codesign.suite.workspace import seen_digest


@dataclass(frozen=True)
class EvalOptions:
    harnesses: Sequence[str]
    out: Path
    models: Sequence[str] = ()
    tasks: Sequence[str] = ()
    suite: Path | None = None
    jobs: int = 1
    attempts: int = 1
    variant: int | Literal["random"] = 0
    base_url: str | None = None
    transcriber: str | None = None
    limits: Limits = field(default_factory=Limits)
    sandbox: SandboxKind = "bubblewrap"
    network: bool = False
    judging: JudgeOptions = field(default_factory=JudgeOptions)
    retries: Retries = field(default_factory=Retries)


def evaluate(options: EvalOptions, progress: Progress) -> RunFolder:
    suite = load_suite(options.suite)
    tasks = suite.select(options.tasks)
    agents = _agents(options, tasks)
    judge_model = find_judge_model(options.judging, tasks)
    run = RunFolder(options.out.resolve())
    _require_a_run_or_nothing(run)
    sandbox = Sandbox(options.sandbox, hidden=(*suite.secrets, run.path))
    with open_workshop(tasks, sandbox, progress.announce, options.jobs, judge_model) as workshop, run.locked():
        variant = _prepare_folder(run, suite, options.variant)
        instances = [Instance(task, variant) for task in tasks]
        planned = [
            (_resume(run, instance, _blank_record(instance, agent, attempt, suite, options), judge_model), agent)
            for attempt, instance, agent in product(range(1, options.attempts + 1), instances, agents)
        ]
        to_do = {trial.record.name: (trial, agent) for trial, agent in planned if trial.record.status != "scored"}
        for trial, _ in to_do.values():
            trial.folder.write(trial.record)  # so that a trial that never gets to run still shows in every table
        if transcriber := next((agent.transcriber for _, agent in to_do.values() if agent.transcriber), None):
            progress.announce(f"Transcriber: {transcriber.name}")
            transcriber.load()
        progress.announce(f"Run: {run.path}")
        progress.planned(len(to_do), len(planned) - len(to_do))

        def work(trial: Trial) -> None:
            run_trial(trial, to_do[trial.record.name][1], workshop)

        run_all([trial for trial, _ in to_do.values()], work, options.jobs, sandbox.cancel, progress)
    return run


def _agents(options: EvalOptions, tasks: list[Task]) -> list[Agent]:
    harnesses = [load_harness(name) for name in dict.fromkeys(options.harnesses)]
    for harness in harnesses:
        harness.check(tasks)
        if sum(other.name == harness.name for other in harnesses) > 1:
            raise UsageError(f"Two harnesses are named '{harness.name}'. Give each file its own name.")
        if harness.uses_model and not options.models:
            raise UsageError(f"The harness '{harness.name}' needs --model.")
    pairs = [(harness, model) for harness in harnesses for model in _models_for(harness, options)]
    with_audio = [task.id for task in tasks if "audio" in task.file.modalities]
    transcriber = None
    if options.transcriber or (with_audio and any(harness.uses_model is not False for harness in harnesses)):
        needed_for = with_audio[0] if with_audio and any(model for _, model in pairs) else None
        transcriber = find_transcriber(options.transcriber, options.base_url, needed_for=needed_for)
    return [
        Agent(harness, _access(model, options) if model else None, None if harness.uses_model is False else transcriber)
        for harness, model in pairs
    ]


def _models_for(harness: Harness, options: EvalOptions) -> Sequence[str | None]:
    return [None] if harness.uses_model is False or not options.models else list(dict.fromkeys(options.models))


def _access(model: str, options: EvalOptions) -> ModelAccess:
    provider, limits = find_provider(options.base_url), options.limits
    if limits.max_cost_usd is not None and price_usd(Tokens(), model, provider.base_url) is None:
        raise UsageError(f"No price is known for '{model}', so --max-cost cannot be held. Use --max-steps.")
    return ModelAccess(model, provider, limits.max_steps, limits.max_cost_usd, options.retries)


def _require_a_run_or_nothing(run: RunFolder) -> None:
    if run.path.is_file() or (any(run.path.glob("[!.]*")) and not (run.path / "run.json").exists()):
        raise UsageError(f"{run.path} holds files and is not a run. Give --out a new folder.")


def _prepare_folder(run: RunFolder, suite: Suite, variant: int | Literal["random"]) -> int:
    """Gives the variant. A random one is drawn once for the run, so that the same command resumes it."""
    file = run.read() or RunFile()
    file.suite = None if suite.is_bundled else str(suite.root)
    if variant == "random":
        variant = file.random_variant = file.random_variant or 1000 + secrets.randbelow(10**12)
    run.write(file)
    return variant


def _blank_record(instance: Instance, agent: Agent, attempt: int, suite: Suite, options: EvalOptions) -> TrialRecord:
    conditions = Conditions(
        harness_version=agent.harness.version,
        suite=suite.label,
        limits=options.limits,
        sandbox=options.sandbox,
        network=options.network,
        transcriber=agent.transcriber.name if agent.transcriber else None,
    )
    return TrialRecord.blank(
        instance, agent.harness.name, agent.access.model if agent.access else None, attempt, conditions
    )


def _resume(run: RunFolder, instance: Instance, blank: TrialRecord, judge_model: JudgeModel | None) -> Trial:
    folder = run.trial(blank)
    record, frozen = folder.read(), folder.read_frozen()
    if frozen and not (record and record.is_frozen):
        record = frozen
    if not (record and record.is_frozen):
        record = blank.model_copy(
            update={"tries": record.tries if record else 0, "usage": total_usage(folder.trajectory)}
        )
    trial = f"{record.harness}'s trial of {record.task} in {run.path}"
    if changed := [name for name, value in blank.conditions if getattr(record.conditions, name) != value]:
        name = changed[0]
        raise UsageError(
            f"{trial} ran with {name} {getattr(record.conditions, name)}, not {getattr(blank.conditions, name)}. "
            "Repeat the first command, or use another --out."
        )
    if record.seen_digest != seen_digest(instance):
        raise UsageError(f"The request, attachments or seed have changed since {trial}. Use another --out.")
    if record.judged and record.status == "scored" and record.judged.digest != judging_digest(instance):
        raise UsageError(
            f"The checks or the judges have changed since {trial}. Run `codesign rejudge {run.path}` first."
        )
    if (
        record.judged
        and record.status == "scored"
        and record.judged.settings.model != (judge_model and judge_model.settings)
    ):
        raise UsageError(
            f"{trial} was judged with other settings of the judge model ({record.judged.settings.model}). "
            "Repeat them, or run `codesign rejudge` with the new ones first."
        )
    return Trial(instance, record, folder, run.attachments(record))
