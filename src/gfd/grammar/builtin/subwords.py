"""Encode a sentence's words as the encoder's subwords, alike for training and for parsing."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from gfd.models.adapters import encodable
from gfd.text.blocks import BlockKind

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_NO_SPACE_BEFORE = re.compile(r"[,.;:!?)\]%]|\.\.\.|'(?:s|re|ve|ll|d|m)", re.IGNORECASE)
_NO_SPACE_AFTER = frozenset("([$£€¥")
_BLOCK_MARKS = {"list_item": "•", "heading": "#", "table_header": "|", "table_cell": "|"}


@dataclass(frozen=True)
class Subwords:
    """The ids of a sentence's subwords, with the special tokens, and where each word lies."""

    ids: list[int]
    first: list[int]
    """For each word, the position of its first subword."""
    last: list[int]
    """For each word, the position of its last subword."""


def encode_words(
    tokenizer: "Tokenizer",
    forms: Sequence[str],
    spaced: Sequence[bool],
    block: BlockKind = "paragraph",
) -> Subwords:
    """Encode words; `spaced` says which had a space before them.

    Spacing around punctuation is made regular, so that "cheap ." and "cheap." read alike. A mark
    in front tells the network when the words are a list item, a heading or a table cell.
    """
    text = f"{_BLOCK_MARKS[block]} " if block in _BLOCK_MARKS else ""
    spans = []
    for index, form in enumerate(map(_without_code, forms)):
        is_attached = (
            index == 0 or _NO_SPACE_BEFORE.fullmatch(form) or forms[index - 1] in _NO_SPACE_AFTER
        )
        if not is_attached and (spaced[index] or forms[index - 1] in (",", ";")):
            text += " "
        spans.append((len(text), len(text) + len(form)))
        text += form
    encoding = tokenizer.encode(encodable(text))
    offsets = encoding.offsets[1:-1]  # without the two special tokens
    starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    return Subwords(
        ids=encoding.ids,
        first=[1 + bisect_right(ends, start) for start, _ in spans],
        last=[bisect_left(starts, end) for _, end in spans],
    )


def _without_code(form: str) -> str:
    """Hide the inside of inline code or TeX, which is no matter of English grammar."""
    is_code_or_tex = len(form) > 2 and form[0] == form[-1] and form[0] in "`$"
    return f"{form[0]}x{form[0]}" if is_code_or_tex else form
