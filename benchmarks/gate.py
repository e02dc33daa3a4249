"""Simulate `gfd compare --fail-if-worse` where the true drop is known.

python -m benchmarks.gate [--trials N]

The 0/1 metric is a rate of faults. The baseline has one in 15% of its outputs. By chance alone, 5%
of all outputs lose theirs and 5% gain one, and a drop adds to those that gain one. The graded
metric is a skewed score between 0 and 1 with normal noise, and a drop lowers every output alike.
No corpus is read.
"""

import argparse
import logging
from statistics import mean, median
from typing import NamedTuple

import numpy as np

import gfd
from benchmarks.measures import heading, row

SIZES = (30, 100, 200)


class Case(NamedTuple):
    """A kind of metric, the true drop in it, the gate's margin, and the number of new systems."""

    kind: str
    drop: float
    margin: float = 0
    systems: int = 1

    def draw(self, rng: np.random.RandomState, size: int) -> np.ndarray:
        """Return a row of scores for the baseline, and one for each system. Lower is better."""
        shape = (self.systems, size)
        if self.kind == "graded":
            scores = rng.beta(2, 8, size) + rng.normal(0, 0.05, (1 + self.systems, size))
            return np.vstack([scores[0], scores[1:] + self.drop])
        base = rng.rand(size) < 0.15
        flips = rng.rand(*shape) < np.where(base, 0.05 / 0.15, (0.05 + self.drop) / 0.85)
        return np.vstack([base, base ^ flips]).astype(float)


CASES = (
    Case("0/1", 0),
    Case("0/1", 0, systems=3),
    Case("0/1", 0.05, 0.05),
    Case("graded", 0),
    Case("graded", 0.02, 0.02),
    Case("0/1", 0.1),
    Case("0/1", 0.2),
    Case("0/1", 0.2, 0.05),
    Case("graded", 0.02),
)


def as_result(scores: np.ndarray) -> gfd.Result:
    """Make a result with one metric, "m", and a system for each row of scores."""
    items = tuple(
        gfd.ItemResult(
            id=str(id), system=str(system), text="a", scores={"m": m}, statistics={"m": (m, 1)}
        )
        for system, own in enumerate(scores.tolist())
        for id, m in enumerate(own)
    )
    systems = {
        str(system): gfd.SystemResult(
            count=len(own),
            scores={"m": gfd.Score(value=own.mean(), higher_is_better=False, aggregation="ratio")},
        )
        for system, own in enumerate(scores)
    }
    return gfd.Result(systems=systems, items=items)


def simulate(case: Case, size: int, trials: int) -> tuple[float, float]:
    """Return the share of trials in which a gate fails, and the median drop it says it detects."""
    rng = np.random.RandomState(size)
    gate = {"m": case.margin}
    found = [
        gfd.compare(as_result(case.draw(rng, size)), baseline="0", seed=seed, fail_if_worse=gate)
        for seed in range(trials)
    ]
    stated = median(comparison.gates[0].detectable_drop or 1 for comparison in found)
    return mean(not comparison.passed for comparison in found), stated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200)
    trials = parser.parse_args().trials
    logging.getLogger("gfd").setLevel(logging.ERROR)
    heading("metric", "true drop", "margin", "systems", *(f"{size} outputs" for size in SIZES))
    stated = {}
    for case in CASES:
        rates, stated[case] = zip(*(simulate(case, size, trials) for size in SIZES), strict=True)
        row(*map(str, case), *(f"{rate:.1%}" for rate in rates))
    for kind in ("0/1", "graded"):
        cells = [
            f"{simulate(Case(kind, drop), size, trials)[0]:.0%} at {drop:.2g}"
            for size, drop in zip(SIZES, stated[Case(kind, 0)], strict=True)
        ]
        row(kind, "the one it says it can detect", "0", "1", *cells)


if __name__ == "__main__":
    main()
