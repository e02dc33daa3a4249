"""Offer the word lists of data/proofs.toml, which explains each of them."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path

from gfd.core.lazy import LazySet
from gfd.text.english import related_roots
from gfd.text.normalise import match_key, root
from gfd.text.quantities import Number
from gfd.text.terms import Term

_LISTS = tomllib.loads((Path(__file__).parents[1] / "data/proofs.toml").read_text("utf-8"))


def _classes(name: str) -> dict[str, str]:
    """Map each word of a group of lists to the name of its list."""
    return {word: group for group, words in _LISTS[name].items() for word in words.split()}


def _keys(words: str) -> LazySet[str]:
    # A match key needs the dictionary, which is too slow to load on import.
    return LazySet(lambda: map(match_key, words.split()))


def _words_and_keys(words: str) -> LazySet[str]:
    return LazySet(lambda: [*words.split(), *_keys(words)])


CHANGES, COMPARATIVES = _classes("changes"), _classes("comparatives")
SUPERLATIVES, QUANTIFIERS = _classes("superlatives"), _classes("quantifiers")
RATIOS: dict[str, float] = _LISTS["ratios"]
WEAK_CUES = _words_and_keys(_LISTS["weak_cues"])
LOWER_IS_BETTER = _keys(_LISTS["columns"]["lower_is_better"])
_CUES = {name: _words_and_keys(words) for name, words in _LISTS["cues"].items()}


@cache
def _alike_groups() -> list[set[str]]:
    return [{root(key) for key in _keys(line)} for line in _LISTS["columns"]["alike"].splitlines()]


@lru_cache(maxsize=20_000)
def cues_of(word: str) -> tuple[str, ...]:
    """Return the classes of cue that a lower-cased word belongs to."""
    key = match_key(word)
    found = [name for name, words in _CUES.items() if word in words or key in words]
    return (*found, "change") if key in CHANGES else tuple(found)


@lru_cache(maxsize=20_000)
def alike_roots(key: str) -> frozenset[str]:
    """Return the roots of the words that may stand for a word in a column's name."""
    return related_roots(key).union(*(group for group in _alike_groups() if root(key) in group))


def token_of(term: Term) -> str:
    """Return what a term of a claim must share with one of a label or a header to match it."""
    if isinstance(term.quantity, Number):
        return f"{term.quantity.value:g}"
    return term.quantity.key if term.quantity else term.key
