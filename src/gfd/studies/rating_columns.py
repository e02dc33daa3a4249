"""Find which columns play which role in a file of ratings that was made elsewhere."""

import logging
import re
from collections.abc import Mapping, Sequence
from typing import Any

from gfd.analysis.ratings import is_missing
from gfd.core.errors import InputError, unknown_name
from gfd.core.items import field_paths, field_value
from gfd.core.slices import as_number
from gfd.io.columns import Row, plain_name
from gfd.io.rows import as_json_value, parse_cell

_log = logging.getLogger("gfd")

ROLES = {
    "id": ("id", "item", "item_id", "input_id", "mr_id", "question_id", "prompt"),
    "system": ("system", "sys", "model", "system_name", "model_name"),
    "rater": (
        "rater",
        "rater_id",
        "annotator",
        "worker",
        "worker_id",
        "workerid",
        "participant",
        "judge",
    ),
    "rating": ("rating", "ratings", "score", "label", "labels.raters", "spans", "labels.present"),
    "rank": ("rank", "ranking", "position", "place"),
    "winner": ("winner", "choice", "preference", "preferred"),
    "criterion": ("criterion", "aspect", "dimension"),
    "standard": ("standard",),
    "screen": ("screen",),
    "source": ("source", "mr", "input"),
    "text": ("text", "output"),
    "units": ("units",),
    "seconds": ("seconds",),
    "passed_checks": ("passed_checks",),
}
VERDICTS = ("rating", "rank", "winner")
_MAY_BE_SEVERAL = ("system", "rating", "rank")
_UNNAMED = re.compile(r"column \d+|Unnamed: \d+")  # such as a data frame's index
_NUMBERED = re.compile(r"(.+?)(?:_?(\d+)|_([ab]))")


def cell_of(row: Row, column: str) -> Any:
    """Return the value in a row's column. A list or an object in a cell is parsed."""
    return parse_cell(as_json_value(field_value(row.fields, column)))


def suffix_of(column: str) -> str:
    """Return the "2" of "system2", or the "b" of "model_b". It is empty for any other name."""
    match = _NUMBERED.fullmatch(plain_name(column))
    return (match[2] or match[3]) if match else ""


def find_columns(rows: Sequence[Row], chosen: Mapping[str, str], name: str) -> dict[str, list[str]]:
    """Return the columns of each role that the file has. `chosen` are those that the user named."""
    paths = list(
        dict.fromkeys(path for row in rows for path in (*row.fields, *field_paths(row.fields)))
    )
    found: dict[str, list[str]] = {}
    for role, wanted in chosen.items():
        if role not in ROLES:
            raise unknown_name("column role", role, ROLES)
        for part in wanted.split(",") if role == "rating" else [wanted]:
            if not (columns := _named(part, role, paths)):
                raise unknown_name(f"column of {name}:", part, paths)
            found.setdefault(role, []).extend(columns)
    for role, names in ROLES.items():
        if role not in found and not (role in VERDICTS and found.keys() & set(VERDICTS)):
            free = _free(paths, found)
            if matches := [columns for one in names if (columns := _named(one, role, free))]:
                found[role] = matches[0]
    if not found.keys() & set(VERDICTS):
        columns = _only_numbers(rows, _free(paths, found), name)
        found["rank" if "rank" in plain_name(columns[0]) else "rating"] = columns
    if len(found.get("rating", ())) == 1:  # gfd's own export has these beside the scaled rating
        for role, ending in (("standard", "_standard"), ("rating", "_raw")):
            if columns := _named(found["rating"][0] + ending, "", paths):
                found[role] = columns
    roles = "; ".join(f"{role}: {', '.join(columns)}" for role, columns in found.items())
    direction = "Rank 1 is the best." if "rank" in found else "A higher rating is better."
    _log.info("%s has these columns. %s. %s", name, roles, "" if "winner" in found else direction)
    return found


def _free(paths: Sequence[str], found: Mapping[str, list[str]]) -> list[str]:
    return [path for path in paths if not any(path in taken for taken in found.values())]


def _stem(column: str) -> str:
    match = _NUMBERED.fullmatch(plain_name(column))
    return match[1] if match else plain_name(column)


def _named(name: str, role: str, paths: Sequence[str]) -> list[str]:
    """Return the column of this name, or else the columns that have it with a number or letter."""
    if exact := [path for path in paths if plain_name(path) == plain_name(name)]:
        return exact[:1]
    numbered = [path for path in paths if _stem(path) == plain_name(name)]
    return sorted(numbered, key=suffix_of) if role in _MAY_BE_SEVERAL and len(numbered) > 1 else []


def _only_numbers(rows: Sequence[Row], free: Sequence[str], name: str) -> list[str]:
    """Take the one column of numbers that is left, or the one series of them, for the ratings."""

    def has_numbers(path: str) -> bool:
        cells = (field_value(row.fields, path) for row in rows)
        # Most will do, so that a mistyped rating gets an error with its row.
        numbers = [as_number(str(cell)) for cell in cells if not is_missing(cell)]
        return 2 * numbers.count(None) < len(numbers)

    numeric = [path for path in free if not _UNNAMED.fullmatch(path) and has_numbers(path)]
    if len(set(map(_stem, numeric))) != 1:
        raise InputError(
            f"{name}: name the column of ratings with --column rating=NAME. "
            f"Its other columns are: {', '.join(free) or 'none'}."
        )
    return sorted(numeric, key=suffix_of)
