"""Read the gates that a user sets, and check the fixed thresholds of `--fail-under`."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from gfd.core.errors import InputError, unknown_name
from gfd.core.results import Result
from gfd.core.slices import as_number
from gfd.metrics.contract import ItemMetric
from gfd.pipeline import registry
from gfd.tasks.contract import Task

Margins = Mapping[str, float] | Iterable[str]
"""Regression gates: margins by metric, or one or more strings of the form METRIC[=MARGIN]."""


def read_gates(pairs: Iterable[tuple[str, str]], task: Task) -> dict[str, float]:
    """Return each gate's threshold by metric. Raise InputError for a bad name or number."""
    known, gates = registry.metrics_of(task), {}
    for metric, value in pairs:
        if metric not in known:
            raise unknown_name("metric", metric, known)
        if (threshold := as_number(value)) is None:
            raise InputError(f"--fail-under {metric} needs a number, not '{value}'.")
        gates[metric] = threshold
    return gates


def failed_gates(result: Result, gates: Mapping[str, float]) -> Iterator[str]:
    """Yield a message for each score that is worse than its threshold, or is undefined."""
    for system, summary in result.systems.items():
        for metric, threshold in gates.items():
            score = summary.scores[metric]
            if score.value is None:
                yield f"{system} has no {metric}: {score.reason}"
            elif score.value < threshold if score.higher_is_better else score.value > threshold:
                yield f"{system} has {metric} {score.value:g}, worse than {threshold:g}"


def read_margins(gates: Margins, scored: Collection[str]) -> dict[str, float]:
    """Return each regression gate's margin by metric. `scored` are the metrics of the results.

    Raises:
        InputError: No result has the metric, or the margin is one that no gate could use.
    """
    if isinstance(gates, Mapping):
        gates = [f"{metric}={margin}" for metric, margin in gates.items()]
    margins: dict[str, float] = {}
    for gate in [gates] if isinstance(gates, str) else gates:
        metric, equals, written = (part.strip() for part in gate.partition("="))
        kind = registry.all_metrics().get(metric)
        if metric not in scored:
            if kind is None:
                raise unknown_name("metric", metric, scored)
            raise InputError(f"No result has {metric}. Add it to --metrics when you evaluate.")
        margin = as_number(written) if equals else 0.0
        if margin is None or margin < 0:
            raise InputError(
                f"The margin of {metric} must be a number of 0 or more, in the metric's own "
                f"units, such as 0.02. It is '{written}'."
            )
        if margin >= 1 and kind and issubclass(kind, ItemMetric) and kind.is_share:
            raise InputError(
                f"{metric} lies between 0 and 1, so a gate with the margin {written} could never "
                f"fail. For {written} percentage points, write {margin / 100:g}."
            )
        margins[metric] = min(margin, margins.get(metric, margin))
    return margins
