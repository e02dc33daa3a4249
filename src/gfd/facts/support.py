"""Ask of each clause of a text whether its source backs it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from gfd.facts.coverage import SURE
from gfd.facts.evidence import Passage, library_of, search_key
from gfd.facts.exact import Exact
from gfd.facts.reading import Reading
from gfd.facts.terms import content_terms
from gfd.facts.verdicts import ClaimCheck, FactCheck, Fault, blend
from gfd.runtime.entailment import Judge
from gfd.syntax.analysis import Sentence, Token
from gfd.syntax.clauses import split_clauses
from gfd.syntax.words import split_words

_FACTS_READ = 8
_SENTENCES_READ = 3


@dataclass(frozen=True)
class Claim:
    words: str
    terms: Sequence[int]
    focus: Sequence[int]
    """The terms that no other claim answers for."""


def claims_of(reading: Reading, sentences: Sequence[Sentence]) -> Iterator[Claim]:
    """A sentence with no derivation is cut at its commas and conjunctions."""

    def places(tokens: Sequence[Token]) -> list[int]:
        return [index for token in tokens for index in reading.within((token.start, token.end))]

    derivations = {reading.within((s.start, s.end)): s.derivation for s in sentences}
    for sentence in reading.sentences:
        if derivation := derivations.get(sentence):
            for clause in split_clauses(derivation):
                yield Claim(_spell(clause.words), places(clause.words), places(clause.focus))
        else:
            for part in (part for part in reading.segments if part.start in sentence):
                yield Claim(reading.quote(part), part, part)


def _spell(tokens: Sequence[Token]) -> str:
    words = tokens[0].form + "".join(
        " " * (one.end != other.start and other.form not in ",.") + other.form
        for one, other in pairwise(tokens)
    )
    return words.strip(" ,;:.") + "."


class Supporter:
    def __init__(
        self,
        exact: Exact,
        checks: Sequence[FactCheck],
        faults: Sequence[Fault],
        judge: Judge | None,
        threshold: float,
    ) -> None:
        self._exact, self._reading, self._judge = exact, exact.reading, judge
        self._threshold = threshold
        self._library = library_of(self._reading.source, self._reading.domain)
        self._faulted = {i for fault in faults for i in self._reading.within(fault.span)}
        self._inferred = {self._reading.within(i.span).start for i in exact.inferences}
        self._paraphrased = [c.fact for c in checks if not c.span]

    def check(self, claim: Claim) -> ClaimCheck | None:
        """None if the clause has nothing to check."""
        reading, source = self._reading, self._reading.source
        content = [index for index in claim.focus if reading.terms[index].is_content]
        if self._faulted.intersection(claim.focus):
            return ClaimCheck(claim.words, 0, max(1, len(content)))
        if not content:
            return None
        terms = [reading.terms[i] for i in claim.terms if reading.terms[i].is_content]
        if source.document is None:
            novel = self._exact.novel(claim.focus)
            is_proved = not novel and not (source.is_small and source.subjects)
            evidence = self._library.passages
            if len(evidence) > _FACTS_READ:
                focus = [reading.terms[index] for index in content]
                evidence = self._library.search([*terms, *focus], _FACTS_READ, self._paraphrased)
        else:
            evidence = self._library.search(terms, _SENTENCES_READ)
            known = {search_key(term) for p in evidence for term in content_terms(p.text)}
            novel = [index for index in content if search_key(reading.terms[index]) not in known]
            is_proved = any(_plain(claim.words) in _plain(passage.text) for passage in evidence)
        if is_proved or self._inferred.intersection(claim.focus) or self._judge is None:
            return ClaimCheck(claim.words, 1, len(content))
        verdict = self._judge(self._library.premise(evidence), claim.words)
        score = blend(verdict.entailed, max(0, 1 - len(novel) / len(content)))
        fault = None
        if score < self._threshold or (source.document and verdict.contradicted > SURE):
            marked = novel or content
            span = reading.span(range(marked[0], marked[-1] + 1))
            against = self._denier(claim, evidence[0]) if verdict.contradicted > SURE else None
            fault = Fault(span, against, "model")
        return ClaimCheck(claim.words, score, len(content), "model", fault)

    def _denier(self, claim: Claim, passage: Passage) -> str | None:
        """The sentence of a document that contradicts the claim on its own."""
        assert self._judge is not None
        if passage.fact is None and self._judge(passage.text, claim.words).contradicted > SURE:
            return passage.text
        return None


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return f" {' '.join(w.form.lower() for w in split_words(text) if not w.is_punctuation)} "
