"""Compute 95% intervals for a system's score. All random draws are seeded."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist, stdev
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from gfd.core.errors import UndefinedError
from gfd.metrics.contract import finite, ratio

Interval = tuple[float, float]
_T = TypeVar("_T")

Z_95 = NormalDist().inv_cdf(0.975)
"""The half-width of a 95% interval, in standard errors."""
_RESAMPLES = 1000
_MAX_ROWS_TO_RESAMPLE = 20_000
_SUBSAMPLES = 100
_LARGEST_SUBSAMPLE = 1000


def rounded(interval: Interval | None) -> tuple[float | None, float | None]:
    """Return an interval's ends as they are saved: to six decimals, or both None."""
    return (round(interval[0], 6), round(interval[1], 6)) if interval else (None, None)


def wilson(share: float, count: float) -> Interval:
    """Return Wilson's interval for a share of successes in `count` trials.

    Unlike a bootstrap interval, it has a width even where all trials succeed.
    """
    centre = share + Z_95**2 / (2 * count)
    half_width = Z_95 * math.sqrt(share * (1 - share) / count + Z_95**2 / (4 * count**2))
    scale = 1 + Z_95**2 / count
    return max(0.0, (centre - half_width) / scale), min(1.0, (centre + half_width) / scale)


def totals(
    total: Callable[[NDArray[np.float64]], float], sums: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Apply `total` to each row of summed statistics. A row that has no score gives NaN."""
    if total is ratio:  # Most metrics are ratios, and need no loop.
        return np.asarray(sums[:, 0] / sums[:, 1])
    scores = np.full(len(sums), np.nan)
    for index, row in enumerate(sums):
        try:
            scores[index] = total(row)
        except UndefinedError:
            continue
    return scores


def bootstrap(
    statistics: NDArray[np.float64], total: Callable[[NDArray[np.float64]], float]
) -> Interval | None:
    """Return the percentile interval of `total`, a function of the summed statistics.

    `statistics` has a row for each output. The order of the rows makes no difference. The
    result is None if a resample has no score.
    """
    rng = np.random.RandomState(0)
    if len(statistics) > _MAX_ROWS_TO_RESAMPLE:
        # Resampled sums are then as good as normal, and can be drawn without the rows.
        covariance = np.atleast_2d(np.cov(statistics.T, bias=True)) * len(statistics)
        sums = rng.multivariate_normal(statistics.sum(0), covariance, _RESAMPLES, "ignore").tolist()
    else:
        rows, counts = np.unique(statistics, axis=0, return_counts=True)
        shares = counts / counts.sum()
        sums = [rng.multinomial(len(statistics), shares) @ rows for _ in range(_RESAMPLES)]
    with np.errstate(all="ignore"):
        scores = totals(total, np.array(sums))
    if not np.isfinite(scores).all():
        return None
    low, high = np.quantile(scores, [0.025, 0.975])
    return float(low), float(high)


def subsample(
    sample: Sequence[_T], score: Callable[[Sequence[_T]], float], value: float, seed: int = 0
) -> Interval | None:
    """Return an interval around `value`, which is the `score` of the sample as a whole.

    A bootstrap repeats rows, which lowers any measure of variety. So the standard error comes from
    subsamples drawn without replacement. The result is None if a subsample has no score.
    """
    size = min(len(sample) // 2, _LARGEST_SUBSAMPLE)
    if size < 2:
        return None
    rng = np.random.RandomState(seed)
    draws = (np.sort(rng.permutation(len(sample))[:size]) for _ in range(_SUBSAMPLES))
    try:
        scores = [finite(score([sample[index] for index in draw])) for draw in draws]
    except UndefinedError:
        return None
    error = stdev(scores) * math.sqrt(size / (len(sample) - size))
    return value - Z_95 * error, value + Z_95 * error
