"""Fit Bradley-Terry strengths to comparisons between systems."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit

from gfd.core.errors import UndefinedError
from gfd.stats.clustered import Fit, Indices, Values

_MAX_STEPS = 200
_TOLERANCE = 1e-10
_COIN_VARIANCE = 0.25


def fit_bradley_terry(first: Indices, second: Indices, wins: Values) -> Fit:
    """Return each system's strength in log-odds. The strengths average 0.

    Each comparison names two systems by their numbers. `wins` is 1 where the first won, 0 where it
    lost, and 0.5 for a tie. Every system also gets one tie with an opponent of strength 0, so that
    a system that never loses has a finite strength.

    Raises:
        UndefinedError: The systems fall into groups that never met.
    """
    count = int(max(first.max(), second.max())) + 1
    places = np.tile(np.arange(len(wins)), 2), np.concatenate([first, second])
    sides = csr_array((np.repeat([1.0, -1.0], len(wins)), places), shape=(len(wins), count))
    if connected_components(sides.T @ sides, directed=False)[0] > 1:
        raise UndefinedError("some systems were never compared with the others, even indirectly")
    strengths = np.zeros(count)
    for _ in range(_MAX_STEPS):  # Newton's method
        expected, against_zero = expit(sides @ strengths), expit(strengths)
        gradient = sides.T @ (wins - expected) + 0.5 - against_zero
        information = (sides.T @ sides.multiply((expected * (1 - expected))[:, None])).toarray()
        inverse = np.linalg.inv(information + np.diag(against_zero * (1 - against_zero)))
        step = inverse @ gradient
        if (size := np.abs(step).max()) < _TOLERANCE:
            break
        strengths += step / max(1, size)  # A long step could overshoot.
    residuals = csr_array((np.concatenate([wins - expected, expected - wins]), places))
    centring = np.eye(count) - 1 / count
    return Fit(centring @ strengths, residuals, centring @ inverse @ centring, _COIN_VARIANCE)
