"""Print a checker's figures before and after tuning."""

from rich.console import Console

from gfd.report.marking import terminal_table
from gfd.tuning.figures import Tuning

_LABELS = {
    "false_alarms": "faithful texts marked",
    "recall": "unfaithful texts marked",
    "balanced_accuracy": "balanced accuracy",
    "auc": "AUC",
}


def show_tuning(tuning: Tuning, console: Console) -> None:
    """Print the table of figures, and say whether the change is more than chance."""
    faulty = "with a planted error" if tuning.has_planted_errors else "unfaithful"
    console.print(f"Rows held out: {tuning.faithful} faithful, and {tuning.unfaithful} {faulty}.")
    table = terminal_table("", "before", "after")
    for field, label in _LABELS.items():
        table.add_row(
            label, *(f"{getattr(one, field):.3f}" for one in (tuning.before, tuning.after))
        )
    console.print(table)
    change = f"The balanced accuracy changed by {tuning.gain:+.3f}"
    if tuning.low is None or tuning.high is None:
        console.print(f"{change}. The rows have one source, so there is no interval.")
    else:
        verdict = "may be chance" if tuning.low <= 0 <= tuning.high else "is more than chance"
        interval = f"95% interval {tuning.low:+.3f} to {tuning.high:+.3f}"
        console.print(f"{change} ({interval}), which {verdict}.")
    if tuning.has_planted_errors:
        console.print("Planted errors are easier to find than real ones.")
