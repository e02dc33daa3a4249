"""Rows from JSON and JSON Lines."""

import json
import re
from collections.abc import Collection
from typing import Any

from gfd.errors import InputError
from gfd.readers.columns import Row, plain_name, role_of
from gfd.readers.text import split_lines

_LEADING_COMMENTS = re.compile(r"(?:[ \t]*(?:(?:#|//)[^\n]*)?\r?\n)*")


def read_json(text: str, name: str, role: str, named: Collection[str], by_line: bool) -> list[Row]:
    """Either layout is read, whatever the ending. A bare value has the given `role`."""
    comments = _LEADING_COMMENTS.match(text)
    assert comments is not None  # it may be empty
    text = "\n" * comments[0].count("\n") + text[comments.end() :]
    lines = [(n, line) for n, line in enumerate(split_lines(text), 1) if line.strip()]
    try:
        if lines and not (by_line and len(lines) == 1 and _is_one_row(lines[0][1], role)):
            return _document_rows(json.loads(text), name, role, named)
    except json.JSONDecodeError as error:
        if not by_line and error.msg != "Extra data":
            raise _malformed(name, error.lineno, error) from error
    except RecursionError as error:
        raise InputError(f"{name} is nested too deeply to read. Flatten it.") from error
    rows = []
    for number, line in lines:
        try:
            rows.append(_row(json.loads(line), f"{name}, line {number}", role))
        except json.JSONDecodeError as error:
            raise _malformed(name, number, error) from error
    return rows


def _is_one_row(line: str, role: str) -> bool:
    return role != "text" or not line.lstrip().startswith("[")


def _malformed(name: str, line: int, error: json.JSONDecodeError) -> InputError:
    return InputError(
        f"{name}, line {line}, column {error.colno}: not valid JSON ({error.msg}). Mend that line."
    )


def _document_rows(document: Any, name: str, role: str, named: Collection[str]) -> list[Row]:
    if isinstance(document, dict):
        wanted = set(map(plain_name, named))
        own = [v for k, v in document.items() if role_of(k) == role or plain_name(k) in wanted]
        tables = [value for value in document.values() if _is_table(value)]
        if own and all(isinstance(value, list) for value in document.values()) and not tables:
            return rows_from_columns(document, name)
        if len(tables) == 1 and (not own or own[0] is tables[0]):  # {"rows": [...]}
            document = tables[0]
        elif not own and all(isinstance(row, dict) for row in document.values()):
            return [Row({"id": key, **row}, f"{name}, id '{key}'") for key, row in document.items()]
    entries = document if isinstance(document, list) else [document]
    return [_row(entry, f"{name}, entry {number}", role) for number, entry in enumerate(entries, 1)]


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, dict) for row in value)


def rows_from_columns(columns: dict[Any, list[Any]], name: str) -> list[Row]:
    if len({len(column) for column in columns.values()}) > 1:
        lengths = ", ".join(f"'{key}' has {len(column)}" for key, column in columns.items())
        raise InputError(f"{name}: the columns differ in length ({lengths}). Make them equal.")
    return [
        Row(dict(zip(map(str, columns), cells, strict=True)), f"{name}, row {number}")
        for number, cells in enumerate(zip(*columns.values(), strict=True), 1)
    ]


def _row(value: Any, origin: str, role: str) -> Row:
    if isinstance(value, dict):
        return Row(value, origin)
    if isinstance(value, list) and role == "text":  # --column text=2 picks among these
        return Row({str(number): cell for number, cell in enumerate(value, 1)}, origin)
    return Row({role: value}, origin)
