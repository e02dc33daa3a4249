"""Define a table as the proofs see it."""

from dataclasses import dataclass
from typing import Literal

from gfd.sources.passages import Path
from gfd.text.periods import Period
from gfd.text.quantities import Number

Place = tuple[Path, tuple[int, int] | None]
"""A value in a source, and perhaps some of its characters."""


@dataclass(frozen=True, slots=True)
class Cell:
    """One value of a table, and where it stands in the source."""

    text: str
    """The value as it is written. It is empty if the value is missing."""
    path: Path
    span: tuple[int, int] | None = None
    """Its characters in the string at `path`, or None if it is the whole value."""
    number: Number | None = None
    """Its value in full, with the unit and the scale of its column or its row."""
    period: Period | None = None
    amount: str = ""
    """Its text with the unit and the scale that stand elsewhere, if any do: "$8.4 million"."""


@dataclass(frozen=True, eq=False)
class Column:
    """A column, with one cell for each row of its table."""

    name: str
    """Its header in plain words, without the unit and the scale: "revenue"."""
    header: str
    """Its header as it is written: "revenue_usd_millions"."""
    kind: Literal["number", "time", "text"]
    cells: tuple[Cell, ...]
    spans_periods: bool = False
    """True for a column such as "Total" beside a column for each period.

    Its numbers stand in the rows of the last period, but do not belong to that period.
    """
    is_from_headers: bool = False
    """True for the column "period" of a table that had a column for each period."""


@dataclass(frozen=True, eq=False)
class Table:
    """Rows and columns. Every column has as many cells."""

    title: str
    """Its caption, or the keys and the heading above it."""
    columns: tuple[Column, ...]
    totals: frozenset[int] = frozenset()
    """The rows that sum the others up, such as "Total" and "Average"."""
    extent: tuple[Place, ...] = ()
    """What it takes up in the source. It is empty for records, whose values carry their keys."""

    @property
    def size(self) -> int:
        return len(self.columns[0].cells)
