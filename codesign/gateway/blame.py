"""Whose fault a refusal is. An agent can provoke almost any error, so the gateway tries a request of its own."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from codesign.gateway.access import ModelAccess
from codesign.gateway.causes import THE_PAIRS, ProviderError
from codesign.gateway.log import CallLog
from codesign.gateway.upstream import Client, NoClient, Upstream
from codesign.gateway.wires import Request, Wire

PROBE = "This is a check of the set-up. Reply with the word OK."
OUTAGE_ROUNDS = 3  # a server that fails at random seldom takes ours and refuses theirs this often in a row

# Makes a call, and gives its refusal if any. It is told whether to make only one attempt.
Attempt = Callable[[bool], ProviderError | None]


def settle(refusal: ProviderError, probe: Attempt, repeat: Attempt) -> ProviderError | None:
    """The pair's if the provider answers our probe and then refuses the call again. None if it now takes the call."""
    rounds = 0
    while refusal.may_be_provoked:
        is_outage = refusal.cause == "provider_outage"
        if rounds >= (OUTAGE_ROUNDS if is_outage else 1):
            return replace(refusal, cause="bad_request")
        if failed := probe(is_outage):
            return replace(as_set_up(failed), event=refusal.event)
        if refusal.is_worth_repeating:
            if not (again := repeat(is_outage)):
                return None
            refusal = replace(again, event=refusal.event or again.event)
        rounds += 1
    return refusal


def as_set_up(refusal: ProviderError) -> ProviderError:
    """For a request that no model had a hand in."""
    return replace(refusal, cause="rejected_request") if refusal.cause in (*THE_PAIRS, "unexplained") else refusal


def passing_fault(refusal: ProviderError) -> ProviderError:
    """For a stream that failed, when the same request then went through: the agent has only the broken one."""
    return replace(refusal, cause="provider_outage", may_be_provoked=False)


def probe_request(wire: Wire, *, has_tool: bool, is_streamed: bool) -> Request:
    body = wire.ping(None, PROBE) | ({"tools": [wire.tool("note")]} if has_tool else {})
    return Request(wire, body | ({"stream": True} if is_streamed and wire.api != "gemini" else {}), is_streamed)


@dataclass
class Prober:
    """Makes the gateway's own calls. They are no pair's, and count against the run's budget."""

    access: ModelAccess
    upstream: Upstream
    log: CallLog
    was_counted: bool = True  # whether the provider gave a token count for the last

    def send(self, request: Request, once: bool = False, client: Client | None = None) -> ProviderError | None:
        access, reply, client, failed = self.access, request.wire.reply(), client or NoClient(), None
        try:
            self.upstream.forward(access.confined(request), access.model, reply, client, lambda *_: None, once=once)
        except ProviderError as refusal:
            failed = refusal
        usage = access.price.of_call(reply.bills)
        self.was_counted = usage is not None
        access.budget.charge(usage.cost_usd if usage else None)
        self.log.probed(usage, str(failed) if failed else None)
        if failed:
            client.answer(failed.status, failed.body.encode())
        return failed
