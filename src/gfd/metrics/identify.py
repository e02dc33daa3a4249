"""Work out the identity of each of an output's findings, from the sentence that it stands in.

Users keep tables of findings for `--accept`, so a change to what goes into the hash needs a new
`HASH_VERSION`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from gfd.core.finding_identity import Identity, short_hash, source_hash
from gfd.core.items import Item
from gfd.core.results import Finding
from gfd.faithfulness.cleaning import without_reasoning
from gfd.text.sentences import sentence_span, split_sentences


def identify(item: Item, findings: Sequence[Finding]) -> Iterator[Identity]:
    """Yield the identity of each of these findings of an item."""
    if not findings:
        return
    text, hashed_source = item.text, source_hash(item)
    for finding, (start, end) in zip(findings, sentences_around(text, findings), strict=True):
        if finding.start is None:  # In a dialogue, it may be about the earlier turns too.
            place = [finding.fact or finding.message, item.context]
        else:
            place = [text[start : finding.start].split(), text[finding.start : finding.end].split()]
        finding_hash = short_hash("fnd", [finding.quality, finding.kind, place])
        yield Identity(finding_hash, text[start:end], hashed_source)


def sentences_around(text: str, findings: Iterable[Finding]) -> Iterator[tuple[int, int]]:
    """Yield the offsets of the sentence, or the sentences, that each finding touches.

    They depend on the text alone, so they are the same whichever metrics and engine ran. A
    finding that marks no words is about the whole text. One that lies outside every sentence,
    such as a link in a block of code, gets its line.
    """
    spans = [sentence_span(text, words) for words in split_sentences(without_reasoning(text))]
    starts, ends = [start for start, _ in spans], [end for _, end in spans]
    for finding in findings:
        start, end = finding.start, finding.end
        if start is None or end is None:
            yield 0, len(text)
        elif touched := spans[bisect_right(ends, start) : bisect_left(starts, end)]:
            yield min(start, touched[0][0]), max(end, touched[-1][1])
        else:
            line_end = text.find("\n", end)
            yield text.rfind("\n", 0, start) + 1, len(text) if line_end < 0 else line_end
