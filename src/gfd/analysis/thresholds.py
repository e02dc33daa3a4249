"""Work out which labelled outputs the checker would flag at other values of its threshold.

A claim that the model decides gets a finding if its support, which is 1 minus its risk, is below
the threshold. So an output is flagged if its least supported claim is, or if a rule found a fault.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gfd.core.results import ItemResult
from gfd.stats.shares import Share, observed_share

_SAVED_DECIMALS = 6
_ROUNDING_ERROR = 10**-_SAVED_DECIMALS


@dataclass(frozen=True, kw_only=True)
class OperatingPoint:
    """How the checker does on the labelled outputs, at one value of `faithfulness.threshold`."""

    threshold: float
    flagged: int
    """The number of labelled outputs with a `contradiction` or `unsupported` finding."""
    caught: int
    """How many of those are labelled as hallucinated."""
    precision: Share | None
    recall: Share | None
    reason: str | None = None
    """Why the precision or the recall is None."""


def is_flagged(item: ItemResult) -> bool:
    """Tell whether the checker found a fault in an output, even one that was later accepted."""
    return any(claim.status in ("contradicted", "unsupported") for claim in item.claims)


def operating_point(threshold: float, flagged: int, caught: int, faulty: int) -> OperatingPoint:
    """Compute precision and recall, given that `faulty` outputs are labelled as hallucinated."""
    reasons = [] if flagged else ["no labelled output is flagged"]
    reasons += [] if faulty else ["no output is labelled as hallucinated"]
    return OperatingPoint(
        threshold=threshold,
        flagged=flagged,
        caught=caught,
        precision=observed_share(caught, flagged) if flagged else None,
        recall=observed_share(caught, faulty) if faulty else None,
        reason=", and ".join(reasons) or None,
    )


class Curve:
    """The precision and the recall on some labelled outputs, at any threshold."""

    def __init__(self, items: Sequence[ItemResult], is_faulty: Sequence[bool]) -> None:
        supports = np.array([_least_support(item) for item in items])
        self._supports = np.sort(supports)
        self._faulty_supports = np.sort(supports[np.array(is_faulty)])

    def at(self, threshold: float) -> OperatingPoint:
        """Return what a run with this threshold would give."""
        flagged = int(self._supports.searchsorted(threshold))
        caught = int(self._faulty_supports.searchsorted(threshold))
        return operating_point(threshold, flagged, caught, len(self._faulty_supports))

    def every_point(self) -> Iterator[OperatingPoint]:
        """Yield a point for each set of outputs that some threshold flags, the smallest first."""
        edges = np.unique([0, *self._supports.clip(0, 1), 1]).tolist()
        for low, high in pairwise(edges):
            # A saved risk is rounded, so a threshold right beside one may fall on its other side.
            middles = (round((low + high) / 2, places) for places in range(1, _SAVED_DECIMALS + 1))
            inside = (t for t in middles if low + _ROUNDING_ERROR < t < high - _ROUNDING_ERROR)
            if (shortest := next(inside, None)) is not None:
                yield self.at(shortest)


def most_recall(points: Sequence[OperatingPoint]) -> OperatingPoint | None:
    """Return the first point that catches the most faults with the fewest false alarms."""
    return max(points, key=lambda point: (point.caught, -point.flagged), default=None)


def _least_support(item: ItemResult) -> float:
    """Return the value that the threshold must exceed for an output to be flagged."""
    least = math.inf
    for claim in item.claims:
        if claim.decided_by == "model" and claim.risk is not None:
            least = min(least, round(1 - claim.risk, _SAVED_DECIMALS))
        elif claim.risk == 1:  # A rule found a fault, and no threshold changes that.
            return -math.inf
    return least
