"""Find where a text gives a source's figure in the wrong currency, unit, scale or half-day."""

import math
from collections.abc import Iterator, Sequence

from gfd.faithfulness.proofs.calculation import CLEAR, Calculation
from gfd.sources.amounts import as_meant
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Source
from gfd.sources.mentions import quantities_of
from gfd.text.english import related_roots
from gfd.text.normalise import root
from gfd.text.quantities import Number, Quantity, Time, agrees, find_quantities
from gfd.text.quantities.kinds import HALF_DAY
from gfd.text.scales import scale_word
from gfd.text.terms import Term, content_terms
from gfd.text.units import is_money

_RATIOS = [1000.0**power for power in (-3, -2, -1, 1, 2, 3)]
_MIN_SHARED_WORDS = 3
_MAX_COMMON_COUNT = 6


def check_units(
    terms: Sequence[Term], source: Source, evidence: Sequence[Excerpt]
) -> Iterator[Calculation]:
    """Yield a failed calculation for each figure of the evidence that a claim gives wrongly.

    The figure must have the same digits in another currency, unit, scale or half of the day,
    and nothing in the source may agree with it.
    """
    claim = [term for term in terms if term.is_content]
    for said in claim:
        if not isinstance(said.quantity, Number | Time):
            continue
        twins = [
            (excerpt, given)
            for excerpt in evidence
            for given in _twins(said, claim, excerpt, source)
        ]
        if twins and not any(_may_be(said.quantity, given) for given in quantities_of(source)):
            excerpt, given = twins[0]
            working = f"the source has {_described(given)}"
            statement = f"It is {_described(given)}"
            yield Calculation(
                "unit", (said.start, said.end), False, working, (excerpt,), statement, 2 * CLEAR
            )


def _twins(said: Term, claim: Sequence[Term], excerpt: Excerpt, source: Source) -> Iterator[Term]:
    """Yield the excerpt's quantities that differ from `said` only in their unit or scale."""
    text = f"{excerpt.heading}: {excerpt.text}"
    written = content_terms(text)
    meant = as_meant(written, text, source)
    for at, given in enumerate(meant):
        ours, theirs = said.quantity, given.quantity
        is_stated = given != written[at]
        if isinstance(ours, Time) and isinstance(theirs, Time):
            is_twin = (ours.minutes - theirs.minutes) % HALF_DAY == 0
        elif isinstance(ours, Number) and isinstance(theirs, Number):
            if ours.is_loose or ours.is_fraction or theirs.is_fraction or not ours.value:
                continue
            is_field = bool(excerpt.fact) or is_stated
            is_twin = _has_other_unit(ours, theirs) or (
                _has_other_scale(ours, theirs, is_field)
                and (bool(ours.units and theirs.units) or _count_alike(said, claim, at, meant))
            )
        else:
            continue
        if is_twin and (is_stated or excerpt.fact or _is_same_topic(claim, meant)):
            yield given


def _has_other_unit(said: Number, given: Number) -> bool:
    if not (said.units and given.units) or said.value != given.value:
        return False
    if not set(said.units).isdisjoint(given.units):
        return False
    if is_money(said.units) and is_money(given.units):
        return True
    # Weights and measures must be of one kind: "5 km" is no wrong way to write "5 years".
    dimensions = {u.dimension for u in said.units} & {u.dimension for u in given.units}
    # A small count of days or weeks is often another span of time, which the text worked out.
    return bool(dimensions) and ("duration" not in dimensions or said.value > _MAX_COMMON_COUNT)


def _has_other_scale(said: Number, given: Number, is_field: bool) -> bool:
    if said.units and given.units and set(said.units).isdisjoint(given.units):
        return False
    if said.is_ordinal or given.is_ordinal or said.may_be_year or not given.value:
        return False
    if not any(math.isclose(said.value / given.value, ratio) for ratio in _RATIOS):
        return False
    if said.scale == given.scale == 1 and said.step < 1:
        return False  # "€4.10" beside a cell of 4,100 is another figure, and no slip of the scale
    # A bare number may be in thousands by a convention that the source does not state.
    is_bare = given.scale == 1 and given.value < said.value
    # And "$3,000" beside a price of "$3" is more often a total than a wrong scale.
    return not (is_bare and (is_field or not given.units or said.scale == 1))


def _count_alike(said: Term, claim: Sequence[Term], at: int, given: Sequence[Term]) -> bool:
    """Tell whether two numbers have a neighbouring word in common."""
    place = claim.index(said)
    ours = {root(term.key) for term in claim[max(0, place - 1) : place + 2] if term.key}
    return any(term.key and root(term.key) in ours for term in given[max(0, at - 1) : at + 2])


def _is_same_topic(claim: Sequence[Term], given: Sequence[Term]) -> bool:
    """Tell whether a sentence has several of the claim's words, or half of them."""
    theirs = {related for term in given if term.key for related in related_roots(term.key)}
    ours = {root(term.key) for term in claim if term.key}
    return len(ours & theirs) >= min(_MIN_SHARED_WORDS, max(1, len(ours) / 2))


def _may_be(said: Number | Time, given: Quantity) -> bool:
    """Tell whether a quantity of the source could be the one that the claim gives."""
    return agrees(said, given) or (isinstance(said, Number) and agrees(given, said))


def _described(given: Term) -> str:
    """Write a quantity as the source does, with any scale or currency that it states elsewhere."""
    number = given.quantity
    written = next(iter(find_quantities(given.form)), None)
    if not (isinstance(number, Number) and isinstance(written, Number)):
        return given.form
    scale = scale_word(number.scale) if written.scale == 1 else ""
    unit = number.units[0].name if number.units and not written.units else ""
    return " ".join(filter(None, (given.form, scale, unit)))
