"""One trial: instance -> workspace -> harness -> submission -> judge -> recheck -> record."""

import json
import shutil
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from codesign.browser.failures import BrowserError
from codesign.files import write_atomically
from codesign.gateway.gateway import Gateway
from codesign.gateway.log import read_calls, total_usage
from codesign.gateway.referee import Stop
from codesign.harness.assignment import Assignment
from codesign.judging.workshop import Workshop
from codesign.results.activity import activity_of
from codesign.results.atif import trajectory
from codesign.results.folder import RunFolder, TrialFolder
from codesign.results.record import TrialRecord
from codesign.run.agents import Agent
from codesign.run.baseline import keep_baseline
from codesign.run.endings import MAX_TRIES, ruling
from codesign.sandbox.box import SandboxError, scratch_folder
from codesign.sandbox.trees import TreeTooLarge
from codesign.suite.instance import Instance
from codesign.suite.workspace import Handout, freeze


@dataclass(frozen=True)
class Trial:
    instance: Instance
    record: TrialRecord
    run: RunFolder

    @property
    def folder(self) -> TrialFolder:
        return self.run.trial(self.record)

    @property
    def attachments(self) -> Path:
        return self.run.attachments(self.record)


def run_trial(trial: Trial, agent: Agent, workshop: Workshop) -> None:
    """Takes the trial on from wherever its record says that it got to."""
    record = trial.record
    for _ in range(0 if record.is_frozen else MAX_TRIES):
        _try_once(trial, agent, workshop)
        if not ruling(record.stop_reason).retry:
            break
    if record.is_frozen:
        keep_baseline(trial.instance, trial.run.baseline(record), workshop)
        judge_trial(trial, workshop)


def _try_once(trial: Trial, agent: Agent, workshop: Workshop) -> None:
    instance, record, folder = trial.instance, trial.record, trial.folder
    handout = Handout(instance, workshop.attachments(instance, trial.attachments), record.conditions.network)
    with scratch_folder() as scratch:
        handout.make_workspace(scratch / "workspace", workshop.dependencies(instance.task))
        stop = _let_the_agent_work(trial, agent, workshop, handout, scratch)
        if ruling(stop.reason).judge:
            stop = _freeze(handout, scratch / "workspace", folder) or stop
    record.stop_reason, record.detail, record.is_frozen = stop.reason, stop.detail, ruling(stop.reason).judge
    (folder.write_frozen if record.is_frozen else folder.write)(record)


def _let_the_agent_work(trial: Trial, agent: Agent, workshop: Workshop, handout: Handout, scratch: Path) -> Stop:
    record, folder, sandbox = trial.record, trial.folder, workshop.sandbox
    # Written first: if we are killed, this is what the record should say.
    record.stop_reason, record.detail = "interrupted", "The run stopped while the agent was at work."
    record.tries, record.started_at = record.tries + 1, datetime.now(UTC)
    folder.write(record)
    start, output = time.monotonic(), ""
    try:
        with Gateway(agent.access, folder.trajectory, sandbox.cancel, agent.transcriber) as gateway:
            timeout_sec, dependencies = record.conditions.limits.timeout_sec, workshop.dependencies(trial.instance.task)
            model = agent.access.model if agent.access else None
            assignment = Assignment(
                handout, model, scratch / "workspace", timeout_sec, scratch, sandbox, dependencies, gateway
            )
            try:
                return agent.harness.run(assignment)
            except SandboxError as error:
                return Stop("sandbox_failure", f"The sandbox failed: {error}")
            finally:
                record.agent_sec, output = time.monotonic() - start, assignment.output
    finally:
        write_atomically(folder.agent_log, output)
        _account_for_calls(record, folder)


def _account_for_calls(record: TrialRecord, folder: TrialFolder) -> None:
    calls = list(read_calls(folder.trajectory))
    record.usage, record.activity = total_usage(folder.trajectory), activity_of(calls)
    folder.write(record)
    if steps := trajectory(record, calls):
        write_atomically(folder.atif, json.dumps(steps))


def _freeze(handout: Handout, workspace: Path, folder: TrialFolder) -> Stop | None:
    try:
        freeze(handout.instance, workspace, folder.submission)
    except TreeTooLarge as error:
        return Stop("oversized", f"The submission was not kept: {error}.")
    write_atomically(folder.diff, handout.diff(folder.submission))
    return None


def judge_trial(trial: Trial, workshop: Workshop, *, fresh_draw: bool = False) -> None:
    """Old evidence, with the verdicts that it gave, is kept until the trial is scored again."""
    record, folder = trial.record, trial.folder
    if not folder.submission.is_dir() and record.stop_reason != "oversized":
        raise FileNotFoundError(f"{folder.submission} is missing")
    draw = record.judged.draw if record.judged and not fresh_draw else None
    unfinished = record.judged if record.status == "error" else None
    if record.judged and not unfinished:
        write_atomically(
            folder.path / record.judged.evidence / "superseded.json", record.judged.model_dump_json(indent=1)
        )
    for tries_left in reversed(range(MAX_TRIES)):
        try:
            record.judged = workshop.judge(
                trial.instance, folder.submission, trial.attachments, folder.path, draw, unfinished
            )
            break
        except (BrowserError, SandboxError):
            if not tries_left:
                raise
        finally:
            record.judge_usage = total_usage(folder.judge_calls)
            folder.write(record)
    for evidence in folder.path.glob("evidence-*"):
        if record.judged and record.status == "scored" and evidence.name != record.judged.evidence:
            shutil.rmtree(evidence)
