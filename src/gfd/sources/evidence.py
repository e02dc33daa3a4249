"""Find the excerpts of a source that bear on a claim."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from gfd.models.adapters import encodable
from gfd.models.deberta import Floats
from gfd.models.word_vectors import WordVectors
from gfd.sources.amounts import as_meant, has_stated_amounts
from gfd.sources.bounds import is_bound, meets, tied_numbers
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Source
from gfd.text.english import related_roots
from gfd.text.lexicon import is_common_word
from gfd.text.normalise import root
from gfd.text.quantities import Date, Quantity, agrees, weekdays
from gfd.text.quantities.dates import weekday_ranges
from gfd.text.terms import Term, all_terms, content_terms
from gfd.text.words import Word

# Between these two dot products of word vectors, words go from unrelated to synonymous.
_UNRELATED, _SYNONYMOUS = 0.2, 0.7
_SYNONYM_WEIGHT = 0.8
_REPEAT_WEIGHT = 0.25  # what a word is still worth once a chosen excerpt has it
_NEIGHBOUR_WEIGHT = 0.15  # the share of an excerpt's gain that passes to those beside it
_LENGTH_PENALTY = 0.3
_EXCERPTS_FOR_BOUND = 5


class EvidenceIndex:
    """A source's excerpts, searchable by words, their synonyms and quantities."""

    def __init__(
        self, excerpts: Sequence[Excerpt], vectors: WordVectors, source: Source | None = None
    ) -> None:
        self._source = source
        self.excerpts, self._vectors = excerpts, vectors
        numbers: dict[str | Quantity, int] = {}
        forms: list[str] = []
        entries: list[int] = []
        starts: list[int] = []
        self.bigrams: set[tuple[str, str]] = set()
        """Each pair of neighbouring words, in lower case."""
        spellings: set[str] = set()
        self._sentences: dict[tuple[str, ...], Excerpt] = {}
        for excerpt in excerpts:
            starts.append(len(entries))
            entries.append(-1)  # so that an excerpt with no content words has an entry too
            for term in _searchable_terms(excerpt, source):
                if (key := term_identity(term)) not in numbers:
                    numbers[key] = len(forms)
                    forms.append("" if term.quantity else term.key)
                entries.append(numbers[key])
            words = [term.form for term in all_terms(excerpt.text)]
            self.bigrams.update(pairwise(map(str.lower, words)))
            spellings.update(words)
            if not (excerpt.heading or excerpt.fact):
                self._sentences.setdefault(_wording(excerpt.text), excerpt)
        self._capitals = {
            word.lower(): word
            for word in sorted(spellings)
            if word.lower() not in spellings
            and len(word.lower()) == len(word)
            and not is_common_word(word)
        }
        self._numbers, self._entries, self._starts = numbers, np.array(entries), starts
        self._word_vectors = vectors.of(forms)
        self._quantities = [key for key in numbers if not isinstance(key, str)]
        self._lengths = np.array([self.count_tokens(excerpt.text) + 1 for excerpt in excerpts])
        self._under_heading = defaultdict(list)
        for number, excerpt in enumerate(excerpts):
            self._under_heading[excerpt.heading].append(number)

    def with_capitals(self, word: Word) -> Word:
        """Give a lower-cased name the capitals that it always has in the source."""
        return replace(word, form=self._capitals.get(word.form, word.form))

    def copied_from(self, sentence: str) -> Excerpt | None:
        """Return the source's sentence that has exactly the same words, if there is one."""
        return self._sentences.get(_wording(sentence))

    def similarities(self, terms: Sequence[Term]) -> Floats:
        """Return, for each term and each excerpt, 1 if it has the term and less for a synonym."""
        forms = ["" if term.quantity else term.key for term in terms]
        # Not a matrix product: BLAS would start threads that fight with the encoder's.
        dots = np.einsum("tw,vw->tv", self._vectors.of(forms), self._word_vectors)
        by_word = _SYNONYM_WEIGHT * np.clip((dots - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 0, 1)
        by_word = np.pad(by_word, ((0, 0), (0, 1)))
        for row, term in zip(by_word, terms, strict=True):
            if term.quantity:
                row[[self._numbers[q] for q in self._quantities if agrees(term.quantity, q)]] = 1
                continue
            for key in related_roots(term.key) & self._numbers.keys():
                row[self._numbers[key]] = 1 if key == term_identity(term) else _SYNONYM_WEIGHT
        if not self.excerpts:
            return by_word[:, :0]
        by_excerpt: Floats = np.maximum.reduceat(by_word[:, self._entries], self._starts, axis=1)
        for row, term in zip(by_excerpt, terms, strict=True):
            if is_bound(term) and not row.any():
                row[self._meeting(term, terms, by_excerpt.sum(0))] = 1
        return by_excerpt

    def _meeting(self, bound: Term, claim: Sequence[Term], relevance: Floats) -> list[int]:
        """Return the excerpts, among those most like a claim, with a value within its bound."""
        tied = {
            int(at): tied_numbers(bound, claim, _meant_terms(self.excerpts[at], self._source))
            for at in np.argsort(-relevance, kind="stable")[:_EXCERPTS_FOR_BOUND]
        }
        if not meets(bound, [number for numbers in tied.values() for number in numbers]):
            return []
        return [at for at, numbers in tied.items() if meets(bound, numbers)]

    def search(
        self, similarities: Floats, max_tokens: int, among: Collection[int] | None = None
    ) -> list[int]:
        """Choose excerpts for a claim, best first, until they fill `max_tokens`.

        Each is the one that adds most of the claim's rare words, so evidence that is spread over
        several places is found. The neighbours of a chosen excerpt gain a little too, because
        they say what its pronouns mean, or hold the other fields of its object.
        """
        count = len(self.excerpts)
        rarity = np.log(1 + count / (0.5 + (similarities**2).sum(1)))[:, None]
        is_open = np.ones(count, np.bool_) if among is None else np.isin(range(count), list(among))
        covered, bonus = np.zeros_like(rarity), np.zeros(count)
        chosen: list[int] = []
        headings, room = {""}, max_tokens
        while is_open.any():
            new = np.maximum(similarities - covered, _REPEAT_WEIGHT * similarities)
            gains = (rarity * new * similarities).sum(0)
            best = int(
                np.where(is_open, (gains + bonus) / self._lengths**_LENGTH_PENALTY, -1).argmax()
            )
            excerpt = self.excerpts[best]
            chosen.append(best)
            room -= self._lengths[best]
            if excerpt.heading not in headings:
                headings.add(excerpt.heading)
                room -= self.count_tokens(excerpt.heading) + 1
            covered = np.maximum(covered, similarities[:, best, None])
            bonus[max(0, best - 1) : best + 2] += _NEIGHBOUR_WEIGHT * gains[best]
            if excerpt.fact and excerpt.heading:
                bonus[self._under_heading[excerpt.heading]] += _NEIGHBOUR_WEIGHT * gains[best]
            is_open[best] = False
            is_open &= self._lengths <= room
        return chosen

    def count_tokens(self, text: str) -> int:
        """Return how much of the room for evidence a text takes."""
        return len(self._vectors.tokenizer.encode(encodable(text), add_special_tokens=False))


def _wording(sentence: str) -> tuple[str, ...]:
    """Return a sentence's words and symbols, whatever their case, quotes and spacing."""
    return tuple(re.findall(r"\d+(?:[.,]\d+)*|\w+|[^\w\s.,'\"`‘’“”*]", sentence.lower()))


def _meant_terms(excerpt: Excerpt, source: Source | None) -> list[Term]:
    """Return the terms of an excerpt and its heading, with amounts in their stated scale."""
    terms = [*content_terms(excerpt.heading), *content_terms(excerpt.text)]
    if source is None or not has_stated_amounts(terms, source):
        return terms
    text = f"{excerpt.heading}: {excerpt.text}"
    return as_meant(content_terms(text), text, source)


def _searchable_terms(excerpt: Excerpt, source: Source | None) -> list[Term]:
    terms = _meant_terms(excerpt, source)
    days = [
        day for t in terms if isinstance(t.quantity, Date) for day in sorted(weekdays(t.quantity))
    ]
    for text in (excerpt.heading, excerpt.text):
        days += [day for _, covered in weekday_ranges(text) for day in covered]
    terms += [term for day in days for term in content_terms(day)]
    # A key such as "takeOut" or "WiFi" is read as two words, which a text may write as one.
    words = excerpt.fact.attribute.split() if excerpt.fact else []
    joined = [one + other for one, other in pairwise(words) if (one + other).isalpha()]
    return terms + [term for word in joined for term in content_terms(word)]


def term_identity(term: Term) -> str | Quantity:
    """Return what two terms have in common if they count as the same."""
    return replace(term.quantity, start=0, end=0) if term.quantity else root(term.key)


def join_excerpts(excerpts: Sequence[Excerpt]) -> str:
    """Write excerpts as one premise. A heading is written once for each run that shares it."""
    parts, heading = [], ""
    for excerpt, following in zip(excerpts, [*excerpts[1:], None], strict=False):
        if excerpt.heading and excerpt.heading != heading:
            parts.append(f"{excerpt.heading}:")
        heading, ending = excerpt.heading, ""
        if excerpt.text[-1:] not in '.!?:"':
            goes_on = excerpt.fact and following and following.heading == heading
            ending = ";" if goes_on else "."
        parts.append(excerpt.text + ending)
    return " ".join(parts)
