"""Quote users' text safely, and mark the span of a finding in it.

The text must never be read as Rich markup or as a terminal's control sequence.
"""

import re
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gfd.core.evidence import describe_evidence
from gfd.core.results import Finding
from gfd.report.scenes import scene_of

MARKED = "bold red"
"""The terminal style of the words that a finding points at."""

# Control characters, line separators, changes of writing direction and lone surrogates.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_EVIDENCE_LABELS = {"unsupported": "nearest in the source", "citation": "backed by"}
_MAX_CONTEXT_LENGTH = 45
_MAX_QUOTE_LENGTH = 135
_MIN_LINE_WIDTH = 20


class Excerpt(NamedTuple):
    """The span of a finding, with a few words on each side of it."""

    before: str
    span: str
    after: str


def printable(text: str) -> str:
    """Replace each unprintable character with a space if it is white space, or with its escape."""

    def replacement(match: re.Match[str]) -> str:
        character = match[0]
        return " " if character.isspace() else character.encode("unicode_escape").decode()

    return _UNPRINTABLE.sub(replacement, text)


def plain(text: str, style: str = "") -> Text:
    """Wrap a string so that Rich prints it literally."""
    return Text(printable(text), style)


def terminal_table(*headings: str) -> Table:
    """Make a compact table for the terminal. The cells under these headings wrap if need be."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def shortened(text: str, max_length: int = _MAX_QUOTE_LENGTH) -> str:
    """Cut a long text, between words if possible, and end it with an ellipsis."""
    if len(text) <= max_length:
        return text
    start = text[:max_length]
    whole_words = start.rpartition(" ")[0]
    return f"{whole_words or start} …"


def excerpt(text: str, finding: Finding) -> Excerpt:
    """Cut out the words around a finding. If it has no span, quote the start of the text."""
    if finding.start is None or finding.end is None:
        return Excerpt(shortened(text), "", "")
    # Reversing the text keeps its end, which is the part next to the span.
    before = shortened(text[: finding.start][::-1], _MAX_CONTEXT_LENGTH)[::-1]
    after = shortened(text[finding.end :], _MAX_CONTEXT_LENGTH)
    return Excerpt(before, shortened(text[finding.start : finding.end]), after)


def marked_excerpt(text: str, finding: Finding) -> Text:
    """Quote a finding with its span in colour, and in brackets for output without colour."""
    before, span, after = excerpt(text, finding)
    bracketed = f"[{span}]" if span else ""
    return Text.assemble(plain(before), plain(bracketed, MARKED), plain(after))


def show_indented(line: Text, indent: int, console: Console) -> None:
    """Print a line, wrapped to the terminal's width, with every part of it indented."""
    for part in line.wrap(console, max(_MIN_LINE_WIDTH, console.width - indent)):
        part.rstrip()
        console.print(Text(" " * indent) + part, soft_wrap=True)


def describe_finding(text: str, source: Any, finding: Finding) -> list[str]:
    """Return printable lines: the words that a finding points at, its message and its evidence."""
    lines = [marked_excerpt(text, finding).plain, finding.message]
    # The message names what is omitted, and describes a scene better than its coordinates do.
    if finding.kind == "omission" or scene_of(source):
        return list(map(printable, lines))
    label = _EVIDENCE_LABELS.get(finding.kind, "evidence")
    for evidence in finding.evidence:
        quoted = shortened(describe_evidence(evidence, source), 2 * _MAX_QUOTE_LENGTH)
        lines.append(f"{label}: {quoted}")
    return list(map(printable, lines))


def show_finding(text: str, source: Any, finding: Finding, indent: int, console: Console) -> None:
    """Print the words that a finding points at, and its message and evidence under them."""
    show_indented(marked_excerpt(text, finding), indent, console)
    for line in describe_finding(text, source, finding)[1:]:
        show_indented(Text(line, "dim"), indent, console)
