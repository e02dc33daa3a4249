"""Write the rows of a result as a CSV file that a spreadsheet opens safely."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv(columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> bytes:
    """Return records as a CSV file, in which no text can be taken for a formula."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(record.get(column)) for column in columns] for record in records)
    # Without a byte order mark, Excel reads the file in a legacy encoding.
    return buffer.getvalue().encode("utf-8-sig", "backslashreplace")


def _cell(value: Any) -> Any:
    """Write a nested value as JSON, and put an apostrophe before text that looks like a formula."""
    if isinstance(value, list | tuple | Mapping):
        value = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r"))
    ):
        return f"'{value}"
    return value
