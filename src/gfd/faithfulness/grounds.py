"""Give a reader the grounds for each verdict: its places in the source, and its working.

This runs after the verdicts are reached and changes none of them. The model's verdicts come with
the excerpts that it read. For those of the rules, which load no model, the places are looked up.
"""

from collections.abc import Sequence

from gfd.faithfulness.checker import FaithfulnessAnalysis
from gfd.faithfulness.proofs.calculation import Calculation
from gfd.faithfulness.verdicts import ClaimCheck, Violation
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Fact
from gfd.sources.indexed_text import Span, overlap
from gfd.sources.lookup import ExcerptLookup, lookup_in

# These kinds only quote a cell, so they have no working to show.
_QUOTATIONS = ("value", "label", "extreme")


def claim_evidence(check: FaithfulnessAnalysis, claim: ClaimCheck) -> Sequence[Excerpt]:
    """Return the places that bear on a claim: those of its faults first, and then its cells."""
    faults = [e for violation in claim.violations for e in violation_evidence(check, violation)]
    cells = [cell for one in _confirmed(check, claim) for cell in one.evidence]
    return [*faults, *cells, *(claim.evidence or _lookup(check).bearing_on(claim.words))]


def violation_evidence(check: FaithfulnessAnalysis, violation: Violation) -> Sequence[Excerpt]:
    """Return what some words contradict, or else what is most like the sentence around them."""
    if violation.evidence:
        return violation.evidence
    if isinstance(violation.against, Fact):
        return fact_evidence(check, violation.against)
    indexed = check.rules.indexed
    terms = indexed.within(violation.span)
    span = indexed.span(indexed.sentence_at(terms.start)) if terms else violation.span
    return _lookup(check).bearing_on(indexed.text[slice(*span)])[:1]


def fact_evidence(check: FaithfulnessAnalysis, fact: Fact) -> Sequence[Excerpt]:
    """Return the field or the sentence of the source that states a fact."""
    return _lookup(check).stating(fact)


def claim_working(check: FaithfulnessAnalysis, claim: ClaimCheck) -> str | None:
    """Write out the calculations that confirm a claim or show its fault, one on each line."""
    lines: list[tuple[Span, str]] = [(v.span, v.working) for v in claim.violations if v.working]
    lines += [
        (calculation.span, calculation.working)
        for calculation in _confirmed(check, claim)
        if calculation.kind not in _QUOTATIONS
    ]
    return "\n".join(dict.fromkeys(working for _, working in sorted(lines))) or None


def _confirmed(check: FaithfulnessAnalysis, claim: ClaimCheck) -> list[Calculation]:
    """Return a claim's calculations that clearly hold, except on words that are marked as wrong."""
    return [
        calculation
        for calculation in check.calculations_by_span.get(claim.span, ())
        if calculation.holds and calculation.is_clear and calculation.is_meant
        if not any(overlap(calculation.span, violation.span) for violation in claim.violations)
    ]


def _lookup(check: FaithfulnessAnalysis) -> ExcerptLookup:
    return lookup_in(check.source, check.indexed_text.domain)
