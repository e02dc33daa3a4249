"""Choose the reader for a file."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path

from gfd.core.disk_list import DiskList
from gfd.core.errors import InputError
from gfd.io.columns import Row, role_of
from gfd.io.dialogue_acts import BAGEL_START, read_bagel, with_rnnlg_roles
from gfd.io.headers import HEADER_WITHIN
from gfd.io.json_rows import is_json, read_json
from gfd.io.logs import format_of
from gfd.io.logs.fairseq import is_fairseq_log, read_fairseq_log
from gfd.io.parquet import read_parquet
from gfd.io.paths import first_step, with_paths
from gfd.io.tables import loose_records, read_delimited
from gfd.io.text import STANDARD_INPUT, TextFile, head, opened
from gfd.io.webnlg import read_webnlg

_ZIP_START = b"PK\x03\x04"  # an xlsx file is a zip archive
_XML_STARTS = (b"<?xml", b"<benchmark")
_KNOWN_ENDINGS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xml", ".txt")


class NoRowsError(InputError):
    """A file is empty, or has only a header."""


def display_name(path: str) -> str:
    """Return the name by which messages refer to a path."""
    return "stdin" if path == STANDARD_INPUT else path


def without_gz(path: str) -> Path:
    """Remove a final .gz from a path."""
    file = Path(display_name(path))
    return file.with_suffix("") if file.suffix.lower() == ".gz" else file


def read_rows(
    path: str, role: str, named: Collection[str], encoding: str | None = None
) -> Sequence[Row]:
    """Read the rows of a file in any format that gfd knows.

    `role` is what the file is read for, such as "text" or "source". A plain line takes that role.
    `named` are the column names that the user gave, which help to find the header. Each that is a
    path into nested fields becomes a field of the rows.
    """
    return with_paths(read_rows_as_written(path, role, named, encoding), named)


def read_rows_as_written(
    path: str, role: str, named: Collection[str], encoding: str | None
) -> Sequence[Row]:
    """Read rows as `read_rows` does, with only the fields that the file gives them."""
    named = [*named, *map(first_step, named)]
    name, ending = display_name(path), without_gz(path).suffix.lower()
    with opened(path) as file:
        start = head(file)
        if start.startswith(_ZIP_START):
            from gfd.io.workbooks import read_workbook  # openpyxl is slow to load.

            rows = DiskList(read_workbook(file.read(), name, named))
        elif ending == ".parquet" or start.startswith(b"PAR1\x15"):
            rows = DiskList(read_parquet(file, name))
        elif ending == ".xml" or start.lstrip(b"\xef\xbb\xbf").startswith(_XML_STARTS):
            rows = DiskList(read_webnlg(file.read(), name, role, named))
        else:
            rows = DiskList(_read_text(TextFile(file, name, encoding), ending, role, named))
    if not rows:
        raise NoRowsError(f"{name} has no rows. Check that it is the right file.")
    return rows


def _read_text(text: TextFile, ending: str, role: str, named: Collection[str]) -> Iterable[Row]:
    if (ending == ".txt" or ending not in _KNOWN_ENDINGS) and is_fairseq_log(text.lines()):
        return read_fairseq_log(text.lines(), text.name)
    ending = ending if ending in _KNOWN_ENDINGS else _guess_ending(text)
    if ending in (".csv", ".tsv"):
        return read_delimited(text, "," if ending == ".csv" else "\t", named)
    if ending == ".txt" and next(filter(str.strip, text.lines()), "").startswith(BAGEL_START):
        return read_bagel(text.lines(), text.name, role)
    if ending == ".txt":
        lines = enumerate(text.lines(), 1)
        return (Row({role: line}, f"{text.name}, line {number}") for number, line in lines)
    rows = read_json(text, role, named, by_line=ending != ".json")
    return rows if role == "text" else with_rnnlg_roles(rows)


def _guess_ending(text: TextFile) -> str:
    """Guess the format of standard input, or of a file with an unknown ending."""
    first = next(filter(None, map(str.strip, text.lines())), "")
    if first.startswith(("{", "[")):
        if is_json(first):
            filled_lines = sum(1 for line in islice(text.lines(), 100) if line.strip())
            return ".jsonl" if filled_lines > 1 else ".json"
        if is_json("\n".join(text.lines())):
            return ".json"
    start = [line + "\n" for line in islice(text.lines(), HEADER_WITHIN)]
    for delimiter in "\t,;":
        cells = [cell.strip(' "') for cell in first.split(delimiter)]
        is_header = any(map(role_of, cells)) and all(cell.count(" ") < 3 for cell in cells)
        if (len(cells) > 1 and is_header) or _is_table_of_log(start, delimiter):
            return ".tsv" if delimiter == "\t" else ".csv"
    return ".csv" if first == "text" else ".txt"


def _is_table_of_log(lines: Sequence[str], delimiter: str) -> bool:
    """Tell whether lines start with the header and the first row of another tool's table."""
    records = [cells for _, cells in loose_records(lines, delimiter)]
    if len(records) < 2:
        return False
    header, row = records[:2]
    is_prose = any(cell.startswith(" ") for cell in header)
    return not is_prose and format_of(dict(zip(header, row, strict=False))) is not None
