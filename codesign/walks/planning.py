"""Choosing a walk's routes. A step is slow in a browser and quick in the model, so many are drawn and few kept."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from codesign.walks.walk import Impossible, Route, Step, Walk

DRAFTS = 40  # for each route that is kept
DRAWS = 4  # of an action's picks, before it is taken to be impossible
MOST_OVER_BUDGET = 2

Feature = tuple[str, ...]
# What is new in a route, and what each kind is worth.
WORTH = {"named triple": 30, "case": 20, "pair": 10, "pair of cases": 2, "triple of cases": 0.1}
MUST_COVER = ("named triple", "case", "pair")


@dataclass(frozen=True)
class _Draft:
    route: Route
    features: dict[Feature, int]  # with the number of steps that it takes to reach each


def plan_routes(new_model: Callable[[], Walk], rng: Random) -> list[Route]:
    """Every case, ordered pair of actions and named triple that the drafts can reach, and then whatever is newest."""
    budget, routes, covered = new_model().steps, list[Route](), set[Feature]()
    drafts: list[_Draft] = []
    while (spent := sum(map(len, routes))) < MOST_OVER_BUDGET * budget:
        drafts += [_draft(new_model(), rng, covered) for _ in range(DRAFTS)]
        kinds = WORTH if spent < budget else MUST_COVER
        news = [[one for one in each.features if one[0] in kinds and one not in covered] for each in drafts]
        best, new = max(zip(drafts, news, strict=True), key=lambda each: sum(WORTH[one[0]] for one in each[1]))
        if not new:
            break
        length = max(best.features[each] for each in new)
        routes.append(best.route[:length])
        covered |= {each for each, steps in best.features.items() if steps <= length}
    return routes


def _draft(model: Walk, rng: Random, covered: set[Feature]) -> _Draft:
    route, cases, features = list[Step](), list[str](), dict[Feature, int]()
    while len(route) < model.route_length:
        names, tried = [each.action for each in route], covered | features.keys()
        order = sorted(model.actions(), key=lambda each: _promise(model, [*names, each], tried) + rng.random())
        if not (taken := _first_possible(model, order[::-1], rng)):
            break
        route.append(taken[0])
        cases.append(f"{taken[0].action}: {taken[1]}")
        features = dict.fromkeys(sorted(_features(model, [*names, taken[0].action], cases)), len(route)) | features
    return _Draft(tuple(route), features)


def _first_possible(model: Walk, actions: Sequence[str], rng: Random) -> tuple[Step, str] | None:
    for name in (each for each in actions for _ in range(DRAWS)):
        with suppress(Impossible):
            step, act = model.take(Step(name), rng)
            return step, act.case
    return None


def _promise(model: Walk, names: Sequence[str], tried: set[Feature]) -> float:
    """Of the last of these actions: most if it goes on with a named triple."""
    untried = [each for each in model.triples if ("named triple", *each) not in tried]
    along = max((size for each in untried for size in (1, 2, 3) if tuple(names[-size:]) == each[:size]), default=0)
    return 0.6 * along + 0.7 * (("pair", *names[-2:]) not in tried)


def _features(model: Walk, names: Sequence[str], cases: Sequence[str]) -> set[Feature]:
    found: set[Feature] = {("case", cases[-1]), ("pair of cases", *cases[-2:]), ("triple of cases", *cases[-3:])}
    found.add(("pair", *names[-2:]))
    return found | {("named triple", *each) for each in model.triples if tuple(names[-3:]) == each}
