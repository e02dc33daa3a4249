"""Find the periods of time that label the rows of tables: years, quarters, days and hours."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Period:
    """A period in a text. The parts that follow from others are filled in."""

    start: int
    end: int
    year: int | None = None
    half: int | None = None
    quarter: int | None = None
    month: int | None = None
    week: int | None = None
    day: int | None = None
    weekday: int | None = None
    """0 for Monday."""
    minutes: int | None = None
    """The time of day, in minutes after midnight."""
