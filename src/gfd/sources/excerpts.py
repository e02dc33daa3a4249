"""Cut any source into excerpts: the sentences and fields that can be quoted as evidence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, product
from typing import Any

from gfd.models.windows import windows
from gfd.sources.domain import NO_DOMAIN, Domain
from gfd.sources.fact import Fact, Source, once_for_each_source
from gfd.sources.field_text import ISO_DATE, field_text, readable, written
from gfd.sources.field_text import UNKNOWN as UNKNOWN
from gfd.sources.json_facts import as_triple, attribute_words, make_fact
from gfd.sources.passages import Passage, Path, read_passages
from gfd.sources.tables.read import tables_of
from gfd.sources.tables.row_names import record_names, row_names
from gfd.sources.tables.table import Column, Table
from gfd.sources.verbalise import verbalise
from gfd.text.sentences import split_sentences

_MAX_WORDS = 60  # in one excerpt
_MAX_VALUE_LENGTH = 120  # characters; a longer value is read as prose
_MAX_LABEL_LENGTH = 60
_MAX_HEADING_PARTS = 4
_LABEL_KEYS = re.compile(r"(^| )(name|title|date|day|time|year|period|label)$")
_SPEAKER = re.compile(r"[ \t]*(?:\[[\d:. ]+\] ?)?\**([^\W\d][\w .'()#-]{0,40}?)\**:\**[ \t]")
_NUMBER_WITH_UNIT = re.compile(r"-?[\d.,]+ .+")

_Tables = dict[Path, list[Table]]
"""The tables by where they begin. Their other parts, such as their headers, have no tables."""


@dataclass(frozen=True)
class Excerpt:
    """A sentence or a field of a source, in the words that the checker reads."""

    text: str
    path: Path = ()
    span: tuple[int, int] | None = None
    """Its characters in the string at `path`, or None if it is the whole value."""
    heading: str = ""
    """Who says it, or what it is about. Neighbours with one heading are read under it together."""
    fact: Fact | None = None
    """The attribute and the value, if it is a field."""
    speaker: str = ""
    """Whose turn it is in, if the source is a transcript."""


@dataclass(frozen=True)
class _Layout:
    """What the tables of a JSON source say about its parts."""

    tables: _Tables
    record_names: dict[Path, tuple[str, str]]

    def label(self, record: Mapping[str, Any], path: Path) -> str:
        """Return the name or date that tells an object in a list from the others, if it has one."""
        if not (path and isinstance(path[-1], int)):
            return ""
        label, period = self.record_names.get(path, ("", ""))
        return _own_label(record) or f"{label} {readable(period)}".strip()


@once_for_each_source
def excerpts_of(source: Source, domain: Domain) -> list[Excerpt]:
    """Return every excerpt of a source, in the source's order."""
    tables: _Tables = defaultdict(list)
    for table in tables_of(source):
        for at, (path, _) in enumerate(table.extent):
            tables[path] += [] if at else [table]
    if source.document is not None:
        passages = source.passages or [Passage(source.document, ())]
        return [one for passage in passages for one in _document(passage, tables, domain)]
    if isinstance(source.given, str) or read_passages(source.given):
        # Slots, dialogue acts and triples that were written as strings.
        excerpts = [
            Excerpt(field_text(fact, domain), *_place_of(fact, source.given), fact=fact)
            for fact in source.facts
        ]
    else:
        layout = _Layout(tables, record_names(tables_of(source)))
        fields = list(_fields(source.given, (), (), "", layout, domain))
        excerpts = _with_relations(_with_units(fields, source, domain), source)
    return [_as_sentence(excerpt, source, domain) for excerpt in excerpts]


def cell_excerpt(table: Table, column: Column, row: int, domain: Domain = NO_DOMAIN) -> Excerpt:
    """Write a cell as a field, under a heading that names its row."""
    cell = column.cells[row]
    label, period = row_names(table)[row]
    heading = f"{label} {'' if column.spans_periods else readable(period)}".strip()
    fact = Fact(None, column.name, cell.amount or cell.text or UNKNOWN)
    return Excerpt(field_text(fact, domain), cell.path, cell.span, heading, fact)


def _cells(tables: list[Table], about: str, domain: Domain) -> Iterator[Excerpt]:
    """Yield each cell that has a value once, row by row. `about` goes before each heading."""
    seen = set()
    for table in tables:
        # The periods that were headers are in the headings already.
        columns = [column for column in table.columns if not column.is_from_headers]
        for row, column in product(range(table.size), columns):
            cell = column.cells[row]
            if not cell.text or (cell.path, cell.span) in seen:
                continue
            seen.add((cell.path, cell.span))
            excerpt = cell_excerpt(table, column, row, domain)
            if not column.name and column.kind != "number" and cell.text in excerpt.heading:
                continue  # a label with no header, which the heading says already
            if about:
                excerpt = replace(excerpt, heading=f"{about} {excerpt.heading}")
            if len(cell.text.split()) <= _MAX_WORDS:
                yield excerpt
            else:
                passage = Passage(cell.text, cell.path, f"{excerpt.heading} {column.name}")
                # Quotes and spaces may have been taken out, so the sentences point at the cell.
                for sentence in _sentences(passage):
                    yield replace(excerpt, text=sentence.text, heading=passage.title)


def _document(passage: Passage, tables: _Tables, domain: Domain) -> Iterator[Excerpt]:
    """Cut a text into the sentences of its prose and the cells of its tables."""
    start = 0
    for span, group in groupby(tables.get(passage.path, ()), lambda table: table.extent[0][1]):
        table_start, table_end = span or (0, len(passage.text))
        yield from _sentences(passage, start, table_start)
        yield from _cells(list(group), passage.title, domain)
        start = table_end
    yield from _sentences(passage, start)


def _as_sentence(excerpt: Excerpt, source: Source, domain: Domain) -> Excerpt:
    """Write a triple as a sentence, in which the model can tell the subject from the object."""
    if not (excerpt.fact and excerpt.fact.subject):
        return excerpt
    text = verbalise(excerpt.fact, source, domain)[0]
    if others := domain.value_aliases(excerpt.fact):
        text = f"{text.rstrip('.')} ({', '.join(others)})."
    return replace(excerpt, text=text)


def _with_relations(excerpts: list[Excerpt], source: Source) -> list[Excerpt]:
    """Treat a field whose value names another object of the source as a triple."""
    subjects = set(source.subjects)
    relations = defaultdict(list)
    for fact in source.facts:
        if fact.subject and fact.value in subjects and fact.value != fact.subject:
            relations[fact.attribute, fact.value].append(fact)
    for at, excerpt in enumerate(excerpts):
        own = excerpt.fact
        for fact in relations.get((own.attribute, own.value), ()) if own else ():
            if excerpt.heading.endswith(fact.subject or ""):
                excerpts[at] = replace(excerpt, heading="", fact=fact)
    return excerpts


def _with_units(excerpts: list[Excerpt], source: Source, domain: Domain) -> list[Excerpt]:
    """Give each bare number the unit that its fact has from a table of units."""
    measured = {
        (fact.own_attribute, fact.value.partition(" ")[0]): fact.value
        for fact in source.facts
        if _NUMBER_WITH_UNIT.fullmatch(fact.value)
    }
    for at, excerpt in enumerate(excerpts):
        if excerpt.fact and (value := measured.get((excerpt.fact.attribute, excerpt.fact.value))):
            fact = replace(excerpt.fact, value=value)
            excerpts[at] = replace(excerpt, text=field_text(fact, domain), fact=fact)
    return excerpts


def _place_of(fact: Fact, given: str | list[str]) -> tuple[Path, tuple[int, int] | None]:
    """Find where a fact's value is written, or else its attribute.

    Other facts may have the same value, so it is first looked for after its own attribute.
    """
    label = _loosely(f"{fact.subject or ''} {fact.attribute}")
    lead = rf"{label}[^|\[=\n]{{0,20}}[|\[=][\s'\"]*"  # An attribute may end with a unit.
    value, figure = _loosely(fact.value), _loosely(fact.value.partition(" ")[0])
    patterns = [f"{lead}({value})", f"{lead}({figure})", f"({value})"] if fact.value else []
    passages = read_passages(given) or [Passage(str(given), ())]
    for pattern, passage in product([*patterns, f"({_loosely(fact.attribute)})"], passages):
        if found := re.search(rf"(?<![^\W_]){pattern}(?![^\W_])", passage.text, re.IGNORECASE):
            return passage.path, found.span(1)
    return (), None


def _loosely(words: str) -> str:
    """Make a pattern for plain words as a source may spell them, as in "birthPlace"."""
    return r"[\W_]*".join(map(re.escape, words.split()))


def _sentences(passage: Passage, offset: int = 0, end: int | None = None) -> Iterator[Excerpt]:
    """Cut prose into sentences. Each sentence of a turn in a transcript keeps its speaker."""
    text, speaker, previous_end = passage.text[offset:end], "", 0
    # Code can be evidence too, so its fences are blanked out.
    for words in split_sentences(re.sub("```|~~~", "   ", text)):
        start = words[0].start
        if not previous_end or "\n" in text[previous_end:start]:
            label = _SPEAKER.match(text, text.rfind("\n", previous_end, start) + 1)
            speaker = ""
            if label and words[-1].end > label.end():
                speaker = label[1]
                words = [word for word in words if word.start >= label.end()] or words
        heading, previous_end = " ".join(filter(None, (passage.title, speaker))), words[-1].end
        for window in windows(len(words), _MAX_WORDS):
            first, last = words[window][0].start, words[window][-1].end
            span = offset + first, offset + last
            said = " ".join(text[first:last].split())
            yield Excerpt(said, passage.path, span, heading, speaker=speaker)


def _fields(
    value: Any, path: Path, heading: tuple[str, ...], key: str, layout: _Layout, domain: Domain
) -> Iterator[Excerpt]:
    """Walk a JSON value. `heading` holds the keys and names around it, and `key` is its own."""
    about, tables = " ".join(heading[-_MAX_HEADING_PARTS:]), layout.tables
    if path in tables and isinstance(value, str):
        yield from _document(Passage(value, path, f"{about} {key}".strip()), tables, domain)
    elif path in tables:
        is_whole = all(len(table.extent) == 1 for table in tables[path])
        yield from _cells(tables[path], f"{about} {key}".strip() if is_whole else about, domain)
    elif triple := as_triple(value, (*heading, key) if key else heading):
        fact = make_fact(*triple)
        yield Excerpt(field_text(fact, domain), path, fact=fact)
    elif isinstance(value, Mapping) and value:
        inner = (*heading, key) if key else heading
        if label := layout.label(value, path):
            inner = (*inner, label)
        for name, member in value.items():
            yield from _fields(member, (*path, name), inner, attribute_words(name), layout, domain)
    elif isinstance(value, list) and not _is_short_list(value):
        for index, member in enumerate(value):
            is_unnamed = isinstance(member, Mapping) and not layout.label(member, (*path, index))
            own_key = f"{key} {index + 1}".strip() if is_unnamed and len(value) > 1 else key
            yield from _fields(member, (*path, index), heading, own_key, layout, domain)
    elif isinstance(value, str) and len(value) > _MAX_VALUE_LENGTH and " " in value:
        yield from _sentences(Passage(value, path, f"{about} {key}".strip()))
    else:
        fact = make_fact(None, key, written(value))
        yield Excerpt(field_text(fact, domain), path, None, about, fact)


def _own_label(fields: Mapping[str, Any]) -> str:
    """Return an object's first short field that is a name or a date."""
    for key, value in fields.items():
        is_short = type(value) in (str, int) and 0 < len(str(value)) <= _MAX_LABEL_LENGTH
        if is_short and (_LABEL_KEYS.search(attribute_words(key)) or ISO_DATE.match(str(value))):
            return readable(str(value))
    return ""


def _is_short_list(values: list[Any]) -> bool:
    if any(isinstance(value, list | Mapping) or " | " in str(value) for value in values):
        return False
    return sum(len(str(value)) + 2 for value in values) <= _MAX_VALUE_LENGTH
