"""Print how the faithfulness checker does against people's labels."""

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from gfd.analysis.calibration import Calibration
from gfd.analysis.labels import FAITHFUL, HALLUCINATED
from gfd.analysis.thresholds import OperatingPoint
from gfd.report.marking import plain, show_indented, terminal_table
from gfd.report.summary import format_interval, format_score
from gfd.stats.shares import Share


def show_calibration(calibration: Calibration, console: Console) -> None:
    """Print how the labels were read, the figures at each threshold, and the true rates."""
    heading = (
        f"{calibration.rating}: {calibration.hallucinated} of {calibration.count} labelled outputs "
        "are hallucinated"
    )
    console.print(plain(heading, "bold"))
    _show_lines(_label_notes(calibration), console)
    console.print(Text("\nPrecision and recall, over the labelled outputs", "bold"))
    _show_thresholds(calibration, console)
    console.print(Text(f"\nFor a precision of {calibration.wanted_precision:g}", "bold"))
    _show_lines(_advice(calibration), console)
    console.print(Text("\nThe true hallucination rate", "bold"))
    _show_rates(calibration, console)


def _label_notes(calibration: Calibration) -> Iterator[str]:
    if one := calibration.one_means:
        zero = HALLUCINATED if one == FAITHFUL else FAITHFUL
        yield f"1, true and yes are read as {one}, and 0, false and no as {zero}."
    if agreement := calibration.agreement:
        yield (
            f"Outputs with several labels: {agreement.count}. The majority decides, and a tie is a "
            f"hallucination. Krippendorff's alpha is {format_score(agreement.alpha_nominal)}."
        )
    if calibration.unchecked:
        yield f"Outputs left out because the checker gave no score: {calibration.unchecked}."
    if calibration.unmatched:
        yield f"Unmatched rows of labels: {calibration.unmatched}."


def _show_thresholds(calibration: Calibration, console: Console) -> None:
    points = calibration.thresholds or [calibration.current]
    table = terminal_table("threshold", "flagged", "precision", "recall")
    for point in points:
        is_current = point == calibration.current
        table.add_row(
            f"{point.threshold:g}" + (" (current)" if is_current else ""),
            str(point.flagged),
            _cell(point.precision),
            _cell(point.recall),
            style="bold" if is_current else None,
        )
    console.print(table)
    notes = ["In brackets: the 95% interval."]
    notes += dict.fromkeys(f"n/a: {point.reason}." for point in points if point.reason)
    _show_lines(notes, console, "dim")


def _advice(calibration: Calibration) -> Iterator[str]:
    suggested, cautious = calibration.suggested, calibration.cautious
    if not calibration.thresholds:
        yield "Rules decided every claim, as with faithfulness.model=none. No threshold applies."
    elif suggested is None:
        yield "No threshold reaches it on these labels."
    else:
        yield from _setting(suggested, calibration)
        yield "It was picked on these same labels, so expect a lower precision on new outputs."
        if cautious is None:
            yield "No threshold has its whole interval at that precision. More labels may find one."
        elif cautious != suggested:
            yield "To be safer, take the threshold whose whole interval reaches that precision:"
            yield from _setting(cautious, calibration)


def _setting(point: OperatingPoint, calibration: Calibration) -> Iterator[str]:
    remark = "  (the current one)" if point == calibration.current else ""
    yield f"  --set faithfulness.threshold={point.threshold:g}{remark}"
    yield f"  precision {_cell(point.precision)}, recall {_cell(point.recall)}"


def _show_rates(calibration: Calibration, console: Console) -> None:
    rates = list(calibration.by_system.items())
    if len(rates) > 1:
        rates.append(("all systems", calibration.overall))
    table = terminal_table("system", "n", "flagged", "labels", "labels alone", "with the checker")
    notes = ["Both estimates need labels on a random sample of the outputs."]
    for name, rate in rates:
        label = plain(name) + Text("" if rate.looks_random else " (not random)", "yellow")
        counts = str(rate.count), format_score(rate.flagged), str(rate.labelled)
        table.add_row(label, *counts, _cell(rate.labels_alone), _cell(rate.estimate))
        if rate.reason:
            notes.append(f"n/a for {name}: {rate.reason}.")
    console.print(table)
    _show_lines(notes, console, "dim")


def _cell(share: Share | None) -> Text:
    if share is None:
        return Text("n/a")
    interval = format_interval(share.low, share.high)
    return Text.assemble(format_score(share.value), (f" ({interval})", "dim"))


def _show_lines(lines: Iterable[str], console: Console, style: str = "") -> None:
    for line in lines:
        show_indented(plain(line, style), 0, console)
