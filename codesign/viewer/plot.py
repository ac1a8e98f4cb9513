"""Where things go on the plot of cost against score."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from codesign.reports.report import PairSummary

LEFT, RIGHT, TOP, BOTTOM = 56, 700, 16, 256


@dataclass(frozen=True)
class Point:
    number: int  # its row on the leaderboard
    pair: PairSummary
    x: float
    y: float
    low: float
    high: float


@dataclass(frozen=True)
class Plot:
    points: list[Point]
    cost_ticks: list[tuple[float, str]]
    score_ticks: list[tuple[float, str]]


def cost_plot(pairs: Sequence[PairSummary]) -> Plot:
    """Costs go by powers of ten, after a place of their own for nothing at all."""
    costs = [each.cost_per_trial_usd for each in pairs if each.cost_per_trial_usd]
    powers = list(range(floor(log10(min(costs))), ceil(log10(max(costs)) + 1e-9) + 1)) if costs else []
    step = (RIGHT - LEFT - 80) / max(len(powers), 1)

    def x(cost_usd: float) -> float:
        return LEFT + 40 + (step * (log10(cost_usd) - powers[0] + 1) if cost_usd else 0)

    def y(share: float) -> float:
        return BOTTOM - share * (BOTTOM - TOP)

    points: list[Point] = []
    for number, pair in enumerate(pairs, start=1):
        if pair.cost_per_trial_usd is not None and pair.full_pass is not None:
            across, down, within = x(pair.cost_per_trial_usd), y(pair.full_pass), pair.intervals["full_pass"]
            # Free pairs stand side by side, or they would hide each other.
            across += 22 * sum(each.pair.cost_usd == pair.cost_usd == 0 for each in points)
            points.append(Point(number, pair, across, down, y(within.low), y(within.high)))
    cost_ticks = [(x(0), "$0"), *((x(10**power), f"${10**power:.{max(0, -power)}f}") for power in powers)]
    return Plot(points, cost_ticks, [(y(share / 100), f"{share}%") for share in range(0, 101, 25)])
