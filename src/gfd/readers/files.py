"""Choose the reader for a file."""

import json
from collections.abc import Collection
from pathlib import Path

from gfd.errors import InputError
from gfd.readers.columns import Row, role_of
from gfd.readers.json_rows import read_json
from gfd.readers.tables import read_delimited, read_workbook
from gfd.readers.text import STANDARD_INPUT, decode, read_bytes, split_lines
from gfd.readers.webnlg import read_webnlg

_FORMATS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xml", ".txt")


def display_name(path: str) -> str:
    return "stdin" if path == STANDARD_INPUT else path


def unpacked(path: str) -> Path:
    """The path without a final .gz."""
    file = Path(display_name(path))
    return file.with_suffix("") if file.suffix.lower() == ".gz" else file


def read_rows(path: str, role: str, named: Collection[str]) -> list[Row]:
    """`role` is what the file is read for, and so what a bare line of it is."""
    name, content = display_name(path), read_bytes(path)
    ending = unpacked(path).suffix.lower()
    if content.startswith(b"PK\x03\x04"):
        rows = read_workbook(content, name, named)
    elif ending == ".xml" or content.lstrip(b"\xef\xbb\xbf").startswith((b"<?xml", b"<benchmark")):
        rows = read_webnlg(content, name, role)
    else:
        text = decode(content, name)
        ending = ending if ending in _FORMATS else _guess_ending(text)
        if ending in (".csv", ".tsv"):
            rows = read_delimited(text, name, "," if ending == ".csv" else "\t", named)
        elif ending == ".txt":
            lines = enumerate(split_lines(text), 1)
            rows = [Row({role: line}, f"{name}, line {number}") for number, line in lines]
        else:
            rows = read_json(text, name, role, named, by_line=ending != ".json")
    if not rows:
        raise InputError(f"{name} has no rows. Check that it is the right file.")
    return rows


def _guess_ending(text: str) -> str:
    """For standard input and unusual endings: JSON, a table with a known header, or lines."""
    first = text.lstrip().partition("\n")[0].strip()
    if first.startswith(("{", "[")):
        for ending, candidate in ((".json", text), (".jsonl", first)):
            try:
                json.loads(candidate)
            except (ValueError, RecursionError):
                continue
            return ending
    for delimiter in "\t,;":
        cells = [cell.strip(' "') for cell in first.split(delimiter)]
        if len(cells) > 1 and any(map(role_of, cells)) and all(c.count(" ") < 3 for c in cells):
            return ".tsv" if delimiter == "\t" else ".csv"
    return ".csv" if first == "text" else ".txt"
