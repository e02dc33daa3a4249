"""The metrics by name, and their options."""

import logging
import math
from collections.abc import Iterable, Mapping
from dataclasses import Field, fields
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from gfd.errors import InputError, unknown_name
from gfd.metrics import faithfulness, grammaticality, parse_diversity, word_diversity
from gfd.metrics.contract import ItemMetric, Metric, SystemMetric

_log = logging.getLogger("gfd")
_BUILT_IN: tuple[type[Metric], ...] = (
    grammaticality.Grammaticality,
    grammaticality.SentenceGrammaticality,
    grammaticality.Acceptability,
    faithfulness.Support,
    faithfulness.Coverage,
    faithfulness.Entities,
    faithfulness.SlotError,
    word_diversity.WordDiversity,
    parse_diversity.ParseDiversity,
    parse_diversity.RichParseDiversity,
    word_diversity.Distinct,
    word_diversity.Entropy,
    word_diversity.Mtld,
    word_diversity.SelfBleu,
)
_ENTRY_POINTS = "gfd.metrics"
FAMILIES = {
    "grammaticality": ("grammaticality", "grammaticality.sentence"),
    "faithfulness": ("faithfulness.support", "faithfulness.coverage", "faithfulness.entities"),
    "diversity": ("diversity.word", "diversity.parse"),
}
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@cache
def known_metrics() -> dict[str, type[Metric]]:
    """Ours, then those that other installed packages offer."""
    metrics = {metric.name: metric for metric in _BUILT_IN}
    for entry in sorted(entry_points(group=_ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            metric = entry.load()
            if not issubclass(metric, ItemMetric | SystemMetric):
                raise TypeError("it is no ItemMetric or SystemMetric")
            if metric.name in metrics.keys() | FAMILIES.keys():
                raise ValueError(f"the name '{metric.name}' is taken")
            metrics[metric.name] = metric
        except Exception as error:  # another package's fault must not stop our own metrics
            _log.warning("The metric %s is left out: %s", entry.value, error)
    return metrics


def expand(names: Iterable[str]) -> list[str]:
    """The metrics that the names select, each once."""
    selected: list[str] = []
    for name in names:
        if name not in FAMILIES | known_metrics():
            raise unknown_name("metric", name, FAMILIES | known_metrics())
        selected += FAMILIES.get(name, [name])
    if not selected:
        raise InputError("No metric is named. `gfd metrics` lists them.")
    return list(dict.fromkeys(selected))


def default_names(has_sources: bool) -> list[str]:
    return expand(family for family in FAMILIES if has_sources or family != "faithfulness")


def configure(names: Iterable[str], options: Mapping[str, object]) -> dict[str, Metric]:
    """The named metrics with their options, and `grammaticality` too if any of them parses."""
    metrics = known_metrics()
    settings: dict[str, dict[str, object]] = {name: {} for name in names}
    if any(metrics[name].needs_syntax for name in settings):
        settings.setdefault(grammaticality.Grammaticality.name, {})
    known = {f"{name}.{f.name}": f for name, metric in metrics.items() for f in fields(metric)}
    for path, value in options.items():
        if path not in known:
            raise unknown_name("option", path, known)
        name, _, option = path.rpartition(".")
        if name not in settings:
            raise InputError(f"'{path}' is set, but {name} is not run. Add it to the metrics.")
        settings[name][option] = _checked(path, value, known[path])
    return {name: metrics[name](**chosen) for name, chosen in settings.items()}


def _checked(path: str, value: object, option: Field[Any]) -> object:
    kind: type = type(option.default)
    text = str(value).strip().lower()
    if kind is bool:
        if text not in _SWITCH:
            raise InputError(f"'{path}' must be true or false, not '{value}'.")
        return _SWITCH[text]
    if kind is str:
        return str(value)
    low, high = option.metadata["low"], option.metadata["high"]
    try:
        number = kind(text)
    except ValueError:
        number = math.nan
    if not (low <= number <= high and math.isfinite(number)):
        what = "a whole number" if kind is int else "a number"
        limits = f"of at least {low}" if high == math.inf else f"from {low} to {high}"
        raise InputError(f"'{path}' must be {what} {limits}, not '{value}'.")
    return number
