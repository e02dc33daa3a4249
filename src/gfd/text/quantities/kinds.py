"""Define the three kinds of quantity: numbers, dates and times of day."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gfd.text.units import Unit

HALF_DAY = 12 * 60
"""In minutes."""


@dataclass(frozen=True, slots=True)
class Number:
    """A number in a text, with its offsets, its precision and its units."""

    start: int
    end: int
    value: float
    step: float
    """What the last written digit counts: 0.1 for "2.5", 100,000 for "2.5 million"."""
    bound: str | None = None
    """How the text hedges the number: "above", "below" or "about"."""
    out_of: float | None = None
    is_loose: bool = False
    """True for words such as "one" and "second", which are often not counts and never errors."""
    is_ordinal: bool = False
    units: tuple[Unit, ...] = ()
    hedge: str = ""
    """The words that give the bound, in lower case: "at least", "nearly"."""
    is_fraction: bool = False
    """True for a share such as "two thirds". Its value is a percentage."""
    scale: float = 1
    """The scale that is written with it, and is already in its value: 1e6 for "$2.5M"."""
    clock: int | None = None
    """The minutes after midnight, if it may be a time of day, as the 7 of "opens at 7" may."""

    @property
    def may_be_year(self) -> bool:
        return self.step == 1 and 1000 < self.value < 2100 and not self.units

    @property
    def key(self) -> str:
        """Return a key for searching, which is the same for most numbers that agree."""
        return f"{self.value:.2g}"


Day = tuple[int | None, int | None, int | None]


@dataclass(frozen=True, slots=True)
class Date:
    """A date in a text, which may lack its year or its day."""

    start: int
    end: int
    readings: tuple[Day, ...]
    """Year, month and day, as far as given. 01/02/2024 has two readings."""

    @property
    def key(self) -> str:
        return str(self.readings[0][1:])


@dataclass(frozen=True, slots=True)
class Time:
    """A time of day in a text, in minutes after midnight."""

    start: int
    end: int
    minutes: int
    is_either_half: bool = False
    """True if nothing says whether it is before or after noon, as in "half past two"."""

    @property
    def key(self) -> str:
        return f"{self.minutes % HALF_DAY} minutes"


Quantity = Number | Date | Time
Reader = tuple[re.Pattern[str], Callable[[re.Match[str]], Sequence[Quantity]]]
"""A pattern, and the function that returns the quantities in a match, which may be none."""
