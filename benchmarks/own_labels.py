"""Simulate `gfd calibrate` on RAGTruth, where every output has a label and most can be hidden.

python -m benchmarks.own_labels DATA [--result FILE]

`--result` names a saved evaluation of the test sample, which spares running the checker.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

import numpy as np

import gfd
from benchmarks.arguments import data_parser
from benchmarks.grounded import HALLUCINATION, is_faulty
from benchmarks.measures import heading, row
from gfd.analysis.calibration import calibrate
from gfd.analysis.thresholds import Curve
from gfd.analysis.true_rates import worst_risk
from gfd.stats.shares import Share, observed_share, prediction_powered_share

LABEL_COUNTS = (20, 50, 100, 300)
RATES = (0.02, 0.1, 0.3, 0.5)
OUTPUTS = 1000
TRIALS_OF_INTERVAL = 2000
TRIALS_OF_COMMAND = 200
WANTED_PRECISION = 0.8


def covers(share: Share, truth: float) -> bool:
    return share.low <= truth <= share.high


def coverage_and_width(shares: list[Share], truth: float) -> tuple[str, float]:
    coverage = mean(covers(share, truth) for share in shares)
    return f"{coverage:.1%}", mean(share.high - share.low for share in shares)


def intervals(result: gfd.Result) -> None:
    """Draw faulty and faithful outputs, with replacement, in a proportion that is known."""
    faulty = [worst_risk(item) for item in result.items if is_faulty(item)]
    faithful = [worst_risk(item) for item in result.items if not is_faulty(item)]
    rng = np.random.default_rng(0)
    heading("true rate", "labels", "coverage", "width", "labels alone: coverage", "width")
    for rate in RATES:
        for count in LABEL_COUNTS:
            powered, alone = [], []
            for _ in range(TRIALS_OF_INTERVAL):
                labels = (rng.random(OUTPUTS) < rate).astype(float)
                risks = np.where(labels, rng.choice(faulty, OUTPUTS), rng.choice(faithful, OUTPUTS))
                known = labels[:count]
                powered.append(prediction_powered_share(known, risks[:count], risks[count:]))
                alone.append(observed_share(known.sum(), count))
            figures = *coverage_and_width(powered, rate), *coverage_and_width(alone, rate)
            row(f"{rate:.0%}", count, *figures)


def trial(result: gfd.Result, shown: set[int]) -> Iterator[tuple[str, float]]:
    """Calibrate on the outputs at the places `shown`, and check that against all the labels."""
    items = [i if at in shown else replace(i, extra={}) for at, i in enumerate(result.items)]
    found = calibrate(replace(result, items=items), "labels.faithful", precision=WANTED_PRECISION)
    if estimate := found.overall.estimate:
        truth = mean(map(is_faulty, result.items))
        yield "coverage of the corpus's rate", covers(estimate, truth)
    for system, rate in found.by_system.items():
        if rate.estimate:
            truth = mean(is_faulty(item) for item in result.items if item.system == system)
            yield "coverage of each system's rate", covers(rate.estimate, truth)
    rates = found.overall, *found.by_system.values()
    yield "random labels called not random", not all(rate.looks_random for rate in rates)
    hidden = [item for at, item in enumerate(result.items) if at not in shown]
    curve = Curve(hidden, list(map(is_faulty, hidden)))
    for name, point in (("suggested", found.suggested), ("cautious", found.cautious)):
        yield f"`{name}`: one is found", point is not None
        if point and (precision := curve.at(point.threshold).precision):
            yield f"`{name}`: mean precision on the labels", point.precision.value
            yield f"`{name}`: mean precision on the other outputs", precision.value
            is_enough = precision.value >= WANTED_PRECISION
            yield f"`{name}`: precision of {WANTED_PRECISION} or more on those", is_enough


def command(result: gfd.Result) -> None:
    """Hide all labels but a random sample, and run the whole calibration."""
    rng = np.random.default_rng(0)
    figures = defaultdict(lambda: defaultdict(list))
    for count in LABEL_COUNTS:
        for _ in range(TRIALS_OF_COMMAND):
            shown = set(rng.choice(len(result.items), count, replace=False).tolist())
            for name, value in trial(result, shown):
                figures[name][count].append(value)
    heading("labels", *map(str, LABEL_COUNTS))
    for name, by_count in figures.items():
        row(name, *(f"{mean(by_count[n]):.0%}" if by_count[n] else "" for n in LABEL_COUNTS))


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--result", type=gfd.load)
    arguments = parser.parse_args()
    corpus = arguments.data / "grounded/ragtruth/test_sample.jsonl.gz"
    result = arguments.result or gfd.evaluate(gfd.read(corpus), metrics=[HALLUCINATION])
    logging.getLogger("gfd").setLevel(logging.ERROR)
    intervals(result)
    command(result)
