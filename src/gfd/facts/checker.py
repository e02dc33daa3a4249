"""Check one text against its source: rules first, then the model for what they leave open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gfd.facts.claims import claims_of
from gfd.facts.coverage import Verifier
from gfd.facts.document_support import DocumentSupport
from gfd.facts.domain import NO_DOMAIN, Domain
from gfd.facts.evidence import passages_of
from gfd.facts.exact import Exact
from gfd.facts.fact import Fact, Source
from gfd.facts.reading import Reading
from gfd.facts.support import DataSupport
from gfd.facts.verdicts import ClaimCheck, FactCheck, Fault
from gfd.runtime.entailment import Judge
from gfd.runtime.lazy import lazy
from gfd.syntax.analysis import Sentence
from gfd.syntax.words import Word


@dataclass(frozen=True)
class Checker:
    domain: Domain = NO_DOMAIN
    judge: Judge | None = None
    threshold: float = 0.0
    cover_all: bool = False


@dataclass
class Check:
    text: str
    words: Sequence[Sequence[Word]]
    source: Source
    checker: Checker

    @lazy
    def exact(self) -> Exact:
        source, wanted = self.source, self.source.is_small or self.checker.cover_all
        reading = Reading(self.text, self.words, source, self.checker.domain)
        return Exact(reading, source.facts if wanted else ())

    @lazy
    def _verified(self) -> tuple[list[FactCheck], list[Fault]]:
        if self.checker.judge is None or not self.words:
            return self.exact.checks, self.exact.faults
        return Verifier(self.exact, self.checker.judge).verify()

    @property
    def faults(self) -> list[Fault]:
        """Wrong and invented values."""
        return self._verified[1]

    @lazy
    def facts(self) -> list[FactCheck]:
        """The facts that the text should say. Of a document, its sentences stand for them."""
        judge, domain = self.checker.judge, self.checker.domain
        if self.source.document and judge:
            return [
                FactCheck(
                    Fact(None, "", part),
                    judge(self.text, part).entailed if self.words else 0,
                    None,
                    "model",
                )
                for part in passages_of(self.source.document)
            ]
        wrong = {fault.against for fault in self.faults}
        return [
            replace(check, score=0) if check.fact in wrong else check
            for check in self._verified[0]
            if not domain.attribute(check.fact).optional
        ]

    def claims(self, sentences: Sequence[Sentence]) -> list[ClaimCheck]:
        checks, faults = self._verified
        reading, judge, threshold = self.exact.reading, self.checker.judge, self.checker.threshold
        support = (
            DataSupport(self.exact, checks, faults, judge, threshold)
            if self.source.document is None
            else DocumentSupport(reading, faults, judge, threshold)
        )
        derivations = {reading.within((s.start, s.end)): s.derivation for s in sentences}
        return [
            check
            for sentence in reading.sentences
            for check in support.check(
                list(claims_of(sentence, derivations.get(sentence), reading))
            )
        ]
