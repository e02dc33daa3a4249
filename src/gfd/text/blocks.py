"""Split a text into its Markdown blocks: paragraphs, headings, list items and table cells.

Generated text is looser than CommonMark. It has "•" for a bullet, a bold line for a heading,
tables with no delimiter row, and lines that stand alone with no blank line between them. Indented
lines and HTML hold prose. So each line is classified here, which also gives its offsets, and
markdown-it works out how the lists nest.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from gfd.text.inline import span_around
from gfd.text.inline_lists import item_markers
from gfd.text.lexicon import FUNCTION_WORDS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

BlockKind = Literal["paragraph", "heading", "list_item", "table_header", "table_cell"]

_LINE = re.compile(r"[^\n\r\x85\u2028\u2029]+")
_LINE_BREAK = re.compile(r"\r*\n|[\r\x85\u2028]")
_MARKER = re.compile(
    r"\s*(?:>\s*)*(?:(?P<heading>\#{1,6})|(?P<bullet>[-*+•–]|\d{1,3}[.)]))?(?:\s+|^)"
)
_WHOLLY_BOLD = re.compile(r"\s*(\*\*|__)[^*_]+\1:?\s*")
_STARTS_WITH_LABEL = re.compile(r"\s*\**[A-Z][\w /-]{0,30}\**:\**\s")
_DELIMITER_ROW = re.compile(r"[\s|:]*-[\s|:-]*")
_DISPLAY_MATHS = re.compile(
    r"""
    (?<![^\n\r]) [ \t>]{0,32}+
    (?: \$\$ (?=[^$]{0,2000}?[\\^_{=+<>*/]) (?:[^$\\]|\\.){1,2000}+ \$\$
      | \\\[ (?:\\\\|(?!\\[\[\]]).){1,2000}+ \\\]
      | \\begin\{(?P<name>(?:equation|align|gather|multline|eqnarray)\*?)\}
        (?:(?!\\(?:begin|end)\{(?P=name)).){1,2000}+ \\end\{(?P=name)\} )
    [ \t.,;]*+ (?![^\n\r])
    """,
    re.VERBOSE | re.DOTALL,
)
_MIN_WRAPPED_WIDTH = 60
_MAX_INDENT = 32  # columns; this bounds the nesting of lists, and so the parser's work


@dataclass(frozen=True)
class Block:
    """A stretch of a text that no sentence crosses."""

    start: int
    end: int
    """The offsets of its content in the text, without its marker or the white space around it."""
    kind: BlockKind
    depth: int = 0
    """The number of lists that it lies in. A further paragraph of an item has the item's depth."""
    row: int | None = None
    column: int | None = None
    """A cell's place in its table, counted from 0. The header, if there is one, is row 0."""


class _Line(NamedTuple):
    text: str
    start: int
    content_start: int
    content_end: int
    kind: BlockKind
    """What the line would be on its own. Any row of a table is "table_cell"."""
    follows_directly: bool
    """Whether it comes right after the line before it, with no empty line or code between."""


def split_blocks(text: str, find_depths: bool = True) -> list[Block]:
    """Find a text's blocks, in order. Fenced code, display maths and rules belong to none.

    Parsing the lists takes most of the time. If `find_depths` is false, every depth is left at 0.
    """
    lines = list(_lines_outside_code(text))
    depths = _list_depths(lines) if find_depths else [0] * len(lines)
    blocks: list[Block] = []
    row = 0
    may_continue = False
    for index, (line, depth) in enumerate(zip(lines, depths, strict=True)):
        is_table_row = line.kind == "table_cell"
        if not (is_table_row and line.follows_directly):
            row = 0
        has_words = line.content_start < line.content_end and any(map(str.isalnum, line.text))
        if is_table_row and not _DELIMITER_ROW.fullmatch(line.text):
            is_header = row == 0 and _has_delimiter_row_below(lines, index)
            blocks += _cells(line, "table_header" if is_header else "table_cell", depth, row)
            row += 1
        elif has_words and may_continue and _is_wrapped(text, blocks[-1], line):
            blocks[-1] = replace(blocks[-1], end=line.content_end)
        elif has_words:
            blocks.append(Block(line.content_start, line.content_end, line.kind, depth))
        may_continue = has_words and line.kind in ("paragraph", "list_item")
    return blocks


def _lines_outside_code(text: str) -> Iterator[_Line]:
    """Yield the lines that are not empty. A fence that is never closed hides all after it."""
    in_code = False
    previous_end = 0
    maths = [formula.span() for formula in _DISPLAY_MATHS.finditer(text)]
    for line in _LINE.finditer(text):
        content = line[0].strip()
        if content.startswith(("```", "~~~")) and content.count(content[:3]) == 1:
            in_code = not in_code
        elif not in_code and span_around(maths, line.start()) is None:
            follows_directly = _LINE_BREAK.fullmatch(text, previous_end, line.start()) is not None
            yield from _split_items(_classify(line[0], line.start(), follows_directly))
            previous_end = line.end()


def _classify(line: str, start: int, follows_directly: bool) -> _Line:
    marker = _MARKER.match(line)
    assert marker is not None  # every part of it is optional
    trimmed = line.rstrip()
    kind: BlockKind = "list_item" if marker["bullet"] else "paragraph"
    if trimmed.endswith("|") and trimmed.lstrip().startswith("|"):
        kind = "table_cell"
    elif marker["heading"] or _WHOLLY_BOLD.fullmatch(line):
        kind = "heading"
    return _Line(line, start, start + marker.end(), start + len(trimmed), kind, follows_directly)


def _split_items(line: _Line) -> Iterator[_Line]:
    """Make a line of each item of a list that is written on one line."""
    markers = item_markers(line.text) if line.kind in ("paragraph", "list_item") else []
    if not markers:
        yield line
        return
    if line.start + markers[0][0] > line.content_start:
        yield _classify(line.text[: markers[0][0]], line.start, line.follows_directly)
    indent = line.text.removesuffix(line.text.lstrip())[:_MAX_INDENT]
    ends = [start for start, _ in markers[1:]] + [len(line.text)]
    for (_, start), end in zip(markers, ends, strict=True):
        item = line.text[start:end].rstrip()
        start += line.start
        yield _Line(indent + item, start - len(indent), start, start + len(item), "list_item", True)


def _list_depths(lines: Sequence[_Line]) -> list[int]:
    """Count the lists that each line lies in.

    The parser reads an outline of the text in strict CommonMark, which has each line's indentation
    and bullet. A blank line follows each, so that no line is taken for part of the one above.
    """
    depths = [0] * len(lines)
    if not any(line.kind == "list_item" for line in lines):
        return depths
    for token in _parser().parse("\n\n".join(map(_outline, lines))):
        if token.type == "paragraph_open" and token.map:
            depths[token.map[0] // 2] = token.level // 2  # a list and its item are a level each
    return depths


def _outline(line: _Line) -> str:
    if line.text.isspace():
        return ""
    indent = line.text.removesuffix(line.text.lstrip(" \t>")).rpartition(">")[2]
    width = min(len(indent.expandtabs(4)), _MAX_INDENT)
    return " " * width + ("- text" if line.kind == "list_item" else "text")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"maxNesting": 100}).enable("list").disable(["inline", "text_join"])


def _has_delimiter_row_below(lines: Sequence[_Line], index: int) -> bool:
    return any(
        below.follows_directly and "|" in below.text and _DELIMITER_ROW.fullmatch(below.text)
        for below in lines[index + 1 : index + 2]
    )


def _cells(line: _Line, kind: BlockKind, depth: int, row: int) -> Iterator[Block]:
    for column, cell in enumerate(re.finditer(r"(?<=\|)[^|]*(?=\|)", line.text)):
        if content := cell[0].strip():
            start = line.start + cell.start() + cell[0].index(content)
            yield Block(start, start + len(content), kind, depth, row, column)


def _is_wrapped(text: str, block: Block, line: _Line) -> bool:
    """Tell whether a line continues the block above it, as in text wrapped to a width."""
    if line.kind != "paragraph" or not line.follows_directly or _STARTS_WITH_LABEL.match(line.text):
        return False
    above = text[max(block.start, block.end - 200) : block.end]
    if above.endswith((":", ".", "!", "?")):
        return False
    return (
        line.text.lstrip()[0].islower()
        or above.endswith(",")
        or above.split()[-1] in FUNCTION_WORDS
        or len(above.splitlines()[-1]) >= _MIN_WRAPPED_WIDTH
    )
