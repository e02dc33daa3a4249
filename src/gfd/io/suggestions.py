"""Guess which column holds the outputs, to suggest it in an error message."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from gfd.io.columns import Row
from gfd.io.rows import as_json_value, parse_cell

_ROWS_SAMPLED = 20
_DEEPEST = 8
_OUTPUT_WORDS = re.compile(
    r"answer|respon|resps|output|complet|generat|pred|reply|hyp|summar|translat|caption|candidate"
)
_TEXT_WORDS = re.compile(r"text|content|message|sentence|result|model|assistant")
_INPUT_WORDS = re.compile(
    r"question|query|prompt|input|instruction|request|source|context|passage|doc|article|"
    r"ref|gold|truth|target|label|expected|human|error|reason"
)


def text_hint(rows: Sequence[Row]) -> str:
    """Return a sentence that tells the user how to name the column of outputs."""
    words: dict[str, list[int]] = defaultdict(list)
    for row in islice(rows, _ROWS_SAMPLED):
        for name, value in row.fields.items():
            for path, text in _texts(as_json_value(value), name, _DEEPEST):
                words[path].append(len(text.split()))
    if not words:
        return "Name the right one with --column text=NAME."
    best = max(words, key=lambda path: _likelihood(path, words[path]))
    flag = f"--column {shlex.quote(f'text={best}')}"
    return f"The likeliest is '{best}'. Add {flag} to use it, or --column text=NAME for another."


def _texts(value: Any, path: str, depth: int) -> Iterator[tuple[str, str]]:
    """Yield the strings in a value with their paths. Of a list, only the last member is seen."""
    value = parse_cell(value)
    if isinstance(value, str) and any(map(str.isalpha, value)):
        yield path, value
    elif isinstance(value, Mapping) and depth:
        for key, member in value.items():
            yield from _texts(member, f"{path}.{key}", depth - 1)
    elif isinstance(value, list) and value and depth:
        yield from _texts(value[-1], f"{path}[{-1 if len(value) > 1 else 0}]", depth - 1)


def _likelihood(path: str, words: Sequence[int]) -> tuple[int, int]:
    """Rank a column by its name and by whether it holds sentences, then by its amount of text."""
    name = path.casefold()
    by_name = (
        2 * bool(_OUTPUT_WORDS.search(name))
        + bool(_TEXT_WORDS.search(name))
        - 3 * bool(_INPUT_WORDS.search(name))
    )
    has_sentences = max(words) > 2
    return by_name + 4 * has_sentences, sum(words)
