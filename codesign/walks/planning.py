"""Choosing a walk's routes. A step is slow in a browser and quick in the model, so many are drawn and few kept."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random

from codesign.walks.walk import Impossible, Route, Step, Walk

DRAFTS = 3  # with something new, for each route that is kept
MOST_DRAFTS = 6  # to find those
OPTIONS = 4  # of each action, at each step of a draft
DRAWS = 12  # of an action's picks, to find those options
MOST_OVER_BUDGET = 2

Feature = tuple[str, ...]
# What is new in a route, and what each kind is worth. State lasts, so cases count however far apart they come.
WORTH = {"named triple": 30, "case": 20, "pair": 10, "pair of cases": 2, "triple of cases": 0.05}
MUST_COVER = ("named triple", "case", "pair")
ALONG_A_TRIPLE = 8  # for each of its actions so far


@dataclass(frozen=True)
class _Draft:
    model: Walk  # after the route
    route: Route
    cases: tuple[str, ...]
    features: dict[Feature, int]  # those that are new, with the number of steps that it takes to reach each


def plan_routes(new_model: Callable[[], Walk], rng: Random) -> list[Route]:
    """Every case, ordered pair of actions and named triple that the drafts can reach, and then whatever is newest."""
    budget, routes, covered = new_model().steps, list[Route](), set[Feature]()
    while (spent := sum(map(len, routes))) < MOST_OVER_BUDGET * budget:
        kinds = WORTH if spent < budget else MUST_COVER
        drafts = (_draft(new_model(), rng, covered) for _ in range(MOST_DRAFTS))
        news = ((each, new) for each in drafts if (new := [one for one in each.features if one[0] in kinds]))
        if not (useful := list(islice(news, DRAFTS))):
            break
        best, new = max(useful, key=lambda each: _worth(each[1]))
        length = max(best.features[each] for each in new)
        routes.append(best.route[:length])
        covered |= {each for each, steps in best.features.items() if steps <= length}
    return routes


def _worth(features: Sequence[Feature]) -> float:
    return sum(WORTH[each[0]] for each in features)


def _draft(model: Walk, rng: Random, covered: set[Feature]) -> _Draft:
    def promise(option: _Draft) -> float:
        return _worth(list(option.features)) + ALONG_A_TRIPLE * _along_a_triple(option, covered) + rng.random()

    draft = _Draft(model, (), (), {})
    while len(draft.route) < model.route_length:
        if not (options := [each for name in model.actions() for each in _options(draft, name, rng, covered)]):
            break
        draft = max(options, key=promise)
    return draft


def _options(draft: _Draft, action: str, rng: Random, covered: set[Feature]) -> Iterator[_Draft]:
    """The draft, one step further on."""
    model, found = None, 0
    for _ in range(DRAWS):
        model = model or deepcopy(draft.model)  # an impossible step leaves it as it was
        with suppress(Impossible):
            step, act = model.take(Step(action), rng)
            route, cases = (*draft.route, step), (*draft.cases, f"{action}: {act.case}")
            new = [each for each in _features(model, route, cases) if each not in covered]
            yield _Draft(model, route, cases, dict.fromkeys(new, len(route)) | draft.features)
            model, found = None, found + 1
            if found == OPTIONS or not step.picks:
                return


def _along_a_triple(draft: _Draft, covered: set[Feature]) -> float:
    """Less each time that the route starts the same triple, since its end may be impossible from here."""
    names = tuple(each.action for each in draft.route)
    untried = [each for each in draft.model.triples if ("named triple", *each) not in covered]
    untried = [each for each in untried if ("named triple", *each) not in draft.features]
    starts = [each[:size] for each in untried for size in (1, 2) if names[-size:] == each[:size]]
    runs = [names[first : first + size] for first in range(len(names)) for size in (1, 2)]
    return max((len(each) / runs.count(each) for each in starts), default=0)


def _features(model: Walk, route: Route, cases: Sequence[str]) -> list[Feature]:
    """Those that the last step completes."""
    names, (*earlier, last) = tuple(each.action for each in route), cases
    return [
        ("case", last),
        ("pair", *names[-2:]),
        *(("named triple", *each) for each in model.triples if names[-3:] == each),
        *(("pair of cases", each, last) for each in earlier),
        *(("triple of cases", *each, last) for each in combinations(earlier, 2)),
    ]
