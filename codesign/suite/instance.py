"""A task at one variant: its facts, and the words made from them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from pprint import pformat
from random import Random
from typing import Any

import jinja2

from codesign.errors import TaskError
from codesign.sandbox.trees import digest
from codesign.suite.modules import describe_bug
from codesign.suite.task import Task

# Not Jinja's usual marks: a patch to an app's own templates is full of those.
_TEMPLATES = jinja2.Environment(
    "[[%",
    "%]]",
    "[[=",
    "]]",
    "[[#",
    "#]]",
    trim_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)


@dataclass(frozen=True)
class Instance:
    task: Task
    variant: int

    def random(self, purpose: str) -> Random:
        return Random(f"{self.task.id}/{self.variant}/{purpose}")

    @cached_property
    def facts(self) -> Any:
        """None for a task with no facts.py."""
        if (module := self.task.module("facts")) is None:
            return None
        try:
            return module.make_facts(self.random("facts"))
        except Exception as error:
            raise TaskError(describe_bug(error, self.task.app.folder, self.task.folder / "facts.py")) from error

    def fill(self, template: str, source: Path) -> str:
        if self.facts is None:
            return template
        try:
            return _TEMPLATES.from_string(template).render(facts=self.facts)
        except jinja2.TemplateError as error:
            raise TaskError(f"{source}: {error}.") from error

    @cached_property
    def request(self) -> str:
        return self.fill(self.task.file.request, self.task.folder / "task.toml").strip()

    @cached_property
    def given_digest(self) -> str:
        """Of the sources of what the agent gets. Attachments' bytes vary with the machine's fonts and codecs."""
        task = self.task
        spec = task.app.spec.model_dump_json(exclude_defaults=True)
        # The facts too, since facts.py may import what they are made from. At this width, sets are printed in order.
        facts = re.sub(r" at 0x\w+", "", pformat(self.facts, width=1))
        return digest(task.app.seed, spec, self.request, facts, task.folder / "facts.py", task.folder / "attachments")

    @cached_property
    def checks_digest(self) -> str:
        task = self.task
        helpers = sorted([*task.app.folder.glob("*.py"), *task.folder.glob("*.py")])
        deciders = [each.model_dump_json(include={"spec", "test", "judge"}) for each in task.requirements]
        wording = [f"{each.id} {each.kind} {each.text}" for each in task.requirements]
        return digest(*helpers, task.specs, task.app.recorded, *deciders, *wording)
