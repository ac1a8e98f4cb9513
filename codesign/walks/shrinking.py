"""The fewest steps that still go wrong."""

from collections.abc import Callable

from codesign.walks.walk import Route

MOST_TRIES = 30  # each starts the app afresh


def shrink(
    route: Route, possible: Callable[[Route], Route], fails: Callable[[Route], bool], *, keeps_last: bool = True
) -> Route:
    """Leaves out runs of steps, the long ones first, until no single step can go."""
    tried: list[Route] = []

    def still_fails(shorter: Route) -> bool:
        if not shorter or (keeps_last and shorter[-1] != route[-1]) or shorter in tried or len(tried) >= MOST_TRIES:
            return False
        tried.append(shorter)
        return fails(shorter)

    size = len(route) - 1
    while size := min(size, len(route) - 1):
        ends = range(len(route) - keeps_last, size - 1, -size)
        shorter = next(filter(still_fails, (possible(route[: end - size] + route[end:]) for end in ends)), None)
        route, size = (shorter, size) if shorter else (route, size // 2)
    return route
