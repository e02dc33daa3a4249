"""The one pipeline: items -> analyses -> item scores and findings -> system scores."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, fields
from importlib.metadata import version
from typing import Any

from gfd import registry
from gfd.errors import InputError
from gfd.facts.domain import NO_DOMAIN
from gfd.facts.domain_file import load_domain
from gfd.facts.fact import Source
from gfd.facts.source import read_source
from gfd.items import Item, origin
from gfd.metrics.contract import ItemMetric, Metric, SystemMetric, UndefinedError
from gfd.metrics.corpus import Corpus, corpora_of
from gfd.metrics.document import Document
from gfd.metrics.overuse import Skeleton, overused, skeletons
from gfd.metrics.tools import Tools, load_tools
from gfd.options import shown
from gfd.presets import load_preset
from gfd.readers.memory import collect
from gfd.results import Finding, ItemResult, Result, Score, SentenceResult, Slice, SystemResult
from gfd.runtime.sessions import usable_cores
from gfd.stats.slices import check_field, slice_by
from gfd.stats.summary import summarise, undefined
from gfd.syntax.analysis import TOO_LONG, Sentence
from gfd.syntax.engines import choose_engine
from gfd.tasks import load_task
from gfd.tasks.contract import Task

_log = logging.getLogger("gfd")
_CHUNK = 256
# Sizes this close to each other move no diversity score by much.
_SIMILAR_SIZE = 0.9


def evaluate(
    outputs: Any,
    *,
    sources: Iterable[Any] | None = None,
    references: Iterable[Any] | None = None,
    metrics: Iterable[str] | None = None,
    options: Mapping[str, object] | None = None,
    preset: str | None = None,
    task: str | Task | None = None,
    domain: str | os.PathLike[str] | None = None,
    engine: str | None = None,
    by: Iterable[str] = (),
    columns: Mapping[str, str] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Score outputs, by default on the three qualities as far as the input allows.

    `outputs` is a list of texts, of dicts or of items from `gfd.read`; a dict from each system's
    name to such a list; a DataFrame; or a Dataset. `sources` and `references` have an entry for
    each output. `options` is as `--set`: `{"diversity.word.window": 15}`. `task` is a task or its
    name, and `domain` a domain's name or file. `engine` is "builtin", "erg" or "link". `by` names
    fields of the rows to break the scores down by. `progress` is called
    with the number of outputs done and their total.

    A metric that cannot run raises nothing: its scores are None, and it is in `Result.failures`.
    """
    items = collect(outputs, sources, references, columns or {})
    by = [by] if isinstance(by, str) else list(by)
    for name in by:
        check_field(items, name)
    run = Run.prepare(items, metrics, options or {}, load_task(task), domain, engine, preset)
    systems: dict[str, list[_Scored]] = defaultdict(list)
    results = []
    for scored in _in_threads(run.score, items):
        systems[scored.result.system].append(scored)
        results.append(scored.result)
        if progress:
            progress(len(results), len(items))
    summaries = {name: run.summarise(scored, by) for name, scored in systems.items()}
    caveats = dict.fromkeys(m.caveat for m in run.metrics if m.name not in run.failures)
    warnings = (
        *_about_texts(systems),
        *_about_sizes(run.metrics, summaries),
        *filter(None, (run.caveat, run.tools.caveat, *caveats)),
    )
    for warning in (*warnings, *dict.fromkeys(run.failures.values())):
        _log.warning("%s", warning)
    return Result(systems=summaries, items=tuple(results), warnings=warnings, failures=run.failures)


@dataclass(frozen=True)
class _Scored:
    result: ItemResult
    skeletons: list[Skeleton]
    is_foreign: bool


@dataclass(frozen=True)
class Run:
    metrics: Sequence[Metric]
    task: Task
    tools: Tools
    corpora: Mapping[str, Corpus]
    caveat: str | None

    @classmethod
    def prepare(
        cls,
        items: Sequence[Item],
        names: Iterable[str] | None,
        options: Mapping[str, object],
        task: Task,
        domain: str | os.PathLike[str] | None,
        engine: str | None,
        preset_name: str | None = None,
    ) -> "Run":
        """Refuse bad names, options and sources before any model is loaded."""
        if isinstance(names, str):
            names = names.split(",")
        preset = load_preset(preset_name)
        if preset_name:
            names = [*preset.metrics, *(names or ())]
        if names is None:
            names = registry.default_names(any(item.source is not None for item in items), task)
        chosen = choose_engine(engine, [item._parse is not None for item in items])
        configuration = registry.configure(
            registry.expand(names, task), options, preset.options, task, chosen
        )
        loaded = load_domain(named) if (named := domain or task.domain) else NO_DOMAIN
        metrics = configuration.metrics
        if domain and not any(
            metric.needs_source or (metric.needs_syntax and loaded.adaptation) for metric in metrics
        ):
            raise InputError("A domain is named, but no metric that is run uses it. Give sources.")
        if engine not in (None, "builtin") and not any(
            metric.needs_syntax and not metric.needs_entailment for metric in metrics
        ):
            raise InputError(
                f"The engine '{engine}' is named, but no metric that is run uses it. "
                "Add grammaticality."
            )
        for item in items:
            _source_of(item, task)
        return cls(
            metrics, task, load_tools(configuration, loaded), corpora_of(items), preset.caveat
        )

    @property
    def failures(self) -> Mapping[str, str]:
        return self.tools.failures

    def read(self, item: Item) -> Document:
        return Document(
            item, _source_of(item, self.task), self.corpora[item.system], self.tools.analysers
        )

    def score(self, item: Item) -> _Scored:
        document = self.read(item)
        is_foreign = self.tools.analysers.engine is not None and document.is_foreign
        wants_skeletons = any(isinstance(metric, SystemMetric) for metric in self.metrics)
        return _Scored(
            self.measure(document), skeletons(document) if wants_skeletons else [], is_foreign
        )

    def measure(self, document: Document) -> ItemResult:
        scores: dict[str, float | None] = {}
        reasons, statistics = {}, {}
        findings: list[Finding] = []
        for metric in self.metrics:
            try:
                if metric.name in self.failures:
                    raise UndefinedError("the metric could not run")
                if isinstance(metric, ItemMetric):
                    measured = metric.measure(document)
                    scores[metric.name], statistics[metric.name] = (
                        round(measured.score, 6),
                        measured.statistics,
                    )
                    findings += measured.findings
                elif isinstance(metric, SystemMetric) and (recorded := metric.record(document)):
                    statistics[metric.name] = recorded
            except UndefinedError as reason:
                if isinstance(metric, ItemMetric):
                    scores[metric.name], reasons[metric.name] = None, str(reason)
        return ItemResult(
            **{field.name: getattr(document.item, field.name) for field in fields(Item)},
            scores=scores,
            reasons=reasons,
            statistics=statistics,
            sentences=tuple(map(_sentence_result, document.sentences)),
            findings=_each_once(findings),
        )

    def summarise(self, outputs: Sequence[_Scored], by: Sequence[str]) -> SystemResult:
        results = [output.result for output in outputs]
        slices = {
            name: {
                label: Slice(count=len(part), scores=self._scores(part))
                for label, part in slice_by(results, name).items()
            }
            for name in by
        }
        repeats = overused([output.skeletons for output in outputs])
        return SystemResult(
            count=len(results), scores=self._scores(results), overused=repeats, slices=slices
        )

    def _scores(self, results: Sequence[ItemResult]) -> dict[str, Score]:
        return {
            metric.name: undefined(metric, self.failures[metric.name])
            if metric.name in self.failures
            else summarise(metric, results, self._signature(metric, results[0].system))
            for metric in self.metrics
        }

    def _signature(self, metric: Metric, system: str) -> str:
        parts = [metric.name, f"gfd:{version('gfd')}", metric.method]
        parts += [f"{name}:{shown(value)}" for name, value in asdict(metric).items()]
        parts += self.tools.signature(metric)
        parts += [self.corpora[system].signature] * metric.needs_references
        return "|".join(dict.fromkeys(filter(None, parts)))


def _source_of(item: Item, task: Task) -> Source | None:
    try:
        source = task.source(item)
        return None if source is None else read_source(source)
    except InputError as error:
        raise InputError(f"{origin(item)}: {error}") from error


def _in_threads(score: Callable[[Item], _Scored], items: Sequence[Item]) -> Iterator[_Scored]:
    """In order. ONNX Runtime releases the interpreter's lock, so the cores are all used."""
    with ThreadPoolExecutor(usable_cores()) as pool:
        for start in range(0, len(items), _CHUNK):
            yield from pool.map(score, items[start : start + _CHUNK])


def _each_once(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """In the order of the text, less any "unsupported" within a finding that says more."""
    ordered = sorted(dict.fromkeys(findings), key=lambda f: (f.start is None, f.start or 0))
    spans = {f: (f.start, f.end or 0) for f in ordered if f.start is not None}

    def is_within(inner: Finding, outer: Finding) -> bool:
        (start, end), (first, last) = spans[inner], spans[outer]
        says_more = outer.kind != inner.kind or (start, end) != (first, last)
        return outer.quality == inner.quality and first <= start and end <= last and says_more

    vague = [f for f in spans if f.kind == "unsupported"]
    repeats = {f for f in vague if any(is_within(f, other) for other in spans)}
    return tuple(finding for finding in ordered if finding not in repeats)


def _sentence_result(sentence: Sentence) -> SentenceResult:
    return SentenceResult(
        start=sentence.start,
        end=sentence.end,
        status=sentence.status,
        acceptability=sentence.acceptability,
        constructions=sentence.constructions,
        reason=sentence.reason,
    )


def _about_texts(systems: Mapping[str, Sequence[_Scored]]) -> Iterator[str]:
    for system, outputs in systems.items():
        if foreign := [output.result.id for output in outputs if output.is_foreign]:
            yield (
                f"{system}: {len(foreign)} of {len(outputs)} outputs do not look like English "
                f"(the first has id {foreign[0]}). They get no grammaticality, and their other "
                "scores are unreliable."
            )
        reasons = Counter(s.reason for output in outputs for s in output.result.sentences)
        for reason in filter(None, reasons):
            what = "are too long to parse" if reason == TOO_LONG else f"met a limit: {reason}"
            yield (
                f"{system}: {reasons[reason]} of {reasons.total()} sentences {what}. "
                "They count as neither good nor bad."
            )


def _about_sizes(metrics: Sequence[Metric], systems: Mapping[str, SystemResult]) -> Iterator[str]:
    """One warning for all the metrics that rest on the same unequal numbers of outputs."""
    uneven = defaultdict(list)
    equal_systems = len({system.count for system in systems.values()}) == 1
    for metric in (metric for metric in metrics if isinstance(metric, SystemMetric)):
        counts = [n for system in systems.values() if (n := system.scores[metric.name].count)]
        if counts and min(counts) < (_SIMILAR_SIZE if equal_systems else 1) * max(counts):
            uneven[min(counts), max(counts)].append(metric.name)
    for (fewest, most), names in uneven.items():
        yield (
            f"{', '.join(names)}: the systems are of unequal size ({fewest} to {most} outputs "
            "count), and diversity moves with sample size. Compare them with care."
        )
