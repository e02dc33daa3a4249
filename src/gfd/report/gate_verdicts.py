"""Show the verdicts of regression gates, and the outputs that got worse, as text."""

import io
from collections import Counter
from collections.abc import Sequence

from rich.console import Console

from gfd.analysis.regressions import Gate, Verdict
from gfd.analysis.worse_outputs import WorseOutput
from gfd.report.marking import plain, shortened, show_finding, show_indented
from gfd.report.summary import format_score

_VERDICTS: dict[Verdict, str] = {
    "failed": "failed",
    "unchecked": "could not be checked",
    "passed": "passed",
}
_STYLES = {"failed": "bold red", "unchecked": "bold red", "passed": "bold green"}
_OUTPUTS_SHOWN = 10
_FINDINGS_SHOWN = 3
_TEXT_WIDTH = 100


def headline(gates: Sequence[Gate]) -> str:
    """Sum up the verdicts in a line, with the worst first."""
    caution = ", with warnings" if any(gate.warnings for gate in gates) else ""
    if len(gates) == 1:
        return f"The gate {_VERDICTS[gates[0].verdict]}{caution}"
    counts = Counter(gate.verdict for gate in gates)
    parts = [f"{counts[key]} {words}" for key, words in _VERDICTS.items() if counts[key]]
    return f"Of {len(gates)} gates, {', '.join(parts)}{caution}"


def worst_first(gates: Sequence[Gate]) -> list[Gate]:
    """Put the gates that failed first, and those that passed last."""
    return sorted(gates, key=lambda gate: list(_VERDICTS).index(gate.verdict))


def verdict_line(gate: Gate) -> str:
    """Name a gate and its verdict."""
    verdict = _VERDICTS[gate.verdict].capitalize()
    return f"{verdict}: {gate.metric}, '{gate.system}' against '{gate.baseline}'."


def show_gates(gates: Sequence[Gate], console: Console) -> None:
    """Print the outputs that got worse, and then the verdicts, where a log's reader looks first."""
    for gate in gates:
        if gate.worse:
            console.print()
            console.print(plain(worse_heading(gate), "bold"))
            _show_outputs(gate.worse, console)
    console.print()
    for gate in gates:
        line = plain(verdict_line(gate), _STYLES[gate.verdict])
        show_indented(line + plain(f" {gate.reason}", "not bold default"), 0, console)


def worse_heading(gate: Gate) -> str:
    """Say how many of a gate's outputs got worse."""
    return f"{gate.metric} got worse on {len(gate.worse)} of the outputs of '{gate.system}'"


def worse_outputs_text(gate: Gate) -> str:
    """Return the list of the outputs that got worse as plain text, with no control characters."""
    text = io.StringIO()
    console = Console(file=text, width=_TEXT_WIDTH, color_system=None, force_jupyter=False)
    _show_outputs(gate.worse, console)
    return text.getvalue()


def _show_outputs(outputs: Sequence[WorseOutput], console: Console) -> None:
    for output in outputs[:_OUTPUTS_SHOWN]:
        scores = f"{format_score(output.baseline_value)} to {format_score(output.value)}"
        question = f": {shortened(output.question)}" if output.question else ""
        title = plain(f"id {shortened(output.id)}", "yellow")
        show_indented(title + plain(f" ({scores}){question}", "default"), 2, console)
        show_indented(plain(f"was: {shortened(output.baseline_text)}", "dim"), 6, console)
        if not output.new_findings:
            show_indented(plain(f"now: {shortened(output.text)}"), 6, console)
        for finding in output.new_findings[:_FINDINGS_SHOWN]:
            show_indented(plain(f"new finding, {finding.kind}:"), 6, console)
            show_finding(output.text, output.source, finding, 8, console)
        if rest := output.new_findings[_FINDINGS_SHOWN:]:
            show_indented(plain(f"Further new findings: {len(rest)}."), 6, console)
    if others := outputs[_OUTPUTS_SHOWN:]:
        show_indented(plain(f"Further outputs: {len(others)}. --json lists them all."), 2, console)
