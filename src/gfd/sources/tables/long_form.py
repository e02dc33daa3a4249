"""Turn a table with a column for each period into one with a row for each period."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gfd.sources.tables.grid import Grid
from gfd.sources.tables.table import Cell, Column, Table
from gfd.text.periods import Period, find_periods, read_periods

_COMPARISON = re.compile(r"\b(?:vs|versus|since|from|over|than|before|after)\b", re.IGNORECASE)
_JOINED_PERIOD = re.compile(r"(?<=[a-z]{3})(?=\d{4}$|[QH][1-4]|FY\d)")
_MAX_SUMMARY_COLUMNS = 3


class DatedHeader(NamedTuple):
    """A header such as "sales_2023", taken apart."""

    period: Period
    label: str
    rest: str


def dated_headers(headers: Sequence[str]) -> dict[int, DatedHeader]:
    """Find the headers that name periods, if some measure is given for two or more of them."""
    whole = read_periods(headers)
    by_kind: dict[tuple[str, ...], dict[int, DatedHeader]] = defaultdict(dict)
    for at, header in enumerate(headers):
        period = whole[header]
        if dated := DatedHeader(period, header, "") if period else _take_apart(header):
            by_kind[tuple(dated.period.parts)][at] = dated
    # Beside four quarters, a column for the year is their total.
    found = max(by_kind.values(), key=len, default={})
    periods = defaultdict(set)
    for dated in found.values():
        periods[dated.rest].add(dated.period.sort_key)
    is_unique = sum(map(len, periods.values())) == len(found)
    return found if is_unique and any(len(keys) > 1 for keys in periods.values()) else {}


def long_form(table: Table, grid: Grid, dated: dict[int, DatedHeader]) -> list[Table]:
    """Give a table one row for each of its rows and periods.

    Where most figures belong to no period, as in a box score with points for each quarter, those
    stay in a table of their own.
    """
    others = [column for at, column in enumerate(table.columns) if at not in dated]
    labels = [column for column in others if column.kind != "number"]
    tables = []
    if len(others) - len(labels) > max(len(dated), _MAX_SUMMARY_COLUMNS):
        tables.append(replace(table, columns=tuple(others)))
        others = labels
    firsts: dict[tuple[int, ...], int] = {}
    measures: dict[str, dict[tuple[int, ...], Column]] = defaultdict(dict)
    for at, header in dated.items():
        firsts.setdefault(header.period.sort_key, at)
        measures[header.rest][header.period.sort_key] = table.columns[at]
    has_years = all(header.period.year for header in dated.values())
    keys = list(firsts)
    # A financial year may run from Q3 to Q2, which steps back once.
    if has_years or sum(one > other for one, other in pairwise(keys)) > 1:
        keys.sort()

    rows = range(table.size)
    periods = [_period_cell(grid, row, firsts[k], dated[firsts[k]]) for row in rows for k in keys]
    columns = [_repeated(column, len(keys)) for column in others if column.kind != "number"]
    columns.append(Column("period", "period", "time", tuple(periods), is_from_headers=True))
    for rest, by_period in measures.items():
        first = next(iter(by_period.values()))
        cells = tuple(
            by_period[key].cells[row] if key in by_period else _emptied(first.cells[row])
            for row in rows
            for key in keys
        )
        columns.append(Column(first.name, rest, "number", cells))
    columns += [_repeated(column, len(keys)) for column in others if column.kind == "number"]
    totals = frozenset(row * len(keys) + at for row in table.totals for at in range(len(keys)))
    return [*tables, replace(table, columns=tuple(columns), totals=totals)]


def _take_apart(header: str) -> DatedHeader | None:
    header = _JOINED_PERIOD.sub(" ", header)
    periods = find_periods(header)
    if len(periods) != 1 or _COMPARISON.search(header.replace("_", " ")):
        return None
    start, end = periods[0].start, periods[0].end
    before = re.sub(r"(?:^|[ _])(?:in|for|of)$", "", header[:start].rstrip(" _-,"))
    rest = re.sub(r" ?\( *\)", "", f"{before} {header[end:].lstrip(' _-,')}").strip()
    return DatedHeader(replace(periods[0], start=0, end=end - start), header[start:end], rest)


def _period_cell(grid: Grid, row: int, column: int, header: DatedHeader) -> Cell:
    if grid.header_cells:
        cell = grid.header_cells[column]
        return Cell(header.label, cell.path, cell.span, None, header.period)
    path = grid.row_paths[row] if grid.row_paths else grid.columns[column][row].path
    return Cell(header.label, path, None, None, header.period)


def _repeated(column: Column, times: int) -> Column:
    if column.kind != "number":
        return replace(column, cells=tuple(cell for cell in column.cells for _ in range(times)))
    cells = (one for cell in column.cells for one in (*[_emptied(cell)] * (times - 1), cell))
    return replace(column, cells=tuple(cells), spans_periods=True)


def _emptied(cell: Cell) -> Cell:
    return Cell("", cell.path, cell.span)
