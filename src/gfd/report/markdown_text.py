"""Turn any text into Markdown that shows it literally, on GitHub too."""

import re

from gfd.report.marking import printable

# Markdown's own characters, and those that GitHub turns into formulas or links.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~$@#!]|:(?=\S)|(?<=www)\.")
# The signs that would start a list at the start of a line.
_LIST_MARKER = re.compile(r"^(\d*)([-+.)])(?= )")
# GitHub looks for mentions, references and emoji after it has removed the backslashes. Only a
# character inside them stops it, so they get a space of no width.
_GITHUB_SHORTHAND = re.compile(r"@(?=\S)|#(?=\d)|\b(?i:gh)-(?=\d)|:(?=[\w+\\-]{1,40}:)")
_ZERO_WIDTH_SPACE = "&#8203;"


def escape(text: str) -> str:
    """Return Markdown that shows the text on one line, with no markup, link or mention."""
    escaped = _SPECIAL.sub(r"\\\g<0>", printable(text).lstrip(" "))
    escaped = _LIST_MARKER.sub(r"\1\\\2", escaped)
    return _GITHUB_SHORTHAND.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", escaped)


def code_block(lines: str) -> str:
    """Fence lines of text, with more backticks than they hold in a row. Nothing in it is markup."""
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", lines)])))
    return f"{fence}text\n{lines.rstrip()}\n{fence}\n"
