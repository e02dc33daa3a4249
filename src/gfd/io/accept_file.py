"""Read the table of findings in which a person has marked those that they accept."""

import hashlib
import logging
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gfd.core.errors import InputError, located
from gfd.core.finding_identity import FINDING_COLUMNS, HASH_VERSION
from gfd.core.serialise import as_line
from gfd.core.truth import truth_of_cell
from gfd.io.columns import Row, field_names, plain_name
from gfd.io.files import NoRowsError, display_name, read_rows
from gfd.io.spreadsheet_text import comparable_text

# These count beside the usual words for yes and no.
_OWN_MARKS = {
    **dict.fromkeys(["x", "accepted", "accept", "ok", "✓", "✔", "☑", "✅"], True),
    **dict.fromkeys(["", "rejected", "reject"], False),
}
_REMEDY = "Write the table with `gfd report RESULT --rows findings -o FILE.csv`."
_log = logging.getLogger("gfd")


class FindingKey(NamedTuple):
    """What a row and a finding must have in common to match. `key_of_row` makes it."""

    source_hash: str
    sentence: str
    finding: tuple[str, ...]
    """The finding's hash. In a row that lacks it, this is the kind with the words or the fact."""


@dataclass(frozen=True)
class AcceptFile:
    """The rows of a file that are marked as accepted."""

    rows: Sequence[tuple[FindingKey, str]] = ()
    """Each row's key, with the file and the line that it comes from."""

    def digest(self) -> str:
        """Return a hash of the decisions, whatever the file's format and the order of its rows."""
        return hashlib.sha256(as_line(sorted({key for key, _ in self.rows}))).hexdigest()[:12]


def read_accept_file(path: str | os.PathLike[str], encoding: str | None = None) -> AcceptFile:
    """Read the accepted rows of a table of findings. Raise InputError if it cannot be used."""
    path = os.fspath(path)
    name, rows = display_name(path), _read_table(path, encoding)
    columns = set(map(plain_name, field_names(rows)))
    needed = ["sentence", "source_hash", "accepted"]
    if not {"kind", "span"} <= columns:
        needed.append("finding_hash")
    if rows and (missing := [column for column in needed if column not in columns]):
        raise InputError(f"{name} lacks columns that it needs: {', '.join(missing)}. {_REMEDY}")
    accepted = []
    for row in rows:
        cells = _cells(row)
        with located(row.origin):
            if _is_accepted(cells):
                accepted.append((key_of_row(cells), row.origin))
    if not accepted:
        _log.warning("%s marks no finding as accepted, so every finding counts.", name)
    return AcceptFile(tuple(accepted))


def check_no_marks_lost(
    path: str | os.PathLike[str], new_rows: Iterable[Mapping[str, object]]
) -> None:
    """Raise InputError if writing these rows to a file would lose a person's review of findings.

    The review is each mark in the column `accepted`, and each remark in a column of their own.
    """
    try:
        old_rows = _read_table(os.fspath(path), None) if Path(path).is_file() else []
    except InputError:  # The file is no table, so it holds no marks.
        return
    if not {"source_hash", "accepted"} <= set(map(plain_name, field_names(old_rows))):
        return
    kept = {
        key_of_row(cells)
        for row in new_rows
        if _says_yes(row)
        for cells in (row, {**row, "finding_hash": None})
    }
    for row in old_rows:
        cells = _cells(row)
        filled = {column for column, value in cells.items() if comparable_text(value)}
        is_mark_lost = "accepted" in filled and not (_says_yes(cells) and key_of_row(cells) in kept)
        if is_mark_lost or filled.difference(FINDING_COLUMNS):
            raise InputError(
                f"{row.origin} has a mark or a remark that the new table would lose. Write to "
                "another file, or delete this one first."
            )


def key_of_row(cells: Mapping[str, object]) -> FindingKey:
    """Return the key of a row of findings, given its cells by column."""

    def cell(column: str) -> str:
        return comparable_text(cells.get(column))

    finding: tuple[str, ...] = (cell("finding_hash").lower(),)
    if not cell("finding_hash"):
        finding = (cell("kind").lower(), cell("span") or cell("fact"))
    return FindingKey(cell("source_hash").lower(), cell("sentence"), finding)


def _read_table(path: str, encoding: str | None) -> Sequence[Row]:
    try:
        return read_rows(path, "text", FINDING_COLUMNS, encoding)
    except NoRowsError:  # A result with no findings gives a header and no rows.
        return []


def _cells(row: Row) -> dict[str, object]:
    return {plain_name(column): value for column, value in row.fields.items()}


def _says_yes(cells: Mapping[str, object]) -> bool | None:
    """Read a row's cell `accepted`. Return None if it is neither yes nor no."""
    # A variation selector may follow a tick.
    word = comparable_text(cells.get("accepted")).lower().removesuffix("\ufe0f")
    return _OWN_MARKS.get(word, truth_of_cell(word))


def _is_accepted(cells: Mapping[str, object]) -> bool:
    """Read a row's mark. Raise InputError if it is unclear, or if the row cannot match."""
    if (is_accepted := _says_yes(cells)) is None:
        raise InputError(
            f"'{comparable_text(cells['accepted'])}' in the column 'accepted' is neither yes nor "
            "no. Write yes or no, or leave the cell empty. Remarks can go in a column of their own."
        )
    source_hash = comparable_text(cells.get("source_hash")).lower()
    if is_accepted and not source_hash:
        raise InputError(f"the row is accepted, but its source_hash is empty. {_REMEDY}")
    version = re.match(r"src(\d)-", source_hash)
    if version and int(version[1]) > HASH_VERSION:
        raise InputError(f"the row has format {version[1]}, which is too new. Upgrade gfd.")
    return is_accepted
