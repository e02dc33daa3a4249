"""Find a table's header, which may stand under a title."""

import logging
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gfd.io.columns import plain_name, role_of
from gfd.io.logs import format_of

HEADER_WITHIN = 20  # lines
_COLUMN_NAME = re.compile(r"(?:[^\W\d][\w.:()/%#-]*(?: [\w.:()/%#-]+){0,3}(?<!\.))?")
_log = logging.getLogger("gfd")

Records = Sequence[tuple[int, Sequence[str]]]
"""The first records of a table, each with the number of the line on which it starts."""


class Header(NamedTuple):
    """Where a header is, and the delimiter that cuts it into columns."""

    line: int
    delimiter: str
    known_columns: int


def find_header(readings: Mapping[str, Records], named: Collection[str]) -> Header | None:
    """Find the first line that names a known column, unless it is a row of a table begun above.

    In that case, return the header of that table. `readings` has the records under each possible
    delimiter, the likeliest first. `named` are the column names that the user gave.
    """
    wanted = set(map(plain_name, named))
    candidates = [
        (Header(line, delimiter, known), cells)
        for delimiter, records in readings.items()
        for line, cells in records
        if (known := _known_columns(_filled(cells), wanted))
    ]
    if not candidates:
        return None
    candidates.sort(key=lambda candidate: (candidate[0].line, -candidate[0].known_columns))
    header, cells = candidates[0]
    if len(_filled(cells)) == 1:  # This may be a title, such as "Predictions".
        fuller = (pair for pair in candidates if _is_surely_header(*pair) or _fills(pair[1], cells))
        header, cells = next(fuller, candidates[0])
    if _is_surely_header(header, cells):
        return header
    for delimiter, records in readings.items():
        if line := _start_of_table(records, header.line, _are_names(cells)):
            return Header(line, delimiter, 0)
    if len(cells) == 1 and (line := _start_of_column(readings[header.delimiter], header.line)):
        return Header(line, header.delimiter, 0)
    return header


def _known_columns(cells: Sequence[str], wanted: Collection[str]) -> int:
    if format_of(dict.fromkeys(cells, "")):
        return len(cells)
    return sum(bool(role_of(cell) or plain_name(cell) in wanted) for cell in cells)


def report_skipped(records: Records, header_line: int, place: str) -> None:
    """Say what is not read above the header. It is a warning if any of that looks like a row."""
    skipped = [filled for _, cells in _above(records, header_line) if (filled := _filled(cells))]
    if skipped:
        level = logging.WARNING if max(map(len, skipped)) > 1 else logging.INFO
        _log.log(level, "%s %d is taken for the header; nothing above is read.", place, header_line)


def _filled(cells: Sequence[str]) -> list[str]:
    return [text for cell in cells if (text := cell.strip(" \t\"'"))]


def _are_names(cells: Sequence[str]) -> bool:
    return all(map(_COLUMN_NAME.fullmatch, _filled(cells)))


def _is_surely_header(header: Header, cells: Sequence[str]) -> bool:
    return header.known_columns > 1 and _are_names(cells)


def _fills(cells: Sequence[str], title: Sequence[str]) -> bool:
    """Tell whether a line names the columns that a spreadsheet's title leaves empty."""
    return bool(title[0]) and len(_filled(cells)) == len(title) > 1 and _are_names(cells)


def _above(records: Records, line: int) -> Records:
    """Return the records before a line, without comments and Excel's "sep=" line."""
    return [
        (start, cells)
        for start, cells in records
        if start < line and not "".join(cells[:1]).startswith(("# ", "sep="))
    ]


def _start_of_table(records: Records, line: int, may_be_header: bool) -> int | None:
    """Return the first line of the table of several columns in which a line is a row, if any."""
    *_, (start, own) = (record for record in records if record[0] <= line)
    above = _above(records, start)
    if may_be_header and start == line and above and not _filled(above[-1][1]):
        return None  # An empty line ends the notes above a table.
    return next(
        (
            first
            for first, cells in above
            if len(cells) == len(own) > 1 and _may_head(cells, own, may_be_header)
        ),
        None,
    )


def _may_head(cells: Sequence[str], row: Sequence[str], row_may_be_header: bool) -> bool:
    """Tell a header from a title, which has one cell, or commas as prose has them."""
    is_prose = cells[-1].startswith(" ") and not row[-1].startswith(" ")
    # The column of a data frame's index has no name.
    has_names = len(_filled(cells)) > 1 or bool(_filled(cells[1:]) and not cells[0])
    return has_names and not (is_prose and row_may_be_header)


def _start_of_column(records: Records, line: int) -> int | None:
    """Return the first line of the table of one column in which a line is a row, if any."""
    above = _above(records, line)
    if not above or not _filled(above[-1][1]):
        return None
    (first, cells), *others = (record for record in above if _filled(record[1]))
    is_one_word = len(" ".join(cells).split()) == 1
    return first if _are_names(cells) and (others or is_one_word) else None
