"""Uncertainty over tasks. Each value given here is one task's mean, from 0 to 1."""

from collections.abc import Sequence
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean

from pydantic import BaseModel

ALPHA, POWER = 0.05, 0.8
Z = NormalDist().inv_cdf(1 - ALPHA / 2)
MOST_SUMS = 200_000
SHUFFLES = 20_000


class Interval(BaseModel):
    low: float
    high: float


def mean_interval(values: Sequence[float]) -> Interval:
    """Wilson's, which stays honest at 0 and 1. Tasks that vary less than coin tosses count as more of them."""
    n, mean = len(values), fmean(values)
    widest = mean * (1 - mean)
    spread = fmean((each - mean) ** 2 for each in values) / widest if widest > 1e-12 else 1
    size = n / ((n * spread + 0.5) / (n + 0.5))  # half a task as wild as can be, so that few alike prove little
    centre = (mean * size + Z**2 / 2) / (size + Z**2)
    reach = Z * sqrt(size * widest + Z**2 / 4) / (size + Z**2)
    return Interval(low=max(0, centre - reach), high=min(1, centre + reach))


def difference_interval(differences: Sequence[float]) -> Interval:
    """Agresti and Min's for paired outcomes: two more tasks, whose differences are of the usual size and cancel."""
    moved = sum(map(abs, differences))
    usual = sum(each**2 for each in differences) / moved if moved else 1
    size = len(differences) + 2
    mean = sum(differences) / size
    variance = (sum(each**2 for each in differences) + usual**2) / size - mean**2
    reach = Z * sqrt(variance / size)
    return Interval(low=max(-1, mean - reach), high=min(1, mean + reach))


def sign_flip_p(differences: Sequence[float]) -> float:
    """Two-sided: were the pairs alike, each difference would be as likely with its sign turned.

    On passes and fails this is McNemar's exact test. It is sampled only where the possible sums are too many.
    """
    steps = [step for each in differences if (step := round(each * 27720))]  # twelfths and less stay exact
    observed, chances = abs(sum(steps)), {0: 1.0}
    for step in steps:
        spread: dict[int, float] = {}
        for total, chance in chances.items():
            for moved in (total + step, total - step):
                spread[moved] = spread.get(moved, 0) + chance / 2
        if len(chances := spread) * len(steps) > MOST_SUMS:
            return _sampled_p(steps)
    return min(1, sum(chance for total, chance in chances.items() if abs(total) >= observed))


def _sampled_p(steps: list[int]) -> float:
    import numpy as np  # slow to import

    signs = np.random.default_rng(0).integers(0, 2, (SHUFFLES, len(steps)), np.int8) * 2 - 1
    return float((np.count_nonzero(np.abs(signs @ np.array(steps)) >= abs(sum(steps))) + 1) / (SHUFFLES + 1))


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrected for their number, in the order given."""
    corrected, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        corrected[index] = highest = max(highest, min(1, p_values[index] * (len(p_values) - rank)))
    return corrected


def tasks_needed(differences: Sequence[float], comparisons: int) -> int | None:
    """To find a difference of the size seen, four times in five. None where none was seen."""
    mean = fmean(differences)
    if abs(mean) < 1e-9:
        return None
    z = NormalDist().inv_cdf(1 - ALPHA / 2 / comparisons) + NormalDist().inv_cdf(POWER)
    return max(len(differences) + 1, ceil(z**2 * fmean(each**2 for each in differences) / mean**2))


def pass_at(k: int, passes: int, attempts: int) -> float:
    """The chance that one or more of k attempts passes."""
    return 1 - comb(attempts - passes, k) / comb(attempts, k)


def pass_all(k: int, passes: int, attempts: int) -> float:
    return comb(passes, k) / comb(attempts, k)
