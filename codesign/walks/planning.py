"""Choosing a walk's routes. A step is slow in a browser and quick in the model, so many are drawn and few kept."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import dataclass
from functools import partial
from itertools import combinations, islice, product
from random import Random

from codesign.walks.walk import Impossible, Route, Step, Walk
from codesign.walks.ways import Rule, find_ways

DRAFTS = 2  # with something new, for each route that is kept
MOST_DRAFTS = 30  # to find those
LUCK = 60  # the most that chance adds, once the most promising steps have led to nothing new
OPTIONS = 5  # of each action, at each step of a draft
DRAWS = 20  # of an action's picks, to find those options
WAYS = 8  # to rules that are still untried, at each step of a draft
MOST_OVER_BUDGET = 2

Feature = tuple[str, ...]
# What is new in a route, and what each kind is worth. State lasts, so cases count however far apart they come.
WORTH = {
    "named triple": 40,
    "case": 20,
    "pair": 20,
    "rule": 40,
    "two rules": 4,
    "rule in a situation": 1,
    "action in a situation": 10,
    "case in a situation": 1.5,
    "action in two situations": 0.7,
    "pair of cases": 0.5,
    "triple of cases": 0.01,
}
ALONG_A_TRIPLE = 15  # for each of its actions so far
IN_PROSPECT = 4  # for each action still to be tried in a situation that a step leads to, or after it


@dataclass(frozen=True)
class _Draft:
    model: Walk  # after the route
    route: Route
    cases: tuple[str, ...]
    situation: tuple[str, ...]
    features: dict[Feature, int]  # those that are new, with the number of steps that it takes to reach each


def plan_routes(new_model: Callable[[], Walk], rng: Random) -> list[Route]:
    """Every ordered pair of actions and named triple that the drafts can reach, and else whatever is newest."""
    walk, routes, covered = new_model(), list[Route](), set[Feature]()
    required: set[Feature] = {("pair", *each) for each in product(walk.actions(), repeat=2)}
    required |= {("named triple", *each) for each in walk.triples}
    most_steps, ways = walk.most_steps or MOST_OVER_BUDGET * walk.steps, find_ways(new_model, copy(rng))
    while (spent := sum(map(len, routes))) < (walk.steps if required <= covered else most_steps):
        drafts = (_draft(new_model(), rng, covered, ways, 1 if n < DRAFTS else LUCK) for n in range(MOST_DRAFTS))
        wanted = ((each, [one for one in each.features if spent < walk.steps or one in required]) for each in drafts)
        if not (useful := list(islice(((each, new) for each, new in wanted if new), DRAFTS))):
            break
        best, new = max(useful, key=lambda each: _worth(each[1]))
        length = max(best.features[each] for each in new)
        routes.append(best.route[:length])
        covered |= {each for each, steps in best.features.items() if steps <= length}
    return routes


def _worth(features: Sequence[Feature]) -> float:
    return sum(WORTH[each[0]] for each in features)


def _draft(model: Walk, rng: Random, covered: set[Feature], ways: dict[Rule, Route], chance: float) -> _Draft:
    def promise(option: _Draft) -> float:
        gain = _worth(list(islice(option.features, len(draft.features), None)))
        return (
            gain / (len(option.route) - len(draft.route))
            + _prospect(option, actions, covered)
            + ALONG_A_TRIPLE * _along_a_triple(option, covered)
            + chance * rng.random()
        )

    draft, actions = _Draft(model, (), (), tuple(sorted(model.situation())), {}), model.actions()
    while len(draft.route) < model.route_length:
        if not (options := [each for name in actions for each in _options(draft, name, rng, covered)]):
            break
        untried = [way for rule, way in ways.items() if _is_untried(draft, covered, "rule", *rule)]
        options += [_along(draft, way, rng, covered) for way in rng.sample(untried, min(WAYS, len(untried)))]
        draft = max((each for each in options if each is not draft), key=promise)
    return draft


def _options(draft: _Draft, action: str, rng: Random, covered: set[Feature]) -> Iterator[_Draft]:
    """The draft, one step further on."""
    model, count = None, 0
    for _ in range(DRAWS):
        model = model or deepcopy(draft.model)  # an impossible step leaves it as it was
        with suppress(Impossible):
            yield (option := _taking(draft, model, Step(action), rng, covered))
            model, count = None, count + 1
            if count == OPTIONS or not option.route[-1].picks:
                return


def _along(draft: _Draft, way: Route, rng: Random, covered: set[Feature]) -> _Draft:
    """The way was found from the start, so from here it may lead elsewhere."""
    for step in way[: draft.model.route_length - len(draft.route)]:
        with suppress(Impossible):
            draft = _taking(draft, deepcopy(draft.model), step, rng, covered)
    return draft


def _taking(draft: _Draft, model: Walk, step: Step, rng: Random, covered: set[Feature]) -> _Draft:
    """`model` is a copy of the draft's, and is moved on."""
    step, act = model.take(step, rng)
    route, cases = (*draft.route, step), (*draft.cases, f"{step.action}: {act.case}")
    found = [*_features(model, route, cases, draft.situation), *_meetings(step.action, act.rules, draft.situation)]
    new = {each: len(route) for each in found if each not in covered and each not in draft.features}
    return _Draft(model, route, cases, tuple(sorted(model.situation())), draft.features | new)


def _is_untried(draft: _Draft, covered: set[Feature], *feature: str) -> bool:
    return feature not in covered and feature not in draft.features


def _prospect(draft: _Draft, actions: Collection[str], covered: set[Feature]) -> float:
    names, untried = [each.action for each in draft.route], partial(_is_untried, draft, covered)
    in_situations = sum(untried("action in a situation", name, each) for name in actions for each in draft.situation)
    # Less each time, since what should follow it may be impossible from here.
    starts_a_pair = any(untried("pair", names[-1], name) for name in actions) / names.count(names[-1]) ** 2
    return IN_PROSPECT * (in_situations + starts_a_pair)


def _along_a_triple(draft: _Draft, covered: set[Feature]) -> float:
    """Less each time that the route starts the same triple, since its end may be impossible from here."""
    names = tuple(each.action for each in draft.route)
    untried = [each for each in draft.model.triples if _is_untried(draft, covered, "named triple", *each)]
    starts = [each[:size] for each in untried for size in (1, 2) if names[-size:] == each[:size]]
    runs = [names[first : first + size] for first in range(len(names)) for size in (1, 2)]
    return max((len(each) / runs.count(each) for each in starts), default=0)


def _features(model: Walk, route: Route, cases: Sequence[str], situation: Sequence[str]) -> list[Feature]:
    """Those that the last step completes, taken in that situation."""
    names, (*earlier, last) = tuple(each.action for each in route), cases
    return [
        ("case", last),
        ("pair", *names[-2:]),
        *(("named triple", *each) for each in model.triples if names[-3:] == each),
        *(("pair of cases", each, last) for each in earlier),
        *(("triple of cases", *each, last) for each in combinations(earlier[-4:], 2)),
        *(("action in a situation", names[-1], each) for each in situation),
        *(("case in a situation", last, each) for each in situation),
        *(("action in two situations", names[-1], *each) for each in combinations(situation, 2)),
    ]


def _meetings(action: str, rules: Sequence[str], situation: Sequence[str]) -> list[Feature]:
    return [
        *(("rule", action, each) for each in rules),
        *(("two rules", action, *each) for each in combinations(sorted(rules), 2)),
        *(("rule in a situation", action, *each) for each in product(rules, situation)),
    ]
