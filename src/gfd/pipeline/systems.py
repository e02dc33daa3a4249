"""Gather the scored outputs of each system, and make the run's result from them."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from gfd.core.disk_list import DiskList
from gfd.core.results import ItemResult, Result, Score, Slice, SystemResult
from gfd.core.serialise import as_line, build
from gfd.core.slices import in_label_order, label_of
from gfd.metrics.overuse import Skeleton, overused
from gfd.models.cache import Cache, code_digest, key_of
from gfd.pipeline.aggregate import Accumulator
from gfd.pipeline.caveats import WarningCollector, size_warnings
from gfd.pipeline.scoring import Pipeline, ScoredItem
from gfd.pipeline.signatures import with_source_format


class SystemAccumulator:
    """Keeps what the summary of one system needs, as its outputs go by.

    The summary is cached. So outputs that come from the cache are only set aside, until a new
    output or a missing summary shows that they must be counted.
    """

    def __init__(self, pipeline: Pipeline, slice_fields: Sequence[str], cache: Cache) -> None:
        self.warning_collector = WarningCollector()
        self._pipeline, self._cache = pipeline, cache
        self._whole = Accumulator(pipeline.metrics)
        self._slices: dict[str, dict[str, Accumulator]] = {
            field: defaultdict(partial(Accumulator, pipeline.metrics)) for field in slice_fields
        }
        self._skeletons: DiskList[tuple[Skeleton, ...]] = DiskList()
        self._set_aside: DiskList[ScoredItem] = DiskList()
        self._content = hashlib.sha256()
        self._accepted = 0

    def add(self, scored: ScoredItem) -> None:
        """Take in the system's next output."""
        self.warning_collector.add(scored)
        self._accepted += len(scored.result.accepted)
        if scored.cache_key:
            result = scored.result
            labels = {field: label_of(result, field) for field in self._slices}
            self._content.update(scored.cache_key)
            # After a time-out, the same row may have another outcome.
            self._content.update(
                as_line([labels, result.statistics, result.reasons, result.sentences])
            )
        if scored.was_cached and not self._whole.count:
            self._set_aside.append(scored)
        else:
            self._count_those_set_aside()
            self._count(scored)

    def summary(self, system: str) -> SystemResult:
        """Return the scores of the system, which has this name, and of its slices."""
        pipeline = self._pipeline
        if not pipeline.caches_every_metric:
            return self._summarise(system)
        key = key_of(
            self._content.hexdigest(),
            pipeline.fingerprint(system).hex(),
            [repr(metric) for metric in pipeline.metrics],
            pipeline.plan.task.source_format,
            pipeline.acceptance.digest,
            self._accepted,
            code_digest("stats"),
        )
        if stored := self._cache.get(key):
            return build(SystemResult, stored)
        summary = self._summarise(system)
        self._cache.put(key, summary)
        return summary

    def _count_those_set_aside(self) -> None:
        if self._set_aside:
            for scored in self._set_aside:
                self._count(scored)
            self._set_aside = DiskList()

    def _count(self, scored: ScoredItem) -> None:
        """Count one output, in the whole system and in each of its slices."""
        self._whole.add(scored.result)
        for field, slices in self._slices.items():
            slices[label_of(scored.result, field)].add(scored.result)
        if scored.skeletons:
            self._skeletons.append(scored.skeletons)

    def _summarise(self, system: str) -> SystemResult:
        self._count_those_set_aside()
        pipeline = self._pipeline
        form = pipeline.plan.task.source_format
        signatures = {
            metric.name: with_source_format(pipeline.signature(metric, system), metric, form)
            for metric in pipeline.metrics
            if metric.name not in pipeline.failures
        }

        def scores(accumulator: Accumulator) -> dict[str, Score]:
            return accumulator.scores(signatures, pipeline.failures)

        return SystemResult(
            count=self._whole.count,
            scores=scores(self._whole),
            overused=overused(self._skeletons),
            slices={
                field: {
                    label: Slice(count=slices[label].count, scores=scores(slices[label]))
                    for label in in_label_order(slices)
                }
                for field, slices in self._slices.items()
            },
            accepted=self._accepted,
        )


def make_result(
    systems: Mapping[str, SystemAccumulator], items: Sequence[ItemResult], pipeline: Pipeline
) -> Result:
    """Summarise every system, and gather the run's warnings."""
    summaries = {name: system.summary(name) for name, system in systems.items()}
    metrics = [metric for metric in pipeline.metrics if metric.name not in pipeline.failures]
    warnings: list[str] = []
    for name, system in systems.items():
        warnings += system.warning_collector.warnings(name)
    warnings += size_warnings(metrics, summaries)
    warnings += pipeline.acceptance.warnings()
    caveats = [*pipeline.caveats, *(metric.caveat for metric in metrics if metric.caveat)]
    warnings += dict.fromkeys(caveats)
    return Result(
        systems=summaries,
        items=items,
        warnings=tuple(warnings),
        failures=pipeline.failures,
        accepted=sum(summary.accepted for summary in summaries.values()),
    )
