"""The first judge for a requirement that a walk observes.

A mismatch counts only if its shortest steps fail again from a fresh start, and the reference passes them.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from codesign.browser.claims import Guide
from codesign.browser.evidence import Evidence
from codesign.grades.case import Case
from codesign.store.judgement import Judgement
from codesign.suite.task_file import Requirement
from codesign.walks.finding import walk_for
from codesign.walks.following import Followed, Mismatch
from codesign.walks.shrinking import shrink
from codesign.walks.walk import Route, possible_part

from .course import Course, plan_for

NAME = "walk"
LEAST_SHARE_WALKED = 0.5  # with less, a pass would say little


@dataclass
class _Progress:
    """The requirements of one walk share its routes, each in its own browser."""

    locks: dict[int, threading.Lock] = field(default_factory=lambda: defaultdict(threading.Lock))
    followed: dict[int, Followed] = field(default_factory=dict)


@dataclass(frozen=True)
class _Doubt:
    """A mismatch that does not count."""

    is_the_tasks_fault: bool
    told: str

    def __str__(self) -> str:
        why = "The reference fails these steps too." if self.is_the_tasks_fault else "It did not happen again."
        return f"{why} {self.told}"


def judge(case: Case, requirement: Requirement, guide: Guide | None = None) -> Judgement:
    walk = walk_for(case.instance.task, requirement)
    course = Course(walk, case, plan_for(case.instance, walk), guide)
    progress = case.shared.setdefault((NAME, bool(guide), *walk.observations().values()), _Progress())
    routes, doubts = course.routes(), list[_Doubt]()
    for followed in _follow_all(course, routes, progress):
        for mismatch in [each for each in followed.mismatches if each.requirement == requirement.id][:1]:
            if isinstance(outcome := _settle(course, followed, mismatch), Judgement):
                return outcome.model_copy(update={"doubts": list(map(str, doubts))})
            doubts.append(outcome)
    concluded = _conclude(course, requirement, [progress.followed[each] for each in range(len(routes))], doubts)
    return concluded.model_copy(update={"doubts": list(map(str, doubts))})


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


def _settle(course: Course, first: Followed, found: Mismatch) -> Judgement | _Doubt:
    def fails(route: Route) -> bool:
        observed = [found.observation] if found.observation else []
        followed = course.follow(route, "submission", observed, only_at_the_end=True)
        return any((each.route, each.observation) == (route, found.observation) for each in followed.mismatches)

    def possible(route: Route) -> Route:
        return possible_part(course.new_model(), route)

    keeps_last = found.observation not in course.walk.last_observations()  # the others first failed at that step
    shortest = (
        shrink(found.route, possible, fails, keeps_last=keeps_last)
        if found.route and course.case.shrinks
        else found.route
    )
    observations, is_the_tasks_fault = course.walk.observations(), False
    for route in (shortest, found.route) if shortest != found.route else (shortest,):
        course.forget_expected(route)
        followed = course.follow(route, "submission", observations, has_pictures=True)
        # At any step, since an app that fails at random would otherwise never be caught.
        if not (
            mismatch := next((each for each in followed.mismatches if each.requirement == found.requirement), None)
        ):
            continue
        if course.stops_the_reference(mismatch.route):
            is_the_tasks_fault = True
            continue
        return _failure(followed, mismatch)
    return _Doubt(is_the_tasks_fault, _told(first, found))


def _failure(followed: Followed, mismatch: Mismatch) -> Judgement:
    return Judgement(
        judge=NAME,
        verdict="fail",
        reason="inoperable" if mismatch.is_inoperable else None if mismatch.route else "blocked",
        symptom=mismatch.symptom,
        is_appealable=mismatch.is_appealable,
        explanation=_told(followed, mismatch),
        evidence=_ending_at(followed, mismatch),
    )


def _ending_at(followed: Followed, mismatch: Mismatch) -> Evidence:
    """Other observations may have failed at the same step."""
    steps, count = followed.evidence.steps, len(followed.values)
    own = count + followed.mismatches.index(mismatch)
    return followed.evidence.model_copy(update={"steps": [*steps[:count], *steps[own : own + 1]]})


def _told(followed: Followed, mismatch: Mismatch) -> str:
    return " ".join([*(f"{number}. {each}." for number, each in enumerate(followed.captions, 1)), mismatch.message])


def _conclude(course: Course, requirement: Requirement, followed: list[Followed], doubts: list[_Doubt]) -> Judgement:
    """For a requirement that has no mismatch of its own that counts."""
    own = {name for name, named in course.walk.observations().items() if named == requirement.id}
    needs_the_end = own <= course.walk.last_observations()
    seen = [each for each in followed if not needs_the_end or any(own & values.keys() for values in each.values)]
    planned, walked = sum(map(len, course.routes())), sum(len(each.values) for each in seen)
    if planned and walked >= LEAST_SHARE_WALKED * planned:
        first = followed[0]
        evidence = first.evidence.model_copy(update={"steps": first.evidence.steps[: len(first.values)]})
        explanation = f"Nothing differed in {walked} steps, on {len(followed)} routes."
        return Judgement(judge=NAME, verdict="pass", explanation=explanation, evidence=evidence, needs_no_recheck=True)
    short = f"Only {walked} of {planned} steps could be taken."
    stopped = next((each for each in followed if each.mismatches), None)
    if (
        not stopped
        or any(each.is_the_tasks_fault for each in doubts)
        or course.stops_the_reference(stopped.mismatches[0].route)
    ):
        return Judgement(judge=NAME, verdict="error", explanation=f"{short} The reference or the seed stops too.")
    failure = _failure(stopped, stopped.mismatches[0])
    return failure.model_copy(update={"reason": "blocked", "explanation": f"{short} {failure.explanation}"})
