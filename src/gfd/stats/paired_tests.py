"""Is the difference between two systems on the same inputs more than chance?"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtr

from gfd.metrics.contract import UndefinedError
from gfd.stats.intervals import Interval, subsample

Statistics = NDArray[np.float64]

_RESAMPLES = 2000
_CELLS_AT_ONCE = 2_000_000
_TIE = 1e-9
# Rescoring a whole set is slow, so its swaps stop once their outcome is plain: after so many
# larger differences (Besag and Clifford's rule), or at the first look if there has been none.
_ENOUGH_LARGER = 30
_FIRST_LOOK = 100


class Outcome(NamedTuple):
    ours: float
    theirs: float
    interval: Interval | None
    p: float
    """By approximate randomisation, two-sided."""
    bootstrap_p: float | None


def compare_sums(
    ours: Statistics,
    theirs: Statistics,
    total: Callable[[Statistics], float],
    swaps: int,
    seed: int,
) -> Outcome:
    """For a metric whose statistics add up. A row is an input; one with no score is all zeros."""

    def differences(first: Statistics, second: Statistics) -> Statistics:
        with np.errstate(all="ignore"):  # a sample may hold no scored row
            found = np.array([total(a) - total(b) for a, b in zip(first, second, strict=True)])
        return np.extract(np.isfinite(found), found)

    count, random = len(ours), np.random.RandomState(seed)
    our_sums, their_sums = ours.sum(0), theirs.sum(0)
    observed = total(our_sums) - total(their_sums)
    moved = _weighted_sums(theirs - ours, swaps, lambda rows: random.randint(0, 2, (rows, count)))
    swapped = differences(our_sums + moved, their_sums - moved)
    drawn = _weighted_sums(
        np.hstack([ours, theirs]),
        _RESAMPLES,
        lambda rows: random.multinomial(count, np.full(count, 1 / count), rows),
    )
    resampled = differences(*np.hsplit(drawn, 2))
    low, high = np.quantile(resampled, [0.025, 0.975]).tolist()
    return Outcome(
        total(our_sums),
        total(their_sums),
        (low, high),
        _share_as_large(swapped, observed),
        _share_as_large(resampled - observed, observed),
    )


def compare_sets(
    pairs: Sequence[tuple[Any, Any]],
    value: Callable[[Sequence[Any]], float],
    swaps: int,
    seed: int,
    with_interval: bool = True,
) -> Outcome:
    """For a metric of the set as a whole. An output that does not count is None."""

    def values(sample: Sequence[tuple[Any, Any]]) -> tuple[float, float]:
        first, second = (
            [pair[side] for pair in sample if pair[side] is not None] for side in (0, 1)
        )
        return value(first), value(second)

    def difference(sample: Sequence[tuple[Any, Any]]) -> float:
        first, second = values(sample)
        return first - second

    def swapped() -> Iterator[float]:
        random = np.random.RandomState(seed)
        for _ in range(swaps):
            steps = (1 - 2 * random.randint(0, 2, len(pairs))).tolist()
            with suppress(UndefinedError):
                yield difference([pair[::step] for pair, step in zip(pairs, steps, strict=True)])

    ours, theirs = values(pairs)
    interval = subsample(pairs, difference, ours - theirs, seed) if with_interval else None
    return Outcome(ours, theirs, interval, _sequential_p(swapped(), ours - theirs), None)


def holm(p_values: Sequence[float], family: int | None = None) -> list[float]:
    """`family` is the number of tests, where these are only some of them."""
    adjusted, highest = [0.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, ((family or len(p_values)) - rank) * p_values[index])
        adjusted[index] = min(1.0, highest)
    return adjusted


def _weighted_sums(
    statistics: Statistics, draws: int, weights: Callable[[int], NDArray[Any]]
) -> Statistics:
    step = max(1, _CELLS_AT_ONCE // len(statistics))
    return np.vstack([weights(min(step, draws - at)) @ statistics for at in range(0, draws, step)])


def _share_as_large(by_chance: Statistics, observed: float) -> float:
    return float((1 + (np.abs(by_chance) >= abs(observed) - _TIE).sum()) / (1 + len(by_chance)))


def _sequential_p(by_chance: Iterator[float], observed: float) -> float:
    larger = drawn = 0
    squares = 0.0
    for drawn, difference in enumerate(by_chance, 1):
        larger += abs(difference) >= abs(observed) - _TIE
        squares += difference**2
        if larger == _ENOUGH_LARGER:
            return larger / drawn
        if drawn == _FIRST_LOOK and not larger and squares:
            return float(2 * stdtr(drawn, -abs(observed) / math.sqrt(squares / drawn)))
    return (1 + larger) / (1 + drawn)
