"""Decide which of a source's numbers a bound such as "less than £20" is about.

A far bound is true of many numbers by chance, so something else must tie it to one.
"""

from collections.abc import Sequence

from gfd.text.english import related_roots
from gfd.text.normalise import root
from gfd.text.quantities import Number, satisfies
from gfd.text.terms import Term

MAX_CANDIDATES = 3
"""A bound that is tied to more numbers than this may be about any of them."""


def is_bound(term: Term) -> bool:
    """Tell whether a term is a number with a hedge that gives a direction."""
    return isinstance(term.quantity, Number) and term.quantity.bound in ("above", "below")


def tied_numbers(said: Term, claim: Sequence[Term], given: Sequence[Term]) -> list[Term]:
    """Return the numbers in `given` that have the bound's kind of unit, or count the same thing.

    Both sequences hold content terms. The thing is named after the bound, and beside the number.
    """
    assert isinstance(said.quantity, Number)
    dimensions = {unit.dimension for unit in said.quantity.units}
    place = claim.index(said)
    nouns = claim[place + 1 : place + 2] or claim[max(0, place - 1) : place]
    if dimensions:
        nouns = claim[max(0, place - 1) : place + 2]
    roots = {related for noun in nouns if noun.key for related in related_roots(noun.key)}
    tied = []
    for at, term in enumerate(given):
        if not isinstance(number := term.quantity, Number) or number.is_loose:
            continue
        if dimensions and number.units:
            is_tied = any(unit.dimension in dimensions for unit in number.units)
        else:
            is_tied = any(t.key and root(t.key) in roots for t in given[max(0, at - 1) : at + 2])
        if is_tied:
            tied.append(term)
    return tied


def meets(said: Term, candidates: Sequence[Term]) -> bool:
    """Tell whether a bound is true of one of the few numbers that it is tied to."""
    return len(candidates) <= MAX_CANDIDATES and any(
        said.quantity and given.quantity and satisfies(said.quantity, given.quantity)
        for given in candidates
    )
