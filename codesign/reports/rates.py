"""A count out of n, with its uncertainty."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from pydantic import BaseModel

Z = NormalDist().inv_cdf(0.975)


class Rate(BaseModel):
    count: int
    n: int
    share: float | None = None
    low: float | None = None
    high: float | None = None


def rate(outcomes: Iterable[bool]) -> Rate:
    """With Wilson's 95% interval, which stays honest at none and at all."""
    listed = list(outcomes)
    count, n = sum(listed), len(listed)
    if not n:
        return Rate(count=0, n=0)
    centre = (count + Z**2 / 2) / (n + Z**2)
    reach = Z * sqrt(count * (n - count) / n + Z**2 / 4) / (n + Z**2)
    return Rate(count=count, n=n, share=count / n, low=max(0, centre - reach), high=min(1, centre + reach))
