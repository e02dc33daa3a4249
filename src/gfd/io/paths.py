"""Follow a path such as `choices[0].message.content` into a row's nested fields."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from gfd.core.disk_list import DiskList
from gfd.io.columns import Row, field_names, plain_name
from gfd.io.rows import parse_cell

_STEP = re.compile(r"\[[^\[\]]+\]|[^.\[\]]+")
_INDEX = re.compile(r"-?\d{1,9}")
_KEYS_SHOWN = 20


class Reached(NamedTuple):
    """Where following a path ended."""

    value: Any
    path: str
    """The part of the path that exists, which leads to `value`."""


def follow(fields: Mapping[str, Any], path: str) -> Reached:
    """Follow a path as far as it exists. A cell that holds JSON is entered like any other value."""
    value: Any = fields
    done = 0
    while done < len(path):
        inner = value.tolist() if hasattr(value, "tolist") else parse_cell(value)
        # The longest key is tried first, because a key may itself hold dots or brackets.
        ends = sorted({len(path), *(step.end() for step in _STEP.finditer(path, done))})
        for end in reversed(ends):
            if (
                key := _key_in(inner, path[done:end].removeprefix("." if done else ""))
            ) is not None:
                value, done = inner[key], end
                break
        else:
            return Reached(inner, path[:done])
    return Reached(value, path)


def _key_in(container: Any, step: str) -> Any:
    """Return the key or index that a step names in a dict or a list, or None if it has none."""
    bare = step[1:-1].strip("'\"") if step.startswith("[") and step.endswith("]") else step
    if isinstance(container, Mapping):
        if step in container:
            return step
        return next((key for key in container if plain_name(key) == plain_name(bare)), None)
    if isinstance(container, list | tuple) and _INDEX.fullmatch(bare):
        return int(bare) if -len(container) <= int(bare) < len(container) else None
    return None


def first_step(path: str) -> str:
    """Return the column in which a path starts."""
    return re.split(r"[.\[]", path, maxsplit=1)[0] or path


def with_paths(rows: Sequence[Row], names: Iterable[str]) -> Sequence[Row]:
    """Give each row a field for each path that leads somewhere in it, named by that path.

    A name that is already a column is no path.
    """
    paths = [name for name in names if first_step(name) != name]
    columns = set(map(plain_name, field_names(rows))) if paths else set()
    paths = [path for path in paths if plain_name(path) not in columns]

    def extended(row: Row) -> Row:
        ends = {path: follow(row.fields, path) for path in paths}
        added = {path: end.value for path, end in ends.items() if end.path == path}
        return replace(row, fields={**row.fields, **added})

    return DiskList(map(extended, rows)) if paths else rows


def why_not_found(row: Row, path: str) -> str:
    """Say where a path ends in a row, and what is there."""
    value, reached = follow(row.fields, path)
    if isinstance(value, Mapping):
        keys = [str(key)[:40] for key in value]
        more = ", ..." if len(keys) > _KEYS_SHOWN else ""
        what = f"has the fields {', '.join(keys[:_KEYS_SHOWN])}{more}" if keys else "is empty"
    elif isinstance(value, list | tuple):
        what = f"is a list of length {len(value)}"
    else:
        what = "is null" if value is None else f"is the value '{str(value)[:40]}'"
    place = f"'{reached}'" if reached else "The row"
    return f"{row.origin} has no '{path}'. {place} {what}."
