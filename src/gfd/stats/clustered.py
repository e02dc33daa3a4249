"""Intervals and tests for scores from ratings that share inputs and raters.

Ratings of one input are alike, and so are those of one rater. Counting them as independent would
make every interval too narrow. So the variance is clustered both ways (Cameron, Gelbach and Miller,
2011), with Satterthwaite's degrees of freedom.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import stdtr, stdtrit

from gfd.core.errors import UndefinedError
from gfd.stats.intervals import Interval

Values = NDArray[np.float64]
Indices = NDArray[np.intp]
_NO_VARIANCE = 1e-18


@dataclass(frozen=True)
class Fit:
    """The systems' scores, and how each observation moves them."""

    scores: Values
    residuals: csr_array
    """A row for each observation and a column for each system, with an entry where it took part."""
    sensitivity: Values
    """The matrix that turns a sum of residuals into the change that it makes to the scores."""
    prior_variance: float = 0.0
    """The variance of the residual that a prior adds for each system."""


class Uncertainty(NamedTuple):
    """An estimate with its variance."""

    value: float
    variance: float
    degrees_of_freedom: float
    inputs: int

    @property
    def interval(self) -> Interval | None:
        """The 95% interval. There is none if the ratings do not vary."""
        if self.variance < _NO_VARIANCE:
            return None
        half_width = float(stdtrit(self.degrees_of_freedom, 0.975)) * math.sqrt(self.variance)
        return self.value - half_width, self.value + half_width

    @property
    def p(self) -> float:
        """The two-sided p-value of the hypothesis that the true value is zero."""
        t = abs(self.value) / math.sqrt(max(self.variance, _NO_VARIANCE))
        if self.value**2 < _NO_VARIANCE:
            return 1.0
        # However regular the ratings, all the inputs may have favoured one side by chance.
        least = 2 * 0.5**self.inputs
        return max(float(2 * stdtr(self.degrees_of_freedom, -t)), least)


def fit_means(values: Values, systems: Indices) -> Fit:
    """Score each system by the mean of its values. Systems are numbered from 0, with no gaps."""
    counts = np.bincount(systems)
    means = np.bincount(systems, values) / counts
    places = np.arange(len(values)), systems
    return Fit(means, csr_array((values - means[systems], places)), np.diag(1 / counts))


class _Clustering:
    """The scores' covariance if only the observations within one cluster are correlated."""

    def __init__(self, fit: Fit, keys: Sequence[Hashable]) -> None:
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        places = [numbers[key] for key in keys], np.arange(len(keys))
        membership = csr_array((np.ones(len(keys)), places))
        sums = membership @ fit.residuals
        self._covariance = fit.sensitivity @ (sums.T @ sums).toarray() @ fit.sensitivity
        took_part = fit.residuals.copy()
        took_part.data[:] = 1
        self._counts = ((membership @ took_part) > 0).sum(0)

    def count(self, systems: Sequence[int]) -> int:
        """Return the fewest clusters that one of these systems occurs in."""
        return int(self._counts[list(systems)].min())

    def variance(self, weights: Values, count: int) -> float:
        return float(weights @ self._covariance @ weights) * count / (count - 1)


class ClusteredErrors:
    """Gives the uncertainty of a fit. `raters` is None if it is not known who rated."""

    def __init__(
        self, fit: Fit, inputs: Sequence[Hashable], raters: Sequence[Hashable] | None
    ) -> None:
        self._fit = fit
        self._by_input = _Clustering(fit, inputs)
        self._by_rater = self._by_both = None
        if raters is not None:
            self._by_rater = _Clustering(fit, raters)
            self._by_both = _Clustering(fit, list(zip(inputs, raters, strict=True)))

    def of(self, system: int, minus: int | None = None) -> Uncertainty:
        """Estimate a system's score, or the difference between two systems' scores.

        Raises:
            UndefinedError: A system was rated on one input only.
        """
        systems = [system] if minus is None else [system, minus]
        weights = np.zeros(len(self._fit.scores))
        weights[systems] = [1, -1][: len(systems)]
        inputs = self._by_input.count(systems)
        if inputs < 2:
            raise UndefinedError("an interval or a test needs ratings on two inputs or more")
        from_prior = self._fit.prior_variance * float(
            ((weights @ self._fit.sensitivity) ** 2).sum()
        )
        parts = [(self._by_input.variance(weights, inputs) + from_prior, inputs - 1)]
        if self._by_rater and self._by_both and (raters := self._by_rater.count(systems)) > 1:
            shared = self._by_both.variance(weights, self._by_both.count(systems))
            parts.append((max(0, self._by_rater.variance(weights, raters) - shared), raters - 1))
        variance = sum(part for part, _ in parts)
        spread = sum(part**2 / freedom for part, freedom in parts)
        freedom = min(variance**2 / spread, inputs - 1) if spread else inputs - 1
        return Uncertainty(float(weights @ self._fit.scores), variance, freedom, inputs)
