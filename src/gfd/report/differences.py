"""Print a comparison of systems in the terminal."""

from collections.abc import Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from gfd.analysis.comparison import Comparison, Difference, PairComparison, System
from gfd.report.gate_verdicts import show_gates
from gfd.report.marking import plain, shortened, show_indented, terminal_table
from gfd.report.summary import format_interval, format_p_value, format_score
from gfd.stats.paired_tests import LEVEL

METHOD_NOTE = (
    "p: approximate randomisation, two-sided, with Holm's correction across the pairs of "
    f"systems. A difference with p under {LEVEL} is called better or worse."
)
_IDS_SHOWN = 8


def show_comparison(
    comparison: Comparison, systems: Mapping[str, System], console: Console
) -> None:
    """Print a table of differences for each pair, the outputs that got worse, and the gates."""
    for pair in comparison.pairs:
        title = f"{pair.system} against {pair.baseline}"
        console.print(plain(title, "bold") + Text(f", on {pair.count} paired outputs", "not bold"))
        console.print(_table(pair))
        for metric, change in pair.metrics.items():
            if change.reason:
                show_indented(plain(f"{metric} is n/a: {change.reason}.", "dim"), 2, console)
        if not comparison.gates:  # A gate lists its own outputs, more fully.
            _show_worse_outputs(pair, systems[pair.system], console)
        console.print()
    console.print(Text(METHOD_NOTE, "dim"))
    if comparison.gates:
        show_gates(comparison.gates, console)


def format_change(change: Difference) -> str:
    """Format a difference with its sign."""
    sign = "+" if (change.difference or 0) > 0 else ""
    return sign + format_score(change.difference)


def _table(pair: PairComparison) -> Table:
    table = terminal_table("metric")
    for heading in ("score", "base", "change", "95% interval", "p"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("", no_wrap=True)
    for metric, change in pair.metrics.items():
        table.add_row(
            plain(metric),
            format_score(change.value),
            format_score(change.baseline_value),
            format_change(change),
            format_interval(change.low, change.high),
            format_p_value(change.p_holm),
            Text(change.verdict, "bold green" if change.verdict == "better" else "bold red"),
        )
    return table


def _show_worse_outputs(pair: PairComparison, system: System, console: Console) -> None:
    """List the outputs that got worse on each metric, and quote the worst unless it was quoted."""
    texts = {item.id: item.text for item in system.items}
    quoted_ids = set()
    for metric, change in pair.metrics.items():
        if not change.worse:
            continue
        ids = ", ".join(change.worse[:_IDS_SHOWN])
        if len(change.worse) > _IDS_SHOWN:
            ids += ", …"
        line = Text(f"{metric} got worse on {len(change.worse)}", "yellow")
        show_indented(line + plain(f": id {ids}", "default"), 2, console)
        worst_id = change.worse[0]
        if worst_id not in quoted_ids:
            quoted_ids.add(worst_id)
            show_indented(plain(f"{worst_id}: {shortened(texts[worst_id])}", "dim"), 6, console)
