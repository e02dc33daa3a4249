"""Rows from CSV, TSV and xlsx."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from typing import Any

from gfd.errors import InputError
from gfd.readers.columns import Row, plain_name, role_of
from gfd.readers.text import split_lines

_DELIMITERS = ",\t;|"
_HEADER_WITHIN = 20
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_Record = tuple[int, Sequence[Any]]


def read_delimited(text: str, name: str, usual: str, named: Collection[str]) -> list[Row]:
    """`usual` is the delimiter that the file's ending suggests; `named` are --column's names."""
    lines = split_lines(text if "\n" in text else text.replace("\r", "\n"))
    skipped, delimiter = _find_header(lines, usual, named) or (0, usual)
    lines = lines[skipped:]
    records = _unquoted_tsv(lines) if delimiter == "\t" else None
    records = records or _quoted(lines, delimiter, name, skipped)
    records = [(number + skipped, cells) for number, cells in records]
    return _rows(_without_single_quotes(records), f"{name}, line")


def _find_header(
    lines: Sequence[str], usual: str, named: Collection[str]
) -> tuple[int, str] | None:
    """The first line that names a known column, and the delimiter with which it does."""
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        known = {
            delimiter: _known_columns([cell.strip(" \"'") for cell in line.split(delimiter)], named)
            for delimiter in dict.fromkeys(usual + _DELIMITERS)
        }
        delimiter = max(known, key=known.__getitem__)
        if known[delimiter]:
            return index, delimiter
    return None


def read_workbook(content: bytes, name: str, named: Collection[str]) -> list[Row]:
    """The one sheet that has a known column, or else the first."""
    from openpyxl import load_workbook

    try:
        sheets = {
            sheet.title: list(enumerate(sheet.iter_rows(values_only=True), 1))
            for sheet in load_workbook(io.BytesIO(content), data_only=True).worksheets
        }
        formulas = load_workbook(io.BytesIO(content))
    except Exception as error:  # openpyxl lets those of zipfile and of the XML parser through
        raise InputError(f"{name} is not a sound xlsx file ({error}). Save it again.") from error
    headers = {
        title: found[0]
        for title, records in sheets.items()
        if (found := [n for n, cells in records[:_HEADER_WITHIN] if _known_columns(cells, named)])
    }
    if len(headers) > 1:
        raise InputError(
            f"{name} has tables on several sheets ({', '.join(headers)}). Save each as a file."
        )
    title, header = next(iter(headers.items()), (next(iter(sheets)), 1))
    rows = zip(formulas[title].iter_rows(), sheets[title], strict=True)
    for cell, value in (
        pair for row, (_, values) in rows for pair in zip(row, values, strict=True)
    ):
        if cell.data_type == "f" and value is None:
            raise InputError(
                f"{name}, cell {cell.coordinate}: a formula with no saved value. Format the cell "
                "as text, or open and save the file in a spreadsheet."
            )
    return _rows(sheets[title][header - 1 :], f"{name}, row")


def _known_columns(cells: Sequence[Any], named: Collection[str]) -> int:
    wanted = set(map(plain_name, named))
    return sum(bool(role_of(cell) or plain_name(cell) in wanted) for cell in cells if cell)


def _unquoted_tsv(lines: list[str]) -> list[_Record] | None:
    """A record a line, if every line is whole. Then a stray quote is just a character."""
    records = [(number, line.split("\t")) for number, line in enumerate(lines, 1)]
    widths = {len(cells) for _, cells in records if cells != [""]}
    if len(widths) != 1 or (widths == {1} and any(line.count('"') % 2 for line in lines)):
        return None
    return [
        (number, [c[1:-1].replace('""', '"') if _QUOTED.fullmatch(c) else c for c in cells])
        for number, cells in records
    ]


def _quoted(lines: list[str], delimiter: str, name: str, skipped: int) -> list[_Record]:
    csv.field_size_limit(2**31 - 1)
    # "a, b" in the header shows that the spaces after delimiters are layout.
    padded = bool(lines) and f"{delimiter} " in lines[0]
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, strict=True, skipinitialspace=padded
    )
    records: list[_Record] = []
    number = 1
    try:
        for cells in reader:
            records.append((number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {number + skipped}: {error}. Put double quotes around a cell that "
            'holds a quote, a delimiter or a line break, and write a quote inside it as "".'
        ) from error
    return records


def _without_single_quotes(records: list[_Record]) -> list[_Record]:
    """Where every cell below the header is in single quotes, the quotes are the file's."""

    def is_quoted(cell: str) -> bool:
        return len(cell) > 1 and cell[0] == cell[-1] == "'"

    body = [cell for _, cells in records[1:] for cell in cells if cell]
    if len(body) < 2 or not all(map(is_quoted, body)):
        return records
    return [
        (number, [cell[1:-1].replace("''", "'") if is_quoted(cell) else cell for cell in cells])
        for number, cells in records
    ]


def _is_blank(cell: object) -> bool:
    return cell is None or str(cell).strip() == ""


def _rows(records: Sequence[_Record], place: str) -> list[Row]:
    filled = [index for index, (_, cells) in enumerate(records) if not all(map(_is_blank, cells))]
    if not filled:
        return []
    (header_number, header), *body = records[filled[0] :]
    names = ["" if _is_blank(cell) else str(cell).strip() for cell in header]
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(
            f"{place} {header_number}: two columns are named '{repeated[0]}'. Rename one."
        )
    width = max(index for index, name in enumerate(names, 1) if name)
    # In a table of one column a blank row is an empty output, unless it trails the table.
    keeps_blanks = sum(map(bool, names)) == 1
    while body and (not any(body[-1][1]) and (body[-1][1] != [""] or not keeps_blanks)):
        body.pop()
    rows = []
    for number, cells in body:
        if all(map(_is_blank, cells)):
            if not keeps_blanks:
                continue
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
        rows.append(Row(fields, f"{place} {number}"))
    return rows
