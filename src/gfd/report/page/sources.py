"""Lay a source out for the reader, as `templates/script/source.js` draws it.

A layout is a tree of nodes, each a dict with a "type". Every piece of text in it has the place in
the source that it shows, so that the script can highlight what a piece of evidence points at.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from gfd.core.errors import InputError
from gfd.core.evidence import Evidence, evidence_at
from gfd.report.scenes import scene_of
from gfd.report.source_tables import SourceCell, SourceTable, tables_in
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.excerpts import excerpts_of
from gfd.sources.fact import Source
from gfd.sources.passages import Passage, Path, read_passages
from gfd.sources.read import read_source

Node = dict[str, Any]


def source_layout(source: Any, source_format: str) -> Node | None:
    """Lay out a source as a scene, facts, passages, prose, tables or fields."""
    if source is None:
        return None
    if shapes := scene_of(source):
        return {"type": "scene", "shapes": [shape._asdict() for shape in shapes]}
    try:
        parsed = read_source(source, source_format)
    except InputError:  # A task may have read what the general checks cannot.
        parsed = Source(given=source)
    given = parsed.given
    if parsed.facts and (isinstance(given, str) or _is_list_of_strings(given)):
        return _facts(parsed)
    layout = _Layout(tables_in(given))
    if parsed.passages and isinstance(given, list):
        return layout.passages(parsed.passages)
    return layout.value(given, ())


def _is_list_of_strings(given: Any) -> bool:
    return bool(read_passages(given)) and all(isinstance(member, str) for member in given)


def _facts(source: Source) -> Node:
    """Lay out slots, dialogue acts and triples that were written as text, one fact to a line."""
    fields = []
    for excerpt in excerpts_of(source, NO_DOMAIN):
        if fact := excerpt.fact:
            place = evidence_at(excerpt.path, excerpt.span) if excerpt.span else None
            name = ": ".join(filter(None, (fact.subject, fact.attribute)))
            fields.append([name, _cell(SourceCell(fact.value, place)) | {"fact": str(fact)}])
    return {"type": "fields", "fields": fields}


def _cell(cell: SourceCell) -> Node:
    """Make the node of a value that is highlighted whole or not at all."""
    node: Node = {"type": "cell", "text": cell.text}
    if place := cell.place:
        node |= {"path": place.path, "start": place.start, "end": place.end}
    return node


def _table(table: SourceTable) -> Node:
    rows = [list(map(_cell, row)) for row in table.rows]
    return {"type": "table", "header": list(map(_cell, table.header)), "rows": rows}


class _Layout:
    """Lays out the values of one source, with its tables in place of what they show."""

    def __init__(self, tables: Sequence[SourceTable]) -> None:
        self._tables_at: dict[Path, list[SourceTable]] = {}
        for table in tables:
            self._tables_at.setdefault(table.extent[0].path, []).append(table)
        self._continued = {place.path for table in tables for place in table.extent[1:]}

    def passages(self, passages: Sequence[Passage]) -> Node:
        listed = [
            {
                "title": " · ".join(dict.fromkeys(filter(None, (passage.title, *passage.names)))),
                "content": self._text(passage.text, passage.path),
            }
            for passage in passages
        ]
        return {"type": "passages", "passages": listed}

    def value(self, value: Any, path: Path) -> Node:
        if isinstance(value, str):
            return self._text(value, path)
        if path in self._tables_at:
            return _table(self._tables_at[path][0])
        if isinstance(value, Mapping | list | tuple) and value:
            return self._members(value, path)
        return _cell(SourceCell(Evidence().quote(value), Evidence(path=path)))

    def _members(self, value: Mapping[str, Any] | Sequence[Any], path: Path) -> Node:
        members: dict[Any, Any] = dict(value if isinstance(value, Mapping) else enumerate(value))
        nodes = {
            key: self.value(member, (*path, key))
            for key, member in members.items()
            if (*path, key) not in self._continued
        }
        if isinstance(value, Mapping):
            # A table that several members make up together does not belong under the first's key.
            names = {key: "" if self._spans_members((*path, key)) else key for key in nodes}
            return {"type": "fields", "fields": [[names[key], nodes[key]] for key in nodes]}
        is_flat = all(node["type"] in ("cell", "text") for node in nodes.values())
        if is_flat or len(nodes) == 1:
            return {"type": "list" if is_flat else "parts", "parts": list(nodes.values())}
        return {"type": "fields", "fields": [[str(key + 1), nodes[key]] for key in nodes]}

    def _spans_members(self, path: Path) -> bool:
        return any(len(table.extent) > 1 for table in self._tables_at.get(path, ()))

    def _text(self, text: str, path: Path) -> Node:
        """Lay out a string as prose, with the tables in it as tables."""

        def prose(start: int, end: int) -> Node:
            start = end - len(text[start:end].lstrip())
            return {"type": "text", "text": text[start:end].rstrip(), "path": path, "start": start}

        parts, position = [], 0
        for table in self._tables_at.get(path, ()):
            extent = table.extent[0]
            parts += [prose(position, extent.start or 0), _table(table)]
            position = len(text) if extent.end is None else extent.end
        if not parts:
            return prose(0, len(text))
        parts.append(prose(position, len(text)))
        return {"type": "parts", "parts": [part for part in parts if part.get("text") != ""]}
