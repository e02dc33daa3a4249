"""Remove the findings that a person accepted from the metrics' outcomes for an output.

This happens after the cache and the workers, which only ever see outcomes with all their findings.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from gfd.core.errors import UndefinedError
from gfd.core.finding_identity import marked_words, source_hash
from gfd.core.items import Item
from gfd.core.results import Finding, SentenceResult
from gfd.io.accept_file import AcceptFile, FindingKey, key_of_row
from gfd.metrics.contract import ItemMetric, Metric
from gfd.metrics.identify import identify
from gfd.pipeline.outcomes import MetricOutcome


class Acceptance:
    """Matches findings to the accepted rows of a file, and remembers which rows have matched."""

    def __init__(self, file: AcceptFile) -> None:
        self.digest = file.digest() if file.rows else ""
        self._rows = file.rows
        self._keys = {key for key, _ in file.rows}
        self._source_hashes = {key.source_hash for key in self._keys}
        self._matched: set[FindingKey] = set()
        self._ambiguous: set[FindingKey] = set()

    def accepted_among(self, item: Item, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        """Return those of an item's findings that a row accepts."""
        if not (self._rows and findings and source_hash(item) in self._source_hashes):
            return ()
        # A row may name a finding by its hash, or by its kind and words, which several can share.
        own_keys: dict[Finding, FindingKey] = {}
        named_by: dict[FindingKey, set[FindingKey]] = defaultdict(set)
        for finding, identity in zip(findings, identify(item, findings), strict=True):
            cells = identity._asdict() | vars(finding) | {"span": marked_words(item, finding)}
            own_keys[finding] = own = key_of_row(cells)
            named_by[own].add(own)
            named_by[key_of_row(cells | {"finding_hash": None})].add(own)
        accepted: set[FindingKey] = set()
        for key in filter(self._keys.__contains__, named_by):
            if len(named_by[key]) == 1:
                accepted |= named_by[key]
                self._matched.add(key)
            else:
                self._ambiguous.add(key)
        return tuple(finding for finding in findings if own_keys[finding] in accepted)

    def signed(self, signature: str, metric: Metric) -> str:
        """Add the decisions to the signature of a metric whose score they can change."""
        if self.digest and isinstance(metric, ItemMetric) and metric.is_pass_or_fail:
            return f"{signature}|accepted:{self.digest}"
        return signature

    def warnings(self) -> Iterator[str]:
        """Yield warnings about the accepted rows that have accepted nothing."""
        unused = [(key, origin) for key, origin in self._rows if key not in self._matched]
        if stale := [origin for key, origin in unused if key not in self._ambiguous]:
            yield (
                f"{len(stale)} of {len(self._rows)} accepted rows matched no finding (the first is "
                f"{stale[0]}). The sentence or the source has changed, or no metric of this run "
                "makes that finding."
            )
        if unclear := [origin for key, origin in unused if key in self._ambiguous]:
            yield (
                f"{len(unclear)} of {len(self._rows)} accepted rows could mean several findings of "
                f"one sentence (the first is {unclear[0]}), so those findings still count. Keep "
                "the column finding_hash in the file."
            )


def without_accepted(
    outcome: MetricOutcome,
    metric: Metric,
    accepted: Set[Finding],
    sentences: Sequence[SentenceResult],
) -> MetricOutcome:
    """Drop the accepted findings from a metric's outcome, and recompute a pass-or-fail score."""
    left = tuple(finding for finding in outcome.findings if finding not in accepted)
    if len(left) == len(outcome.findings):
        return outcome
    outcome = replace(outcome, findings=left)
    if not (isinstance(metric, ItemMetric) and metric.is_pass_or_fail):
        return outcome
    try:
        measured = metric.score_by_findings(left, sentences)
    except UndefinedError as reason:
        return replace(outcome, score=None, statistics=(), reason=str(reason))
    return replace(outcome, score=measured.score, statistics=measured.statistics)


def with_those_within(accepted: Sequence[Finding], findings: Sequence[Finding]) -> set[Finding]:
    """Return the accepted findings, and the "unsupported" findings that lie within them.

    A result does not list such inner findings, because the outer one already marks their words.
    So nobody could accept them on their own. An accepted citation covers no other finding.
    """
    covering = [finding for finding in accepted if finding.kind != "citation"]
    inner = {finding for finding in findings if finding.kind == "unsupported"} - set(accepted)
    return {*accepted, *(f for f in inner if any(_is_within(f, outer) for outer in covering))}


def _is_within(inner: Finding, outer: Finding) -> bool:
    if inner.start is None or outer.start is None or inner.quality != outer.quality:
        return False
    return outer.start <= inner.start and (inner.end or 0) <= (outer.end or 0)
