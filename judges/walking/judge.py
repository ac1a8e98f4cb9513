"""The first judge for a requirement that a walk observes.

A mismatch counts only if its shortest steps fail again from a fresh start, and the reference passes them.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from codesign.browser.evidence import Evidence
from codesign.grades.case import Case
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement
from codesign.walks.finding import walk_for
from codesign.walks.following import Followed, Mismatch
from codesign.walks.shrinking import shrink
from codesign.walks.walk import Route, possible_part

from .course import Course, Which, plan_for

NAME = "walk"
LEAST_SHARE_WALKED = 0.5  # with less, a pass would say little


@dataclass
class _Progress:
    """The requirements of one walk share its routes, each in its own browser."""

    locks: dict[int, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))
    followed: dict[int, Followed] = field(default_factory=dict)


def judge(case: Case, requirement: Requirement) -> Judgement:
    walk = walk_for(case.instance.task, requirement)
    course = Course(walk, case, plan_for(case.instance, walk))
    progress = case.shared.setdefault((NAME, *walk.observations().values()), _Progress())
    routes, doubts = course.routes(), list[str]()
    for followed in _follow_all(course, routes, progress):
        for mismatch in [each for each in followed.mismatches if each.requirement == requirement.id][:1]:
            if isinstance(outcome := _settle(course, mismatch), Judgement):
                return outcome.model_copy(update={"doubts": doubts})
            doubts.append(f"{outcome} {_told(followed, mismatch)}")
    return _conclude(routes, [progress.followed[each] for each in range(len(routes))], requirement, doubts)


def _follow_all(course: Course, routes: list[Route], progress: _Progress) -> Iterator[Followed]:
    """In order, so that the same submission always gets the same steps. It works ahead while another has the next."""

    def follow(index: int, *, wait: bool) -> None:
        if progress.locks[index].acquire(blocking=wait):
            try:
                if index not in progress.followed:
                    has_pictures = not index and course.case.screenshots != "losses"
                    observed = course.walk.observations()
                    progress.followed[index] = course.follow(
                        routes[index], "submission", observed, has_pictures=has_pictures
                    )
            finally:
                progress.locks[index].release()

    for index in range(len(routes)):
        for ahead in range(index, len(routes)):
            if index not in progress.followed:
                follow(ahead, wait=False)
        follow(index, wait=True)
        yield progress.followed[index]


def _settle(course: Course, found: Mismatch) -> Judgement | str:
    """The failure, or why it does not count."""
    observed = [found.observation] if found.observation else []

    def attempt(route: Route, on: Which, *, quickly: bool = True) -> tuple[Followed, Mismatch | None]:
        watched = observed if quickly else course.walk.observations()
        followed = course.follow(
            route, on, watched, only_at_the_end=quickly, has_pictures=on == "submission" and not quickly
        )
        alike = (each for each in followed.mismatches if (each.route, each.observation) == (route, found.observation))
        return followed, next(alike, None)

    def fails(route: Route) -> bool:
        return attempt(route, "submission")[1] is not None

    shortest = shrink(found.route, lambda route: possible_part(course.new_model(), route), fails) if found.route else ()
    doubt = "It did not happen again."
    for route in (shortest, found.route) if shortest != found.route else (shortest,):
        followed, mismatch = attempt(route, "submission", quickly=False)
        if mismatch and course.case.has_reference and attempt(route, "reference", quickly=False)[0].mismatches:
            doubt = "The reference fails these steps too."
        elif mismatch:
            return Judgement(
                judge=NAME,
                verdict="fail",
                reason="blocked" if not route else "inoperable" if mismatch.is_inoperable else None,
                symptom=mismatch.symptom,
                explanation=_told(followed, mismatch),
                evidence=_ending_at(followed, mismatch),
            )
    return doubt


def _ending_at(followed: Followed, mismatch: Mismatch) -> Evidence:
    """Other observations may have failed at the same step."""
    steps, count = followed.evidence.steps, len(followed.values)
    own = count + followed.mismatches.index(mismatch)
    return followed.evidence.model_copy(update={"steps": [*steps[:count], *steps[own : own + 1]]})


def _told(followed: Followed, mismatch: Mismatch) -> str:
    return " ".join([*(f"{number}. {each}." for number, each in enumerate(followed.captions, 1)), mismatch.message])


def _conclude(routes: list[Route], followed: list[Followed], requirement: Requirement, doubts: list[str]) -> Judgement:
    planned, walked = sum(map(len, routes)), sum(len(each.values) for each in followed)
    if planned and walked >= LEAST_SHARE_WALKED * planned:
        first = followed[0]
        evidence = first.evidence.model_copy(update={"steps": first.evidence.steps[: len(first.values)]})
        explanation = f"Nothing differed in {walked} steps, on {len(routes)} routes."
        return Judgement(
            judge=NAME, verdict="pass", explanation=explanation, evidence=evidence, doubts=doubts, needs_no_recheck=True
        )
    others = [(each, one) for each in followed for one in each.mismatches if one.requirement != requirement.id]
    short = f"Only {walked} of {planned} steps could be taken."
    if doubts or not others:
        return Judgement(judge=NAME, verdict="error", explanation=" ".join([short, *doubts[:1]]), doubts=doubts)
    stopped, cause = others[0]
    return Judgement(
        judge=NAME,
        verdict="fail",
        reason="blocked",
        symptom=cause.symptom,
        explanation=f"{short} {_told(stopped, cause)}",
        evidence=_ending_at(stopped, cause),
    )
