"""The metrics by name, and their options."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from gfd.errors import InputError, unknown_name
from gfd.metrics import faithfulness, grammaticality, parse_diversity, word_diversity
from gfd.metrics.contract import ItemMetric, Metric, SystemMetric, UndefinedError
from gfd.metrics.options import checked
from gfd.metrics.settings import FaithfulnessSettings, GrammarSettings
from gfd.results import Score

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


class Configuration(NamedTuple):
    metrics: list[Metric]
    grammar: GrammarSettings
    faithfulness: FaithfulnessSettings


def configure(names: Sequence[str], options: Mapping[str, object]) -> Configuration:
    """The named metrics with their options. An option that would change nothing is refused."""
    metrics = known_metrics()
    owners: list[Any] = [*metrics.values(), GrammarSettings, FaithfulnessSettings]
    known = {f"{owner.name}.{f.name}": (owner, f) for owner in owners for f in fields(owner)}
    chosen: dict[Any, dict[str, Any]] = {metrics[name]: {} for name in names}
    if any(metrics[name].needs_syntax for name in names):
        chosen[GrammarSettings] = {}
    if any(metrics[name].needs_entailment for name in names):
        chosen[FaithfulnessSettings] = {}
    for path, value in options.items():
        if path not in known:
            raise unknown_name("option", path, known)
        owner, option = known[path]
        if owner not in chosen:
            raise InputError(
                f"'{path}' is set, but {owner.name} is not run. Add it to the metrics."
            )
        chosen[owner][option.name] = checked(path, value, option)
    return Configuration(
        [metrics[name](**chosen[metrics[name]]) for name in names],
        GrammarSettings(**chosen.get(GrammarSettings, {})),
        FaithfulnessSettings(**chosen.get(FaithfulnessSettings, {})),
    )


def metric_behind(name: str, score: Score) -> Metric:
    """The metric of a saved score, with the options in its signature."""
    if name not in known_metrics():
        raise UndefinedError("this installation lacks the metric")
    kind = known_metrics()[name]
    # Its own options come first, so they are not mistaken for an engine's of the same name.
    stored = dict(part.partition(":")[::2] for part in (score.signature or "").split("|")[::-1])
    options: dict[str, Any] = {
        f.name: checked(f.name, stored[f.name], f) for f in fields(kind) if f.name in stored
    }
    return kind(**options)
