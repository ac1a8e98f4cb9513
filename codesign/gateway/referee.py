"""One try's limits, and how the try really ended. A harness's own exit status misleads."""

import threading
from dataclasses import dataclass

from codesign.gateway.access import ModelAccess
from codesign.gateway.causes import Refusal
from codesign.gateway.usage import Usage

MOST_REFUSALS = 8  # in a row: some harnesses would repeat a refused call until their time ran out


@dataclass(frozen=True)
class Stop:
    reason: str
    detail: str = ""


class Referee:
    def __init__(self) -> None:
        self.stop: Stop | None = None  # once set, the agent must be ended
        self.last_refusal: Stop | None = None  # why it ended, if it ends with no further answer
        self.closed = threading.Event()  # after this, nothing changes the ending
        self._lock = threading.Lock()
        self._calls = self._answers = self._refusals = 0
        self._refusal_had_tools = False
        self._cost_usd = 0.0

    def halt(self, stop: Stop) -> Stop:
        if not self.closed.is_set():
            self.stop = self.stop or stop
        return stop

    def admit(self, access: ModelAccess) -> Stop | None:
        with self._lock:
            if self.stop:
                return self.stop
            if self._calls >= access.max_calls:
                return self.halt(Stop("max_steps", f"The limit of {access.max_calls} model calls was reached."))
            if access.max_cost_usd is not None and self._cost_usd >= access.max_cost_usd:
                return self.halt(Stop("max_cost", f"The limit of ${access.max_cost_usd:g} was reached."))
            if access.budget.is_spent:
                return self.halt(Stop("budget_spent", f"The budget of ${access.budget.limit_usd:g} is spent."))
            self._calls += 1
        return None

    def charge(self, access: ModelAccess, usage: Usage | None) -> None:
        access.budget.charge(usage.cost_usd if usage else None)
        with self._lock:
            self._cost_usd += (usage and usage.cost_usd) or 0

    def answered(self, access: ModelAccess, *, was_counted: bool, had_tools: bool) -> None:
        with self._lock:
            self._answers += 1
            # A side call, for a title or a summary, does not show that the agent has recovered.
            if had_tools or not self._refusal_had_tools:
                self.last_refusal, self._refusals = None, 0
        if access.has_cost_limit and not was_counted:
            self.halt(Stop("rejected_request", "The provider reports no token counts, so a cost limit cannot be held."))

    def refused(self, refusal: Refusal, *, in_mid_stream: bool, had_tools: bool) -> Stop:
        # A provider that has never answered is not set up for this harness, whatever it calls the fault.
        cause = "rejected_request" if refusal.cause == "bad_request" and not self._answers else refusal.cause
        cause = "bad_request" if cause == "unknown_model" and self._answers else cause  # it has just answered
        stop = Stop(cause, str(refusal))
        may_recover = {
            "context_overflow": True,
            "bad_request": True,
            "rejected_request": bool(self._answers),
            "provider_outage": in_mid_stream,  # which we cannot retry, and the agent can
        }
        with self._lock:
            self._refusals += 1
            if not may_recover.get(cause) or self._refusals >= MOST_REFUSALS:
                return self.halt(stop)
            if not self.closed.is_set():
                self._refusal_had_tools = had_tools or (self._refusal_had_tools and self.last_refusal is not None)
                self.last_refusal = stop
        return stop
