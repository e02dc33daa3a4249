"""Recognise and convert the units that data/units.toml lists, and currencies."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from gfd.text.currencies import Codes, currency_after, currency_named

_MONEY_CUES = ("price",)


@dataclass(frozen=True)
class Unit:
    """A unit of measurement. A value in its dimension's base unit is `value * size + zero`."""

    name: str
    dimension: str
    cues: tuple[str, ...]
    size: float
    zero: float = 0

    def __hash__(self) -> int:
        return hash(self.name)  # quicker than hashing every field, and "$" has dozens of units

    def convert(self, value: float, to: "Unit") -> float:
        """Convert a value to another unit of the same dimension."""
        return (value * self.size + self.zero - to.zero) / to.size


def _read_units() -> dict[str, tuple[Unit, ...]]:
    table = tomllib.loads((Path(__file__).parent / "data/units.toml").read_text(encoding="utf-8"))
    units: dict[str, tuple[Unit, ...]] = defaultdict(tuple)
    for dimension, entry in table.items():
        for size, listed, *zero in entry["units"]:
            spellings = listed.split(", ")
            unit = Unit(spellings[0], dimension, tuple(entry["cues"].split()), size, *zero)
            for spelling in spellings:
                units[spelling if len(spelling) <= 2 else spelling.lower()] += (unit,)
    return dict(units)


_UNITS = _read_units()
_SPELLINGS = "|".join(
    f"({re.escape(spelling)})" if len(spelling) <= 2 else f"(?ai:({re.escape(spelling)})s?)"
    for spelling in sorted(_UNITS, key=len, reverse=True)
)
_AFTER_A_NUMBER = re.compile(
    rf"[ \u00a0\u202f-]?(?:\((?=[a-z]+\)))?(?:{_SPELLINGS})(?![^\W_]|/[a-z])"
)
# At the end of an attribute's name, these are usually not units.
_AMBIGUOUS_SUFFIXES = ("min", "day", "week", "month", "year", "second", "foot", "h", "l", "w", "f")


@lru_cache(maxsize=10_000)
def units_named(spelling: str) -> tuple[Unit, ...]:
    """Look a unit up by its spelling. An ambiguous word, such as "pounds", gives several."""
    lower = spelling.lower()
    listed = _UNITS.get(spelling) or _UNITS.get(lower) or _UNITS.get(lower.removesuffix("s"), ())
    return listed + currency_units(currency_named(spelling))


def units_at(text: str, position: int) -> tuple[tuple[Unit, ...], int]:
    """Return the units named after a number that ends at `position`, and where they end."""
    codes, end = currency_after(text, position)
    match = _AFTER_A_NUMBER.match(text, position)
    if match and match.end() >= end:
        return units_named(match[match.lastindex or 0]), match.end()
    return currency_units(codes), end


@lru_cache(maxsize=1000)
def currency_units(codes: Codes) -> tuple[Unit, ...]:
    """Return the units for some ISO codes. Currencies do not convert, so each is a dimension."""
    return tuple(Unit(code, code, _MONEY_CUES, 1) for code in codes)


def is_money(units: tuple[Unit, ...]) -> bool:
    """Tell whether a number with these units may be a sum of money."""
    return any(unit.cues == _MONEY_CUES for unit in units)


def split_unit(attribute: str) -> tuple[str, str]:
    """Split an attribute such as "height cm" into its name and its unit.

    The unit is "" if there is none, as in "temp min" and "birth year".
    """
    words = attribute.split()
    for length in (2, 1):
        rest, suffix = words[:-length], " ".join(words[-length:])
        if rest and suffix not in _AMBIGUOUS_SUFFIXES:
            spellings = (suffix, suffix.upper(), suffix.replace(" ", "/"))
            if units := next(filter(None, map(units_named, spellings)), ()):
                name = suffix if len(units) > 1 or len(suffix) > 3 else units[0].name
                return " ".join(rest).removesuffix(" in"), name
    return attribute, ""
