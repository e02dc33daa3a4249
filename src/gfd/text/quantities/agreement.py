"""Tell whether a quantity in a text is a fair way to give a quantity of its source."""

from dataclasses import replace

from gfd.text.english import INCLUSIVE_HEDGES, NEAR_HEDGES
from gfd.text.quantities.kinds import HALF_DAY, Date, Number, Quantity, Time
from gfd.text.units import units_named

_CONVERSION_LEEWAY = 0.01
_MAX_ROUNDING_ERROR = 0.1
_MAX_HEDGED_ERROR = 0.25
_LITTLE = 0.1  # the share by which a value may miss "nearly 50" or "just over 50"
_ABOUT = 0.05  # the share by which a value may always miss "about 47"
_PERCENT = units_named("%")


def agrees(said: Quantity, given: Quantity) -> bool:
    """Tell whether a text may say `said` where its source has `given`.

    A bound agrees only with values near it, so this is fit for searching a source. For a value
    that is known to be the one meant, use `satisfies`.
    """
    match said, given:
        case Number(), Number():
            return any(_numbers_agree(said, other) for other in in_units_of(said, given))
        case Date(), Date():
            return any(
                all(part in (None, other) for part, other in zip(ours, theirs, strict=True))
                for ours in said.readings
                for theirs in given.readings
            )
        case Number(), Date():
            parts = [day if said.is_ordinal else year for year, _, day in given.readings]
            return said.value in parts and not (said.units or said.is_loose)
        case Time() | Number(), Time() | Number():
            return _times_agree(_as_time(said), _as_time(given))
    return False


def satisfies(said: Quantity, given: Quantity) -> bool:
    """Tell whether `said` is true of `given`, which is known to be the value that it is about.

    "Less than £20" is true of £12. "Nearly 20" is true of 19, but not of 12 or 21.
    """
    if not (isinstance(said, Number) and isinstance(given, Number) and said.bound):
        return agrees(said, given)
    if said.out_of and given.out_of and said.out_of != given.out_of:
        return False
    return any(_is_within_bound(said, other) for other in in_units_of(said, given))


def in_units_of(said: Number, given: Number) -> list[Number]:
    """Convert `given` to the units of `said`, in every way that comes close to `said`."""
    if given.out_of and said.units == _PERCENT and not given.units:  # "3 out of 4"
        return [replace(given, value=100 * given.value / given.out_of, out_of=None)]
    if said.out_of and given.units == _PERCENT and not said.units:
        share = given.value / 100 * said.out_of
        return (
            [replace(given, value=share)] if abs(share - said.value) <= 0.03 * said.out_of else []
        )
    if not (said.units and given.units):
        is_fraction = said.units == _PERCENT and 0 < given.value < 1
        return [given, replace(given, value=100 * given.value)] if is_fraction else [given]
    if said.units == given.units or not set(said.units).isdisjoint(given.units):
        return [given]
    values = [
        theirs.convert(given.value, ours)
        for ours in said.units
        for theirs in given.units
        if ours.dimension == theirs.dimension
    ]
    # A conversion is rough: 42 km "is" 26 miles and 1024 MB a GB, but 50 minutes is no hour.
    leeway = _CONVERSION_LEEWAY * abs(said.value)
    return [
        replace(given, value=said.value if abs(value - said.value) <= leeway else value)
        for value in values
        if said.bound or abs(value - said.value) <= _MAX_ROUNDING_ERROR * max(abs(said.value), 1)
    ]


def _numbers_agree(said: Number, given: Number) -> bool:
    gap = given.value - said.value
    if abs(gap) > said.step and abs(gap) > _MAX_HEDGED_ERROR * abs(said.value):
        return False
    if {said.bound, given.bound} == {"above", "below"}:
        return False
    if said.out_of and given.out_of and said.out_of != given.out_of:
        return False
    if abs(gap) <= said.step / 2 * (1 + 1e-9):
        return True
    # Final zeros may come from rounding. After a hedge such as "about" that is always allowed.
    # Without one, the gap must be small and the number must not be a year.
    step = _rounding_step(said)
    if said.bound is None:
        is_small_gap = abs(gap) <= min(step / 2, 0.05 * abs(said.value))
        return is_small_gap and step >= 100 and not said.may_be_year
    if abs(gap) > _MAX_HEDGED_ERROR * abs(said.value):
        return False
    if said.bound == "about":
        return abs(gap) <= step / 2
    return 0 < (gap if said.bound == "above" else -gap) < step


def _rounding_step(said: Number) -> float:
    """Return the coarsest step to which a number may have been rounded: 100 for 1,200."""
    if said.is_fraction:
        return 2 * said.step
    step, digits = said.step, round(said.value / said.step)
    while digits and digits % 10 == 0:
        step, digits = 10 * step, digits // 10
    return step


def _is_within_bound(said: Number, given: Number) -> bool:
    gap = given.value - said.value
    if said.bound == "about":
        is_close = abs(gap) <= _ABOUT * abs(said.value) and not said.may_be_year
        return is_close or _numbers_agree(said, given)
    if {said.bound, given.bound} == {"above", "below"}:
        return False
    margin = gap if said.bound == "above" else -gap
    if abs(margin) <= 1e-9 * abs(said.value):
        # A rounded or converted value may lie on either side of what is written.
        is_rounded = given.step != 1 or given.units != said.units or given.bound is not None
        return said.hedge in INCLUSIVE_HEDGES or (
            is_rounded and bool(given.units or given.step != 1)
        )
    if said.hedge in NEAR_HEDGES:
        # "Nearly 3 hours" may be 2.6, and "nearly a third" 29%.
        reach = said.step * (1.5 if said.is_fraction else 0.5)
        rounding = min(_rounding_step(said) / 2, 2 * _LITTLE * abs(said.value))
        return 0 < margin <= max(_LITTLE * abs(said.value), reach, rounding)
    return margin > 0


def _as_time(quantity: Time | Number) -> Time | None:
    if isinstance(quantity, Time):
        return quantity
    minutes = quantity.clock
    return None if minutes is None else Time(0, 0, minutes, 60 <= minutes < HALF_DAY + 60)


def _times_agree(said: Time | None, given: Time | None) -> bool:
    if said is None or given is None:
        return False
    # A source's "12:00" is noon: where it means midnight, it has "00:00" or "24:00".
    is_open = said.is_either_half or (given.is_either_half and given.minutes < HALF_DAY)
    return (said.minutes - given.minutes) % (HALF_DAY if is_open else 2 * HALF_DAY) == 0
