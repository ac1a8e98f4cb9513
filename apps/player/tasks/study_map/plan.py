"""What follows from a set of arrows and a listener's progress."""

from dataclasses import dataclass, field

from ...catalog import CHAPTERS, FIRST_LOAF, MOON, POLE_STAR, STARTER, chapters_of

Arrows = dict[str, set[str]]  # what each chapter comes after


@dataclass
class Plan:
    arrows: Arrows
    finished: set[str] = field(default_factory=lambda: {POLE_STAR.id})
    places: dict[str, float] = field(default_factory=lambda: {STARTER.id: 8, MOON.id: 12})

    def is_done(self, title: str) -> bool:
        chapter = CHAPTERS[title]
        return chapter.episode.id in self.finished or self.places.get(chapter.episode.id, 0) >= chapter.end

    def waits_for(self, title: str) -> set[str]:
        lock = chapters_of(STARTER) if title in chapters_of(FIRST_LOAF) else []
        return {each for each in (*self.arrows[title], *lock) if not self.is_done(each)}

    def route(self, goal: str) -> list[str]:
        needed = set() if self.is_done(goal) else {goal}
        while more := {each for title in needed for each in self.waits_for(title)} - needed:
            needed |= more
        route: list[str] = []
        while free := [each for each in CHAPTERS if each in needed - {*route} and self.waits_for(each) <= {*route}]:
            route.append(free[0])
        return route

    def longest_routes(self) -> list[str]:
        """Their goals, the longest first."""
        return sorted(CHAPTERS, key=lambda title: -len(self.route(title)))


def ancestors(arrows: Arrows, title: str) -> set[str]:
    found = set(arrows[title])
    while more := {each for one in found for each in arrows[one]} - found:
        found |= more
    return found


def spare_pairs(arrows: Arrows) -> list[tuple[str, str]]:
    """Arrows that are not there and could be. Any two of them can be added together."""
    afresh = Plan(arrows, set(), {})
    order = afresh.longest_routes()[::-1]
    return [(start, end) for at, end in enumerate(order) for start in order[:at] if start not in arrows[end]]
