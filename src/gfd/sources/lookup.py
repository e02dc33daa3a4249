"""Find a fact or a claim among a source's excerpts by the words that they share, with no model."""

import math
from collections import defaultdict
from collections.abc import Sequence

from gfd.sources.domain import Domain
from gfd.sources.evidence import term_identity
from gfd.sources.excerpts import Excerpt, excerpts_of
from gfd.sources.fact import Fact, Source, once_for_each_source
from gfd.text.quantities import Number
from gfd.text.terms import Term, content_terms

_HEADING_WEIGHT = 0.5  # of a word in an excerpt's heading, where its own words have 1
_MAX_EXCERPTS = 4


class ExcerptLookup:
    """A source's excerpts, indexed by their content words and quantities."""

    def __init__(self, excerpts: Sequence[Excerpt]) -> None:
        self._excerpts = excerpts
        self._by_fact = {e.fact or Fact(None, "", e.text): e for e in reversed(excerpts)}
        self._weights: dict[object, dict[int, float]] = defaultdict(dict)
        for at, excerpt in enumerate(excerpts):
            for words, weight in ((excerpt.heading, _HEADING_WEIGHT), (excerpt.text, 1.0)):
                for key in _keys(words):
                    self._weights[key][at] = weight

    def stating(self, fact: Fact) -> list[Excerpt]:
        """Return the excerpt that states a fact, or nothing if none has any of its words."""
        excerpt = self._by_fact.get(fact)
        if excerpt and not excerpt.heading:
            return [excerpt]
        scores = self._scores(_keys(fact.subject or "") + _keys(fact.attribute) + _keys(fact.value))
        return [self._excerpts[self._best(scores)]] if scores else []

    def bearing_on(self, claim: str) -> list[Excerpt]:
        """Return the excerpt most like a claim, and those that add more of its words to it."""
        found: list[Excerpt] = []
        keys = unseen = _keys(claim)
        overall = self._scores(keys)
        while (scores := self._scores(unseen)) and len(found) < _MAX_EXCERPTS:
            # Of the cells that add a word, the right one is in the row that the claim names.
            best = self._best({at: scores[at] + overall[at] for at in scores})
            new = [key for key in unseen if best in self._weights.get(key, ())]
            # One shared word is enough for a field, but may be chance in a sentence.
            if not found or self._excerpts[best].fact or len(new) > 1:
                found.append(self._excerpts[best])
            unseen = [key for key in unseen if key not in new]
        return found

    def _scores(self, keys: Sequence[object]) -> dict[int, float]:
        """Score each excerpt that has any of these words. A rare word counts for more."""
        scores: dict[int, float] = defaultdict(float)
        for weights in filter(None, map(self._weights.get, keys)):
            rarity = math.log(1 + len(self._excerpts) / len(weights))
            for at, weight in weights.items():
                scores[at] += weight * rarity
        return scores

    def _best(self, scores: dict[int, float]) -> int:
        return max(scores, key=lambda at: (scores[at], -len(self._excerpts[at].text), -at))


@once_for_each_source
def lookup_in(source: Source, domain: Domain) -> ExcerptLookup:
    """Index a source's excerpts."""
    return ExcerptLookup(excerpts_of(source, domain))


def _keys(words: str) -> list[object]:
    return list(dict.fromkeys(map(_key, content_terms(words))))


def _key(term: Term) -> object:
    # A text may give a number's unit where the source leaves it to the header.
    return term.quantity.value if isinstance(term.quantity, Number) else term_identity(term)
