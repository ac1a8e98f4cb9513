"""The words of a new task: a model's draft from a commit, or plain ones to edit."""

import os
import threading
from contextlib import closing
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError, model_validator

from codesign.errors import UsageError
from codesign.gateway.causes import ProviderError
from codesign.gateway.direct import DirectCalls
from codesign.gateway.provider import Route
from codesign.gateway.upstream import Retries
from codesign.gateway.wires import Json
from codesign.suite.task_file import Kind

PROMPT = Path(__file__).with_name("draft.md")
MAX_FILE_DIFF = 12_000  # a lock file or a bundle must not crowd out the rest
MAX_DIFF = 100_000
TRIES = 3


class Criterion(BaseModel):
    id: Annotated[str, Field(pattern=r"^[a-z0-9_]+$")]
    kind: Kind = "change"
    text: Annotated[str, Field(min_length=1)]
    quote: str = ""


class Draft(BaseModel):
    request: Annotated[str, Field(min_length=1)]
    opening: str = ""
    requirements: list[Criterion]

    @model_validator(mode="after")
    def _is_a_task(self) -> "Draft":
        if len({each.id for each in self.requirements}) < len(self.requirements):
            raise ValueError("two requirements have one id")
        if all(each.kind == "keep" for each in self.requirements):
            raise ValueError("no requirement is of kind 'change'")
        return self


def ask_for_draft(route: Route, model: str, message: str, diff: str) -> Draft:
    files = [each[:MAX_FILE_DIFF] for each in diff.split("\ndiff --git ")]
    shown = "\ndiff --git ".join(sorted(files, key=lambda each: len(each) == MAX_FILE_DIFF))[:MAX_DIFF]
    messages: list[Json] = [
        {"role": "system", "content": PROMPT.read_text(encoding="utf-8")},
        {"role": "user", "content": f"# Message\n\n{message}\n\n# Diff\n\n{shown}"},
    ]
    tools = [{"type": "function", "function": {"name": "draft", "parameters": Draft.model_json_schema()}}]
    with closing(DirectCalls({model: route}, Path(os.devnull), threading.Event(), None, Retries())) as calls:
        for _ in range(TRIES):
            try:
                reply = calls.complete({"model": model, "messages": messages, "tools": tools})
                return Draft.model_validate_json(
                    (reply.get("tool_calls") or [{}])[0].get("function", {}).get("arguments", "")
                )
            except ProviderError as refusal:
                raise UsageError(f"'{model}' gave no draft. {refusal}") from refusal
            except ValidationError as error:
                problem = error.errors()[0]["msg"]
                messages.append(
                    {"role": "user", "content": f"Call `draft`, with whole arguments. Last time: {problem}."}
                )
    raise UsageError(f"'{model}' gave no usable draft in {TRIES} tries. Use another model, or none.")
