"""Tell the kind of each column, and read its cells as numbers or as periods."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gfd.sources.json_facts import attribute_words
from gfd.sources.tables.figures import Figure, as_money, has_decimal_commas, read_figure
from gfd.sources.tables.grid import Grid, is_missing_number
from gfd.sources.tables.measures import (
    NO_MEASURE,
    UNIT_COLUMNS,
    TableMeasures,
    applied_to,
    combined,
    label_measure,
    label_words,
    stated_measure,
    written_amount,
)
from gfd.sources.tables.table import Cell, Column
from gfd.text.periods import Period, read_periods
from gfd.text.quantities import Number
from gfd.text.scales import Measure, names_money, read_header
from gfd.text.units import is_money

_YEAR_HEADER = re.compile(r"\b(?:years?|yr|seasons?|fy|date|period|time|founded|built|opened)\b|^$")
_COUNTED_PERIOD = re.compile(r"(?:fiscal |iso )?(week|wk|month|quarter|qtr|hour)(?: no| number)?")
_COUNTED_FORMS = {"month": "2000-{:0>2}", "quarter": "Q{}", "qtr": "Q{}", "hour": "{}:00"}
_DURATION_HEADER = re.compile(r"\b(?:length|duration|min|mins|minutes|score|result|ratio|pace)\b")
_CODE_HEADER = re.compile(r"\b(?:id|code|zip|postcode|phone|sku|isbn)$")
_GENERAL_NAMES = ("", "value", "values", "amount", "total", "change", "actual", "budget", "figure")
_SAMPLE_SIZE = 60
_MAX_NOUNS = 2  # "3 points" and "1 point" are numbers, but addresses are not
_MAX_MEASURES = 200  # rows that each name another measure, as in a balance sheet


def read_columns(grid: Grid, headers: Sequence[str], totals: frozenset[int]) -> list[Column]:
    """Read the columns of a grid. `headers` are its own, without the periods that they name."""
    all_texts = (cell.text for cells in grid.columns for cell in cells)
    decimal_comma = grid.has_semicolons and has_decimal_commas(set(all_texts))
    columns: list[Column] = []
    figures: dict[int, dict[str, Figure | None]] = {}
    for at, cells in enumerate(grid.columns):
        name = attribute_words(headers[at])
        column = Column(name, grid.headers[at], "text", tuple(cells))
        texts = [
            cell.text
            for row, cell in enumerate(cells)
            if row not in totals and not is_missing_number(cell.text)
        ]
        may_be_time = headers[at] == grid.headers[at]
        if may_be_time and (periods := _periods(name, texts, is_first=at == 0)):
            dated = (Cell(c.text, c.path, c.span, None, periods.get(c.text)) for c in cells)
            column = replace(column, kind="time", cells=tuple(dated))
        elif read := _figures(name, cells, texts, decimal_comma):
            figures[at] = read
            column = replace(
                column, kind="number", name=attribute_words(read_header(headers[at])[0])
            )
        columns.append(column)
    rows = _Rows(grid, columns)
    for at, read in figures.items():
        measures = rows.measures(columns[at].name, read_header(headers[at])[1:])
        if names_money(columns[at].name) or any(is_money(units) for units, _ in measures[:1]):
            read = {text: figure and as_money(text, figure) for text, figure in read.items()}
        columns[at] = replace(columns[at], cells=_with_numbers(columns[at].cells, read, measures))
    return columns


def _sample(texts: Sequence[str]) -> Sequence[str]:
    return texts[:: 1 + len(texts) // _SAMPLE_SIZE]


def _periods(name: str, texts: Sequence[str], is_first: bool) -> dict[str, Period | None]:
    """Read the texts of a column as periods. Return nothing if most of them are not."""
    sample = _sample(texts)
    if not sample or _DURATION_HEADER.search(name):
        return {}
    if all(text.isdigit() for text in sample):
        if counted := _COUNTED_PERIOD.fullmatch(name):
            return _counted_periods(counted[1], set(texts))
        are_years = is_first and all(re.fullmatch(r"(?:19|20)\d\d", text) for text in sample)
        if not are_years and not (_YEAR_HEADER.search(name) and (name or is_first)):
            return {}
    periods = read_periods(sample)
    if 3 * sum(periods[text] is not None for text in sample) < 2 * len(sample):
        return {}
    return periods if len(sample) == len(texts) else read_periods(texts)


def _counted_periods(unit: str, texts: set[str]) -> dict[str, Period | None]:
    """Read the numbers under a header such as "week" or "month"."""
    labels = {text: _COUNTED_FORMS.get(unit, "week {}").format(text) for text in texts}
    read = read_periods(labels.values())
    periods: dict[str, Period | None] = {}
    for text, label in labels.items():
        period = read[label]
        if period is None or (unit == "month" and period.month is None):
            return {}
        periods[text] = replace(period, start=0, end=len(text), year=None)
    return periods


def _figures(
    name: str, cells: Sequence[Cell], texts: Sequence[str], decimal_comma: bool
) -> dict[str, Figure | None]:
    """Read the cells of a column as figures. Return nothing if most of them are not."""
    distinct = {cell.text for cell in cells}
    texts = texts or [text for text in distinct if not is_missing_number(text)]
    if _CODE_HEADER.search(name):
        return {}
    decimal_comma = decimal_comma or has_decimal_commas(distinct)
    sample = [read_figure(text, decimal_comma) for text in _sample(texts)]
    found = [figure for figure in sample if figure]
    nouns = {figure.noun for figure in found} - {""}
    if len(nouns) > min(_MAX_NOUNS, max(1, len(found) - 1)):
        found = [figure for figure in found if not figure.noun]
    if 2 * len(found) <= len(sample):
        return {}
    return {text: read_figure(text, decimal_comma) for text in distinct}


class _Rows:
    """What each row says about the units of its figures."""

    def __init__(self, grid: Grid, columns: Sequence[Column]) -> None:
        texts = [column for column in columns if column.kind == "text"]
        stated = [column for column in texts if column.name in UNIT_COLUMNS]
        label = next((column for column in texts if column not in stated), None)
        blank = [""] * len(columns[0].cells)
        self._labels = [cell.text for cell in label.cells] if label else blank
        cells = zip(*(column.cells for column in stated), strict=True)
        self._units = [tuple(cell.text for cell in row) for row in cells] or [()] * len(blank)
        names = [column.name for column in columns if column.kind == "number"]
        self._rows_are_measures = len(blank) <= _MAX_MEASURES
        if self._rows_are_measures and label and set(names) <= set(_GENERAL_NAMES):
            names += map(label_words, self._labels)
        self._table = TableMeasures(grid.around, names)

    def measures(self, name: str, own: Measure) -> list[Measure]:
        """Return the measure in each row, for a column with this name and its own measure."""

        @cache
        def measure(label: str, units: tuple[str, ...]) -> Measure:
            about = label_words(label) if label and name in _GENERAL_NAMES else name
            stated = [applied_to(name, stated_measure(unit)) for unit in units]
            of_label = applied_to(name, label_measure(label)) if label else NO_MEASURE
            particular = combined([own, *stated, of_label])
            # A caption's "in millions" does not scale an area that is given in km².
            if particular[0] and not is_money(particular[0]):
                return particular
            return combined([particular, *self._table.of(about)])

        return [
            measure(label if self._rows_are_measures or "(" in label else "", units)
            for label, units in zip(self._labels, self._units, strict=True)
        ]


def _with_numbers(
    cells: Sequence[Cell], figures: dict[str, Figure | None], measures: Sequence[Measure]
) -> tuple[Cell, ...]:
    known: dict[tuple[str, int], tuple[Number, str]] = {}
    read = []
    for cell, measure in zip(cells, measures, strict=True):
        if figure := figures[cell.text]:
            key = cell.text, id(measure)  # a measure is slow to hash, and equal ones are shared
            if key not in known:
                known[key] = _number(cell.text, figure, measure)
            number, amount = known[key]
            read.append(Cell(cell.text, cell.path, cell.span, number, None, amount))
        else:
            read.append(replace(cell, text="") if is_missing_number(cell.text) else cell)
    return tuple(read)


def _number(text: str, figure: Figure, measure: Measure) -> tuple[Number, str]:
    units, scale = figure.units, figure.scale
    if measure != NO_MEASURE and not figure.is_ordinal:
        units, scale = combined([(units, scale), measure])
    # Rounding removes the error of binary fractions: 8.2 * 1e6 is 8199999.999999999.
    value = figure.value if scale == 1 else float(f"{figure.value * scale:.15g}")
    step = figure.step if scale == 1 else float(f"{figure.step * scale:.15g}")
    number = Number(
        0, len(text), value, step, figure.bound, is_ordinal=figure.is_ordinal, units=units
    )
    return number, written_amount(text, figure, units, scale)
