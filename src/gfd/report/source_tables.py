"""Find the tables in a source as they are written, so that a reader can be shown them.

The checker's tables are tidied: they lose ids and links, and may be reordered or reshaped. These
keep every value in its place, so a table can be shown instead of its part of the source.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gfd.core.evidence import Evidence, evidence_at, value_at_path
from gfd.sources.passages import Path, read_passages
from gfd.sources.tables.grid import Grid, Surroundings
from gfd.sources.tables.json_grids import json_grids
from gfd.sources.tables.records import is_plain
from gfd.sources.tables.table import Cell
from gfd.sources.tables.text_grids import text_grids

_MAX_CELL_LENGTH = 200


class SourceCell(NamedTuple):
    """A cell or a header of a table.

    Evidence means this cell if its path starts with the cell's path, and their characters overlap
    where both have a start and an end. Evidence with a shorter path means a whole row or table.
    """

    text: str
    place: Evidence | None = None
    """Where it stands. It is None for a key of an object, and for a cell that its row lacks."""


class SourceTable(NamedTuple):
    """A table of a source. Each row has as many cells as the header."""

    header: list[SourceCell]
    rows: list[list[SourceCell]]
    extent: list[Evidence]
    """The parts of the source that it shows in full: characters of a string, or whole values."""


def tables_in(source: Any) -> list[SourceTable]:
    """Return the tables in a source, or in one string. No two of them overlap.

    They are the Markdown and CSV tables in its strings, and its JSON tables: rows under a header,
    equally long lists, and like records. Records that hold prose or further tables are left out.
    """
    if passages := read_passages(source):
        grids = [grid for p in passages for grid in text_grids(p.text, p.path, Surroundings())]
    else:
        grids = list(json_grids(source, (), Surroundings()))
    found = (_as_written(g, source) if g.extent else _of_records(g, source) for g in grids)
    return [table for table in found if table]


def _as_written(grid: Grid, source: Any) -> SourceTable:
    header = [_written_cell(cell, source) for cell in grid.header_cells]
    rows = [
        [_written_cell(cell, source) for cell in row] for row in zip(*grid.columns, strict=True)
    ]
    extent = [evidence_at(path, span) for path, span in grid.extent]
    return SourceTable(header or list(map(SourceCell, grid.headers)), rows, extent)


def _written_cell(cell: Cell, source: Any) -> SourceCell:
    place = evidence_at(cell.path, cell.span)
    if cell.text:
        return SourceCell(cell.text, place)
    # The reader has blanked a cell such as "n/a". A cell that is not there points at its row.
    is_there = is_plain(value_at_path(source, cell.path))
    return SourceCell(place.quote(source), place) if is_there else SourceCell("")


def _of_records(grid: Grid, source: Any) -> SourceTable | None:
    """Make a row of each of a grid's records, unless one holds more than a row can show."""
    paths = grid.row_paths
    if len(set(paths)) < 2:  # The grid was gathered from the fields of one object.
        return None
    records = [dict(_fields(value_at_path(source, path))) for path in paths]
    if not all(_fits_cell(value) for record in records for value in record.values()):
        return None
    columns = list(dict.fromkeys(keys for record in records for keys in record))
    header = [SourceCell(" ".join(map(str, keys))) for keys in columns]
    rows = [
        [
            _field_cell(record[keys], (*path, *keys)) if keys in record else SourceCell("")
            for keys in columns
        ]
        for path, record in zip(paths, records, strict=True)
    ]
    if isinstance(paths[0][-1], str):  # The records' keys name them.
        header.insert(0, SourceCell(""))
        rows = [[SourceCell(str(path[-1])), *row] for path, row in zip(paths, rows, strict=True)]
    return SourceTable(header, rows, [Evidence(path=path) for path in paths])


def _fields(value: Any, keys: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Yield the values of a record and of the objects in it, each with the keys that lead to it."""
    if isinstance(value, Mapping) and value:
        for key, member in value.items():
            yield from _fields(member, (*keys, key))
    elif isinstance(value, Sequence) and len(value) == 1 and isinstance(value[0], Mapping):
        yield from _fields(value[0], (*keys, 0))
    else:
        yield keys, value


def _fits_cell(value: Any) -> bool:
    """Tell whether a value is plain or a list of plain values. Long prose is read as passages."""
    if isinstance(value, list):
        return all(is_plain(member) and _fits_cell(member) for member in value)
    return not isinstance(value, str) or (len(value) <= _MAX_CELL_LENGTH and "\n" not in value)


def _field_cell(value: Any, path: Path) -> SourceCell:
    members = value if isinstance(value, list) else [value]
    return SourceCell(", ".join(map(Evidence().quote, members)), Evidence(path=path))
