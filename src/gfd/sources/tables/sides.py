"""Read the two sides of a match, as in `homeScore` and `awayScore`, as two rows."""

from collections.abc import Mapping
from typing import Any

from gfd.sources.json_facts import attribute_words
from gfd.sources.passages import Path
from gfd.sources.tables.grid import Grid, Surroundings
from gfd.sources.tables.records import Row, columns_of, flatten
from gfd.sources.tables.table import Cell

_SIDES = {"home": "home", "host": "home"} | dict.fromkeys(
    ("away", "vis", "visitor", "visitors", "visiting", "guest", "road"), "away"
)
_NAMING_WORDS = {"team", "teams", "name", "side", "club", "player"}
_EMPTY_WORDS = ("line", "stats", "data")


def sides_grid(value: Mapping[str, Any], path: Path, around: Surroundings) -> Grid | None:
    """Gather what an object says of each side, at any depth. Return None if it has no sides."""
    rows: dict[str, Row] = {"home": {}, "away": {}}
    for keys, cell in flatten(value, path).items():
        words = " ".join(map(attribute_words, keys)).split()
        if side := next((word for word in words if word in _SIDES), None):
            words.remove(side)
            header = " ".join(word for word in words if word not in _EMPTY_WORDS)
            rows[_SIDES[side]][(header,)] = cell
    home, away = rows.values()
    shared = [keys for keys in home if keys in away]
    if not any(home[keys].text[-1:].isdigit() for keys in shared):
        return None
    names = [
        keys
        for keys in shared
        if set(keys[0].split()) <= _NAMING_WORDS
        and all(any(map(str.isalpha, row[keys].text)) for row in (home, away))
    ]
    has_own_sides = any(word in _SIDES for key in value for word in attribute_words(key).split())
    if not (names or has_own_sides):
        return None  # It may hold several matches, so its members are read one by one.
    order = [*names[:1], ("side",), *shared]
    for side, row in rows.items():
        row.setdefault(("side",), Cell(side, path))
    columns = columns_of([{keys: row[keys] for keys in order} for row in (home, away)], [path] * 2)
    headers = [keys[0] or around.key for keys in columns]
    return Grid(headers, list(columns.values()), around, row_paths=[path] * 2)
