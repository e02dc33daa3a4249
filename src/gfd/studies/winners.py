"""Read a column that says which of two systems won, by the system's name or by its side."""

from collections.abc import Mapping, Sequence

from gfd.analysis.ratings import is_missing
from gfd.core.errors import InputError
from gfd.io.columns import Row, plain_name
from gfd.io.rows import cell_text
from gfd.studies.rating_columns import cell_of

Ranks = tuple[int | None, int | None]

_TIES = ("tie", "draw", "equal", "same", "both", "neither", "no_difference")
_SIDES = (("a", "1", "first", "left"), ("b", "2", "second", "right"))


def read_winners(rows: Sequence[Row], columns: Mapping[str, list[str]]) -> list[Ranks]:
    """Return the ranks of each row's two systems. They are None where the row has no verdict.

    A system may itself be called "A" or "1". So the reading that fits the whole file is taken.
    """
    readings = [_readings(row, columns["winner"][0], columns["system"]) for row in rows]
    by_name, by_side = (
        [ranks for ranks in own if ranks is not None] for own in zip(*readings, strict=True)
    )
    if (len(by_name) == len(rows)) != (len(by_side) == len(rows)):
        return max(by_name, by_side, key=len)
    winners = []
    for row, own in zip(rows, readings, strict=True):
        found, winner = {ranks for ranks in own if ranks}, cell_of(row, columns["winner"][0])
        if not found:
            raise InputError(f"{row.origin}: '{winner}' is not a winner. Write a, b or tie.")
        if len(found) > 1:
            raise InputError(
                f"{row.origin}: '{winner}' could name a side or a system. Write left and right for "
                "the sides, or rename the systems."
            )
        winners.append(found.pop())
    return winners


def _readings(row: Row, column: str, systems: Sequence[str]) -> tuple[Ranks | None, Ranks | None]:
    """Read a winner as a system's name, and as a side. A reading that does not fit is None."""
    winner = cell_of(row, column)
    said = plain_name(cell_text(winner))
    if said.split("_(")[0] in _TIES:  # as in "tie (both bad)"
        return (1, 1), (1, 1)
    names = [[plain_name(cell_text(cell_of(row, system)))] for system in systems]
    sides = [[*words, plain_name(system)] for words, system in zip(_SIDES, systems, strict=True)]

    def ranks(first: Sequence[str], second: Sequence[str]) -> Ranks | None:
        if said and said in (*first, *second):
            return (1, 2) if said in first else (2, 1)
        return (None, None) if is_missing(winner) else None

    return ranks(*names), ranks(*sides)
