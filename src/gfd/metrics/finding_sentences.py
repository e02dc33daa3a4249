"""Find the sentence in which each of an output's findings stands."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from gfd.core.results import Finding
from gfd.faithfulness.cleaning import without_reasoning
from gfd.text.sentences import sentence_span, split_sentences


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
