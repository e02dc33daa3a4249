"""Read rows from CSV and TSV files, and from the cells of any table."""

import csv
import re
import threading
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, dropwhile, islice
from typing import Any

from gfd.core.errors import InputError
from gfd.io.columns import Row, number_repeats
from gfd.io.headers import HEADER_WITHIN, Records, find_header, report_skipped
from gfd.io.logs import promptfoo
from gfd.io.text import TextFile

_DELIMITERS = ",\t;|"
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_CSV_LIMIT_LOCK = threading.Lock()
_Record = tuple[int, Sequence[Any]]  # a line number, and the cells that start on that line


def read_delimited(text: TextFile, default_delimiter: str, named: Collection[str]) -> Iterator[Row]:
    """Read the rows of a CSV or TSV file.

    `default_delimiter` is the one that the file's ending suggests. `named` are the column names
    that the user gave.
    """
    start = [line + "\n" for line in islice(text.lines(is_table=True), HEADER_WITHIN)]
    readings = {mark: loose_records(start, mark) for mark in default_delimiter + _DELIMITERS}
    if header := find_header(readings, named):
        skipped, delimiter = header.line - 1, header.delimiter
        report_skipped(readings[delimiter], header.line, f"{text.name}, line")
    else:
        even = (mark for mark, records in readings.items() if _has_even_columns(records))
        skipped, delimiter = 0, next(even, default_delimiter)

    def lines() -> Iterator[str]:
        return islice(text.lines(is_table=True), skipped, None)

    def records() -> Iterator[_Record]:
        if is_bare:
            return _bare_records(lines(), skipped)
        return _quoted_records(lines(), delimiter, text.name, skipped)

    is_bare = delimiter == "\t" and _is_bare_tsv(lines())
    cleaned = _without_single_quotes(records()) if _has_single_quotes(records()) else records()
    return rows_under_header(cleaned, f"{text.name}, line")


def loose_records(lines: Sequence[str], delimiter: str) -> Records:
    """Cut a file's first lines into cells, whatever is wrong with their quotes."""
    reader = csv.reader(lines, delimiter=delimiter)
    records, number = [], 1
    with suppress(csv.Error):
        while (cells := _next_record(reader)) is not None:
            records.append((number, cells))
            number = reader.line_num + 1
    return records


def _has_even_columns(records: Records) -> bool:
    widths = [len(cells) for _, cells in records if cells]
    # The last record may go on beyond the lines that were read.
    return len(set(widths[:-1] or widths)) == 1 and widths[0] > 1


def _is_bare_tsv(lines: Iterable[str]) -> bool:
    """Tell whether each line is a whole record. If so, a stray quote is just a character."""
    shapes = {(line.count("\t"), line.count('"') % 2) for line in lines if line}
    return len({tabs for tabs, _ in shapes}) == 1 and (0, 1) not in shapes


def _bare_records(lines: Iterable[str], skipped: int) -> Iterator[_Record]:
    for number, line in enumerate(lines, skipped + 1):
        cells = line.split("\t")
        yield number, [c[1:-1].replace('""', '"') if _QUOTED.fullmatch(c) else c for c in cells]


def _quoted_records(
    lines: Iterator[str], delimiter: str, name: str, skipped: int
) -> Iterator[_Record]:
    header = list(islice(lines, 1))
    # "a, b" in the header shows that the spaces after delimiters are layout.
    padded = f"{delimiter} " in "".join(header)
    ended = (line + "\n" for line in chain(header, lines))
    reader = csv.reader(ended, delimiter=delimiter, strict=True, skipinitialspace=padded)
    number = 1
    try:
        while (cells := _next_record(reader)) is not None:
            yield number + skipped, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {number + skipped}: {error}. Put double quotes around a cell that "
            'holds a quote, a delimiter or a line break, and write a quote inside it as "".'
        ) from error


def _next_record(reader: Iterator[list[str]]) -> list[str] | None:
    """Read a record with cells of any length.

    The csv module's limit on a cell belongs to the whole process, so it is put back at once.
    """
    with _CSV_LIMIT_LOCK:
        limit = csv.field_size_limit(2**31 - 1)
        try:
            return next(reader, None)
        finally:
            csv.field_size_limit(limit)


def _has_single_quotes(records: Iterable[_Record]) -> bool:
    """Tell whether every cell below the header is in single quotes, as some exports write."""
    body = (cell for _, cells in islice(records, 1, None) for cell in cells if cell)
    first = list(islice(body, 2))
    return len(first) == 2 and all(map(_is_single_quoted, chain(first, body)))


def _without_single_quotes(records: Iterable[_Record]) -> Iterator[_Record]:
    for number, cells in records:
        yield number, [c[1:-1].replace("''", "'") if _is_single_quoted(c) else c for c in cells]


def _is_single_quoted(cell: str) -> bool:
    return len(cell) > 1 and cell[0] == cell[-1] == "'"


def _is_blank(cell: object) -> bool:
    return cell is None or str(cell).strip() == ""


def rows_under_header(records: Iterable[_Record], place: str) -> Iterator[Row]:
    """Turn records into rows, taking the first record that is not blank as the header."""
    body = dropwhile(lambda record: all(map(_is_blank, record[1])), records)
    header_number, header = next(body, (0, None))
    if header is None:
        return
    names = ["" if _is_blank(cell) else str(cell).strip() for cell in header]
    if promptfoo.is_header(names):
        names = list(number_repeats(names))
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(
            f"{place} {header_number}: two columns are named '{repeated[0]}'. Rename one."
        )
    width = max(index for index, name in enumerate(names, 1) if name)
    # In a table of one column a blank row is an empty output, unless it trails the table.
    keeps_blanks = sum(map(bool, names)) == 1
    empty_lines = 0
    for number, cells in body:
        is_blank = all(map(_is_blank, cells))
        if is_blank and not (keeps_blanks and (any(cells) or cells == [""])):
            if keeps_blanks:
                empty_lines += 1
            continue
        for blank in range(number - empty_lines, number):
            yield Row({names[width - 1]: ""}, f"{place} {blank}")
        empty_lines = 0
        if is_blank:
            cells = [""] * width
        if len(cells) < width or not all(map(_is_blank, cells[len(names) :])):
            raise InputError(
                f"{place} {number}: {len(cells)} cells under a header of {len(names)}. Give each "
                "row a cell for each column, and quote the cells that hold the delimiter."
            )
        fields = {
            name or f"column {index}": cell
            for index, (name, cell) in enumerate(zip(names, cells, strict=False), 1)
            if name or not _is_blank(cell)
        }
        yield Row(fields, f"{place} {number}")
