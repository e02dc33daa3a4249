"""Read the table of findings in which a person has marked those that they accept."""

import hashlib
import logging
import os
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gfd.core.errors import InputError, located
from gfd.core.finding_identity import FINDING_COLUMNS
from gfd.core.serialise import as_line
from gfd.io.columns import Row, field_names, plain_name
from gfd.io.files import NoRowsError, display_name, read_rows

_YES = {"yes", "y", "x", "true", "t", "1", "1.0", "accepted", "accept", "ok", "✓", "✔", "☑", "✅"}
_NO = {"", "no", "n", "false", "f", "0", "0.0", "rejected", "reject"}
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
        cells = {plain_name(column): value for column, value in row.fields.items()}
        with located(row.origin):
            if _is_accepted(cells):
                accepted.append((key_of_row(cells), row.origin))
    if not accepted:
        _log.warning("%s marks no finding as accepted, so every finding counts.", name)
    return AcceptFile(tuple(accepted))


def key_of_row(cells: Mapping[str, object]) -> FindingKey:
    """Return the key of a row of findings, given its cells by column."""

    def cell(column: str) -> str:
        return _plain_text(cells.get(column))

    finding: tuple[str, ...] = (cell("finding_hash").lower(),)
    if not cell("finding_hash"):
        finding = (cell("kind").lower(), cell("span") or cell("fact"))
    return FindingKey(cell("source_hash").lower(), cell("sentence"), finding)


def _read_table(path: str, encoding: str | None) -> Sequence[Row]:
    try:
        return read_rows(path, "text", FINDING_COLUMNS, encoding)
    except NoRowsError:  # A result with no findings gives a header and no rows.
        return []


def _is_accepted(cells: Mapping[str, object]) -> bool:
    """Read a row's mark. Raise InputError if it is unclear, or if the row cannot match."""
    mark = _plain_text(cells.get("accepted"))
    word = mark.lower().removesuffix("\ufe0f")  # This character may follow a tick.
    if word in _NO:
        return False
    if word not in _YES:
        raise InputError(
            f"'{mark}' in the column 'accepted' is neither yes nor no. Write yes or no, or leave "
            "the cell empty. Remarks can go in a column of their own."
        )
    if not _plain_text(cells.get("source_hash")):
        raise InputError(f"the row is accepted, but its source_hash is empty. {_REMEDY}")
    return True


def _plain_text(cell: object) -> str:
    """Return a cell's text without what may change on its way through a spreadsheet.

    That is its white space, its Unicode form, and the apostrophe that guards against formulas.
    """
    text = "" if cell is None else str(cell)
    text = text.encode("utf-8", "backslashreplace").decode()  # as gfd writes a lone surrogate
    return " ".join(unicodedata.normalize("NFC", text).split()).lstrip("' ")
