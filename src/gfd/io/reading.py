"""Read files of outputs, with their sources and references, as items."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gfd.core.disk_list import DiskList
from gfd.core.errors import InputError
from gfd.core.items import Item
from gfd.io.columns import check_roles
from gfd.io.files import display_name, read_rows_as_written, without_gz
from gfd.io.profiles import is_profile, read_profile
from gfd.io.roles import Table, check_outputs, make_table
from gfd.io.rows import Ids, check_items, make_items
from gfd.io.side_files import SideFile

_Path = str | os.PathLike[str]


def read(
    *paths: _Path,
    source: _Path | None = None,
    references: _Path | Sequence[_Path] = (),
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> list[Item]:
    """Read files of outputs as items that `gfd.evaluate` accepts.

    Args:
        *paths: The files of outputs. "-" is standard input.
        source: A file of sources, which is paired with each file of outputs.
        references: One or more files of references, which are paired in the same way.
        columns: The column or the path that plays each role, as in `{"text": "summary"}` or
            `{"text": "choices[0].message.content"}`.
        encoding: The encoding of files that are not UTF-8.

    Returns:
        An item for each output, in the order of the files.

    Raises:
        InputError: A file cannot be read, or is over a limit. The message names the place.
    """
    if isinstance(references, str | os.PathLike):
        references = [references]
    return list(read_items(paths, source, references, columns or {}, encoding))


class ReadItems(DiskList[Item]):
    """Items that were read from files and are already checked. Most of them stay on disk."""


def read_items(
    paths: Sequence[_Path],
    source: _Path | None,
    references: Sequence[_Path],
    columns: Mapping[str, str],
    encoding: str | None,
) -> ReadItems:
    """Read files as `read` does, but keep the items on disk."""
    check_roles(columns)
    named = [(source, "source"), *((path, "references") for path in references)]
    side_files = [
        SideFile(os.fspath(path), role, columns, encoding)
        for path, role in named
        if path is not None
    ]
    # A column that --column names for a side file need not be in the outputs too.
    own_columns = {
        role: column
        for role, column in columns.items()
        if not any(file.role == role and file.table.has(column) for file in side_files)
    }

    items = ReadItems()
    files = [os.fspath(path) for path in paths]
    for path, system in zip(files, short_names(files), strict=True):
        found: Iterable[Item]
        if is_profile(path):
            found = _joined(read_profile(path, system), path, Ids(True), side_files)
        else:
            rows = read_rows_as_written(path, "text", columns.values(), encoding)
            table = make_table(rows, display_name(path), own_columns, "text")
            found = _items(table, system, own_columns, side_files)
            # Two runs of a tool give their systems the same names.
            if len(files) > 1 and table.log and "system" in table.log.places:
                found = DiskList(replace(i, system=f"{system}/{i.system}") for i in found)
        for item in found:
            items.append(item)
    check_items(items)
    return items


def _items(
    table: Table, system: str, columns: Mapping[str, str], side_files: Sequence[SideFile]
) -> Iterable[Item]:
    """Check a file of outputs, say how it is read, and make its items with all their parts."""
    beside = [file.table for file in side_files]
    # The outputs keep their own ids if the column named for ids is only in a side file.
    if "id" in table.roles and any(other.has(columns.get("id", "")) for other in beside):
        columns = {role: column for role, column in columns.items() if role != "id"}
    check_outputs(table, columns, beside)
    table.report()
    items = make_items(table.rows, table.roles, system, columns)
    return table.with_unique_ids(_joined(items, table.name, table.ids(), side_files))


def _joined(
    items: Iterable[Item], name: str, ids: Ids, side_files: Sequence[SideFile]
) -> Iterable[Item]:
    for side_file in side_files:
        items = side_file.join(DiskList(items), name, ids)
    return items


def short_names(paths: Sequence[str]) -> list[str]:
    """Name each file by its stem, with as many folders as it takes to tell the files apart."""
    # The paths are not resolved, so that a link keeps its own name.
    files = [Path(os.path.normpath(without_gz(path).absolute())) for path in paths]
    stems = Counter(file.with_suffix("") for file in files)
    parts = [(f if stems[f.with_suffix("")] > 1 else f.with_suffix("")).parts for f in files]
    names = []
    for path, own in zip(paths, parts, strict=True):
        if parts.count(own) > 1:
            raise InputError(f"{display_name(path)} is given twice. Name each file once.")
        depth = 1
        while sum(other[-depth:] == own[-depth:] for other in parts) > 1:
            depth += 1
        names.append("/".join(own[-depth:]))
    return names
