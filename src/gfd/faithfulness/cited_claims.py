"""Check each claim that has a citation against the passages that it cites."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gfd.faithfulness.citations import Citation
from gfd.faithfulness.claims import Stretch
from gfd.faithfulness.judges import Judge
from gfd.faithfulness.model_input import InputBuilder
from gfd.faithfulness.verdicts import CitationCheck, ClaimCheck

_MIN_CITED_WORDS = 3


def citations_by_stretch(
    text: str, stretches: Sequence[Stretch], citations: Sequence[Citation]
) -> dict[Stretch, list[Citation]]:
    """Give each marker to the stretch that it stands in or after, or that it introduces."""
    starts = [stretch.span[0] for stretch in stretches]
    line_breaks = [at for at, character in enumerate(text) if character == "\n"]

    def on_one_line(one: int, other: int) -> bool:
        return bisect_left(line_breaks, one) == bisect_left(line_breaks, other)

    found: dict[Stretch, list[Citation]] = {}
    for citation in citations:
        following = bisect_right(starts, citation.start)
        end = stretches[following - 1].span[1] if following else 0
        is_inside = citation.start < end
        trails = following > 0 and on_one_line(end, citation.start)
        leads = following < len(starts) and on_one_line(citation.end, starts[following])
        is_in_words = text[citation.start].isalpha()  # "According to passage 2, ..."
        introduces = leads and not is_inside and (is_in_words or not trails)
        # A marker on a line of its own belongs to a list of sources, and vouches for no one claim.
        if citation.passages and (introduces or is_inside or trails):
            stretch = stretches[following if introduces else following - 1]
            found.setdefault(stretch, []).append(citation)
    return found


def check_citations(
    cited_claims: Sequence[tuple[Stretch, ClaimCheck, Sequence[Citation]]],
    passage_count: int,
    builder: InputBuilder,
    judge: Judge,
    threshold: float,
) -> Iterator[CitationCheck]:
    """Judge each claim again, with only its cited passages as evidence."""
    for claim, check, citations in cited_claims:
        span = citations[0].start - citations[0].noun_length, citations[-1].end
        cited = {passage for citation in citations for passage in citation.passages}
        if not cited <= set(range(passage_count)):
            problem = f"names a passage that does not exist; the source has {passage_count}"
            yield CitationCheck(span, False, problem, "rule", check.evidence)
            continue
        if check.violations:
            yield CitationCheck(span, False)
            continue
        # A marker within a sentence vouches only for the words before it.
        before = tuple(word for word in claim.words if word.end <= citations[-1].start)
        if _MIN_CITED_WORDS <= len(before) < len(claim.words) - 1:
            claim = replace(claim, words=before)
        among = [
            at for at, excerpt in enumerate(builder.index.excerpts) if excerpt.path[0] in cited
        ]
        (judgement,) = judge.judge([builder.build(claim, among=among)])
        is_evidence_cited = all(excerpt.path[0] in cited for excerpt in check.evidence)
        if 1 - judgement.risk < threshold and not is_evidence_cited:
            problem = "cites a passage that does not back the claim"
            elsewhere = tuple(e for e in check.evidence if e.path[0] not in cited)
            yield CitationCheck(span, False, problem, "model", elsewhere)
        else:
            yield CitationCheck(span, True)
