"""What a log format is, and the functions with which it looks into a row."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gfd.io.columns import Row, plain_name
from gfd.io.paths import follow
from gfd.io.rows import as_json_value, parse_cell

Fields = Mapping[str, Any]


class Found(NamedTuple):
    """The value that a row has for one role."""

    place: str
    """Its column or path, or a description such as "the last user message"."""
    value: Any
    problem: str = ""
    """Why there is no text, such as the error of a failed request."""


Roles = dict[str, Found]


@dataclass(frozen=True)
class LogFormat:
    """How to recognise and read the files of one tool."""

    name: str
    """It completes the sentence "The file is read as ..."."""
    recognises: Callable[[Fields], bool]
    """Tells whether a file's first row, or its whole JSON document, has this format."""
    roles: Callable[[Fields], Roles]
    """Finds the roles in one output's row. A role that no row has is left to the usual names."""
    split: Callable[[Sequence[Row]], Iterable[Row]] = iter
    """Makes one row for each output, where the file does not have that."""
    own_columns: tuple[str, ...] = ()
    """The columns, such as `input` or `id`, that do not have their usual role in this format."""
    gives_sources: bool = True
    """False if a row in a file of sources is itself the source."""
    repeats_ids: bool = False
    """Whether an input may be run several times. Its later outputs get ids such as "q7#2"."""
    is_shuffled: bool = False
    """Whether the tool writes its rows in no fixed order."""
    candidate_lists: tuple[str, ...] = ()
    """The paths at which a row may list several outputs, of which `roles` takes the first."""


def has(fields: Fields, *names: str) -> bool:
    """Tell whether a row has any of these columns, in any letter case."""
    return any(plain_name(field) in names for field in fields)


def find(fields: Fields, *paths: str) -> Found:
    """Return the first of these paths that has a value, or else the first that exists."""
    blank = None
    for path in paths:
        value, reached = follow(fields, path)
        if reached == path:
            found = Found(path, as_json_value(value))
            if found.value not in (None, "", []):
                return found
            blank = blank or found
    return blank or Found(paths[0], None)


def value_at(fields: Fields, *paths: str) -> Any:
    """Return the value that `find` finds. A cell that holds a list or a dict is parsed."""
    return parse_cell(find(fields, *paths).value)


def members_at(fields: Fields, *paths: str) -> list[dict[str, Any]]:
    """Return the objects in the list at one of these paths. There are none if it is no list."""
    listed = value_at(fields, *paths)
    return [m for m in listed if isinstance(m, dict)] if isinstance(listed, list) else []


def in_order_of(rows: Iterable[Row], column: str) -> list[Row]:
    """Sort rows by a numbered column, so that they pair by position with a file of references."""

    def number(row: Row) -> int:
        written = str(row.fields.get(column))
        return int(written) if written.isdecimal() else 0

    return sorted(rows, key=number)
