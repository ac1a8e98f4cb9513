"""A task's certificate as it is kept in its folder, with the digests that it covers."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from codesign.audit.experiments import Outcome
from codesign.digests import code_digest, digest
from codesign.files import read_json, write_atomically
from codesign.grades.digest import judging_digest
from codesign.instances.instance import Instance
from codesign.suite import variations
from codesign.suite.task import CERTIFICATE, Task

State = Literal["current", "judges_changed", "stale", "missing"]
# Variations set up the recheck, so they are in the judges' digest.
_NOT_THE_TASK = (CERTIFICATE, variations.FILE, "meetings", "__pycache__", "tasks", "seed", "origin.toml", "app.log")


class StoredCertificate(BaseModel):
    task: str
    task_digest: str  # of its own files, and of those that it shares with its app's other tasks
    judging_digest: str
    browser: str
    lost: dict[str, dict[str, str]]  # by experiment, each requirement that it lost and why


def task_digest(task: Task) -> str:
    folders = dict.fromkeys((task.app.folder, task.folder))
    paths = [each for folder in folders for each in sorted(folder.glob("[!.]*")) if each.name not in _NOT_THE_TASK]
    return code_digest(digest(task.app.own_seed), *(part for each in paths for part in (each.name, each)))


def save_certificate(task: Task, audited_digest: str, outcomes: Iterable[Iterable[Outcome]], browser: str) -> None:
    """`audited_digest` is the task's from before the audit, so that an edit meanwhile leaves the certificate stale.

    `outcomes` are by step.
    """
    lost: dict[str, dict[str, str]] = {
        f"step {step}: " * bool(task.chain) + outcome.experiment.label: {
            each.id: each.reason or each.symptom or each.verdict
            for each in outcome.grade.requirements
            if each.verdict != "pass"
        }
        for step, of_step in enumerate(outcomes, start=1)
        for outcome in of_step
        if not outcome.experiment.scope.until_a_loss  # which loss comes first is chance
    }
    certificate = StoredCertificate(
        task=task.id,
        task_digest=audited_digest,
        judging_digest=judging_digest(Instance(task, 0)),
        browser=browser,
        lost=lost,
    )
    write_atomically(task.folder / CERTIFICATE, certificate.model_dump_json(indent=1) + "\n")


def state_of(task: Task) -> State:
    if not (task.folder / CERTIFICATE).exists():
        return "missing"
    stored = read_json(task.folder / CERTIFICATE, StoredCertificate)
    if (stored.task, stored.task_digest) != (task.id, task_digest(task)):
        return "stale"
    return "current" if stored.judging_digest == judging_digest(Instance(task, 0)) else "judges_changed"
