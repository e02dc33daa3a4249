"""Make a row for each finding, with the columns by which a later run knows the finding again.

Users keep these rows and pass them to `--accept`, so what goes into the hashes must never change.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from gfd.core.evidence import describe_evidence
from gfd.core.items import Item
from gfd.core.results import Finding, ItemResult


class Identity(NamedTuple):
    """What identifies a finding, whatever its output's id, system and other sentences are."""

    finding_hash: str
    """This tells the findings of one sentence apart. The column `span` cannot do so, because a
    sentence may repeat a word, and a spreadsheet rewrites words such as "3.50" and "May 3"."""
    sentence: str
    source_hash: str


FINDING_COLUMNS = (
    *("system", "id", "span"),
    *(field.name for field in fields(Finding)),
    *Identity._fields,
    "accepted",
)


def finding_rows(item: ItemResult) -> list[dict[str, Any]]:
    """Return a row for each of an item's `findings`, and then for each of its `accepted` ones."""
    findings = (*item.findings, *item.accepted)
    marks = [None] * len(item.findings) + ["yes"] * len(item.accepted)
    return [
        {"system": item.system, "id": item.id, "span": marked_words(item, finding)}
        | asdict(finding)
        | {"evidence": _quoted_evidence(item, finding)}
        | identity._asdict()
        | {"accepted": mark}
        for finding, identity, mark in zip(findings, identify(item, findings), marks, strict=True)
    ]


def identify(item: Item, findings: Sequence[Finding]) -> Iterator[Identity]:
    """Yield the identity of each of these findings of an item."""
    if not findings:
        return
    # The sentence splitter is slow to import, and most commands that read a result do not need it.
    from gfd.metrics.finding_sentences import sentences_around

    text, hashed_source = item.text, source_hash(item)
    for finding, (start, end) in zip(findings, sentences_around(text, findings), strict=True):
        if finding.start is None:  # In a dialogue, it may be about the earlier turns too.
            place = [finding.fact or finding.message, item.context]
        else:
            place = [text[start : finding.start].split(), text[finding.start : finding.end].split()]
        finding_hash = _hash("fnd", [finding.quality, finding.kind, place])
        yield Identity(finding_hash, text[start:end], hashed_source)


def source_hash(item: Item) -> str:
    """Return a hash of an item's source. All items with no source have the same one."""
    return _hash("src", item.source)


def marked_words(item: Item, finding: Finding) -> str | None:
    """Return the words that a finding marks, or None if it marks none."""
    return None if finding.start is None else item.text[finding.start : finding.end]


def _quoted_evidence(item: Item, finding: Finding) -> str | None:
    return "\n".join(describe_evidence(place, item.source) for place in finding.evidence) or None


def _hash(prefix: str, value: Any) -> str:
    """Hash a JSON value. The prefix keeps a spreadsheet from reading the hash as a number."""
    digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
    return f"{prefix}-{digest[:16]}"
