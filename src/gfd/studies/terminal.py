"""Print a study's results in the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from rich import box
from rich.console import Console
from rich.table import Table

from gfd.report.marking import plain, show_indented
from gfd.report.summary import format_interval, format_p_value, format_score
from gfd.studies.analysis import MeasureResult, RaterAgreement
from gfd.studies.methods import counted
from gfd.studies.results import StudyResults

_MOST_PAIRS_SHOWN = 15


def show_study(results: StudyResults, console: Console) -> None:
    """Print the raters, each measure with and without those who failed, and the methods."""
    heading = f"{results.design}: {counted(results.screens, 'screen')} answered"
    if results.raters:
        heading += f" by {counted(len(results.raters), 'rater')}"
    if results.median_seconds is not None:
        heading += f"; the median screen took {results.median_seconds:.1f} seconds"
    console.print(plain(heading, "bold"))
    if results.attentive_raters is None:
        _show_measures(results.all_raters, "", console)
    else:
        console.print(plain(f"Failed an attention check: {', '.join(results.failed_raters)}"))
        _show_measures(results.all_raters, ", with all raters", console)
        _show_measures(results.attentive_raters, ", without those who failed", console)
        if not results.attentive_raters:
            console.print("\nWithout those who failed, no ratings are left.")
    console.print()
    console.print(plain("Methods", "bold"))
    console.print(plain(results.methods), soft_wrap=not console.is_terminal)


def _show_measures(measures: Mapping[str, MeasureResult], whose: str, console: Console) -> None:
    for name, result in measures.items():
        lower = "; lower is better" if result.higher_is_better is False else ""
        console.print()
        console.print(plain(f"{name}{whose}: {result.scale}{lower}", "bold"))
        _show_systems(result, console)
        _show_pairs(result, console)
        reasons = [score.reason for score in result.systems.values()]
        reasons += [pair.reason for pair in result.pairs]
        notes = [f"n/a: {reason}." for reason in dict.fromkeys(filter(None, reasons))]
        for note in (*notes, *result.warnings, _agreement(result.agreement)):
            show_indented(plain(note), 0, console)


def _show_table(headings: Sequence[str], rows: Iterable[Sequence[str]], console: Console) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(plain, row[: len(headings)]))
    console.print(table)
    console.print()


def _show_systems(result: MeasureResult, console: Console) -> None:
    headings = ["system", "ratings", "score", "95% interval"]
    if any(score.win_rate is not None for score in result.systems.values()):
        headings.append("win rate")
    rows = (
        (
            name,
            str(score.ratings),
            format_score(score.value),
            format_interval(score.low, score.high) or "n/a",
            format_score(score.win_rate),
        )
        for name, score in result.systems.items()
    )
    _show_table(headings, rows, console)


def _show_pairs(result: MeasureResult, console: Console) -> None:
    pairs = result.pairs
    if len(pairs) > _MOST_PAIRS_SHOWN:
        neighbours = set(pairwise(result.systems))
        real = sum(pair.significant for pair in pairs)
        console.print(f"{real} of {len(pairs)} pairs differ. Here are neighbours; --json has all.")
        pairs = [pair for pair in pairs if (pair.system, pair.baseline) in neighbours]
    rows = (
        (
            f"{pair.system} - {pair.baseline}",
            format_score(pair.difference),
            format_interval(pair.low, pair.high) or "n/a",
            format_p_value(pair.p_holm) or "n/a",
            "significant" if pair.significant else "",
        )
        for pair in pairs
    )
    if pairs:
        _show_table(("pair", "difference", "95% interval", "p (Holm)", ""), rows, console)
    if any(pair.low is not None and pair.low > 0 and not pair.significant for pair in pairs):
        console.print("Trust p over the interval: it allows for many pairs, and for few inputs.")


def _agreement(found: RaterAgreement) -> str:
    if found.alpha is None:
        return f"Agreement is n/a: {found.reason}."
    kappa = "" if found.kappa is None else f", Cohen's kappa {found.kappa:.3f}"
    alpha = f"Krippendorff's alpha {found.alpha:.3f} ({found.level})"
    return f"Agreement on {found.count:,} {found.judged}: {alpha}{kappa}."
