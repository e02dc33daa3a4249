"""Find the tables in a JSON value, in every shape that programs give them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gfd.sources.json_facts import as_triple, attribute_words
from gfd.sources.passages import Path
from gfd.sources.tables.grid import Grid, Surroundings
from gfd.sources.tables.records import Row, columns_of, flatten, is_not_data, is_plain, json_cell
from gfd.sources.tables.sides import sides_grid
from gfd.sources.tables.table import Cell
from gfd.sources.tables.text_grids import text_grids
from gfd.text.periods import find_periods, read_period

_HEADER_KEYS = ("columns", "header", "headers", "cols", "fields")
_ROW_KEYS = ("rows", "data", "values")
_UNIT_KEYS = ("unit", "units", "currency", "scale", "currency code", "reporting currency")
_CAPTION_KEYS = ("caption", "title", "subtitle", "note", "notes", "description", "figures")
_EMPTY_KEYS = ("data", "rows", "table", "tables", "list", "items", "records", "results", "values")
_TEXT_KEYS = ("text", "content", "page content", "csv", "markdown")
_FIGURE = re.compile(r"[-+−(]?[$€£¥]? ?\d[\d., ]*(?:e[-+]?\d+)? ?[^\d\s]{0,8}")
_MAX_FIELD_LENGTH = 200
_MAX_TITLE_LENGTH = 600
_MAX_FIELDS = 3


def json_grids(
    value: Any, path: Path, around: Surroundings, is_read: bool = False
) -> Iterator[Grid]:
    """Yield the tables in a value. `is_read` says that its fields are in a table already."""
    if isinstance(value, str):
        yield from text_grids(value, path, around)
    elif isinstance(value, list):
        yield from _list_grids(value, path, around, is_read)
    elif isinstance(value, dict):
        yield from _object_grids(value, path, around, is_read)


def _list_grids(
    values: list[Any], path: Path, around: Surroundings, is_read: bool
) -> Iterator[Grid]:
    if _has_header_row(values):
        grid = _rows_grid(values[0], (*path, 0), values, path, around, first=1)
        yield replace(grid, extent=((path, None),))
        return
    records = {(*path, at): one for at, one in enumerate(values) if isinstance(one, dict) and one}
    if len(values) > 1:
        is_read = False
    if len(records) > 1 and not any(map(_is_no_record, records.values())):
        rows = [flatten(record, place) for place, record in records.items()]
        if found := _records_grid(rows, list(records), around):
            is_read = True
            yield found
    for at, member in enumerate(values):
        if not is_read or _may_hold_table(member):
            yield from json_grids(member, (*path, at), around, is_read)


def _object_grids(
    value: dict[str, Any], path: Path, around: Surroundings, is_read: bool
) -> Iterator[Grid]:
    around = _with_fields(around, value)
    rest = {key: one for key, one in value.items() if not _states_units(key, one)}
    if grid := _headed_grid(value, path, around) or _columns_grid(rest, path, around):
        yield grid
        rest = {key: one for key, one in rest.items() if ((*path, key), None) not in grid.extent}
    read = set(rest) if is_read else set()
    if not is_read:
        if grid := sides_grid(rest, path, around):
            yield grid
            cells = (cell for column in grid.columns for cell in column if cell.path != path)
            read = {str(cell.path[len(path)]) for cell in cells}
        unread = {key: one for key, one in rest.items() if key not in read}
        for keys in _like_objects(unread):
            if grid := _keyed_grid({key: unread[key] for key in keys}, path, around):
                yield grid
                read.update(keys)
        if grid := _numbers_grid(unread, path, around):
            yield grid
    for key, member in rest.items():
        if not is_plain(member) or _may_hold_table(member):
            yield from json_grids(member, (*path, key), _under(around, key), key in read)


def _may_hold_table(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_may_hold_table, value.values()))
    if isinstance(value, list):
        return len(value) > 1 or any(map(_may_hold_table, value))
    return isinstance(value, str) and "\n" in value


def _is_no_record(value: dict[str, Any]) -> bool:
    """Tell whether an object in a list is a triple or a whole table."""
    is_triple = len(value) == 3 and as_triple(value, ()) is not None
    return is_triple or any(isinstance(value.get(key), list) for key in _HEADER_KEYS)


def _is_figure(value: Any) -> bool:
    return type(value) in (int, float) or bool(isinstance(value, str) and _FIGURE.fullmatch(value))


def _states_units(key: str, value: Any) -> bool:
    words = attribute_words(key)
    if isinstance(value, dict):
        is_units = words.split()[-1:] == ["units"]
        return is_units and all(isinstance(u, str) and not _is_figure(u) for u in value.values())
    return words in _UNIT_KEYS and isinstance(value, str) and not _is_figure(value)


def _with_fields(around: Surroundings, value: Mapping[str, Any]) -> Surroundings:
    """Add the plain fields of an object to what is known about the tables in it."""
    titles, captions, units, stated = [around.title], [around.caption], dict(around.units), []
    for key, member in value.items():
        words = attribute_words(key)
        if _states_units(key, member):
            if isinstance(member, dict):
                units |= {attribute_words(name): unit for name, unit in member.items()}
            else:
                stated.append(member)
        if isinstance(member, dict) and len(value) <= 20:
            member = member.get("name") or member.get("title")
        is_label = isinstance(member, str) or (words in ("year", "season") and type(member) is int)
        is_label = is_label and not is_not_data(key)
        text = str(member) if is_label else ""
        if not text or len(text) > _MAX_FIELD_LENGTH or "\n" in text or "://" in text:
            continue
        if words in _CAPTION_KEYS:
            captions.append(text)
        if words in ("caption", "title"):
            titles.append(text)
        elif words in ("year", "season") or not _is_figure(text):
            titles.append(f"{words}: {text}")
    title = "; ".join(filter(None, titles))[:_MAX_TITLE_LENGTH]
    units |= {"": " ".join(stated)} if stated else {}
    return Surroundings(title, "\n".join(filter(None, captions)), around.key, units)


def _under(around: Surroundings, key: str) -> Surroundings:
    words = attribute_words(key)
    if words in _EMPTY_KEYS or words in _TEXT_KEYS:
        return around
    return replace(around, title="; ".join(filter(None, (around.title, words))), key=key)


def _headed_grid(value: Mapping[str, Any], path: Path, around: Surroundings) -> Grid | None:
    """Read `{"columns": [...], "rows": [[...], ...]}`."""
    lists = {key.lower(): key for key, member in value.items() if isinstance(member, list)}
    header_key = next((lists[key] for key in _HEADER_KEYS if key in lists), None)
    row_key = next((lists[key] for key in _ROW_KEYS if key in lists), None)
    if header_key is None or row_key is None:
        return None
    header, rows = value[header_key], value[row_key]
    if not (header and rows and all(isinstance(r, list) and len(r) <= len(header) for r in rows)):
        return None
    grid = _rows_grid(header, (*path, header_key), rows, (*path, row_key), around)
    extent = ((*path, row_key), None), ((*path, header_key), None)
    index = value.get("index")  # pandas keeps the labels of the rows apart
    if isinstance(index, list) and len(index) == len(rows) and index != list(range(len(rows))):
        labels = [json_cell(label, (*path, "index", at)) for at, label in enumerate(index)]
        return Grid(
            ["", *grid.headers],
            [labels, *grid.columns],
            around,
            [Cell("", (*path, "index")), *grid.header_cells],
            extent=(*extent, ((*path, "index"), None)),
        )
    return replace(grid, extent=extent)


def _rows_grid(
    header: Sequence[Any],
    header_path: Path,
    rows: Sequence[Sequence[Any]],
    path: Path,
    around: Surroundings,
    first: int = 0,
) -> Grid:
    header_cells = []
    for at, name in enumerate(header):
        keys = [key for key in ("label", "title", "name") if isinstance(name, dict) and key in name]
        header_cells.append(
            json_cell(name[keys[0]] if keys else name, (*header_path, at, *keys[:1]))
        )
    columns = [
        [
            json_cell(row[at], (*path, index, at)) if at < len(row) else Cell("", (*path, index))
            for index, row in enumerate(rows[first:], first)
        ]
        for at in range(len(header))
    ]
    return Grid([cell.text for cell in header_cells], columns, around, header_cells)


def _has_header_row(rows: list[Any]) -> bool:
    """Tell a header above rows from a list of triples or of pairs."""
    if len(rows) < 2 or not all(isinstance(row, list) and all(map(is_plain, row)) for row in rows):
        return False
    header, *body = rows
    if len(header) < 2 or any(len(row) != len(header) for row in body):
        return False
    if any(_is_figure(name) and not read_period(str(name)) for name in header):
        return False
    has_figures = [
        any(map(_is_figure, column))
        and all(_is_figure(value) or not json_cell(value, ()).text for value in column)
        for column in zip(*body, strict=True)
    ]
    if len(header) == 3 and not has_figures[1]:
        # The parts of a triple come back in other triples, and headers do not.
        is_repeated = any(value in header for row in body for value in row)
        return any(has_figures) and len(body) > 1 and not is_repeated
    return any(has_figures) or (len(header) > 3 and all(isinstance(n, str) for n in header))


def _columns_grid(value: Mapping[str, Any], path: Path, around: Surroundings) -> Grid | None:
    """Read an object of equally long lists."""
    by_length: dict[int, dict[str, list[Any]]] = defaultdict(dict)
    for key, member in value.items():
        if isinstance(member, list) and len(member) > 1 and all(map(is_plain, member)):
            by_length[len(member)][key] = member
    lists = max(by_length.values(), key=len, default={})
    has_figures = any(2 * sum(map(_is_figure, one)) >= len(one) for one in lists.values())
    # Two lists in a record, such as its genres and its years, may be equally long by chance.
    has_numbers = any(type(member) in (int, float) for one in lists.values() for member in one)
    if not has_numbers and len(lists) < sum(isinstance(one, list) for one in value.values()):
        return None
    if len(lists) < 2 or not (has_figures or (len(lists) == len(value) and max(by_length) > 3)):
        return None
    columns = [
        [json_cell(member, (*path, key, at)) for at, member in enumerate(members)]
        for key, members in lists.items()
    ]
    return Grid(list(lists), columns, around, extent=tuple(((*path, key), None) for key in lists))


def _records_grid(rows: Sequence[Row], paths: Sequence[Path], around: Surroundings) -> Grid | None:
    columns = columns_of(rows, paths)
    headers = [" ".join(keys) for keys in columns]
    return Grid(headers, list(columns.values()), around, row_paths=paths) if columns else None


def _like_objects(value: Mapping[str, Any]) -> list[list[str]]:
    """Group the keys of the members that are objects with mostly the same fields."""
    objects = {key: one for key, one in value.items() if isinstance(one, dict) and one}
    groups: list[list[str]] = []
    while len(objects) > 1 and len(groups) < 10:
        fields = next(iter(objects.values())).keys()
        keys = [
            key
            for key, one in objects.items()
            if 2 * len(one.keys() & fields) >= max(len(one), len(fields))
        ]
        groups.append(keys)
        for key in keys:
            del objects[key]
    return [keys for keys in groups if len(keys) > 1]


def _keyed_grid(value: Mapping[str, Any], path: Path, around: Surroundings) -> Grid | None:
    """Read `{"Ada": {...}, "Bo": {...}}`, whose keys become the first column."""
    if any(map(_is_no_record, value.values())):
        return None
    first = next(iter(value.values()))
    if list(first) == [str(at) for at in range(len(first))] and all(map(is_plain, first.values())):
        # This is how pandas writes columns: each is an object from row numbers to values.
        paths = [path] * len(first)
        rows: list[Row] = [
            {
                (key,): json_cell(one[at], (*path, key, at))
                for key, one in value.items()
                if at in one
            }
            for at in first
        ]
        return _records_grid(rows, paths, around)
    paths = [(*path, key) for key in value]
    rows = [flatten(one, place) for one, place in zip(value.values(), paths, strict=True)]
    grid = _records_grid(rows, paths, around)
    if grid is None:
        return None
    labels = [Cell(key, place) for key, place in zip(value, paths, strict=True)]
    return replace(grid, headers=["", *grid.headers], columns=[labels, *grid.columns])


def _numbers_grid(value: Mapping[str, Any], path: Path, around: Surroundings) -> Grid | None:
    """Read an object from names or periods to numbers, or with keys such as `sales_2023`."""
    fields = flatten({key: one for key, one in value.items() if is_plain(one)}, path)
    cells = {key: cell for (key,), cell in fields.items() if key.lower() not in _CAPTION_KEYS}
    numbers = [key for key, cell in cells.items() if _is_figure(value[key]) or not cell.text]
    if sum(bool(cells[key].text) for key in numbers) < 2:
        return None
    periods = [key for key in numbers if read_period(key)]
    if len(periods) < 2 and sum(bool(find_periods(key)) for key in numbers[:50]) > 1:
        return Grid(list(cells), [[cell] for cell in cells.values()], around, row_paths=[path])
    if len(periods) < 2 and (len(numbers) < len(cells) or not all(map(is_plain, value.values()))):
        return None
    # A few keys in lower case, such as "beds" and "baths", are the fields of a record.
    if len(periods) < 2 and len(numbers) <= _MAX_FIELDS and all(k[:1].islower() for k in numbers):
        return None
    labels = [Cell(key, (*path, key)) for key in numbers]
    return Grid(["", around.key], [labels, [cells[key] for key in numbers]], around)
