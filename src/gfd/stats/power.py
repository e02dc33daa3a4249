"""Estimate the smallest drop in a score that a paired test would detect four times in five."""

import math
from bisect import bisect_left

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import bdtr, stdtrit

from gfd.stats.intervals import Z_95, Interval

_POWER = 0.8
_TRIALS = 4000
_DROPS_TRIED = 1000


def sign_test(worse: ArrayLike, better: ArrayLike) -> NDArray[np.float64]:
    """Return twice the chance of so many losses among the changes, if a change is a coin toss."""
    return np.asarray(2 * bdtr(better, np.add(worse, better), 0.5))


def detectable_drop_in_rate(count: int, flips: int, margin: float, level: float) -> float | None:
    """Return the detectable drop in a mean of 0/1 scores, or None if no drop is detectable.

    Of the `count` pairs, `flips` change in each direction by chance alone. On 0/1 scores, the
    randomisation test is the sign test, so it can be simulated from counts.
    """
    noise = flips / count

    def power(drop: float) -> float:
        shares = [noise + drop, noise, max(0, 1 - 2 * noise - drop)]
        worse, better, _ = np.random.RandomState(0).multinomial(count, shares, _TRIALS).T
        loss = (worse - better) / count
        error = np.sqrt(((worse + better) / count - loss**2) / count)
        return float(np.mean((sign_test(worse, better) < level) & (loss - Z_95 * error > margin)))

    drops = np.linspace(0, math.sqrt(1 - 2 * noise), _DROPS_TRIED) ** 2  # finer near zero
    place = bisect_left(drops.tolist(), _POWER, key=power)
    return float(drops[place]) if place < len(drops) else None


def detectable_drop(count: int, interval: Interval, margin: float, level: float) -> float | None:
    """Return the detectable drop in a graded score, given the 95% interval of its difference.

    The result is None if even a loss on all `count` pairs would not be significant.
    """
    if sign_test(count, 0) >= level:
        return None
    error = (interval[1] - interval[0]) / (2 * Z_95) * math.sqrt(count / (count - 1))
    return margin + float(stdtrit(count - 1, [1 - level / 2, _POWER]).sum()) * error
