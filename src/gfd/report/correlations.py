"""Print the correlations of metrics with human ratings, or write them as tables for a paper."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from gfd.analysis.correlation import Coefficient, Correlations
from gfd.core.errors import InputError
from gfd.report import tables
from gfd.report.marking import plain, show_indented, terminal_table
from gfd.report.summary import format_p_value, format_score
from gfd.stats.agreement import Agreement
from gfd.stats.paired_tests import LEVEL

_LEVEL_TITLES = {
    "output": "Over all outputs",
    "input": "Within each input, averaged",
    "system": "Over systems",
}
_HEADINGS = ("metric", "n", "Pearson", "Spearman", "Kendall")
_WILLIAMS_TITLE = "Williams' test, on Pearson's r over all outputs"
_WRITERS = {".md": tables.as_markdown, ".tex": tables.as_latex}


def show_correlations(correlations: Correlations, console: Console) -> None:
    """Print a table for each level of correlation, then Williams' test and raters' agreement."""
    console.print(plain(_heading(correlations), "bold"))
    for level, title in _LEVEL_TITLES.items():
        console.print(Text(f"\n{title}", "bold"))
        _show_level(correlations, level, console)
    console.print(Text("\nIn brackets: the 95% interval. ↓: lower is better.", "dim"))
    for title, lines in _remarks(correlations):
        console.print(Text(f"\n{title}", "bold"))
        for line in lines:
            show_indented(plain(line), 2, console)


def correlations_writer(path: str) -> Callable[[Correlations], str]:
    """Return a function that sets correlations in the format that a file's ending names."""
    if (write := _WRITERS.get(Path(path).suffix.lower())) is None:
        raise InputError(f"{path}: name a file that ends in .md or .tex.")
    return lambda correlations: write(_plain_tables(correlations), _notes(correlations))


def _plain_tables(correlations: Correlations) -> Iterator[tables.Table]:
    for level, title in _LEVEL_TITLES.items():
        rows: list[list[str | tables.Number]] = [
            [label, count, *(tables.Number(f"{c.value:.3f}", c.low, c.high) for c in coefficients)]
            for label, count, coefficients in _rows(correlations, level)
        ]
        if rows:
            yield tables.Table(_HEADINGS, rows, title=title)


def _notes(correlations: Correlations) -> Iterator[str]:
    yield f"{_heading(correlations)}."
    yield "Beside each coefficient: its 95% interval. ↓: lower is better."
    for level, title in _LEVEL_TITLES.items():
        yield from (f"{title}: {note}" for note in _level_notes(correlations, level))
    for title, lines in _remarks(correlations):
        yield f"{title}:"
        yield from (f"{line.removesuffix('.')}." for line in lines)


def _heading(correlations: Correlations) -> str:
    heading = f"{correlations.rating}, on {correlations.count} rated outputs"
    if correlations.unrated:
        heading += f"; {correlations.unrated} more have no rating"
    if correlations.unmatched:
        heading += f"; unmatched rows of ratings: {correlations.unmatched}"
    return heading


def _rows(correlations: Correlations, level: str) -> Iterator[tuple[str, str, list[Coefficient]]]:
    """Yield the label, the count and the coefficients of each metric that has any at a level."""
    for metric, levels in correlations.metrics.items():
        entry = getattr(levels, level)
        if not entry.reason:
            label = metric if levels.higher_is_better else f"{metric}↓"
            yield label, str(entry.count), [entry.pearson, entry.spearman, entry.kendall]


def _level_notes(correlations: Correlations, level: str) -> Iterator[str]:
    """Say which metrics have no coefficients or no intervals at a level, and why."""
    metrics_by_reason = defaultdict(list)
    for metric, levels in correlations.metrics.items():
        entry = getattr(levels, level)
        if entry.reason:
            metrics_by_reason["n/a", entry.reason].append(metric)
        elif entry.interval_reason:
            metrics_by_reason["No interval", entry.interval_reason].append(metric)
    for (lack, reason), metrics in metrics_by_reason.items():
        yield f"{lack} for {', '.join(metrics)}: {reason}."


def _show_level(correlations: Correlations, level: str, console: Console) -> None:
    table = terminal_table(*_HEADINGS)
    for label, count, coefficients in _rows(correlations, level):
        table.add_row(plain(label), count, *map(_cell, coefficients))
    if table.rows:
        console.print(table)
    for note in _level_notes(correlations, level):
        show_indented(plain(note, "dim"), 0, console)


def _cell(coefficient: Coefficient) -> Text:
    """Format a coefficient with its interval, whose leading zeros are dropped to save room."""
    cell = Text(f"{coefficient.value:.3f}")
    ends = [f"{end:.2f}" for end in (coefficient.low, coefficient.high) if end is not None]
    if ends:
        cell.append(f" ({' '.join(ends)})".replace("0.", "."), "dim")
    return cell


def _remarks(correlations: Correlations) -> Iterator[tuple[str, list[str]]]:
    """Yield the title and the lines of Williams' test, and of the raters' agreement."""
    if correlations.williams:
        yield _WILLIAMS_TITLE, _williams_lines(correlations)
    if agreement := correlations.agreement:
        yield f"Raters' agreement, on {agreement.count} outputs", _agreement_lines(agreement)


def _williams_lines(correlations: Correlations) -> list[str]:
    beaten = defaultdict(list)
    for test in correlations.williams:
        if test.p < LEVEL:
            beaten[test.stronger].append(f"{test.weaker} (p {format_p_value(test.p)})")
    strongest_first = sorted(beaten, key=lambda metric: -len(beaten[metric]))
    lines = [f"{metric} beats {', '.join(beaten[metric])}" for metric in strongest_first]
    return lines or [f"No two metrics differ with p under {LEVEL}."]


def _agreement_lines(agreement: Agreement) -> list[str]:
    alpha = (
        f"Krippendorff's alpha: {format_score(agreement.alpha_interval)} interval, "
        f"{format_score(agreement.alpha_ordinal)} ordinal, "
        f"{format_score(agreement.alpha_nominal)} nominal"
    )
    kappa = (
        f"Cohen's kappa: {format_score(agreement.kappa)}; "
        f"with quadratic weights {format_score(agreement.kappa_quadratic)}"
    )
    return [alpha, f"n/a: {agreement.reason}." if agreement.reason else kappa]
