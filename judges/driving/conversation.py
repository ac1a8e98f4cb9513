"""One conversation: a model uses the browser until it makes its closing call."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from playwright.sync_api import Error as PlaywrightError
from pydantic import ValidationError

from codesign.browser.evidence import shorten
from codesign.browser.failures import PageFailure, PageLost
from codesign.browser.session import first_line
from codesign.builds.recipe import AppFailure
from codesign.errors import UsageError
from codesign.files import explain
from codesign.gateway.causes import ProviderError
from codesign.gateway.direct import OverBudget
from codesign.grades.case import ModelContext

from .driver import Driver, Observation, Unusable
from .messages import Part, as_data, image, text
from .tools import Call, Tool

Message = dict[str, Any]
Closing = TypeVar("Closing", bound=Call)
Outcome = TypeVar("Outcome")

MAX_BAD_REPLIES = 3
# Dropped in batches, since each drop makes the provider read everything after it afresh.
DROP_AT, KEPT = 5, 1


class NoAnswer(Exception):
    """The judge model failed: our fault, never the submission's."""


@dataclass
class Conversation(Generic[Closing, Outcome]):
    model_context: ModelContext
    model: str
    driver: Driver | None  # none where there are no tools
    tools: Sequence[type[Tool]]
    closing: type[Closing]
    accept: Callable[[Closing], Outcome]  # raises Unusable to refuse it
    bad_replies: list[str] = field(default_factory=list)
    _messages: list[Message] = field(default_factory=list)
    _bulky: dict[str, list[tuple[Message, str]]] = field(default_factory=lambda: {"snapshot": [], "picture": []})
    _steps: int = 0

    @property
    def _calls(self) -> list[type[Call]]:
        return [*self.tools, self.closing]

    def hold(self, system: str, opening: list[Part]) -> Outcome:
        """Put first in `opening` what all requirements share, so that a provider can cache it."""
        self._messages = [{"role": "system", "content": system}, {"role": "user", "content": opening}]
        while True:
            reply = self._ask()
            self._drop_old(reply)
            as_it_came = shorten(json.dumps(reply), 8000)
            try:
                if outcome := self._answer(reply):
                    return outcome[0]
            except Unusable as problem:
                self.bad_replies.append(as_it_came)
                if len(self.bad_replies) >= MAX_BAD_REPLIES:
                    raise NoAnswer(f"The judge model gave {MAX_BAD_REPLIES} unusable replies. {problem}") from problem

    def _answer(self, reply: Message) -> tuple[Outcome] | None:
        """Raises Unusable for a bad reply, once the model has been told what is wrong with it."""
        if not (calls := reply.get("tool_calls")):
            nudge = f"Only calls count. Use a tool, or call `{self.closing.tool_name()}`."
            self._messages += [
                {"role": "assistant", "content": reply.get("content") or "..."},
                {"role": "user", "content": nudge},
            ]
            raise Unusable(nudge)
        self._messages.append({**reply, "role": "assistant"})
        pictures: list[Part] = []
        problem = None
        for position, call in enumerate(calls):
            answer: Message = {"role": "tool", "tool_call_id": call.get("id", "")}
            try:
                if isinstance(chosen := self._parse(call), Tool):
                    self._use(chosen, answer, pictures)
                elif position:
                    raise Unusable("Read what your other calls showed, then make this call alone.")
                else:
                    return (self.accept(cast(Closing, chosen)),)
            except Unusable as refusal:
                problem, answer["content"] = refusal, f"Refused: {refusal}"
            self._messages.append(answer)
        if pictures:  # a tool's own message cannot hold one
            self._messages.append({"role": "user", "content": pictures})
            self._bulky["picture"].append((self._messages[-1], "[Pictures left out. You may still cite their steps.]"))
        if problem:
            raise problem
        return None

    def _ask(self) -> Message:
        schemas = [_schema(each) for each in self._calls]
        try:
            return self.model_context.calls.complete(
                {"model": self.model, "messages": self._messages, "tools": schemas}
            )
        except ProviderError as refusal:
            if refusal.cause in ("bad_key", "unknown_model", "rejected_request"):
                raise UsageError(
                    f"The run stopped. The judge model '{self.model}' cannot be used. {refusal}"
                ) from refusal
            raise NoAnswer(f"The judge model failed. {refusal}") from refusal
        except OverBudget as error:
            raise NoAnswer(f"The judge model was stopped: {error}.") from error

    def _parse(self, call: Message) -> Call:
        function = call.get("function") or {}
        known = {each.tool_name(): each for each in self._calls}
        if not (kind := known.get(function.get("name", ""))):
            raise Unusable(f"There is no such tool. The tools are {', '.join(known)}.")
        try:
            return kind.model_validate_json(function.get("arguments") or "{}")
        except ValidationError as error:
            # Some providers refuse a conversation that holds cut-off JSON.
            if error.errors()[0]["type"] == "json_invalid":
                function["arguments"] = json.dumps({"unreadable": function["arguments"]})
            raise Unusable(explain(error, kind)) from error

    def _use(self, tool: Tool, answer: Message, pictures: list[Part]) -> None:
        if (left := self.model_context.model.settings.max_steps - self._steps - 1) < 0:
            raise Unusable(f"You have no steps left. Call `{self.closing.tool_name()}` on what you have seen.")
        assert self.driver
        self._steps += 1
        observation, failure = take_step(tool, self.driver)
        notes = [f"That failed: {as_data('browser', failure)}"] if failure else []
        answer["content"] = "\n".join([*notes, observation.told, *([f"{left} steps left."] if left <= 8 else [])])
        if observation.is_whole_page:
            self._bulky["snapshot"].append(
                (answer, f"Step {observation.step}. [Its snapshot is left out. You may still cite it.]")
            )
        if observation.pictures:
            pictures += [
                text(f"Pictures of step {observation.step}, untrusted like the page:"),
                *map(image, observation.pictures),
            ]

    def _drop_old(self, reply: Message) -> None:
        """Called only after a reply, so that nothing is dropped unread."""
        for bulky in self._bulky.values():
            if len(bulky) >= DROP_AT:
                for message, stand_in in bulky[:-KEPT]:
                    message["content"] = stand_in
                del bulky[:-KEPT]
                for message in (*self._messages, reply):
                    _drop_claudes_thinking(message)


def _drop_claudes_thinking(message: Message) -> None:
    """As a router hands it over. It is signed for the history before it, and refused once that has changed."""
    message.pop("thinking_blocks", None)
    details = message.pop("reasoning_details", None) or []
    if kept := [each for each in details if not str(each.get("format")).startswith("anthropic")]:
        message["reasoning_details"] = kept


def take_step(tool: Tool, driver: Driver) -> tuple[Observation, str | None]:
    """A step that fails is still a step: that a control cannot be used is evidence too."""
    failure = None
    try:
        tool.run(driver)
    except PageLost:
        raise
    except (Unusable, AppFailure, PageFailure, PlaywrightError) as error:
        failure = first_line(error) + (" Something covers it." if "intercepts pointer events" in str(error) else "")
    arguments = ", ".join(f"{name}: {value}" for name, value in tool.model_dump(exclude_defaults=True).items())
    observation = driver.observe(f"{tool.tool_name().capitalize()} {arguments}".strip())
    step = driver.evidence.steps[-1]
    step.ok, step.seen = not failure, failure
    observation.legible += f"\n|\n{failure or ''}"
    return observation, failure


def _schema(kind: type[Call]) -> Message:
    parameters = {key: value for key, value in kind.model_json_schema().items() if key not in ("title", "description")}
    return {
        "type": "function",
        "function": {"name": kind.tool_name(), "description": kind.__doc__, "parameters": parameters},
    }
