"""Flatten JSON objects into the rows of a table."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from gfd.sources.json_facts import attribute_words
from gfd.sources.passages import Path
from gfd.sources.tables.grid import make_cell
from gfd.sources.tables.table import Cell

Keys = tuple[str, ...]
Row = dict[Keys, Cell]
"""The cells of a record, by the keys that lead to them."""

_NOT_DATA = re.compile(
    r"(^| )(ids?|uuid|guid|url|uri|href|link|icon|logo|image|photo|thumbnail|slug)$"
)
_TIMESTAMP = re.compile(r"(^| )(dt|timestamp|time stamp|epoch)$")
_MAX_DEPTH = 6
# Past this many cells for each value, the records have too little in common to be a table.
_MAX_SPARSENESS = 6


def json_cell(value: Any, path: Path) -> Cell:
    """Make a cell of a JSON value. A list of plain values is written out."""
    if isinstance(value, str):
        return make_cell(value.strip(), path)
    if isinstance(value, bool):
        return Cell("yes" if value else "no", path)
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return Cell(str(value), path)
    if isinstance(value, list | dict):
        members = value.values() if isinstance(value, dict) else value
        return Cell(", ".join(filter(None, (json_cell(one, path).text for one in members))), path)
    return Cell("", path)


def is_plain(value: Any) -> bool:
    return not isinstance(value, list | dict)


def flatten(record: Mapping[str, Any], path: Path, keys: Keys = ()) -> Row:
    """Return the cells of a record, with those of its inner objects and one-element lists."""
    row: Row = {}
    for key, value in record.items():
        place = (*path, key)
        if is_not_data(key):
            continue
        if isinstance(value, list) and len(value) == 1:
            value, place = value[0], (*place, 0)
        if isinstance(value, dict):
            if len(keys) < _MAX_DEPTH:
                row |= flatten(value, place, (*keys, key))
        elif not isinstance(value, list) or all(map(is_plain, value)):
            row[(*keys, key)] = json_cell(value, place)
    return row


def columns_of(rows: Sequence[Row], paths: Sequence[Path]) -> dict[Keys, list[Cell]]:
    """Turn rows into columns. A cell that a record lacks is empty, and points at the record."""
    names = dict.fromkeys(keys for row in rows for keys in row)
    if len(names) * len(rows) > _MAX_SPARSENESS * sum(map(len, rows)):
        return {}
    columns = {
        keys: [row.get(keys) or Cell("", path) for row, path in zip(rows, paths, strict=True)]
        for keys in names
    }
    return {keys: cells for keys, cells in columns.items() if _holds_data(keys[-1], cells)}


@lru_cache(maxsize=10_000)
def is_not_data(key: str) -> bool:
    """Tell whether a key holds an id, a link or a picture."""
    return bool(_NOT_DATA.search(attribute_words(key)))


def _holds_data(key: str, cells: Sequence[Cell]) -> bool:
    first = next((cell.text for cell in cells if cell.text), "")
    is_timestamp = len(first) >= 9 and first.isdigit() and _TIMESTAMP.search(attribute_words(key))
    return not (is_timestamp or first.startswith(("http://", "https://")))
