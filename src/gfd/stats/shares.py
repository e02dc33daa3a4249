"""Estimate a share with its 95% interval, from labels alone or with the help of predictions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gfd.stats.correlation import Values
from gfd.stats.intervals import wilson

_MADE_UP_WEIGHT = 0.5


@dataclass(frozen=True)
class Share:
    """An estimate between 0 and 1, with its 95% interval."""

    value: float
    low: float
    high: float


def observed_share(successes: float, count: float) -> Share:
    """Return the share of successes, with Wilson's interval."""
    value = successes / count
    return _rounded(value, *wilson(value, count))


def prediction_powered_share(labels: Values, predictions: Values, unlabelled: Values) -> Share:
    """Estimate the share of ones in a population, by prediction-powered inference.

    `labels` are the zeros and ones of a random sample, and `predictions` are a model's scores for
    that sample. `unlabelled` are its scores for the other rows. The labels' mean is corrected by
    how far the sample's scores lie from those of all rows. The size of the correction is the slope
    of the labels on the scores, which makes the variance least. This is known as power tuning.

    The usual normal interval is far too narrow with few labels. So this one is Wilson's, for the
    number of labels that would give the same variance without predictions.
    """
    everything = np.concatenate([predictions, unlabelled])
    if np.ptp(everything) == 0:
        return observed_share(labels.sum(), len(labels))
    # A small sample may show none of the model's errors. Half a miss and half a false alarm, both
    # of the worst kind, keep the model from seeming perfect.
    (label_variance, covariance), (_, prediction_variance) = np.cov(
        np.append(labels, [1, 0]),
        np.append(predictions, [everything.min(), everything.max()]),
        aweights=np.append(np.ones(len(labels)), [_MADE_UP_WEIGHT] * 2),
    )
    slope = max(0.0, covariance / prediction_variance)
    explained = slope * covariance / label_variance
    value = np.clip(labels.mean() + slope * (everything.mean() - predictions.mean()), 0, 1)
    effective_count = 1 / ((1 - explained) / len(labels) + explained / len(everything))
    return observed_share(value * effective_count, effective_count)


def combined_share(shares: Sequence[Share], sizes: Sequence[int]) -> Share:
    """Return the share in several groups together, from independent estimates for each group.

    The distances to each end of the intervals add up as standard errors do.
    """
    weights = np.array(sizes) / sum(sizes)
    values, lows, highs = np.array([(share.value, share.low, share.high) for share in shares]).T
    value = weights @ values
    below, above = (np.linalg.norm(weights * (ends - values)) for ends in (lows, highs))
    return _rounded(value, value - below, value + above)


def _rounded(value: float, low: float, high: float) -> Share:
    # Adding zero turns -0.0 into 0.0.
    return Share(*(round(float(number), 6) + 0.0 for number in (value, low, high)))
