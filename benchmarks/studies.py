"""Check the analysis of human studies, on real ratings and on simulated ones.

python -m benchmarks.studies DATA [--only real,simulated]
"""

from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.arguments import run_parts
from benchmarks.measures import heading, row
from gfd.studies.analysis import RatedPair, analyse
from gfd.studies.measures import measures_of
from gfd.studies.outputs import Output
from gfd.studies.rating_files import read_ratings
from gfd.studies.ratings import Collection, Rating
from gfd.studies.results import results_of

STUDIES, INPUTS, RATINGS_PER_ITEM = 2000, 40, 3
# `gfd study new` says that such a study detects 0.525 standard deviations, or 26 points of a share,
# or a win rate of 68%. These are the differences in quality that give each of them.
DETECTABLE = {"likert": 0.525, "slider": 0.525, "labels": 0.714, "pairwise": 0.611}


def real(data: Path) -> None:
    heading("ratings", "design", "alpha", "kappa", "the first systems", "p of the first two")
    for path, design in (
        ("tiage-raters/labelled.jsonl.gz", "labels"),
        ("e2e/ratings/quality.csv.gz", "ranking"),
        ("e2e/ratings/quality.csv.gz", "magnitude"),
        ("e2e/ratings/naturalness.csv.gz", "ranking"),
    ):
        (found,) = results_of(read_ratings(str(data / path), design, {})).all_raters.values()
        best = [
            f"{n} {s.value:.2f} ({s.low:.2f} to {s.high:.2f})" for n, s in found.systems.items()
        ]
        p = found.pairs[0].p if found.pairs else ""
        row(path, design, found.agreement.alpha, found.agreement.kappa, "; ".join(best[:3]), p)


def simulate(seed: int, design: str, raters: int, taste: float, difference: float) -> RatedPair:
    """Rate two systems. Half of a rating's variance is the output's own.

    Raters differ in leniency, and by `taste` in which system they prefer.
    """
    rng = np.random.RandomState(seed)
    quality = rng.normal(0, 0.5**0.5, (INPUTS, 2)) + np.array([difference, 0])
    leniency, liking = rng.normal(0, 0.4, raters), rng.normal(0, taste, (raters, 2))
    ratings = []
    for number in range(INPUTS):
        panels = [rng.choice(raters, RATINGS_PER_ITEM, replace=False) for _ in range(2)]
        for panel in zip(*(panels[:1] * 2 if design == "pairwise" else panels), strict=True):
            seen = [
                quality[number, s] + leniency[r] + liking[r, s] + rng.normal(0, 0.34**0.5)
                for s, r in enumerate(panel)
            ]
            values = {
                "pairwise": [1 + (value < max(seen)) for value in seen],
                "likert": np.clip(np.round(4 + 1.3 * np.array(seen)), 1, 7).tolist(),
                "labels": ["yes" if value > 0 else "no" for value in seen],
            }.get(design, seen)
            ratings += [
                Rating(
                    criterion="rating",
                    rater=str(rater),
                    output=Output(text="", id=str(number), system="ab"[s], input=number),
                    screen=f"{number} {rater}",
                    value=values[s],
                )
                for s, rater in enumerate(panel)
            ]
    collection = Collection(design=design, ratings=ratings, labels=["yes", "no"])
    (measure,) = measures_of(collection)
    return analyse(measure, collection).pairs[0]


def simulated(data: Path) -> None:
    heading("design", "raters", "false alarms", "the same, where raters' tastes differ", "power")
    for design, raters in product(DETECTABLE, (3, 12)):
        shares = (
            np.mean([simulate(n, design, raters, *truth).significant for n in range(STUDIES)])
            for truth in ((0, 0), (0.3, 0), (0, DETECTABLE[design]))
        )
        row(design, raters, *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    run_parts(__doc__, {"real": real, "simulated": simulated})
