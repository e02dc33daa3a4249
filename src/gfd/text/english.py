"""Offer the word lists of data/english.toml, which explains each of them, as sets and tables."""

from functools import cache, lru_cache

from gfd.core.lazy import LazySet
from gfd.text.lexicon import WORD_LISTS
from gfd.text.normalise import match_key, root


def _words(name: str) -> frozenset[str]:
    return frozenset(WORD_LISTS[name].split())


def _keys(name: str) -> LazySet[str]:
    # A match key needs the dictionary, which is too slow to load on import.
    return LazySet(lambda: map(match_key, _words(name)))


MOVING_ON = _words("moving_on")
PRONOUNS = _words("pronouns")
NEGATIONS = _words("negations")
DEGREES = _words("degrees")
NAME_LINKS = _words("name_links")
NOT_NAMES = _words("not_names")
NAME_TITLES = _keys("name_titles")
NAME_ENDINGS = _keys("name_endings")
LIGHT_WORDS = _keys("light_words")
BOUNDS: dict[str, str] = {
    phrase: bound for bound, phrases in WORD_LISTS["bounds"].items() for phrase in phrases
}
NEAR_HEDGES = frozenset(
    hedge for hedge in BOUNDS if hedge.startswith(("nearly", "almost", "just ", "slightly ", "a "))
)
"""The hedges that keep a value close to its bound."""
INCLUSIVE_HEDGES = frozenset(
    hedge for hedge in BOUNDS if hedge.startswith(("at ", "no ", "not ", "up", "over", "≥", "≤"))
)
"""The hedges that allow the bound itself. "Over" is one, because of "over 5 years"."""
PLACES: list[list[str]] = [
    [place, *others.split(", ")] for place, others in WORD_LISTS["places"].items()
]
_PAIRS = [pair.split("/") for pair in WORD_LISTS["opposites"].split()]
OPPOSITES: dict[str, str] = dict(_PAIRS) | {second: first for first, second in _PAIRS}
SYNONYMS: list[list[str]] = [
    line.strip().split(", ") for line in WORD_LISTS["synonyms"].strip().splitlines()
]


@cache
def _related_groups() -> list[set[str]]:
    lines = WORD_LISTS["related"].splitlines()
    return [{root(match_key(word)) for word in line.split()} for line in lines]


@lru_cache(maxsize=10_000)
def related_roots(key: str) -> frozenset[str]:
    """Return the root of a match key, with the roots of the words listed as related to it."""
    own = root(key)
    return frozenset({own}.union(*(group for group in _related_groups() if own in group)))
