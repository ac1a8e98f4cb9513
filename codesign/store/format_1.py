"""Reading format 1, which kept a trial in one record and had other digests. Its files are never written."""

import re
from pathlib import Path
from pprint import pformat

from pydantic import Field

from codesign.digests import digest
from codesign.instances.inputs import PROMPT
from codesign.instances.instance import Instance
from codesign.store.grade import Grade
from codesign.store.record import TrialRecord
from codesign.store.trial import Trial
from codesign.store.versions import read_stored

FILES = ("record.json", "frozen.json")  # the second is a copy, from when the agent's part ended


class _Record(TrialRecord):
    is_final: bool = Field(default=False, alias="is_frozen")
    grade: Grade | None = Field(default=None, alias="judged")
    failure: str | None = Field(default=None, alias="rejudge_error")


def read_record(folder: Path) -> TrialRecord | None:
    record = read_stored(folder / FILES[0], _Record)
    return record if record and record.is_final else read_stored(folder / FILES[1], _Record) or record


def was_asked(trial: Trial, instance: Instance) -> bool:
    """Whether the task's request, facts and seed are still those that a trial of either format had."""
    if trial.facts_digest:
        return trial.facts_digest == instance.facts_digest
    return trial.seen_digest == _seen_digest(instance)


def _seen_digest(instance: Instance) -> str:
    """It covers the bytes of facts.py and of the prompt's template, so a change to those must keep the old ones."""
    task = instance.task
    spec = task.app.spec.model_dump_json(exclude_defaults=True)
    facts = re.sub(r" at 0x\w+", "", pformat(instance.facts, width=1))
    given = digest(
        task.app.own_seed, spec, instance.request, facts, task.folder / "facts.py", task.folder / "attachments"
    )
    return digest(given, PROMPT)
