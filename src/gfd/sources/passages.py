"""Recognise a source that is a list of retrieved passages."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Path = tuple[str | int, ...]
"""Keys and indices that lead into a source."""

TEXT_KEYS = ("text", "content", "page_content")
_ID_KEYS = ("id", "doc_id", "chunk_id", "source", "url")
# What retrievers store beside a passage. An object with other fields is a record.
_OTHER_KEYS = ("title", "metadata", "score", "rank", "page", "type", "section", "name")
_SPEAKER_KEYS = ("speaker", "role", "author")


@dataclass(frozen=True)
class Passage:
    """One retrieved passage, or one turn of a transcript."""

    text: str
    path: Path
    """Where its text stands in the source."""
    title: str = ""
    """Its title, or who speaks."""
    names: tuple[str, ...] = ()
    """The ids and the title by which a text may cite it."""


def read_passages(source: Any, with_any_fields: bool = False) -> list[Passage] | None:
    """Read a list of strings, of passage objects or of turns. Return None for any other source.

    An object with fields that retrievers do not store is a record, unless `with_any_fields` is set.
    """
    if not isinstance(source, list) or not source:
        return None
    passages = [_read_passage(member, at, with_any_fields) for at, member in enumerate(source)]
    return [passage for passage in passages if passage] if all(passages) else None


def _read_passage(member: Any, index: int, with_any_fields: bool) -> Passage | None:
    if isinstance(member, str):
        return Passage(member, (index,))
    if not isinstance(member, Mapping):
        return None
    fields = {key.lower(): key for key in member}
    text_key = next((fields[key] for key in TEXT_KEYS if key in fields), None)
    is_record = fields.keys() - {*TEXT_KEYS, *_ID_KEYS, *_OTHER_KEYS, *_SPEAKER_KEYS}
    if (is_record and not with_any_fields) or not text_key or not isinstance(member[text_key], str):
        return None
    metadata = member.get("metadata")
    about = {**(metadata if isinstance(metadata, Mapping) else {}), **member}
    labels = {key.lower(): str(value) for key, value in about.items() if type(value) in (str, int)}
    title_keys = (*_SPEAKER_KEYS, "title", "name", "section")
    title = next((labels[key] for key in title_keys if key in labels), "")
    names = tuple(labels[key] for key in (*_ID_KEYS, "title") if labels.get(key))
    return Passage(member[text_key], (index, text_key), title, names)
