"""One try's limits, and how the try really ended. A harness's own exit status misleads."""

import threading
from dataclasses import dataclass
from itertools import count

from codesign.gateway.access import ModelAccess
from codesign.gateway.prices import Budget

MOST_REFUSALS = 8  # in a row: some harnesses would repeat a refused call until their time ran out


@dataclass(frozen=True)
class Stop:
    reason: str
    detail: str = ""


@dataclass(frozen=True)
class Ticket:
    """A call's place in the try."""

    number: int
    has_tools: bool
    is_first: bool  # sent before any answer, so it is the harness's own and the model had no hand in it


class CallLimits:
    def __init__(self) -> None:
        self.stop: Stop | None = None  # once set, the agent must be ended
        self.last_refusal: Stop | None = None  # why it ended, if it ends with no further answer
        self.closed = threading.Event()  # after this, nothing changes the ending
        self._lock = threading.Lock()
        self._numbers = count(1)
        self._calls = self._refusals = self._last_answered = self._last_answered_with_tools = 0
        self._refusal_had_tools = False
        self._cost_usd = 0.0

    def halt(self, stop: Stop) -> Stop:
        if not self.closed.is_set():
            self.stop = self.stop or stop
        return stop

    def ticket(self, *, has_tools: bool) -> Ticket:
        return Ticket(next(self._numbers), has_tools, is_first=not self._last_answered)

    def admit(self, access: ModelAccess) -> Stop | None:
        with self._lock:
            if not self.stop and self._calls >= access.max_calls:
                return self.halt(Stop("max_steps", f"The limit of {access.max_calls} model calls was reached."))
            if stop := self.admit_cost(access.budget, access.max_cost_usd):
                return stop
            self._calls += 1
        return None

    def admit_cost(self, budget: Budget, max_cost_usd: float | None) -> Stop | None:
        if self.stop:
            return self.stop
        if max_cost_usd is not None and self._cost_usd >= max_cost_usd:
            return self.halt(Stop("max_cost", f"The limit of ${max_cost_usd:g} was reached."))
        if budget.is_spent:
            return self.halt(Stop("budget_spent", f"The budget of ${budget.limit_usd:g} is spent."))
        return None

    def charge(self, budget: Budget, cost_usd: float | None) -> None:
        budget.charge(cost_usd)
        with self._lock:
            self._cost_usd += cost_usd or 0

    def answered(self, ticket: Ticket) -> None:
        with self._lock:
            self._last_answered = max(self._last_answered, ticket.number)
            if ticket.has_tools:
                self._last_answered_with_tools = max(self._last_answered_with_tools, ticket.number)
            # A side call, for a title or a summary, does not show that the agent has recovered.
            if ticket.has_tools or not self._refusal_had_tools:
                self.last_refusal, self._refusals = None, 0

    def is_side_call(self, ticket: Ticket) -> bool:
        return not ticket.has_tools and bool(self._last_answered_with_tools)

    def is_superseded(self, ticket: Ticket) -> bool:
        """Whether the agent has gone on without this call."""
        return (self._last_answered_with_tools if ticket.has_tools else self._last_answered) > ticket.number

    def refused(self, ticket: Ticket, stop: Stop, *, may_recover: bool, is_free: bool = False) -> Stop:
        """A refusal that `is_free` never reached the provider, so it may be repeated at no cost."""
        with self._lock:
            if may_recover and self.is_superseded(ticket):
                return stop
            self._refusals += not is_free
            if not may_recover or self._refusals >= MOST_REFUSALS:
                return self.halt(stop)
            if not self.closed.is_set():
                self._refusal_had_tools = ticket.has_tools or (self._refusal_had_tools and bool(self.last_refusal))
                self.last_refusal = stop
        return stop
