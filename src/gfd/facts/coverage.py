"""Ask the model about each fact that rules leave open: does the text say it, or something else?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from gfd.facts.evidence import Library, Passage, passages_of
from gfd.facts.exact import Exact
from gfd.facts.fact import Fact
from gfd.facts.polarity import negation_of
from gfd.facts.reading import Span
from gfd.facts.terms import content_terms, kind_of
from gfd.facts.verdicts import FactCheck, Fault, overlap
from gfd.facts.wording import statement
from gfd.runtime.entailment import Judge, Verdict

SURE = 0.9
"""The probability from which the model's word makes a contradiction."""
# What a value is worth whose words are in the text, where the model does not see the fact.
_WORDS_ALONE = 0.5
_SENTENCES_READ = 4
_MOST_RIVALS = 4


class Verifier:
    def __init__(self, exact: Exact, judge: Judge) -> None:
        self._exact, self._reading, self._judge = exact, exact.reading, judge

    def verify(self) -> tuple[list[FactCheck], list[Fault]]:
        faults = [fault for fault in self._exact.faults if not self._is_vetoed(fault)]
        contradicted = {fault.against for fault in faults}
        checks = []
        for check in self._exact.checks:
            is_misplaced = any(f.belongs_to == check.fact and f.span == check.span for f in faults)
            if check.fact in contradicted or (
                check.fact in self._exact.proved and not is_misplaced
            ):
                checks.append(check)
                continue
            verdict = self._ask(self._as_said(check))
            fault = self._contradiction(check, verdict) if verdict.contradicted > 0.5 else None
            faults = _with(faults, fault)
            words = 0 if fault or is_misplaced else _WORDS_ALONE * check.score
            score = verdict.entailed + (1 - verdict.entailed) * words
            checks.append(replace(check, score=score, decided_by="model"))
        if not self._exact.checks:
            for fact in self._touched():
                faults = _with(faults, self._other_value(fact))
        return checks, faults

    def _ask(self, fact: Fact) -> Verdict:
        reading = self._reading
        topic = reading.source.topic if self._names_topic else None
        claim = statement(fact, topic, reading.domain) if fact.attribute else fact.value
        if len(self._sentences.passages) <= _SENTENCES_READ:
            return self._judge(reading.text, claim)
        found = self._sentences.search(content_terms(claim), _SENTENCES_READ - 1)
        # The first sentence tells who "it" is.
        return self._judge(self._sentences.premise([*found, self._sentences.passages[0]]), claim)

    @cached_property
    def _sentences(self) -> Library:
        return Library(map(Passage, passages_of(self._reading.text)))

    @cached_property
    def _names_topic(self) -> bool:
        topic = self._reading.source.topic
        return not self._exact.checks or any(
            c.fact.value == topic and c.span for c in self._exact.checks
        )

    def _as_said(self, check: FactCheck) -> Fact:
        """With a figure as the text writes it, since rules have already compared the two."""
        if check.span and len(terms := content_terms(check.fact.value)) == 1 and terms[0].figure:
            return replace(check.fact, value=self._reading.text[slice(*check.span)])
        return check.fact

    def _is_vetoed(self, fault: Fault) -> bool:
        """Rules go by which words stand nearest. The model may see that they misread the text."""
        if not (
            fault.belongs_to and isinstance(fault.against, Fact) and self._reading.source.is_small
        ):
            return False
        said = self._reading.text[slice(*fault.span)]
        right = self._ask(replace(fault.belongs_to, value=said)).entailed
        return right > 0.5 and right > self._ask(replace(fault.against, value=said)).entailed

    def _contradiction(self, check: FactCheck, verdict: Verdict) -> Fault | None:
        """Where the text says something else in the fact's place."""
        fact, reading = check.fact, self._reading
        if (
            check.span
            and (negation := negation_of(stretch := reading.within(check.span), reading))
            is not None
        ):
            whole = range(min(negation, stretch.start), max(negation + 1, stretch.stop))
            return (
                Fault(reading.span(whole), fact, "model") if verdict.contradicted > SURE else None
            )
        subject = fact.subject or reading.source.topic
        if check.span and subject and kind_of(content_terms(fact.value)) == "name":
            swapped = Fact(fact.value, fact.attribute, subject)
            if swapped not in reading.source.facts and self._ask(swapped).entailed > SURE:
                return Fault(check.span, fact, "model", belongs_to=fact)
        if fault := self._other_value(fact):
            return fault
        return self._other_words(fact) if not check.span and verdict.contradicted > SURE else None

    def _other_value(self, fact: Fact) -> Fault | None:
        """Try each of the text's names or figures as the fact's value."""
        reading, kind = self._reading, kind_of(content_terms(fact.value))
        own = [
            f.value
            for f in reading.source.facts
            if (f.subject, f.attribute) == (fact.subject, fact.attribute)
        ]
        known = [content_terms(v) for v in (*own, fact.subject or reading.source.topic or "")]
        inferred = [inference.span for inference in self._exact.inferences]
        rivals: dict[str, Span] = {}
        for entity in self._exact.entities:
            is_known = any(all(any(map(t.says, value)) for t in entity.terms) for value in known)
            if kind_of(entity.terms) == kind and not is_known and entity.span not in inferred:
                rivals.setdefault(reading.text[slice(*entity.span)], entity.span)
        cues = reading.cue_places(fact.attribute)
        ranked = sorted(
            rivals,
            key=lambda said: min(
                (reading.distance(c, reading.within(rivals[said])) for c in cues), default=0
            ),
        )
        tried = [
            (self._ask(replace(fact, value=said)).entailed, rivals[said])
            for said in ranked[:_MOST_RIVALS]
        ]
        entailed, span = max(tried, default=(0, (0, 0)))
        return Fault(span, fact, "model") if entailed > SURE else None

    def _other_words(self, fact: Fact) -> Fault | None:
        """The words of no known meaning, such as "dear" for a cheap place, that deny the fact."""
        reading, tried = self._reading, []
        claim = statement(fact, None, reading.domain)
        for segment in reading.segments:
            if novel := self._exact.novel(segment):
                marked = range(novel[0], novel[-1] + 1)
                tried.append(
                    (self._judge(claim, reading.quote(segment)).contradicted, reading.span(marked))
                )
        contradicted, span = max(tried, default=(0, (0, 0)))
        return Fault(span, fact, "model") if contradicted > SURE else None

    def _touched(self) -> Iterator[Fact]:
        """The names in a large source whose attribute the text speaks of, but without them."""
        reading, scopes = self._reading, self._exact.scopes
        named = {
            reading.segment_at(reading.within(e.span).start)
            for e in self._exact.entities
            if e.terms[0].key
        }
        for fact in reading.source.facts:
            cues = reading.cues(fact.own_attribute).values()
            value = content_terms(fact.value)
            segments = [
                s for s in named if cues and all(any(c in s for c in places) for places in cues)
            ]
            if (
                fact.has_value
                and not fact.is_name
                and kind_of(value) == "name"
                and len(value) <= 4
                and any(
                    scopes.fits(fact, scopes.at(s.start))
                    and not any(reading.terms[i].says(t) for i in s for t in value)
                    for s in segments
                )
                and self._ask(fact).contradicted > SURE
            ):
                yield fact


def _with(faults: list[Fault], fault: Fault | None) -> list[Fault]:
    """A contradiction says more than "unsupported" does of the same words."""
    if fault is None or any(f.against and overlap(f.span, fault.span) for f in faults):
        return faults
    return [*(other for other in faults if not overlap(other.span, fault.span)), fault]
