"""Arrange a source for a rater to read: as passages, tables, lists and plain text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from gfd.core.errors import InputError
from gfd.core.truth import yes_or_no
from gfd.report.source_tables import tables_in
from gfd.sources.meanings import read_meaning
from gfd.sources.passages import read_passages
from gfd.sources.tables.text_grids import has_markdown_table


@dataclass(frozen=True)
class View:
    """A part of a source. What `rows` holds depends on the kind, and each cell is a view too."""

    kind: Literal["text", "parts", "list", "passages", "record", "table"]
    text: str = ""
    rows: Sequence[Sequence["View"]] = ()
    """A list, or a series of parts, has one row. Records and passages have pairs."""
    headers: Sequence[str] = ()


def view_of(source: Any) -> View:
    """Return the view of a whole source."""
    if isinstance(source, str) and (meaning := _meaning_view(source)):
        return meaning
    if passages := read_passages(source):
        rows = [(View("text", passage.title), _prose_view(passage.text)) for passage in passages]
        return View("passages", rows=rows)
    return _value_view(source)


def _meaning_view(source: str) -> View | None:
    """Show slots and triples as a table. A dialogue act stays as it is, since its kind matters."""
    statements = None
    with suppress(InputError):
        is_act = "(" in source.partition("[")[0].partition(" | ")[0] and source.strip()[-1] == ")"
        statements = None if is_act or has_markdown_table(source) else read_meaning(source)
    if not statements:
        return None
    if statements[0].subject is None:
        return View("record", rows=[_texts(statement[1:]) for statement in statements])
    rows = [_texts([statement.subject or "", *statement[1:]]) for statement in statements]
    return View("table", rows=rows, headers=("subject", "relation", "object"))


def _value_view(value: Any) -> View:
    if isinstance(value, str):
        return _prose_view(value)
    if isinstance(value, Mapping):
        return View("record", rows=[(View("text", k), _value_view(v)) for k, v in value.items()])
    if not isinstance(value, list):
        plain = (
            yes_or_no(value) if isinstance(value, bool) else "–" if value is None else str(value)
        )
        return View("text", plain)
    if value and all(isinstance(member, Mapping) for member in value):
        headers = list(dict.fromkeys(key for member in value for key in member))
        if len(headers) <= 2 * max(map(len, value)):  # Unlike records would leave it mostly empty.
            rows = [[_value_view(member.get(key, "")) for key in headers] for member in value]
            return View("table", rows=rows, headers=headers)
    if value and all(isinstance(member, list) for member in value):
        return View("table", rows=[list(map(_value_view, member)) for member in value])
    return View("list", rows=[list(map(_value_view, value))])


def _prose_view(text: str) -> View:
    return View("parts", rows=[list(_prose_parts(text))])


def _prose_parts(text: str) -> Iterator[View]:
    """Yield a text's Markdown and CSV tables, and the plain text around them."""
    done = 0
    for header, rows, (extent,) in tables_in(text):
        yield from _texts(filter(None, [text[done : extent.start].strip()]))
        cells = [_texts(cell.text for cell in row) for row in rows]
        yield View("table", rows=cells, headers=[cell.text for cell in header])
        done = extent.end or 0
    yield from _texts(filter(None, [text[done:].strip()]))


def _texts(texts: Iterable[str]) -> list[View]:
    return [View("text", text) for text in texts]
