"""One walk on one submission: its routes, its oracle, and what each route came to."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from codesign.browser.claims import Guide
from codesign.browser.session import Session
from codesign.builds.recipe import AppFailure
from codesign.grades.case import Case
from codesign.instances.instance import Instance
from codesign.walks.following import Followed, Following, Values
from codesign.walks.planning import plan_routes
from codesign.walks.tour import Tour, explore
from codesign.walks.walk import Route, Walk

Which = Literal["submission", "reference", "seed"]
MOST_PLANS_KEPT = 64


@dataclass
class Plan:
    """The same for every submission, so it is kept while the command runs."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    routes: list[Route] | None = None
    ignored: frozenset[str] = frozenset()
    expected: dict[str, Values] = field(default_factory=dict)  # by route, from the seed or the reference
    passed_by_reference: set[str] = field(default_factory=set)


_plans: dict[tuple[str, ...], Plan] = {}


def plan_for(instance: Instance, walk: type[Walk]) -> Plan:
    key = (
        instance.task.id,
        str(instance.variant),
        str(date.today()),  # which a seed may show
        instance.given_digest,
        instance.checks_digest,
        *walk.observations().values(),
    )
    for oldest in list(_plans)[:-MOST_PLANS_KEPT]:
        _plans.pop(oldest, None)
    return _plans.setdefault(key, Plan())


@dataclass(frozen=True)
class Course:
    walk: type[Walk]
    case: Case
    plan: Plan
    guide: Guide | None = None  # on appeal

    def new_model(self) -> Walk:
        model = self.walk(self.case.instance.facts)
        if isinstance(model, Tour):
            model.ignored = self.plan.ignored
        return model

    def routes(self) -> list[Route]:
        with self.plan.lock:
            if self.plan.routes is None:
                rng = self.case.instance.random(f"walk {' '.join(self.walk.observations())}")
                if issubclass(self.walk, Tour):
                    self.plan.routes = list(self._steady(explore(self.new_model, lambda: self._visit("seed"), rng)))
                else:
                    self.plan.routes = plan_routes(self.new_model, rng)
            return self.plan.routes

    def follow(
        self,
        route: Route,
        on: Which,
        observed: Collection[str],
        *,
        only_at_the_end: bool = False,
        has_pictures: bool = False,
    ) -> Followed:
        """Only as far as the oracle's app can go. In another history that is this app, so one more step is tried."""
        expected = None if self.walk.oracle == "model" else self._expected(route, on)
        length = len(route) if expected is None else len(expected) + (self.walk.oracle == "history")
        with self._visit(on) as session:
            following = Following(
                self.new_model(),
                session,
                observed,
                expected,
                only_at_the_end,
                has_pictures=has_pictures,
                guide=self._guide(on),
            )
            return following.follow(route[:length])

    def stops_the_reference(self, route: Route) -> bool:
        if not self.case.has_reference or repr(route) in self.plan.passed_by_reference:
            return False
        if self.follow(route, "reference", self.walk.observations()).mismatches:
            return True
        self.plan.passed_by_reference.add(repr(route))
        return False

    def forget_expected(self, route: Route) -> None:
        self.plan.expected.pop(repr(route), None)

    def _expected(self, route: Route, on: Which) -> Values:
        if self.walk.oracle == "history":
            return self._values(route, on, as_other_history=True)
        if not (values := self.plan.expected.get(repr(route))):
            values = self._values(route, "seed" if self.walk.oracle == "seed" else "reference")
            if len(values) == len(route):  # or one slow run would shorten the route for every submission
                self.plan.expected[repr(route)] = values
        return values

    def _values(self, route: Route, on: Which, *, as_other_history: bool = False) -> Values:
        observed = self.walk.observations()
        with self._visit(on) as session:
            following = Following(
                self.new_model(), session, observed, as_other_history=as_other_history, guide=self._guide(on)
            )
            followed = following.follow(route)
        return followed.values[: -1 if any(each.observation for each in followed.mismatches) else None]

    def _steady(self, routes: list[Route]) -> Iterator[Route]:
        """A tour expects only what a second run of the seed, and the reference, also show."""
        others: list[Which] = ["seed", "reference"] if self.case.has_reference else ["seed"]
        for route in routes:
            first, *again = [self._values(route, "seed"), *(self._values(route, each) for each in others)]
            for step, other in (pair for values in again for pair in zip(first, values, strict=False)):
                self.plan.ignored |= step["page"] - other["page"]
            if route := route[: min(map(len, [first, *again]))]:
                self.plan.expected[repr(route)] = first[: len(route)]
                yield route

    def _guide(self, which: Which) -> Guide | None:
        return self.guide if which == "submission" else None

    @contextmanager
    def _visit(self, which: Which) -> Iterator[Session]:
        unhurried = bool(self._guide(which))
        try:
            with self.case.visit(seed=which == "seed", reference=which == "reference", unhurried=unhurried) as session:
                yield session
        except AppFailure as failure:
            if which == "submission":
                raise
            raise RuntimeError(f"The {which} does not run. {failure}") from failure  # which is never the agent's fault
