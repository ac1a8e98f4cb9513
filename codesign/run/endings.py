"""Whose fault: what follows from each way that an agent's part can end."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ruling:
    retry: bool = False
    judge: bool = False  # and so count: a trial that is not judged is an `error`
    stop_run: bool = False


THE_PAIRS = Ruling(judge=True)
PASSING_FAULT = Ruling(retry=True)
BAD_SET_UP = Ruling(stop_run=True)
UNFORESEEN = Ruling()

RULINGS = {
    "finished": THE_PAIRS,
    "crashed": THE_PAIRS,
    "timeout": THE_PAIRS,
    "max_steps": THE_PAIRS,
    "max_cost": THE_PAIRS,
    "context_overflow": THE_PAIRS,
    "bad_request": THE_PAIRS,
    "resource_limit": THE_PAIRS,
    "oversized": THE_PAIRS,
    "provider_outage": PASSING_FAULT,
    "sandbox_failure": PASSING_FAULT,
    "bad_key": BAD_SET_UP,
    "unknown_model": BAD_SET_UP,
    "rejected_request": BAD_SET_UP,
    "user_failure": BAD_SET_UP,
    "budget_spent": BAD_SET_UP,
    "not_installed": BAD_SET_UP,
}

MAX_TRIES = 2


def ruling(stop_reason: str) -> Ruling:
    return RULINGS.get(stop_reason, UNFORESEEN)
