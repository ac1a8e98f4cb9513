"""Seeded simulations at the suite's size: do the intervals and the test keep their word?"""

from random import Random
from statistics import fmean

import pytest

from codesign.reports.rates import rate
from codesign.reports.statistics import difference_interval, holm, mean_interval, pass_all, pass_at, sign_flip_p

TASKS, RUNS = 36, 4000


def task_score(rng, ease, kind):
    """Tasks differ in ease. A score is one pass or fail, the mean of three, or the share of ten requirements."""
    tries = {"one attempt": 1, "three attempts": 3, "strict": 10}[kind]
    return sum(rng.random() < ease for _ in range(tries)) / tries


def ease_around(rng, mean):
    return rng.betavariate(3 * mean, 3 * (1 - mean))


@pytest.mark.parametrize("kind", ["one attempt", "three attempts", "strict"])
@pytest.mark.parametrize("truth", [0.15, 0.26, 0.5, 0.7, 0.85])
def test_an_interval_covers_the_truth_95_times_in_100(truth, kind):
    rng = Random(f"{truth} {kind}")
    intervals = (
        mean_interval([task_score(rng, ease_around(rng, truth), kind) for _ in range(TASKS)]) for _ in range(RUNS)
    )
    assert 0.93 <= fmean(each.low <= truth <= each.high for each in intervals) <= 0.97


@pytest.mark.parametrize("kind", ["one attempt", "three attempts", "strict"])
@pytest.mark.parametrize("share", [1, 0.7])
def test_the_interval_of_a_difference_does_too(share, kind):
    rng, covered = Random(f"{share} {kind}"), []
    for _ in range(RUNS):
        eases = [ease_around(rng, 0.5) for _ in range(TASKS)]
        within = difference_interval(
            [task_score(rng, each * share, kind) - task_score(rng, each, kind) for each in eases]
        )
        covered.append(within.low <= 0.5 * share - 0.5 <= within.high)
    assert 0.93 <= fmean(covered) <= 0.97


@pytest.mark.parametrize(
    ("kind", "pairs"), [("one attempt", 2), ("three attempts", 2), ("strict", 2), ("one attempt", 6)]
)
def test_equal_pairs_are_seldom_called_different(kind, pairs):
    rng, alarms = Random(kind), []
    for _ in range(1000):
        eases = [ease_around(rng, 0.5) for _ in range(TASKS)]
        scores = [[task_score(rng, each, kind) for each in eases] for _ in range(pairs)]
        gaps = [[y - x for x, y in zip(a, b, strict=True)] for index, a in enumerate(scores) for b in scores[:index]]
        alarms.append(min(holm(list(map(sign_flip_p, gaps)))) < 0.05)
    assert fmean(alarms) <= 0.05


def test_none_and_all_and_few_tasks_are_not_certainty():
    assert mean_interval([0] * 36).high == pytest.approx(rate([False] * 36).high)
    assert mean_interval([1] * 4).low == pytest.approx(0.51, abs=0.01)
    assert mean_interval([0.5]).high - mean_interval([0.5]).low > 0.7
    assert difference_interval([0] * 36).high > 0.05


def test_known_values():
    assert sign_flip_p([1] * 8 + [-1] + [0] * 27) == pytest.approx(2 * 10 / 2**9)  # McNemar's exact test
    assert sign_flip_p([Random(index).random() for index in range(60)]) < 0.001  # too many sums: sampled
    assert holm([0.01, 0.04, 0.03]) == pytest.approx([0.03, 0.06, 0.06])
    assert (pass_at(2, 2, 4), pass_all(2, 2, 4)) == pytest.approx((5 / 6, 1 / 6))
