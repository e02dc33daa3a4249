"""Score one output: look it up in the cache, compute what is missing, and make its result."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple

import numpy as np

from gfd.core.errors import InputError, UnavailableError, UndefinedError
from gfd.core.items import Item, origin, stored_parse
from gfd.core.results import Claim, Finding, ItemResult, SentenceResult, Statistics
from gfd.core.serialise import build
from gfd.grammar.analysis import is_repeatable
from gfd.metrics.contract import ItemMetric, Metric, SystemMetric, finite
from gfd.metrics.document import Document
from gfd.metrics.faithfulness import ClaimMetric, claims_of
from gfd.metrics.overuse import Skeleton, skeletons
from gfd.models.cache import Cache, key_of
from gfd.pipeline.acceptance import Acceptance, with_those_within, without_accepted
from gfd.pipeline.annotators import load_annotators
from gfd.pipeline.outcomes import GrammarOutcome, ItemOutcome, MetricOutcome
from gfd.pipeline.plan import Plan
from gfd.pipeline.registry import is_built_in
from gfd.pipeline.signatures import engine_signature, installation_key, metric_key, metric_signature

_COULD_NOT_RUN = "the metric could not run"


class Job(NamedTuple):
    """An output to score, with what the cache already has of it."""

    item: Item
    cache_key: bytes | None
    known: ItemOutcome


class ScoredItem(NamedTuple):
    """An output's result, with what only its system's summary needs."""

    result: ItemResult
    skeletons: tuple[Skeleton, ...]
    is_foreign: bool
    cache_key: bytes | None
    was_cached: bool
    """Whether the cache had all of it."""


class Pipeline:
    """Holds a plan's loaded annotators, and scores outputs with them.

    Each output goes through `look_up`, then `compute` unless it `is_complete`, and then `finish`.
    Only `compute` may be called from several threads at once.
    """

    def __init__(self, plan: Plan, cache: Cache) -> None:
        self.plan = plan
        self.metrics = plan.configuration.metrics
        self.annotators, self.failures = load_annotators(plan.configuration, plan.domain, cache)
        self.acceptance = Acceptance(plan.accept_file)
        self._cache = cache
        self._engine = engine_signature(self.annotators)
        self._needs_skeletons = any(isinstance(metric, SystemMetric) for metric in self.metrics)
        # Another package's code can change unnoticed, so its metrics are always computed.
        self._uncached = {m.name for m in self.metrics if not is_built_in(m)} | set(self.failures)
        self._keys_by_system: dict[str, dict[str, str]] = {}

    @property
    def caveats(self) -> list[str]:
        """Warnings about the way in which this run scores."""
        judge = self.annotators.faithfulness.judge
        return [*self.plan.caveats, *([judge.caveat] if judge and judge.caveat else [])]

    @property
    def gains_from_threads(self) -> bool:
        """Whether some work may run outside Python. Otherwise threads would only take turns."""
        annotators = self.annotators
        if annotators.engine or annotators.faithfulness.judge:
            return True
        return bool(self.plan.task.metrics) or not all(map(is_built_in, self.metrics))

    @property
    def caches_every_metric(self) -> bool:
        """Whether the run has a cache on disk, and only built-in metrics that have not failed."""
        return self._cache.is_persistent and not (self._uncached or self.failures)

    def signature(self, metric: Metric, system: str) -> str:
        """Return the signature of a system's score on a metric."""
        signature = metric_signature(metric, self.annotators, self.plan.corpus(system))
        return self.acceptance.signed(signature, metric)

    def fingerprint(self, system: str) -> bytes:
        """Return a hash that is equal on two machines only if they score the system alike."""
        return key_of(installation_key(), self._engine, self._metric_keys(system))

    def document(self, item: Item) -> Document:
        """Make the document that the metrics read. It has no annotations yet."""
        source = self.plan.task.read(item)
        return Document(item, source, self.plan.corpus(item.system), self.annotators)

    def look_up(self, item: Item) -> Job:
        """Fetch what the cache has of an output."""
        if not self._cache.is_persistent:
            return Job(item, None, ItemOutcome())
        task_source = self.plan.task.source(item)
        key = key_of(
            installation_key(),
            self.plan.domain.signature,
            self.annotators.faithfulness.cover_all,  # The skeletons depend on this.
            item.text,
            item.source,
            item.references,
            item.context,
            item.question,
            item.units,
            repr(stored_parse(item)),
            [] if task_source is item.source else [task_source],
        )
        return Job(item, key, build(ItemOutcome, self._cache.get(key) or {}))

    def is_complete(self, job: Job) -> bool:
        """Return whether the cache had everything that this run needs of the output."""
        keys = self._metric_keys(job.item.system).values()
        return all(key in job.known.metrics for key in keys) and not (
            self._lacks_grammar(job.known) or self._lacks_skeletons(job.known)
        )

    def compute(self, document: Document, known: ItemOutcome) -> ItemOutcome:
        """Return the known outcome of a document, with everything added that it lacks."""
        keys = self._metric_keys(document.item.system)
        measured = {
            keys[metric.name]: self._measure(metric, document)
            for metric in self.metrics
            if keys[metric.name] not in known.metrics
        }
        return ItemOutcome(
            metrics={**known.metrics, **measured},
            grammar=self._parse(document) if self._lacks_grammar(known) else known.grammar,
            skeletons=skeletons(document) if self._lacks_skeletons(known) else known.skeletons,
        )

    def finish(self, job: Job, computed: ItemOutcome | None) -> ScoredItem:
        """Cache what was computed, if anything was, and make the output's result."""
        outcome = computed or job.known
        keys = self._metric_keys(job.item.system)
        by_name = {name: outcome.metrics[key] for name, key in keys.items()}
        self.failures |= {name: found.failure for name, found in by_name.items() if found.failure}
        if job.cache_key and computed:
            self._store(job.cache_key, computed, job.known)

        # The cache may hold more than this run asks for.
        grammar = outcome.grammar if self._engine else None
        own_skeletons = outcome.skeletons if self._needs_skeletons else None
        sentences = grammar.sentences if grammar else ()
        findings = _findings_of(by_name.values())
        if accepted := self.acceptance.accepted_among(job.item, findings):
            dropped = with_those_within(accepted, findings)
            findings = [finding for finding in findings if finding not in dropped]
            by_name = {
                metric.name: without_accepted(by_name[metric.name], metric, dropped, sentences)
                for metric in self.metrics
            }
        scores = {m.name: by_name[m.name].score for m in self.metrics if isinstance(m, ItemMetric)}
        unscored = [name for name, score in scores.items() if score is None]
        result = ItemResult(
            **{field.name: getattr(job.item, field.name) for field in fields(Item)},
            scores=scores,
            reasons={name: by_name[name].reason or _COULD_NOT_RUN for name in unscored},
            statistics={name: one.statistics for name, one in by_name.items() if one.statistics},
            sentences=sentences,
            findings=_merge_findings(findings),
            claims=next((one.claims for one in by_name.values() if one.claims), ()),
            accepted=accepted,
        )
        is_foreign = grammar.is_foreign if grammar else False
        return ScoredItem(result, own_skeletons or (), is_foreign, job.cache_key, computed is None)

    def _metric_keys(self, system: str) -> Mapping[str, str]:
        """Map each metric's name to its key. The key of a metric that is not cached is its name."""
        if system not in self._keys_by_system:
            self._keys_by_system[system] = {
                metric.name: metric.name
                if metric.name in self._uncached
                else metric_key(metric, self.annotators, self.plan.corpus(system))
                for metric in self.metrics
            }
        return self._keys_by_system[system]

    def _lacks_grammar(self, known: ItemOutcome) -> bool:
        return bool(self._engine) and not (known.grammar and known.grammar.engine == self._engine)

    def _lacks_skeletons(self, known: ItemOutcome) -> bool:
        return self._needs_skeletons and known.skeletons is None

    def _parse(self, document: Document) -> GrammarOutcome:
        sentences = tuple(
            SentenceResult(**{f.name: getattr(sentence, f.name) for f in fields(SentenceResult)})
            for sentence in document.sentences
        )
        return GrammarOutcome(
            engine=self._engine, sentences=sentences, is_foreign=document.is_foreign
        )

    def _measure(self, metric: Metric, document: Document) -> MetricOutcome:
        if metric.name in self.failures:
            return MetricOutcome(failure=self.failures[metric.name])
        try:
            if isinstance(metric, SystemMetric):
                return MetricOutcome(statistics=_recorded(metric, document))
            assert isinstance(metric, ItemMetric)
            measured = metric.measure(document)
            score, statistics = finite(measured.score), _plain_numbers(measured.statistics)
        except UndefinedError as reason:
            return MetricOutcome(reason=str(reason), claims=_claims(metric, document))
        except UnavailableError as error:  # A model is loaded only when it is first needed.
            return MetricOutcome(failure=self.failures.setdefault(metric.name, str(error)))
        return MetricOutcome(
            score=round(score, 6),
            statistics=statistics,
            findings=tuple(measured.findings),
            claims=tuple(measured.claims) or _claims(metric, document),
        )

    def _store(self, key: bytes, computed: ItemOutcome, known: ItemOutcome) -> None:
        """Cache an outcome, leaving out whatever could come out differently next time."""
        sentences = computed.grammar.sentences if computed.grammar else ()
        if not all(is_repeatable(sentence.reason) for sentence in sentences):
            return
        repeatable = {
            metric: outcome
            for metric, outcome in computed.metrics.items()
            if metric not in self._uncached and outcome.failure is None
        }
        if (to_store := replace(computed, metrics=repeatable)) != known:
            self._cache.put(key, to_store)


def _plain_numbers(numbers: Iterable[float]) -> Statistics:
    """Convert NumPy's numbers to Python's. Raise UndefinedError if one is NaN or infinite."""
    plain = (number.item() if isinstance(number, np.generic) else number for number in numbers)
    return tuple(number if isinstance(number, int) else finite(number) for number in plain)


def _recorded(metric: SystemMetric[Any], document: Document) -> Statistics:
    """Return what a metric of the whole set saves of an output."""
    numbers = metric.record(document)
    try:
        return () if numbers is None else _plain_numbers(numbers)
    except UndefinedError as reason:
        # Its `features` expects these numbers, so they cannot be left out quietly.
        raise InputError(
            f"{origin(document.item)}: {reason}. Make `record` of '{metric.name}' return None for "
            "such an output."
        ) from reason


def _claims(metric: Metric, document: Document) -> tuple[Claim, ...]:
    """Return the output's claims if the metric rests on them, even where it has no score."""
    return claims_of(document) if isinstance(metric, ClaimMetric) and document.source else ()


def _findings_of(outcomes: Iterable[MetricOutcome]) -> list[Finding]:
    """Return each of the metrics' findings once, in the order of the text."""
    findings = dict.fromkeys(finding for outcome in outcomes for finding in outcome.findings)
    # A task's metric can give evidence where a general one with the same finding cannot.
    for finding in [finding for finding in findings if finding.evidence]:
        findings.pop(replace(finding, evidence=()), None)
    return sorted(findings, key=lambda f: (f.start is None, f.start or 0))


def _merge_findings(ordered: Sequence[Finding]) -> tuple[Finding, ...]:
    """Drop each "unsupported" finding that lies within another finding that says more."""
    at_span: dict[tuple[str, int, int], list[Finding]] = defaultdict(list)
    for finding in ordered:
        if finding.start is not None:
            at_span[finding.quality, finding.start, finding.end or 0].append(finding)
    redundant: set[Finding] = set()
    furthest_ends: dict[str, int] = {}
    # In this order, each span comes after all those that contain it.
    for quality, start, end in sorted(at_span, key=lambda key: (key[1], -key[2])):
        here, furthest = at_span[quality, start, end], furthest_ends.get(quality, -1)
        if end <= furthest or any(finding.kind != "unsupported" for finding in here):
            redundant.update(finding for finding in here if finding.kind == "unsupported")
        furthest_ends[quality] = max(furthest, end)
    return tuple(finding for finding in ordered if finding not in redundant)
