"""Prepare the sentences of a Markdown text for an engine that knows its kinds of block."""

from bisect import bisect_right
from collections.abc import Sequence

from gfd.text.blocks import BlockKind, split_blocks
from gfd.text.inline import footnote_spans, inline_spans, span_around
from gfd.text.words import Word

Span = tuple[int, int]


def markdown_sentences(
    text: str, sentences: Sequence[Sequence[Word]]
) -> tuple[list[list[Word]], list[BlockKind]]:
    """Return the words to parse in each of a text's sentences, and the kind of block it lies in.

    A piece of inline code or TeX becomes one word, and footnote marks are left out.
    """
    blocks = split_blocks(text, find_depths=False)
    starts = [block.start for block in blocks]
    pieces = [span for block in blocks for span in inline_spans(text, block.start, block.end)]
    marks = [span for block in blocks for span in footnote_spans(text, block.start, block.end)]
    prepared = []
    for words in sentences:
        joined = _join_pieces(text, words, pieces)
        kept = [word for word in joined if not span_around(marks, word.start)]
        prepared.append(joined if all(word.is_punctuation for word in kept) else kept)
    return prepared, [blocks[bisect_right(starts, words[0].start) - 1].kind for words in sentences]


def _join_pieces(text: str, words: Sequence[Word], pieces: Sequence[Span]) -> list[Word]:
    """Make one word of each piece. Its form is between backticks for code, and $ signs for TeX."""
    joined: list[Word] = []
    for word in words:
        piece = span_around(pieces, word.start)
        if piece is None:
            joined.append(word)
        elif not joined or joined[-1].start != piece[0]:
            joined.append(Word(_piece_form(text[slice(*piece)]), *piece, word.spaced))
    return joined


def _piece_form(written: str) -> str:
    written = " ".join(written.split())
    if written.startswith("<code>"):
        return f"`{written.removeprefix('<code>').removesuffix('</code>')}`"
    return f"${written[2:-2]}$" if written.startswith("\\") else written
