"""Decide what a run will do, and refuse bad names, options and sources before any model loads."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gfd.core.errors import InputError, located
from gfd.core.items import Item, origin, stored_parse
from gfd.faithfulness.claims import only_declines
from gfd.faithfulness.content_units import read_units
from gfd.grammar.engines import choose_engine, domain_warning
from gfd.metrics.corpus import NO_CORPUS, Corpus, corpora_of
from gfd.metrics.faithfulness import ClaimMetric, Declined
from gfd.metrics.pyramid import Pyramid
from gfd.pipeline import registry
from gfd.pipeline.presets import load_preset
from gfd.pipeline.settings import Configuration
from gfd.sources.domain import NO_DOMAIN, Domain
from gfd.sources.domain_file import load_domain
from gfd.sources.fact import Source
from gfd.sources.read import read_source
from gfd.tasks.contract import Task


@dataclass(frozen=True)
class Plan:
    """Everything that decides how items are scored. It can be sent to another machine."""

    configuration: Configuration
    task: Task
    domain: Domain
    corpora: Mapping[str, Corpus]
    caveats: Sequence[str]
    """Warnings that follow from the preset and the engine."""

    def corpus(self, system: str) -> Corpus:
        """Return a system's references. The corpus is empty if no metric needs references."""
        return self.corpora.get(system, NO_CORPUS)


def make_plan(
    items: Sequence[Item],
    names: Iterable[str] | None,
    options: Mapping[str, object],
    task: Task,
    domain: str | os.PathLike[str] | None = None,
    engine: str | None = None,
    preset_name: str | None = None,
) -> Plan:
    """Make the plan for these items. The arguments are those of `gfd.evaluate`."""
    preset = load_preset(preset_name)
    names = names.split(",") if isinstance(names, str) else names
    if preset_name:
        names = [*preset.metrics, *(names or ())]
    if names is None:
        names = registry.default_names(any(item.source is not None for item in items), task)
    names = registry.expand(names, task)
    # A system that declines has no faults, so that must be shown beside its faithfulness.
    checks_claims = any(issubclass(registry.metrics_of(task)[n], ClaimMetric) for n in names)
    if checks_claims and Declined.name not in names and any(only_declines(i.text) for i in items):
        names.append(Declined.name)
    engine_name = choose_engine(engine, {stored_parse(item) is not None for item in items})
    configuration = registry.configure(names, options, preset.options, task, engine_name)
    metrics = configuration.metrics
    loaded_domain = load_domain(named) if (named := domain or task.domain) else NO_DOMAIN
    if domain and not any(
        m.needs_source or (m.needs_syntax and loaded_domain.lexicon) for m in metrics
    ):
        raise InputError("A domain is named, but no metric that is run uses it. Give sources.")
    needs_engine = any(metric.needs_engine for metric in metrics)
    if engine not in (None, "builtin") and not needs_engine:
        raise InputError(
            f"The engine '{engine}' is named, but no metric that is run uses it. "
            "Add grammaticality."
        )
    for item in items:
        source_of(item, task)  # This refuses a bad source before any work is done.
        if Pyramid.name in names:
            with located(origin(item)):
                read_units(item.units)
    corpora = corpora_of(items) if any(metric.needs_references for metric in metrics) else {}
    caveats = [preset.caveat]
    if needs_engine:
        caveats.append(domain_warning(engine_name, configuration.grammar, loaded_domain.lexicon))
    return Plan(
        configuration, task, loaded_domain, corpora, [caveat for caveat in caveats if caveat]
    )


def source_of(item: Item, task: Task) -> Source | None:
    """Read the item's source as the task presents it. An error names the item's file and row."""
    with located(origin(item)):
        source = task.source(item)
        return None if source is None else read_source(source)
