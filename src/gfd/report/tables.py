"""Write plain tables as Markdown, or as LaTeX for the booktabs package. All text is escaped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gfd.report import latex_text, markdown_text
from gfd.report.marking import printable
from gfd.report.summary import format_score

_STATISTICAL_SYMBOLS = ("n", "p")


@dataclass(frozen=True)
class Number:
    """A cell that holds a formatted number, and perhaps the ends of its interval."""

    text: str
    low: float | None = None
    high: float | None = None
    is_bold: bool = False
    has_dagger: bool = False


@dataclass(frozen=True)
class Table:
    """Rows of text and numbers under a row of headings."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str | Number]]
    label_count: int = 1
    """How many columns, from the first, are aligned left. The others are aligned right."""
    title: str = ""
    groups: Sequence[str] = ()
    """For each column, a heading that it shares with its neighbours, or "". For LaTeX only."""


def as_markdown(tables: Iterable[Table], notes: Iterable[str] = ()) -> str:
    """Return the tables as Markdown, with the notes as a paragraph under them."""
    lines = []
    for table in tables:
        if table.title:
            lines += [f"**{markdown_text.escape(table.title)}**", ""]
        number_count = len(table.headings) - table.label_count
        rows = [
            map(markdown_text.escape, table.headings),
            ["---"] * table.label_count + ["---:"] * number_count,
            *(map(_markdown_cell, row) for row in table.rows),
        ]
        lines += [*(f"| {' | '.join(cells)} |" for cells in rows), ""]
    if paragraph := " ".join(map(markdown_text.escape, notes)):
        lines += [paragraph, ""]
    return "\n".join(lines)


def as_latex(tables: Iterable[Table], notes: Iterable[str] = ()) -> str:
    """Return a `tabular` for each table. Titles and notes are comments, for use in a caption."""
    header = [f"% {printable(note)}" for note in ("Needs the booktabs package.", *notes)]
    lines = []
    for table in tables:
        if table.title:
            lines.append(f"% {printable(table.title)}")
        alignment = ("l" * table.label_count).ljust(len(table.headings), "r")
        lines += [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", *_latex_groups(table.groups)]
        lines += [_latex_row(map(_latex_heading, table.headings)), r"\midrule"]
        lines += [_latex_row(map(_latex_cell, row)) for row in table.rows]
        lines += [r"\bottomrule", r"\end{tabular}", ""]
    if any(latex_text.CHARACTER_MACRO in line for line in lines):
        header.append(latex_text.CHARACTER_MACRO_DEFINITION)
    return "\n".join(header + lines)


def _markdown_cell(cell: str | Number) -> str:
    if isinstance(cell, str):
        return markdown_text.escape(cell)
    text = markdown_text.escape(cell.text)
    if cell.is_bold:
        text = f"**{text}**"
    if cell.has_dagger:
        text += "†"
    if cell.low is not None:
        text += f" ({format_score(cell.low)} to {format_score(cell.high)})"
    return text


def _latex_groups(groups: Sequence[str]) -> Iterator[str]:
    """Yield the row of shared headings, and a rule under each of them."""
    cells, rules, last = [], [], 0
    for group, members in groupby(groups):
        width = len(list(members))
        first, last = last + 1, last + width
        if group:
            cells.append(rf"\multicolumn{{{width}}}{{c}}{{{latex_text.escape(group)}}}")
            rules.append(rf"\cmidrule(lr){{{first}-{last}}}")
        else:
            cells += [""] * width
    if rules:
        yield _latex_row(cells)
        yield " ".join(rules)


def _latex_row(cells: Iterable[str]) -> str:
    return " & ".join(cells) + r" \\"


def _latex_heading(heading: str) -> str:
    return f"${heading}$" if heading in _STATISTICAL_SYMBOLS else _latex_cell(heading)


def _latex_cell(cell: str | Number) -> str:
    if isinstance(cell, str):
        if cell.endswith("↓"):  # Not every text font has the arrow that marks "lower is better".
            return latex_text.escape(cell.removesuffix("↓").rstrip()) + r"$\downarrow$"
        return latex_text.escape(cell)
    text = _latex_number(cell.text)
    if cell.is_bold:
        text = rf"\textbf{{{text}}}"
    if cell.has_dagger:
        text += r"$^\dagger$"
    if cell.low is not None:
        low, high = (_latex_number(format_score(end)) for end in (cell.low, cell.high))
        text += rf" {{\scriptsize {low}--{high}}}"
    return text


def _latex_number(text: str) -> str:
    """Set a number. As a hyphen, its minus sign would vanish into the dash of an interval."""
    return latex_text.escape(text).replace("-", "$-$")
