"""The columns and hashes by which a later run recognises a finding.

Users keep tables of findings for `--accept`, so a change to what goes into the hashes needs a new
version.
"""

import hashlib
import json
from dataclasses import fields
from typing import Any, NamedTuple

from gfd.core.items import Item
from gfd.core.results import Finding

HASH_VERSION = 1
"""The version of the table's format. A table has no field for it, so it is in each hash."""


class Identity(NamedTuple):
    """What identifies a finding, whatever its output's id, system and other sentences are."""

    finding_hash: str
    """This tells the findings of one sentence apart. The column `span` cannot do so, because a
    sentence may repeat a word, and a spreadsheet rewrites words such as "3.50" and "May 3"."""
    sentence: str
    source_hash: str


FINDING_COLUMNS = (
    *("system", "id", "span"),
    *(field.name for field in fields(Finding)),
    *Identity._fields,
    "accepted",
)


def source_hash(item: Item) -> str:
    """Return a hash of an item's source. All items with no source have the same one."""
    return short_hash("src", item.source)


def marked_words(item: Item, finding: Finding) -> str | None:
    """Return the words that a finding marks, or None if it marks none."""
    return None if finding.start is None else item.text[finding.start : finding.end]


def short_hash(prefix: str, value: Any) -> str:
    """Hash a JSON value. The prefix keeps a spreadsheet from reading the hash as a number."""
    digest = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
    return f"{prefix}{HASH_VERSION}-{digest[:16]}"
