"""Turn labelled outputs into claims to train on, and plant errors where real ones are few."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from gfd.core.items import Item
from gfd.faithfulness.checker import FaithfulnessAnalysis
from gfd.learning.checker_examples import Example, label_claims
from gfd.learning.corruptions import corrupt
from gfd.sources.indexed_text import overlap
from gfd.tuning.rows import LabelledItem

Analyser = Callable[[Item], FaithfulnessAnalysis]
"""Reads an output as an evaluation does."""

# With fewer real faults than this for each faithful claim, planted ones make up the difference.
_FAULTY_PER_FAITHFUL = 0.5
_PLANTED_PER_TEXT = 3


def training_examples(
    rows: Sequence[LabelledItem], analyse: Analyser, most: int, rng: Random
) -> tuple[list[Example], list[Example]]:
    """Return the rows' own claims, and claims with planted errors.

    Rows are read in a random order, until they have given `most` claims.
    """
    own: list[Example] = []
    rows_read = []
    for row in rng.sample(rows, len(rows)):
        own += _own_claims(row, analyse(row.item))
        rows_read.append(row)
        if len(own) >= most:
            break
    faithful = sum(example.is_faithful for example in own)
    wanted = _FAULTY_PER_FAITHFUL * faithful - (len(own) - faithful)
    planted: list[Example] = []
    for row in rows_read:
        if row.is_faithful and len(planted) < wanted:
            for twin in faulty_twins(row, rows, analyse, _PLANTED_PER_TEXT, rng):
                planted += _faulty_claims(twin, analyse(twin.item))
    return own, planted


def faulty_twins(
    row: LabelledItem, others: Sequence[LabelledItem], analyse: Analyser, most: int, rng: Random
) -> list[LabelledItem]:
    """Return up to `most` copies of a faithful row, each with an error in another claim."""
    analysis, text = analyse(row.item), row.item.text
    claims = analysis.claim_stretches
    twins: list[LabelledItem] = []
    for claim in rng.sample(claims, len(claims)):
        start, end = claim.span
        evidence, unrelated = analysis.input_for(claim).premise, rng.choice(others).item
        # Words from a text about the same source might be true here too.
        unrelated_text = "" if unrelated.source == row.item.source else unrelated.text
        if edit := corrupt(text[start:end], evidence, unrelated_text, rng):
            faulty, error = replace(edit, start=start + edit.start, end=start + edit.end).apply(
                text
            )
            twins.append(LabelledItem(replace(row.item, text=faulty), False, (error,)))
        if len(twins) == most:
            break
    return twins


def _own_claims(row: LabelledItem, analysis: FaithfulnessAnalysis) -> Iterator[Example]:
    claims = analysis.claim_stretches
    if not (row.is_faithful or row.errors) and len(claims) > 1:
        # The label does not say which claim is at fault, so the likeliest one is taken.
        likeliest = max(analysis.claims, key=lambda claim: claim.risk)
        claims = [claim for claim in claims if claim.span == likeliest.span]
    labels = {"faithful": row.is_faithful, "errors": row.errors}
    return label_claims(claims, labels, analysis.input_for)


def _faulty_claims(twin: LabelledItem, analysis: FaithfulnessAnalysis) -> Iterator[Example]:
    """Return only the claim with the error, since the twin's others are examples already."""
    span = twin.errors[0]["start"], twin.errors[0]["end"]
    claims = [claim for claim in analysis.claim_stretches if overlap(claim.span, span)]
    return label_claims(claims, {"faithful": False, "errors": twin.errors}, analysis.input_for)
