"""`eval --dry-run`: what would be run, and the most that it could cost."""

from pydantic import BaseModel

from codesign.attempts.agent import Agent
from codesign.attempts.endings import MAX_TRIES
from codesign.gateway.access import ModelAccess
from codesign.gateway.prices import Budget
from codesign.grades.model_options import find_judge_model
from codesign.run.agents import find_agents
from codesign.run.options import EvalOptions
from codesign.run.variants import variant_so_far
from codesign.store.folder import RunFolder
from codesign.suite.suite import load_suite


class PlannedPair(BaseModel):
    harness: str
    harness_version: str
    model: str | None
    provider: str | None
    translated: bool | None  # none until the preflight has asked the server
    trials: int  # still to run
    most_usd: float | None  # none if nothing bounds it


class Plan(BaseModel):
    tasks: list[str]
    pairs: list[PlannedPair]
    judge_model: str | None
    most_usd: float | None  # of the agents' calls


def make_plan(options: EvalOptions) -> Plan:
    tasks = load_suite(options.suite).select(options.tasks)
    agents = find_agents(options, tasks, Budget(options.budget_usd))
    find_judge_model(options.judging, tasks)
    run, share = RunFolder(options.out), {(attempt, task.id) for attempt, task in options.share_of(tasks)}
    ids = sorted({task for _, task in share})
    records = list(run.records())
    variant = variant_so_far(run, options.variant)
    done = [
        (each.harness, each.model)
        for each in records
        if each.is_final and (each.attempt, each.task) in share and each.variant == variant
    ]
    pairs = [_pair(each, len(share) - done.count((each.harness.name, each.model))) for each in agents]
    bounds = [] if any(each.most_usd is None for each in pairs) else [sum(each.most_usd or 0 for each in pairs)]
    if options.budget_usd is not None:
        left_usd = max(0, options.budget_usd - sum(each.usage.cost_usd or 0 for each in records))
        in_flight_usd = max(((each.access and each.access.price.dearest_call_usd) or 0 for each in agents), default=0)
        bounds.append(left_usd + options.jobs * in_flight_usd)
    return Plan(tasks=ids, pairs=pairs, judge_model=options.judging.model, most_usd=min(bounds, default=None))


def _pair(agent: Agent, trials: int) -> PlannedPair:
    access = agent.access
    a_try_usd = _most_for_a_try(access) if access and trials else 0
    return PlannedPair(
        harness=agent.harness.name,
        harness_version=agent.harness.version,
        model=agent.model,
        provider=access.provider.host if access else None,
        translated=None if access and agent.is_translated and not access.provider.is_known else agent.is_translated,
        trials=trials,
        most_usd=None if a_try_usd is None else a_try_usd * trials * MAX_TRIES,
    )


def _most_for_a_try(access: ModelAccess) -> float | None:
    """A limit is tested before each call, so the last call can pass it."""
    dearest = access.price.dearest_call_usd
    bounds = [] if dearest is None else [dearest * access.max_calls]
    return min(bounds + ([] if access.max_cost_usd is None else [access.max_cost_usd + (dearest or 0)]), default=None)
