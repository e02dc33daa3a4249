"""Print a result in the terminal: a table of scores, then each system's commonest findings."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import set_cell_size
from rich.console import Console
from rich.text import Text

from gfd.core.results import Repeat, Result, Score
from gfd.report.marking import plain, printable, show_finding, show_indented
from gfd.report.rows import slices_of
from gfd.report.summary import (
    Column,
    FindingGroup,
    Scored,
    by_family,
    columns_of,
    commonest_findings,
    format_score,
    score_notes,
)

_KINDS_SHOWN = 4
_COLUMN_WIDTH = 10

_LabelledRows = Sequence[tuple[str, Scored]]


def show_result(result: Result, console: Console) -> None:
    """Print the scores of the systems and of their slices, and then what each does wrong."""
    _show_scores(list(result.systems.items()), console)
    has_one_system = len(result.systems) == 1
    for field, slices in slices_of(result).items():
        console.print(plain(f"By {field}", "bold"))
        rows = [
            (label if has_one_system else f"{label} {system}", part)
            for label, system, part in slices
        ]
        _show_scores(rows, console)
    console.print(Text("Under each score: its 95% interval. n: the number of outputs.", "dim"))
    for note in score_notes(result):
        console.print(plain(note, "dim"))
    if result.accepted:
        console.print(plain(_accepted_note(result)))
    for system, groups in commonest_findings(result).items():
        overused = result.systems[system].overused
        if overused or groups:
            console.print(Text("\n") + plain(system, "bold"))
            _show_findings(groups, console)
            _show_overuse(overused, console)


def _accepted_note(result: Result) -> str:
    count = "1 finding was" if result.accepted == 1 else f"{result.accepted} findings were"
    if len(result.systems) == 1:
        return f"{count} accepted. That changes only the pass-or-fail scores."
    each = ", ".join(f"{name} {system.accepted}" for name, system in result.systems.items())
    return f"{count} accepted ({each}). That changes only the pass-or-fail scores."


def _show_scores(rows: _LabelledRows, console: Console) -> None:
    label_width = max(max(plain(label).cell_len, len(f"n={row.count}")) for label, row in rows)
    max_columns = max(1, (console.width - label_width - 1) // _COLUMN_WIDTH)
    for columns in _split_columns(columns_of(rows[0][1]), max_columns):
        for line in _table_lines(rows, columns, label_width + 2):
            line.rstrip()
            console.print(line, soft_wrap=True)


def _split_columns(columns: list[Column], max_columns: int) -> list[list[Column]]:
    """Share the columns among tables that fit the terminal. A family stays together if it fits."""
    tables: list[list[Column]] = [[]]
    for _, members in by_family(columns):
        for start in range(0, len(members), max_columns):
            part = members[start : start + max_columns]
            if len(tables[-1]) + len(part) > max_columns:
                tables.append([])
            tables[-1] += part
    return tables


def _table_lines(rows: _LabelledRows, columns: list[Column], label_width: int) -> Iterator[Text]:
    """Yield the headings, and two lines for each row: its scores, and their intervals."""
    family_line = " " * label_width
    headings, widths = [""], [label_width]
    for family, members in by_family(columns):
        member_headings = [c.heading if c.higher_is_better else f"{c.heading}↓" for c in members]
        member_widths = [
            max(_COLUMN_WIDTH, len(heading) + 1, _widest_cell(rows, column) + 1)
            for heading, column in zip(member_headings, members, strict=True)
        ]
        # The last column grows if the family's name is wider than all its columns.
        member_widths[-1] += max(0, len(family) + 1 - sum(member_widths))
        family_line += family.ljust(sum(member_widths))
        headings += member_headings
        widths += member_widths

    def line(cells: Sequence[str], style: str = "") -> Text:
        return Text("".join(map(set_cell_size, map(printable, cells), widths)), style)

    yield Text(family_line, "bold")
    yield line(headings)
    yield Text("─" * (sum(widths) - 1), "dim")
    for label, row in rows:
        scores = [row.scores[column.metric] for column in columns]
        yield line([label, *(format_score(score.value) for score in scores)], "bold")
        yield line([f"n={row.count}", *map(_narrow_interval, scores)], "dim")
    yield Text()


def _widest_cell(rows: _LabelledRows, column: Column) -> int:
    """Measure a column's scores and intervals. A number that was cut to fit would be wrong."""
    scores = [row.scores[column.metric] for _, row in rows]
    return max(max(len(format_score(s.value)), len(_narrow_interval(s))) for s in scores)


def _narrow_interval(score: Score) -> str:
    """Format an interval to fit a column, such as ".812–1" for 0.812 to 1.000."""
    if score.low is None:
        return ""
    ends = map(format_score, (score.low, score.high))
    return "–".join("1" if end == "1.000" else end.removeprefix("0") for end in ends)


def _show_findings(groups: Sequence[FindingGroup], console: Console) -> None:
    for group in groups[:_KINDS_SHOWN]:
        example = group.example
        such_as = " such as" if group.output_count > 1 else ""
        where = f" in {_count_outputs(group.output_count)},{such_as} id {example.id}"
        show_indented(Text.assemble((group.kind, "yellow"), plain(where)), 2, console)
        show_finding(example.text, example.source, example.finding, 6, console)
    if rarer := groups[_KINDS_SHOWN:]:
        counts = ", ".join(f"{group.kind} {group.output_count}" for group in rarer)
        show_indented(Text(f"also: {counts}", "dim"), 2, console)


def _show_overuse(overused: Sequence[Repeat], console: Console) -> None:
    for kind, repeats in groupby(overused, lambda repeat: repeat.kind):
        commonest = next(repeats)
        where = plain(f" in {_count_outputs(commonest.count)}: {commonest.text}")
        show_indented(Text.assemble((f"repeated {kind}", "cyan"), where), 2, console)


def _count_outputs(count: int) -> str:
    return "1 output" if count == 1 else f"{count} outputs"
