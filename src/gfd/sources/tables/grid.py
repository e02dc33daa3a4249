"""Define a table as it is found in a source, before its cells are understood."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gfd.sources.passages import Path
from gfd.sources.tables.table import Cell, Place

_MISSING = frozenset(
    ("", "-", "--", "–", "—", "?", "..", "...", "n/a", "n / a", "n.a.", "#n/a", "nan", "null")
)
# Among names and codes these can be values: NA is North America.
_MISSING_NUMBERS = frozenset(("na", "none", "unknown", "tbd", "tba", "n/d", "nm", "x", "*"))
_ERRORS = ("#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "inf", "-inf")


@dataclass(frozen=True)
class Surroundings:
    """What the source says around a table."""

    title: str = ""
    caption: str = ""
    """The part of the title that may state a scale, as in "in thousands of euros"."""
    key: str = ""
    """The key under which the table stands, such as "revenue_usd_millions"."""
    units: Mapping[str, str] = field(default_factory=dict)
    """Units by the name of what they measure. Those for the whole table are under ""."""


@dataclass(frozen=True)
class Grid:
    """Headers, and under each the cells as they are written."""

    headers: Sequence[str]
    columns: Sequence[Sequence[Cell]]
    around: Surroundings
    header_cells: Sequence[Cell] = ()
    """Where the headers stand. It is empty if they are keys, to which no path leads."""
    row_paths: Sequence[Path] = ()
    """Where each row stands, if it is one value."""
    extent: tuple[Place, ...] = ()
    has_semicolons: bool = False


def make_cell(text: str, path: Path, span: tuple[int, int] | None = None) -> Cell:
    """Make a cell, which is empty if its text only says that there is no value."""
    return Cell("" if len(text) < 6 and text.lower() in _MISSING else text, path, span)


def is_missing_number(text: str) -> bool:
    """Tell whether a text among numbers or dates says that there is none."""
    return not text or text.lower() in _MISSING_NUMBERS or text in _ERRORS
