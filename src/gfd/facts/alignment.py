"""The exact layer: which facts of its source a text states, and which entities it adds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gfd.facts.english import DEGREES, fold
from gfd.facts.entities import Entity, check_entities, is_short_for
from gfd.facts.source import Fact, Source
from gfd.facts.terms import Term, content_terms, other_names, terms_of
from gfd.syntax.lexicon import is_common_word
from gfd.syntax.words import Word

_ENOUGH_OF_A_VALUE = 0.6
_REORDERED = 0.9
_NEARBY = 4
_CLAUSE_BREAKS = frozenset(
    {",", ".", ";", ":", "!", "?", "and", "but", "although", "while", "with"}
)


@dataclass(frozen=True)
class FactCheck:
    fact: Fact
    state: Literal["stated", "missing", "contradicted"]
    span: tuple[int, int] | None = None


@dataclass(frozen=True)
class Alignment:
    facts: tuple[FactCheck, ...]
    entities: tuple[Entity, ...]

    @property
    def additions(self) -> list[Entity]:
        """The entities that are not in the source, nor a wrong value of one of its facts."""
        wrong = [check.span for check in self.facts if check.state == "contradicted"]
        return [e for e in self.entities if not e.in_source and (e.start, e.end) not in wrong]


@dataclass(frozen=True)
class _Match:
    """Terms `first` to `last` of the text say this share of a fact's value."""

    fact: Fact
    first: int
    last: int
    share: float


def align(
    text: str, sentences: Sequence[Sequence[Word]], source: Source, with_facts: bool
) -> Alignment:
    """`with_facts` asks for each fact to be looked for, beside the check of the entities."""
    terms = terms_of(text, [word for sentence in sentences for word in sentence])
    by_sentence: list[list[Term]] = []
    remaining = terms[::-1]
    for sentence in sentences:
        by_sentence.append([])
        while remaining and remaining[-1].start < sentence[-1].end:
            by_sentence[-1].append(remaining.pop())
    entities = check_entities([s for s in by_sentence if s], source, is_cased=not text.islower())
    facts = _FactFinder(terms, entities, source).check() if with_facts else []
    return Alignment(tuple(facts), tuple(entities))


class _FactFinder:
    def __init__(self, terms: Sequence[Term], entities: Sequence[Entity], source: Source) -> None:
        self._terms, self._entities, self._facts = terms, entities, source.facts
        self._content = [index for index, term in enumerate(terms) if term.is_content]
        self._place = {term: index for index, term in enumerate(terms)}
        self._subjects = {fact.subject for fact in source.facts if fact.subject}
        self._cues = {fact.attribute: self._cues_of(fact.attribute) for fact in source.facts}

    def check(self) -> list[FactCheck]:
        found = self._assign()
        checks = {fact: self._judge(fact, found.get(fact)) for fact in self._facts}
        for entity in (entity for entity in self._entities if not entity.in_source):
            missing = [fact for fact, check in checks.items() if check.state == "missing"]
            if fact := self._displaced(entity, missing):
                checks[fact] = FactCheck(fact, "contradicted", (entity.start, entity.end))
        return list(checks.values())

    def _cues_of(self, attribute: str) -> list[int]:
        """Where the text uses a word of the attribute's name."""
        keys = {term.key for term in content_terms(attribute) if term.key} or {attribute}
        return [
            index
            for index, term in enumerate(self._terms)
            if term.key in keys or term.key.removeprefix("un") in keys
        ]

    def _distance(self, attribute: str, first: int, last: int) -> int:
        """In terms, to the nearest cue of the attribute in the same sentence."""
        distances = [
            max(first - cue, cue - last)
            for cue in self._cues[attribute]
            if not any(t.form in ".!?" for t in self._terms[min(cue, first) : max(cue, last)])
        ]
        return min(distances, default=len(self._terms) + _NEARBY + 1)

    def _assign(self) -> dict[Fact, _Match]:
        """The best matches take their words first: "Indian" in "Raja Indian Cuisine" is no food."""
        valued = [fact for fact in self._facts if fact.truth is None and not fact.is_open]
        valued += [Fact(None, "", subject) for subject in sorted(self._subjects)]
        self._cues[""] = []
        matches = [match for fact in valued for match in self._matches(fact)]
        matches.sort(
            key=lambda m: (
                -m.share,
                m.first - m.last,
                self._distance(m.fact.attribute, m.first, m.last),
            )
        )
        found: dict[Fact, _Match] = {}
        owners: dict[int, _Match] = {}
        for match in matches:
            rivals = {owners[at] for at in range(match.first, match.last + 1) if at in owners}
            if all(_may_share(match, rival) for rival in rivals) and not self._is_elsewhere(match):
                if match.fact not in found or match.last > match.first:
                    owners.update(dict.fromkeys(range(match.first, match.last + 1), match))
                found.setdefault(match.fact, match)
        return found

    def _matches(self, fact: Fact) -> Iterator[_Match]:
        value = content_terms(re.sub(r"(?<=\S) ?\(.*?\)", "", fact.value))
        if not value:  # a value such as "A" or "off"
            places = (
                i for i, term in enumerate(self._terms) if fold(term.form) == fold(fact.value)
            )
            yield from (_Match(fact, place, place, 1) for place in places)
            return
        for wording in [value, *other_names(value)]:
            yield from self._runs(fact, wording)
        for entity in self._entities:
            if entity.terms[0].key and is_short_for(entity.terms, value):
                first, last = self._place[entity.terms[0]], self._place[entity.terms[-1]]
                yield _Match(fact, first, last, _ENOUGH_OF_A_VALUE)

    def _runs(self, fact: Fact, value: Sequence[Term]) -> Iterator[_Match]:
        """Stretches of the text that hold enough of the value's words, and all of its figures."""
        joined = "".join(fold(term.form) for term in value)
        for at, first in enumerate(self._content):
            window = self._content[at : at + len(value) + 1]
            for length in (1, 2, 3):  # "city centre" for "citycentre", "415 555" for "415555"
                run = self._content[at : at + length]
                if "".join(fold(self._terms[index].form) for index in run) == joined and (
                    len(run) != len(value)
                ):
                    yield _Match(fact, first, run[-1], 1)
            if not _says_any(self._terms[first], value):
                continue
            said = [index for index in window if _says_any(self._terms[index], value)][: len(value)]
            unsaid = list(value)
            for index in said:
                if twin := next((g for g in unsaid if self._terms[index].says(g)), None):
                    unsaid.remove(twin)
            share = 1 - len(unsaid) / len(value)
            if share < _ENOUGH_OF_A_VALUE or any(term.figure for term in unsaid):
                continue
            is_verbatim = all(self._terms[i].says(g) for i, g in zip(window, value, strict=False))
            if not self._is_other_name(first, said[-1], share):
                yield _Match(fact, first, said[-1], share * (1 if is_verbatim else _REORDERED))

    def _is_other_name(self, first: int, last: int, share: float) -> bool:
        """ "The Golden Curry House" is no part of "The Golden Palace House"."""
        start, end = self._terms[first].start, self._terms[last].end
        return share < 1 and any(
            not entity.in_source and entity.start < end and start < entity.end
            for entity in self._entities
        )

    def _is_elsewhere(self, match: _Match) -> bool:
        """ "a high rating" says nothing of a high price."""
        if match.fact.value.lower() not in DEGREES:
            return False
        own = self._distance(match.fact.attribute, match.first, match.last)
        return any(
            self._distance(other, match.first, match.last) < min(own, 2) for other in self._cues
        )

    def _judge(self, fact: Fact, match: _Match | None) -> FactCheck:
        if match:
            before = [
                t
                for t in self._terms[max(0, match.first - 2) : match.first]
                if t.key not in ("a", "very")
            ]
            if before and before[-1].is_negation and before[-1].key != "no":
                return FactCheck(
                    fact, "contradicted", (before[-1].start, self._terms[match.last].end)
                )
            return FactCheck(fact, "stated", self._span(match.first, match.last))
        cues = self._cues[fact.attribute]
        if fact.is_open and cues:
            return FactCheck(fact, "stated", self._span(cues[0], cues[0]))
        if fact.truth is None or not cues:
            return FactCheck(fact, "missing")
        return self._judge_yes_or_no(fact, cues)

    def _judge_yes_or_no(self, fact: Fact, cues: list[int]) -> FactCheck:
        groups = [[cues[0]]]
        for cue in cues[1:]:
            if cue - groups[-1][-1] > _NEARBY:
                groups.append([])
            groups[-1].append(cue)
        fullest = max(map(len, groups))
        checks = []
        for first, last in ((group[0], group[-1]) for group in groups if len(group) == fullest):
            negation = self._negation(fact.attribute, first, last)
            span = self._span(
                first if negation is None else min(first, negation), max(last, negation or 0)
            )
            checks.append(
                FactCheck(
                    fact, "stated" if (negation is None) == fact.truth else "contradicted", span
                )
            )
        return min(checks, key=lambda check: check.state == "stated")

    def _negation(self, attribute: str, first: int, last: int) -> int | None:
        """The word that denies terms `first` to `last`: "not very friendly", "dogs are not"."""
        terms = self._terms
        for index in range(last, max(first - _NEARBY - 1, -1), -1):
            is_opposite = terms[index].key.startswith("un") and terms[index].key[2:] in attribute
            if terms[index].is_negation or (
                index >= first and is_opposite and terms[index].key not in attribute
            ):
                return index
            is_other_cue = any(index in cues for cues in self._cues.values())
            if index < first and (is_other_cue or terms[index].form.lower() in _CLAUSE_BREAKS):
                break
        after = terms[last + 1 : last + 3]
        if after and after[0].key == "be" and (denial := [t for t in after if t.is_negation]):
            return self._place[denial[0]]
        return None

    def _displaced(self, entity: Entity, missing: Sequence[Fact]) -> Fact | None:
        """The missing fact whose value the entity stands in for: same kind, by its attribute."""
        first, last = self._place[entity.terms[0]], self._place[entity.terms[-1]]
        kind = _kind(entity.terms)
        alike = [fact for fact in missing if _kind(content_terms(fact.value)) == kind]
        near = [f for f in alike if self._distance(f.attribute, first, last) <= _NEARBY]
        near = near or [fact for fact in alike if fact.is_name and entity is self._entities[0]]
        return min(near, key=lambda f: self._distance(f.attribute, first, last), default=None)

    def _span(self, first: int, last: int) -> tuple[int, int]:
        return self._terms[first].start, self._terms[last].end


def _says_any(term: Term, value: Sequence[Term]) -> bool:
    return any(map(term.says, value))


def _may_share(match: _Match, rival: _Match) -> bool:
    """One mention of a name serves two facts ("born and died in Rome"); one "high" does not."""
    if match.fact == rival.fact:
        return True
    same_words = (match.first, match.last, match.share) == (rival.first, rival.last, rival.share)
    return same_words and match.fact.value.lower() not in DEGREES


def _kind(terms: Sequence[Term]) -> str:
    if figures := [term.figure for term in terms if term.figure]:
        return type(figures[0]).__name__
    is_name = any(term.form[0].isupper() or not is_common_word(term.form) for term in terms)
    return "name" if is_name else "word"
