"""Compress the data that is embedded in the page. `templates/script/data.js` unpacks it."""

import base64
import gzip
import json
from collections.abc import Sequence
from typing import Any

from gfd.core.serialise import fields_of

CHUNK_SIZE = 100


def pack(value: Any) -> str:
    """Return a value as compressed JSON in base64, which no text can break out of.

    A dataclass becomes an object with its fields.
    """
    serialised = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=fields_of)
    # This writes a lone surrogate as a JSON escape.
    encoded = serialised.encode("utf-8", "backslashreplace")
    return base64.b64encode(gzip.compress(encoded, compresslevel=6, mtime=0)).decode()


def pack_in_chunks(values: Sequence[Any]) -> list[str]:
    """Pack a list in parts, so that the page can unpack only those that it shows."""
    return [pack(values[at : at + CHUNK_SIZE]) for at in range(0, len(values), CHUNK_SIZE)]
