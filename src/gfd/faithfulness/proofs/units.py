"""Prove that a text gives a source's number in the wrong unit."""

from gfd.sources.fact import Fact
from gfd.sources.mentions import Mention
from gfd.text.quantities import Number
from gfd.text.terms import content_terms


def has_wrong_unit(mention: Mention, against: Fact | str | None) -> bool:
    """Tell whether a text gives a fact's very number in another unit, as "$18" does for "£18"."""
    said = mention.terms[0].quantity
    if mention.in_source or not (isinstance(said, Number) and isinstance(against, Fact)):
        return False
    return any(
        isinstance(given := term.quantity, Number)
        and given.value == said.value
        and bool(given.units and said.units)
        and set(given.units).isdisjoint(said.units)
        for term in content_terms(against.value)
    )
