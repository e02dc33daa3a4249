"""95% intervals for a system's score. All are seeded, and ignore the order of the rows."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist, stdev
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from gfd.metrics.contract import UndefinedError

Interval = tuple[float, float]
_T = TypeVar("_T")

_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 1000
_NORMAL_BEYOND = 20_000
_SUBSAMPLES = 100
_LARGEST_SUBSAMPLE = 1000


def wilson(share: float, count: int) -> Interval:
    """For a share of successes. Unlike a bootstrap, it has a width even where all succeed."""
    centre = share + _Z**2 / (2 * count)
    reach = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2))
    scale = 1 + _Z**2 / count
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def bootstrap(
    statistics: NDArray[np.float64], total: Callable[[NDArray[np.float64]], float]
) -> Interval:
    """The percentile interval of a function of summed statistics, given as a row an output."""
    random = np.random.RandomState(0)
    if len(statistics) > _NORMAL_BEYOND:
        # Resampled sums are then as good as normal, and can be drawn without the rows.
        spread = np.atleast_2d(np.cov(statistics.T, bias=True)) * len(statistics)
        sums = random.multivariate_normal(statistics.sum(0), spread, _RESAMPLES, "ignore").tolist()
    else:
        rows, counts = np.unique(statistics, axis=0, return_counts=True)
        shares = counts / counts.sum()
        sums = [random.multinomial(len(statistics), shares) @ rows for _ in range(_RESAMPLES)]
    scores = [total(np.asarray(drawn)) for drawn in sums]
    low, high = np.quantile(scores, [0.025, 0.975])
    return float(low), float(high)


def subsample(
    sample: Sequence[_T], score: Callable[[Sequence[_T]], float], value: float, seed: int = 0
) -> Interval | None:
    """For a score of the set as a whole; None where half of the set has no score.

    A bootstrap repeats rows, which lowers any measure of variety. So the standard error comes from
    subsamples drawn without replacement, and the interval is centred on the full sample's value.
    """
    size = min(len(sample) // 2, _LARGEST_SUBSAMPLE)
    if size < 2:
        return None
    random = np.random.RandomState(seed)
    draws = (np.sort(random.permutation(len(sample))[:size]) for _ in range(_SUBSAMPLES))
    try:
        scores = [score([sample[index] for index in draw]) for draw in draws]
    except UndefinedError:
        return None
    error = stdev(scores) * math.sqrt(size / (len(sample) - size))
    return value - _Z * error, value + _Z * error
