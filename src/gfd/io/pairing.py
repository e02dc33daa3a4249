"""Match the rows of two tables by the columns that they share."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gfd.core.items import Item
from gfd.io.columns import plain_name
from gfd.io.rows import Ids, as_json_value, cell_text

Warn = Callable[[str], object]

_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0{1,2}")
_ID_NAME = re.compile(r"(?i:(?:.*[\s_.-])?(?:[a-z]?id|[gu]uid|key))|.*[a-z]I[dD]")


def id_key(value: Any) -> str:
    """Return the form in which ids are compared. pandas writes 2 as 2.0 if a column has a gap."""
    text = cell_text(as_json_value(value))
    return whole[1] if (whole := _WHOLE_NUMBER.fullmatch(text)) else text


@dataclass(frozen=True)
class SharedColumn:
    """A column that both the outputs and their sources or references have."""

    name: str
    of_outputs: Sequence[str]
    of_entries: Sequence[str]
    may_pair: bool
    """Whether it has the name of an id, such as `example_id`, in both tables."""


def shared_columns(
    items: Sequence[Item], has_ids: bool, entries: Sequence[Mapping[str, Any]]
) -> list[SharedColumn]:
    """Find the columns by which the pairing of outputs with entries can be made or checked."""
    own = {plain_name(name): name for item in items for name in item.extra}
    other = {plain_name(name): name for entry in entries for name in entry}

    def column(own_name: str | None, name: str, may_pair: bool) -> SharedColumn:
        return SharedColumn(
            name if name != "id" else own_name or name,
            [id_key(item.extra.get(own_name) if own_name else item.id) for item in items],
            [id_key(entry.get(name)) for entry in entries],
            may_pair,
        )

    found = [column(own[key], name, _is_id(name)) for key, name in other.items() if key in own]
    # One table's `id` may be what the other calls `example_id`.
    own_ids = [name for key, name in own.items() if key not in other and _is_id(name)]
    other_ids = [name for key, name in other.items() if key not in own and _is_id(name)]
    if has_ids and "id" not in other and len(other_ids) == 1:
        found.append(column(None, other_ids[0], may_pair=False))
    if not has_ids and "id" in other and len(own_ids) == 1:
        found.append(column(own_ids[0], other["id"], may_pair=False))
    return found


def pair_by_shared_id(
    items: Sequence[Item], columns: Sequence[SharedColumn], contents: Sequence[Hashable]
) -> tuple[str, list[list[int]]] | None:
    """Return the name of a column that pairs the tables, and the entries of each output.

    Such a column tells a system's outputs apart, and finds entries for all of them. Entries with
    one id must have the same `contents`. If two columns pair differently, neither is trusted.
    """
    systems = [item.system for item in items]
    pairings = []
    for column in columns:
        keys = column.of_outputs
        if not (column.may_pair and all(keys) and all(column.of_entries)):
            continue
        places = defaultdict(list)
        for place, key in enumerate(column.of_entries):
            places[key].append(place)
        is_unique = len(set(zip(systems, keys, strict=True))) == len(keys)
        if is_unique and all(len({contents[at] for at in places[key]}) == 1 for key in keys):
            pairings.append((column.name, [places[key] for key in keys]))
    if pairings and all(pairing == pairings[0][1] for _, pairing in pairings):
        return pairings[0]
    return None


def disagreements(
    columns: Sequence[SharedColumn], places: Sequence[int], names: str
) -> Iterator[str]:
    """Warn of each column which suggests that pairing by position was wrong.

    `places` has the entry that each output was given, and `names` names the two tables.
    """
    for column in columns:
        given = [column.of_entries[place] for place in places]
        pairs = zip(column.of_outputs, given, strict=True)
        differing = [(own, other) for own, other in pairs if own and other and own != other]
        # Other columns may share a name by chance, so they count only if they are shuffled.
        is_shuffled = Counter(column.of_outputs) == Counter(given)
        shares_ids = column.may_pair and not set(given).isdisjoint(filter(None, column.of_outputs))
        if differing and (is_shuffled or shares_ids):
            own, other = differing[0]
            yield (
                f"{names} are paired by position, but '{column.name}' disagrees in "
                f"{len(differing)} of {len(given)} rows ('{own[:40]}' gets '{other[:40]}'). "
                "Put them in one order, or give both the same ids in a column named id."
            )


def unordered_warning(names: str, ids: Ids) -> str:
    """Word the warning for pairing by position with a log whose rows have no fixed order."""
    return (
        f"{names} are paired by position, but the tool writes its rows in no fixed order. Give "
        f"both the same ids, in a column named {ids.column}."
    )


def _is_id(name: str) -> bool:
    return bool(_ID_NAME.fullmatch(name.strip()))
