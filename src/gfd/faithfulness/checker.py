"""Check one text against its source.

    text -> claims -> calculations and evidence -> the model -> findings, risk and scores

Rules look the text's names and numbers up in the source, and the proofs work out its arithmetic.
With no model they decide alone. Otherwise the model decides, and what they found is among its
inputs.
"""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import TypeVar

from gfd.core.lazy import lazy
from gfd.faithfulness.citations import Citation, find_citations, invented_links
from gfd.faithfulness.cited_claims import check_citations, citations_by_stretch
from gfd.faithfulness.claims import Stretch, split_claims
from gfd.faithfulness.cleaning import visible_text, without_markers
from gfd.faithfulness.coverage import check_facts
from gfd.faithfulness.hidden_claims import hides_claim, is_asked
from gfd.faithfulness.judges import Judge
from gfd.faithfulness.model_input import EVIDENCE_TOKENS, InputBuilder, ModelInput, input_builder
from gfd.faithfulness.proofs.calculation import Calculation
from gfd.faithfulness.proofs.overrule import overrule
from gfd.faithfulness.proofs.prover import Prover
from gfd.faithfulness.proofs.units import check_units
from gfd.faithfulness.proofs.working import as_violation
from gfd.faithfulness.rules import RuleResults
from gfd.faithfulness.support import check_claim
from gfd.faithfulness.verdicts import CitationCheck, ClaimCheck, FactCheck, Violation
from gfd.sources.alignment import Alignment
from gfd.sources.capitals import restore_capitals
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Source
from gfd.sources.indexed_text import IndexedText, Span, overlap
from gfd.sources.mentions import Mention
from gfd.text.sentences import split_sentences
from gfd.text.terms import content_terms

_Found = TypeVar("_Found", Mention, Violation)


@dataclass(frozen=True)
class FaithfulnessConfig:
    """The model and the options of a run."""

    judge: Judge | None = None
    threshold: float = 0.0
    cover_all: bool = False


@dataclass
class FaithfulnessAnalysis:
    """One text compared with its source. Each part is computed when it is first read."""

    indexed_text: IndexedText
    alignment: Alignment
    config: FaithfulnessConfig
    question: str = ""

    @property
    def text(self) -> str:
        return self.indexed_text.text

    @property
    def source(self) -> Source:
        return self.indexed_text.source

    @lazy
    def _visible_text(self) -> str:
        return visible_text(self.text)

    @lazy
    def _markers(self) -> list[Citation]:
        return find_citations(self._visible_text, self.source.passages)

    @lazy
    def rules(self) -> RuleResults:
        """What rules find in the text, without its reasoning, special tokens and markers."""
        cleaned = without_markers(self._visible_text, self._markers)
        if cleaned == self.text:
            return RuleResults(self.indexed_text, self.alignment)
        words = [restore_capitals(sentence, self.source) for sentence in split_sentences(cleaned)]
        indexed = IndexedText(cleaned, words, self.source, self.indexed_text.domain)
        return RuleResults(indexed, Alignment(indexed, self.alignment.facts))

    @lazy
    def stretches(self) -> list[Stretch]:
        """The text's claims, and the stretches between them that claim nothing."""
        return [
            replace(stretch, role="claim")
            if hides_claim(stretch, self._mentions_in(stretch.span), self.text, self.question)
            else stretch
            for stretch in split_claims(self.rules.indexed.text, self.question)
        ]

    @lazy
    def calculations(self) -> dict[Stretch, list[Calculation]]:
        """What each claim's figures, directions and ranks come to."""
        prover, indexed = Prover(self.source, self.question), self.rules.indexed
        # A heading or a lead-in may name the rows that the claims after it are about.
        found = {
            s: prover.check(indexed.text, indexed.terms_in(s.span), s.context)
            for s in self.stretches
        }
        return {claim: found[claim] for claim in self.claim_stretches}

    @lazy
    def calculations_by_span(self) -> dict[Span, list[Calculation]]:
        """The same, by the span of the claim."""
        return {claim.span: own for claim, own in self.calculations.items()}

    @lazy
    def mentions(self) -> list[Mention]:
        """The names, numbers and dates in the claims, less those repeated from the question."""
        return [
            mention
            for claim in self.claim_stretches
            for mention in _starting_in(claim.span, self._settled_mentions)
            if mention.in_source or not is_asked(mention, self.question)
        ]

    @lazy
    def claims(self) -> list[ClaimCheck]:
        """The verdict on each claim."""
        judge, threshold = self.config.judge, self.config.threshold
        if judge is None:
            checks = [self._check_by_rules(claim) for claim in self.claim_stretches]
        else:
            judged = zip(self.inputs.items(), judge.judge(list(self.inputs.values())), strict=True)
            by_model = {
                claim: check_claim(
                    claim, given, judgement, self._hints(claim), self.source, threshold
                )
                for (claim, given), judgement in judged
            }
            checks = [
                by_model.get(claim) or self._check_copy(claim) for claim in self.claim_stretches
            ]
        return overrule(checks, self._proofs(), self.text)

    @lazy
    def inputs(self) -> dict[Stretch, ModelInput]:
        """What the model reads of each claim. A copy of a whole sentence needs no model."""
        return {c: self.input_for(c) for c in self.claim_stretches if not self._copied_from(c)}

    def input_for(self, claim: Stretch, max_tokens: int = EVIDENCE_TOKENS) -> ModelInput:
        """Return one claim with its evidence and its calculations, as the model reads them."""
        calculations = self.calculations[claim]
        given = self._builder.build(claim, max_tokens, calculations=calculations)
        # A wrong unit shows only once the evidence is known. That is rare, so it may build twice.
        found = check_units(self.rules.indexed.terms_in(claim.span), self.source, given.evidence)
        if units := {unit.span: unit for unit in found if unit.span[0] not in self._calculated}:
            calculations = [*(c for c in calculations if c.span not in units), *units.values()]
            given = self._builder.build(claim, max_tokens, calculations=calculations)
        return replace(given, rules_object=self.source.is_small and bool(self._hints(claim)))

    @property
    def violations(self) -> list[Violation]:
        """The words that the source contradicts or does not back."""
        return [violation for claim in self.claims for violation in claim.violations]

    @lazy
    def facts(self) -> list[FactCheck]:
        """How far the text says each fact that it should. A document's facts are its sentences."""
        judge, domain = self.config.judge, self.indexed_text.domain
        checks = check_facts(self.rules, judge) if judge else self.rules.checks
        return [check for check in checks if not domain.attribute(check.fact).optional]

    @lazy
    def citations(self) -> list[CitationCheck]:
        """The verdict on each claim that cites a passage."""
        if not (self._markers and self.source.passages and self.config.judge):
            return []
        markers = citations_by_stretch(self.text, self.stretches, self._markers)
        checks = {check.span: check for check in self.claims}
        cited = [(c, checks[c.span], markers[c]) for c in self.claim_stretches if c in markers]
        count, config = len(self.source.passages), self.config
        return list(
            check_citations(cited, count, self._builder, self.config.judge, config.threshold)
        )

    @lazy
    def _builder(self) -> InputBuilder:
        domain = self.indexed_text.domain
        return input_builder(self.source, domain, self._settled_mentions, self.question)

    @lazy
    def claim_stretches(self) -> list[Stretch]:
        """The stretches that claim something."""
        return [stretch for stretch in self.stretches if stretch.role == "claim"]

    @lazy
    def _calculated(self) -> set[int]:
        """The characters of the figures that a calculation gives."""
        right = (
            c for own in self.calculations.values() for c in own if c.holds and c.kind != "label"
        )
        return {at for calculation in right for at in range(*calculation.span)}

    @lazy
    def _settled_mentions(self) -> list[Mention]:
        """The mentions, where a figure that follows from the source counts as in it."""
        return [
            replace(mention, in_source=True) if mention.start in self._calculated else mention
            for mention in self.rules.mentions
        ]

    @lazy
    def _faults(self) -> list[Violation]:
        faults = (fault for fault in self.rules.faults if fault.span[0] not in self._calculated)
        return sorted(faults, key=lambda fault: fault.span)

    def _mentions_in(self, span: Span) -> list[Mention]:
        return _starting_in(span, self.rules.mentions)

    def _proofs(self) -> list[Violation]:
        """Return the invented links, and the values that a domain rules out."""
        links = invented_links(self._visible_text, self.source, self.question)
        ruled_out = set(self.rules.ruled_out)
        return [Violation(link) for link in links] + [
            fault
            for claim in self.claim_stretches
            for fault in _starting_in(claim.span, self._faults)
            if fault in ruled_out
        ]

    def _hints(self, claim: Stretch) -> list[Violation]:
        return [fault for fault in _starting_in(claim.span, self._faults) if fault.against]

    def _copied_from(self, claim: Stretch) -> Excerpt | None:
        return None if claim.context else self._builder.index.copied_from(claim.text)

    def _check_copy(self, claim: Stretch) -> ClaimCheck:
        original = self._copied_from(claim)
        evidence, weight = (original,) if original else (), max(1, len(content_terms(claim.text)))
        return ClaimCheck(claim.span, claim.text, 0.0, 1.0, weight, "rule", (), evidence)

    def _check_by_rules(self, claim: Stretch) -> ClaimCheck:
        asked = [m.span for m in self._mentions_in(claim.span) if is_asked(m, self.question)]
        faults = [
            fault
            for fault in _starting_in(claim.span, self._faults)
            if fault.against or fault.span not in asked
        ]
        # An unclear calculation decides nothing, but it explains words that a rule objects to.
        failed = [
            calculation
            for calculation in self.calculations[claim]
            if not calculation.holds
            if calculation.is_clear or any(overlap(calculation.span, f.span) for f in faults)
        ]
        violations = tuple(as_violation(calculation, self._hints(claim)) for calculation in failed)
        violations += tuple(f for f in faults if not any(overlap(f.span, c.span) for c in failed))
        risk, weight = float(bool(violations)), max(1, len(content_terms(claim.text)))
        return ClaimCheck(claim.span, claim.text, risk, 1 - risk, weight, "rule", violations, ())


def _starting_in(span: Span, found: list[_Found]) -> list[_Found]:
    """Return the part of a sorted list that starts within a span."""
    first, last = (bisect_left(found, offset, key=lambda one: one.span[0]) for offset in span)
    return found[first:last]
