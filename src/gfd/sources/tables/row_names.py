"""Name the rows of a table, so that a cell can be read without the rest of its row."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from gfd.sources.passages import Path
from gfd.sources.tables.measures import UNIT_COLUMNS
from gfd.sources.tables.table import Column, Table

_MAX_LABEL_LENGTH = 60
_MAX_MEAN_LENGTH = 40
_TIME_NAME = re.compile(r"\b(?:date|day|weekday|week|month|quarter|year|season|period|timestamp)\b")
_MAX_LABELS = 2
_NAMES: WeakKeyDictionary[Table, list[tuple[str, str]]] = WeakKeyDictionary()


def row_names(table: Table) -> list[tuple[str, str]]:
    """Return the label and the period of each row. Either may be empty, but not both."""
    if table not in _NAMES:
        _NAMES[table] = _row_names(table)
    return _NAMES[table]


def record_names(tables: Iterable[Table]) -> dict[Path, tuple[str, str]]:
    """Return the label and the period of each record in a list that is a row of a table."""
    names: dict[Path, tuple[str, str]] = {}
    for table in (table for table in tables if not table.extent):
        # A record with a field for each year has several rows, and none of their periods.
        has_one_row = not any(column.is_from_headers for column in table.columns)
        for row, (label, period) in enumerate(row_names(table)):
            for column in table.columns:
                record = column.cells[row].path[:-1]
                if record and isinstance(record[-1], int):
                    names.setdefault(record, (label, period if has_one_row else ""))
    return names


def _row_names(table: Table) -> list[tuple[str, str]]:
    times = [column for column in table.columns if _dates_rows(column, table)]
    # Beside a column of years, the period may be only a month.
    periods = _joined(times[:1] + [c for c in times[1:] if c.is_from_headers], table.size)
    candidates = [column for column in table.columns if _may_label(column)]
    chosen: list[Column] = []
    if candidates:
        most = max(map(_variety, candidates))
        chosen.append(next(column for column in candidates if _variety(column) >= 0.7 * most))

    def count_names(columns: list[Column]) -> int:
        return len(set(zip(_joined(columns, table.size), periods, strict=True)))

    for column in candidates:
        count = count_names(chosen)
        if len(chosen) == _MAX_LABELS or count == table.size:
            break
        if count_names([*chosen, column]) > count:
            chosen.append(column)
    chosen.sort(key=table.columns.index)
    names = list(zip(_joined(chosen, table.size), periods, strict=True))
    counts = Counter(names)
    return [
        name if any(name) and counts[name] == 1 else _numbered(name, table, row)
        for row, name in enumerate(names)
    ]


def _numbered(name: tuple[str, str], table: Table, row: int) -> tuple[str, str]:
    """Name a row by a first column such as "rank", or else by its position."""
    first = table.columns[0]
    number = f"row {row + 1}"
    if first.kind == "number" and first.name and first.cells[row].text:
        number = f"{first.name} {first.cells[row].text}"
    return f"{name[0]} {number}".strip(), name[1]


def _dates_rows(column: Column, table: Table) -> bool:
    """Tell when a row happened from a time that is only one of its fields, such as "founded"."""
    has_labels = table.columns[0].kind != "time" and any(map(_may_label, table.columns))
    is_named = column is table.columns[0] or bool(_TIME_NAME.search(column.name))
    return column.kind == "time" and (is_named or not has_labels)


def _may_label(column: Column) -> bool:
    if column.kind != "text" or column.name in UNIT_COLUMNS:
        return False
    texts = [cell.text for cell in column.cells]
    has_words = 2 * sum(any(map(str.isalpha, text)) for text in texts) > len(texts)
    is_flag = set(texts) <= {"yes", "no", ""}
    return has_words and not is_flag and sum(map(len, texts)) <= _MAX_MEAN_LENGTH * len(texts)


def _variety(column: Column) -> int:
    return len({cell.text for cell in column.cells})


def _joined(columns: Sequence[Column], size: int) -> list[str]:
    rows = zip(*(column.cells for column in columns), strict=True)
    texts = [" ".join(cell.text[:_MAX_LABEL_LENGTH] for cell in row).strip() for row in rows]
    return texts or [""] * size
