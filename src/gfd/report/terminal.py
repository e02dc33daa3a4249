"""A result as a table, then each system's commonest findings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import set_cell_size
from rich.console import Console
from rich.text import Text

from gfd.report.marking import plain, printable, show_finding, show_indented
from gfd.results import Finding, ItemResult, Repeat, Result, Score

_KINDS_SHOWN = 4
_COLUMN_WIDTH = 10


def show_result(result: Result, console: Console) -> None:
    names = list(next(iter(result.systems.values())).scores)
    label_width = max(
        max(plain(system).cell_len, len(f"n={summary.count}"))
        for system, summary in result.systems.items()
    )
    fitting = max(1, (console.width - label_width - 1) // _COLUMN_WIDTH)
    for group in _column_groups(names, fitting):
        for line in _table(result, group, label_width + 2):
            line.rstrip()
            console.print(line, soft_wrap=True)
    console.print(Text("Under each score: its 95% interval. n: the number of outputs.", "dim"))
    for note in _notes(result, names):
        console.print(plain(note, "dim"))
    items = defaultdict(list)
    for item in result.items:
        items[item.system].append(item)
    for system, summary in result.systems.items():
        if summary.overused or any(item.findings for item in items[system]):
            console.print(Text("\n") + plain(system, "bold"))
            _show_commonest(items[system], console)
            _show_overuse(summary.overused, console)


def _family(name: str) -> str:
    return name.partition(".")[0]


def _column_groups(names: list[str], fitting: int) -> list[list[str]]:
    """As many tables as the terminal's width forces, each family whole where it can be."""
    groups: list[list[str]] = [[]]
    for _, members in groupby(names, _family):
        family = list(members)
        for part in (family[at : at + fitting] for at in range(0, len(family), fitting)):
            if len(groups[-1]) + len(part) > fitting:
                groups.append([])
            groups[-1] += part
    return groups


def _table(result: Result, names: Sequence[str], label_width: int) -> Iterator[Text]:
    """Two lines a system: its scores, and under them their intervals."""
    first = next(iter(result.systems.values()))
    headings, members, widths = [], [], [label_width]
    for family, group in groupby(names, _family):
        own = [
            (name.partition(".")[2] or "output") + "↓" * (not first.scores[name].higher_is_better)
            for name in group
        ]
        own_widths = [max(_COLUMN_WIDTH, len(member) + 1) for member in own]
        own_widths[-1] += max(0, len(family) + 1 - sum(own_widths))
        headings.append(family.ljust(sum(own_widths)))
        members += own
        widths += own_widths

    def line(cells: Sequence[str], style: str = "") -> Text:
        return Text("".join(map(set_cell_size, map(printable, cells), widths)), style)

    yield Text(" " * label_width + "".join(headings), "bold")
    yield line(["", *members])
    yield Text("─" * (sum(widths) - 1), "dim")
    for system, summary in result.systems.items():
        scores = [summary.scores[name] for name in names]
        yield line([system, *(_number(score.value) for score in scores)], "bold")
        yield line([f"n={summary.count}", *map(_interval, scores)], "dim")
    yield Text()


def _number(value: float | None) -> str:
    return (
        "n/a" if value is None else f"{value:.{3 if value < 1.0005 else 2 if value < 10 else 1}f}"
    )


def _interval(score: Score) -> str:
    if score.low is None:
        return ""
    ends = [_number(end).removeprefix("0").replace("1.000", "1") for end in (score.low, score.high)]
    return "–".join(ends)


def _notes(result: Result, names: Sequence[str]) -> Iterator[str]:
    """Why a score is missing, or rests on only some of the outputs."""
    if any(
        not score.higher_is_better for s in result.systems.values() for score in s.scores.values()
    ):
        yield "↓: lower is better."
    for name in names:
        systems = defaultdict(list)
        for system, summary in result.systems.items():
            if reason := summary.scores[name].reason:
                systems["it could not run" if name in result.failures else reason].append(system)
        for reason, named in systems.items():
            whose = "" if len(named) == len(result.systems) else f" for {', '.join(named)}"
            yield f"{name} is n/a{whose}: {reason}."
        partial = [
            f"{score.count} of {system}'s"
            for system, summary in result.systems.items()
            if 0 < (score := summary.scores[name]).count < summary.count
        ]
        if partial:
            yield f"{name} rests on {', '.join(partial)} outputs."


def _show_commonest(items: Sequence[ItemResult], console: Console) -> None:
    kinds: dict[str, dict[str, tuple[ItemResult, Finding]]] = defaultdict(dict)
    for item in items:
        for finding in item.findings:
            kinds[finding.kind].setdefault(item.id, (item, finding))
    ranked = sorted(kinds.items(), key=lambda pair: (-len(pair[1]), pair[0]))
    for kind, found in ranked[:_KINDS_SHOWN]:
        item, finding = _typical(list(found.values()))
        which = f" in {_outputs(len(found))}{', such as' if len(found) > 1 else ','} id {item.id}"
        show_indented(Text.assemble((kind, "yellow"), plain(which)), 2, console)
        show_finding(item.text, finding, 6, console)
    if rest := ranked[_KINDS_SHOWN:]:
        others = ", ".join(f"{kind} {len(found)}" for kind, found in rest)
        show_indented(Text(f"also: {others}", "dim"), 2, console)


def _typical(found: Sequence[tuple[ItemResult, Finding]]) -> tuple[ItemResult, Finding]:
    """The shortest output among those with the commonest message."""
    by_message = defaultdict(list)
    for item, finding in found:
        by_message[finding.message].append((item, finding))
    commonest = max(by_message.values(), key=len)
    return min(commonest, key=lambda pair: len(pair[0].text))


def _show_overuse(overused: Sequence[Repeat], console: Console) -> None:
    for kind, repeats in groupby(overused, lambda repeat: repeat.kind):
        top = next(repeats)
        about = plain(f" in {_outputs(top.count)}: {top.text}")
        show_indented(Text.assemble((f"repeated {kind}", "cyan"), about), 2, console)


def _outputs(count: int) -> str:
    return f"{count} output{'s' * (count != 1)}"
