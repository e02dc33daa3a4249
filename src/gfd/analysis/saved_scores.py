"""Find out how to compute a saved score again on another sample of its outputs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gfd.core.errors import UndefinedError
from gfd.core.options import checked
from gfd.core.results import RATIO, ItemResult, Score
from gfd.metrics.contract import ItemMetric, SystemMetric, ratio
from gfd.pipeline.registry import all_metrics

Total = Callable[[NDArray[np.float64]], float]
"""A function from the sums of the outputs' statistics to the system's score."""


def aggregator_of(
    name: str, score: Score, items: Sequence[ItemResult]
) -> Total | SystemMetric[Any]:
    """Return the function of sums behind a score, or its metric if it scores the set as a whole.

    A ratio needs no code of the metric. For any other score, raise UndefinedError if the metric is
    not installed. `items` are the outputs of the system that has the score.
    """
    if score.aggregation is None:
        score = _completed_legacy_score(name, score, items)
    if score.aggregation == RATIO:
        return ratio
    if (kind := all_metrics().get(name)) is None:
        raise UndefinedError("this installation lacks the metric")
    options = {
        field.name: checked(field.name, score.options[field.name], field)
        for field in fields(kind)
        if score.options.get(field.name, field.default) != field.default
    }
    metric = kind(**options)
    if isinstance(metric, SystemMetric):
        return metric
    assert isinstance(metric, ItemMetric)
    return metric.total


def statistics_table(items: Iterable[ItemResult], metric: str) -> NDArray[np.float64]:
    """Return a metric's statistics as a table with a row for each output.

    An output with no score has a row of zeros. If no output has a score, there are no columns.
    """
    rows = [item.statistics.get(metric) for item in items]
    width = max(len(row or ()) for row in rows)
    return np.array([row or (0,) * width for row in rows], dtype=np.float64)


def differing_parts(signatures: Mapping[str, str]) -> str:
    """Describe how signatures differ, given each of them under the name of its system."""
    parts = {system: signature.split("|") for system, signature in signatures.items()}
    shared = set.intersection(*map(set, parts.values()))
    return "; ".join(
        f"{system}: {', '.join(part for part in own if part not in shared) or 'no such part'}"
        for system, own in parts.items()
    )


def _completed_legacy_score(name: str, score: Score, items: Sequence[ItemResult]) -> Score:
    """Work out the options and the aggregation, which release 0.1.0 did not save."""
    # A metric's own options come first in the signature, and win over an engine's of that name.
    parts = [part.partition(":") for part in reversed((score.signature or "").split("|"))]
    score = replace(score, options={option: value for option, _, value in parts})
    if name in all_metrics():
        return score
    pairs = [item.statistics[name] for item in items if len(item.statistics.get(name, ())) == 2]
    part, whole = sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
    is_ratio = whole != 0 and abs(part / whole - (score.value or 0)) < 1e-5
    return replace(score, aggregation=RATIO) if is_ratio else score
