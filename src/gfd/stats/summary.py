"""From the results of a system's outputs to its score."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from gfd.metrics.contract import ItemMetric, Metric, SystemMetric, UndefinedError
from gfd.results import ItemResult, Score
from gfd.stats.intervals import Interval, bootstrap, subsample, wilson


def summarise(metric: Metric, items: Sequence[ItemResult], signature: str) -> Score:
    try:
        if isinstance(metric, ItemMetric):
            value, interval, count = _pooled(metric, items)
        else:
            assert isinstance(metric, SystemMetric)
            value, interval, count = _as_a_whole(metric, items)
    except UndefinedError as reason:
        return undefined(metric, str(reason), signature)
    low, high = (round(end, 6) for end in interval) if interval else (None, None)
    return Score(
        value=round(value, 6),
        low=low,
        high=high,
        count=count,
        higher_is_better=metric.higher_is_better,
        signature=signature,
    )


def undefined(metric: Metric, reason: str, signature: str | None = None) -> Score:
    return Score(
        value=None, reason=reason, higher_is_better=metric.higher_is_better, signature=signature
    )


def _pooled(metric: ItemMetric, items: Sequence[ItemResult]) -> tuple[float, Interval | None, int]:
    scored = [item for item in items if metric.name in item.statistics]
    if not scored:
        raise UndefinedError(
            Counter(item.reasons[metric.name] for item in items).most_common(1)[0][0]
        )
    statistics = np.array([item.statistics[metric.name] for item in scored], dtype=np.float64)
    value = metric.total(np.array([math.fsum(column) for column in statistics.T]))
    is_binary = all(item.statistics[metric.name] in ((0, 1), (1, 1)) for item in scored)
    if own := metric.interval(statistics):
        return value, own, len(scored)
    if len(scored) < 2:
        return value, None, 1
    if metric.is_share and (is_binary or value in (0, 1)):
        return value, wilson(value, len(scored)), len(scored)
    return value, bootstrap(statistics, metric.total), len(scored)


def _as_a_whole(
    metric: SystemMetric[Any], items: Sequence[ItemResult]
) -> tuple[float, Interval | None, int]:
    counted = [(item.text, f) for item in items if (f := metric.features(item)) is not None]
    value = metric.value([features for _, features in counted])
    if not metric.reads_in_order:
        counted.sort(key=lambda pair: pair[0])
    interval = subsample([features for _, features in counted], metric.value, value)
    if interval:
        interval = max(0.0, interval[0]), min(metric.ceiling, interval[1])
    return value, interval, len(counted)
