"""Read the tables of a source."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from weakref import WeakKeyDictionary

from gfd.sources.fact import Source
from gfd.sources.tables.columns import read_columns
from gfd.sources.tables.figures import read_figure
from gfd.sources.tables.grid import Grid, Surroundings
from gfd.sources.tables.json_grids import json_grids
from gfd.sources.tables.long_form import dated_headers, long_form
from gfd.sources.tables.measures import NO_MEASURE, stated_measure
from gfd.sources.tables.table import Table
from gfd.sources.tables.text_grids import text_grids
from gfd.text.periods import Period

_TOTAL = re.compile(
    r"(?:(?:grand |sub-?|overall )?totals?|sum|average|avg|mean|overall|all)(?: ?[:.]| ?\(.*\))?",
    re.IGNORECASE,
)
_TOTAL_OF = re.compile(r"total[ _]\w.*|all \w+s|\w+ (?:total|average)", re.IGNORECASE)
_TABLES: WeakKeyDictionary[Source, list[Table]] = WeakKeyDictionary()


def tables_of(source: Source) -> list[Table]:
    """Return the tables of a source, in its order. Their paths lead into `source.given`."""
    if source not in _TABLES:
        _TABLES[source] = [table for grid in _grids(source) for table in _tables(grid)]
    return _TABLES[source]


def _grids(source: Source) -> list[Grid]:
    if not source.passages:
        return list(json_grids(source.given, (), Surroundings()))
    return [
        grid
        for passage in source.passages
        for grid in text_grids(
            passage.text, passage.path, Surroundings(passage.title, passage.title)
        )
    ]


def _tables(grid: Grid) -> list[Table]:
    grid = _with_units_in_headers(grid)
    totals = _total_rows(grid)
    dated = dated_headers(grid.headers)
    headers = [dated[at].rest if at in dated else name for at, name in enumerate(grid.headers)]
    columns = read_columns(grid, headers, totals)
    filled = [columns[at] for at in dated if any(cell.text for cell in columns[at].cells)]
    if dated and not (filled and all(column.kind == "number" for column in filled)):
        dated, columns = {}, read_columns(grid, grid.headers, totals)  # such as a timetable
    table = Table(grid.around.title, tuple(columns), totals, grid.extent)
    return [_in_time_order(one) for one in (long_form(table, grid, dated) if dated else [table])]


def _with_units_in_headers(grid: Grid) -> Grid:
    """Move a row that only gives units, such as "kg" above numbers, into the headers."""
    if len(grid.columns[0]) < 2 or not grid.extent:
        return grid
    units = [cells[0].text.strip("()[]") for cells in grid.columns]
    measured = [bool(read_figure(cells[1].text)) for cells in grid.columns]
    if not any(
        is_measured and stated_measure(unit) != NO_MEASURE
        for unit, is_measured in zip(units, measured, strict=True)
    ) or any(read_figure(unit) and stated_measure(unit) == NO_MEASURE for unit in units):
        return grid
    headers = [
        f"{header} ({unit})" if unit and is_measured else header
        for header, unit, is_measured in zip(grid.headers, units, measured, strict=True)
    ]
    return replace(grid, headers=headers, columns=[cells[1:] for cells in grid.columns])


def _total_rows(grid: Grid) -> frozenset[int]:
    """Find the rows whose first cell that is not empty says that they sum the others up."""
    labels = [
        next((cell.text for cell in row if cell.text), "")
        for row in zip(*grid.columns[:2], strict=True)
    ]
    totals = {row for row, label in enumerate(labels) if _TOTAL.fullmatch(label)}
    # "Total revenue" is a total at the foot of a table, but "Total Recall" elsewhere is a film.
    last = labels[-1]
    if len(labels) > 2 and _TOTAL_OF.fullmatch(last) and _is_sum(grid):
        totals.add(len(labels) - 1)
    return frozenset(totals if len(totals) < len(labels) else ())


def _is_sum(grid: Grid) -> bool:
    """Tell whether the last row is about the sum or the mean of the others in some column."""
    for cells in grid.columns:
        figures = [read_figure(cell.text) for cell in cells]
        values = [figure.value for figure in figures[:-1] if figure]
        if (last := figures[-1]) and len(values) > 1:
            leeway = last.step * len(values) / 2
            if abs(sum(values) - last.value) <= leeway:
                return True
            if abs(sum(values) / len(values) - last.value) <= last.step / 2:
                return True
    return False


def _in_time_order(table: Table) -> Table:
    """Reverse a table that runs newest first. Its totals stay at the end."""
    rows = [row for row in range(table.size) if row not in table.totals]
    time = next((column for column in table.columns if column.kind == "time"), None)
    periods = [period for row in rows if (period := time.cells[row].period)] if time else []
    if not _runs_backwards(periods):
        return table
    if not _runs_backwards([p.swapped() if p.is_ambiguous else p for p in periods]):
        return table
    order = [*reversed(rows), *sorted(table.totals)]
    columns = (replace(c, cells=tuple(c.cells[row] for row in order)) for c in table.columns)
    return replace(table, columns=tuple(columns), totals=frozenset(range(len(rows), table.size)))


def _runs_backwards(periods: Sequence[Period]) -> bool:
    if any(one.sort_key < other.sort_key for one, other in pairwise(periods)):
        return False
    count = len({period.sort_key for period in periods})
    if all(period.year for period in periods):
        return count > 1
    # Without a year, Q1 may follow Q4, and months and weekdays go round.
    is_counted = all(p.day or p.week or (p.quarter and not p.month) for p in periods)
    return is_counted and count > 2
