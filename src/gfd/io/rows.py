"""Turn rows into items, and check them."""

import json
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from gfd.core.errors import InputError
from gfd.core.items import Item, origin
from gfd.core.limits import LONGEST_SOURCE, LONGEST_TEXT, check_depth, check_length
from gfd.io.columns import ROLES, Row, field_names, plain_name
from gfd.io.python_literals import parse_literal
from gfd.io.questions import PASSAGES_NAMES, first_named, is_plain_sentence

_log = logging.getLogger("gfd")


class Ids(NamedTuple):
    """Whether a table gives its rows their ids."""

    are_given: bool
    first_blank: str | None = None
    """The place of the first row that has no id, if others have one."""
    may_be_given: bool = False
    """Whether the ids are 1, 2, 3 and so on, and it is unknown if a table gave them."""
    column: str = "id"
    """The name under which a table of sources or references has the same ids."""
    is_shuffled: bool = False
    """Whether the rows stand in no fixed order."""

    def check(self) -> None:
        """Raise InputError if a row has no id to be paired by."""
        if self.first_blank:
            raise InputError(
                f"{self.first_blank}: the id is blank, and rows are paired by id. Fill it in."
            )


def make_items(
    rows: Sequence[Row], roles: Mapping[str, list[str]], system: str, columns: Mapping[str, str]
) -> Iterator[Item]:
    """Make an item of each row. `system` is the default system, and `columns` are the user's."""
    fields = field_names(rows)
    used = {field for role, names in roles.items() for field in names if ROLES[role]}
    if "source" not in columns:  # Passages stay among the other fields, as the question does.
        used -= {field for field in roles.get("source", ()) if plain_name(field) in PASSAGES_NAMES}
    passages = first_named((field for field in fields if field not in used), PASSAGES_NAMES)
    input_may_ask = "source" not in columns and first_named(roles.get("source", ()), ["input"])
    for role, stand_in in (("id", "their position as id"), ("system", f"the system '{system}'")):
        if 0 < len(blanks := blank_rows(rows, roles, role)) < len(rows):
            message = "%s: the %s is blank, in %d of %d rows. They get %s. Fill in those cells."
            _log.warning(message, blanks[0], role, len(blanks), len(rows), stand_in)
    positions: Counter[str] = Counter()
    for row in rows:
        row_system = label(row, roles, "system") or system
        positions[row_system] += 1
        check_depth(list(row.fields.values()), row.origin)
        source = source_of(row, roles)
        retrieved = as_source(row.fields.get(passages)) if passages and input_may_ask else None
        yield Item(
            id=label(row, roles, "id") or str(positions[row_system]),
            system=row_system,
            text=_text(role_value(row, roles, "text"), row.origin),
            source=source,
            references=texts_of(row, roles, "references"),
            context=texts_of(row, roles, "context"),
            extra={
                key: as_json_value(value) for key, value in row.fields.items() if key not in used
            },
            question=question_of(row, roles),
            units=as_source(role_value(row, roles, "units")),
            _origin=row.origin,
            _input_and_passages=(source, retrieved)
            if retrieved is not None and is_plain_sentence(source)
            else None,
        )


def blank_rows(rows: Sequence[Row], roles: Mapping[str, list[str]], role: str) -> list[str]:
    """Return the place of each row that lacks its id or its system, if there is such a column."""
    return [row.origin for row in rows if not label(row, roles, role)] if role in roles else []


def check_items(items: Sequence[Item]) -> None:
    """Raise InputError if a system repeats an id, or if anything is over a limit."""
    seen: dict[str, set[str]] = defaultdict(set)
    for item in items:
        if item.id in seen[item.system]:
            first = next(i for i in items if (i.system, i.id) == (item.system, item.id))
            raise InputError(
                f"{origin(item)}: system '{item.system}' already has the id '{item.id}' "
                f"({origin(first)}). Give each output of a system its own id, or name the "
                "column that tells the systems apart with --column system=NAME."
            )
        seen[item.system].add(item.id)
        longest = max(map(len, (item.text, *item.references, *item.context, item.question or "")))
        check_length(longest, LONGEST_TEXT, "text", origin(item))
        source = item.source or ""
        if not isinstance(source, str):
            check_depth(source, origin(item))
            source = json.dumps(source, ensure_ascii=False)
        check_length(len(source), LONGEST_SOURCE, "source", origin(item))


def as_json_value(value: Any) -> Any:
    """Convert a value to types that JSON can hold. A data frame's missing value becomes None."""
    if hasattr(value, "tolist"):  # NumPy's arrays and scalars
        value = value.tolist()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return {str(key): as_json_value(member) for key, member in value.items()}
    if isinstance(value, list | tuple):
        return [as_json_value(member) for member in value]
    if isinstance(value, set | frozenset):
        return sorted(map(as_json_value, value), key=str)
    return None if type(value).__name__ in ("NAType", "NaTType") else str(value)


def role_value(row: Row, roles: Mapping[str, list[str]], role: str) -> Any:
    """Return the row's value for a role, or None if it has none."""
    if role in row.found:
        return row.found[role]
    return row.fields.get(roles[role][0]) if role in roles else None


def label(row: Row, roles: Mapping[str, list[str]], role: str) -> str:
    """Return the row's id or system as a string, or "" if it has none."""
    return cell_text(as_json_value(role_value(row, roles, role)))


def cell_text(value: Any) -> str:
    """Return a cell as text. A spreadsheet's 3.0 is the same as 3."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def source_of(row: Row, roles: Mapping[str, list[str]]) -> Any:
    """Return the row's source, or None if it has none."""
    return as_source(role_value(row, roles, "source"))


def question_of(row: Row, roles: Mapping[str, list[str]]) -> str | None:
    """Return the row's question, or None if it has none."""
    value = role_value(row, roles, "question")
    return value if isinstance(value, str) and value.strip() else None


def as_source(value: Any) -> Any:
    """Convert a cell to a source. JSON in a string is parsed, and a blank cell is None."""
    value = parse_cell(as_json_value(value))
    return None if isinstance(value, str) and not value.strip() else value


def texts_of(row: Row, roles: Mapping[str, list[str]], role: str) -> tuple[str, ...]:
    """Return the row's references or context, from all the fields that play that role."""
    if role in row.found:
        return as_texts(row.found[role], row.origin)
    cells = [row.fields.get(field) for field in roles.get(role, ())]
    return tuple(text for cell in cells for text in as_texts(cell, row.origin))


def as_texts(value: Any, where: str) -> tuple[str, ...]:
    """Convert one text or a list of texts to a tuple, without the blank ones."""
    value = as_json_value(value)
    listed = parse_cell(value)
    # A string that only looks like a list, such as "[1]", is one text.
    is_list = isinstance(listed, list) and (
        listed is value or all(isinstance(member, str) for member in listed)
    )
    if not is_list:
        listed = [value]
    return tuple(text for member in listed if (text := _text(member, where)).strip())


def _text(value: Any, where: str) -> str:
    value = as_json_value(value)
    if isinstance(value, list | dict):
        raise InputError(
            f"{where}: expected a text, but found a {type(value).__name__}. Give a string."
        )
    return "" if value is None else str(value)


def parse_cell(value: Any) -> Any:
    """Parse a cell that holds JSON, or a list or dict as pandas writes it. Leave any other."""
    if (
        isinstance(value, str)
        and value.lstrip().startswith(("{", "[", "('", '("'))
        and len(value) <= LONGEST_SOURCE
    ):
        for parse in (json.loads, parse_literal):
            try:
                return as_json_value(parse(value.strip()))
            except (ValueError, RecursionError):
                continue
    return value
