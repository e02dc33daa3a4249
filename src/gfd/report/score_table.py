"""Arrange scores as the tables that Markdown, LaTeX, the page and the notebook view all show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gfd.analysis.standings import Standings
from gfd.core.results import Result, Score
from gfd.report.rows import slices_of
from gfd.report.summary import Column, Scored, by_family, columns_of, format_score, score_notes
from gfd.report.tables import Number, Table


@dataclass(frozen=True)
class Cell:
    """A score, and whether it is the best or significantly behind the best."""

    score: Score
    is_best: bool
    is_behind: bool


@dataclass(frozen=True)
class Row:
    """The scores of a system or of a slice, by metric. The last label is the system's name."""

    labels: list[str]
    output_count: int
    cells: dict[str, Cell]


@dataclass(frozen=True)
class ScoreTable:
    """A table with columns of labels first, and then a column for each metric."""

    label_headings: list[str]
    columns: list[Column]
    rows: list[Row]

    @property
    def families(self) -> list[tuple[str, list[Column]]]:
        """The columns, grouped by the family of their metric."""
        return by_family(self.columns)


@dataclass(frozen=True)
class Layout:
    """How the tables of scores are set in Markdown and LaTeX."""

    intervals: bool = True
    transpose: bool = False
    """Whether each metric has a row, instead of a column."""


DEFAULT_LAYOUT = Layout()


def system_table(result: Result, standings: Standings) -> ScoreTable:
    """Make the table with a row for each system."""
    rows = [([name], system) for name, system in result.systems.items()]
    return _table(["system"], rows, standings)


def slice_tables(result: Result) -> dict[str, ScoreTable]:
    """Make a table for each field that the result is sliced by. Slices are not ranked."""
    tables = {}
    for field, slices in slices_of(result).items():
        rows = [([label, system], part) for label, system, part in slices]
        tables[field] = _table([field, "system"], rows, Standings())
    return tables


def table_notes(result: Result, standings: Standings) -> Iterator[str]:
    """Yield the notes that stand under a table in which the best scores are marked."""
    if len(result.systems) > 1:
        yield (
            "Bold: the best. †: significantly behind it "
            "(paired randomisation, p < 0.05 after Holm's correction)."
        )
    yield from score_notes(result)
    if result.accepted:
        yield f"Accepted findings, which the pass-or-fail scores do not count: {result.accepted}."
    yield from standings.notes


def plain_tables(
    result: Result, standings: Standings, layout: Layout, group_families: bool = False
) -> Iterator[Table]:
    """Yield the table of the systems and those of the slices, ready to be written.

    With `group_families`, the columns of a family of metrics stand under one shared heading.
    """
    for table in (system_table(result, standings), *slice_tables(result).values()):
        if layout.transpose:
            yield _with_metrics_as_rows(table, layout)
        else:
            yield _with_metrics_as_columns(table, layout, group_families)


def _with_metrics_as_columns(table: ScoreTable, layout: Layout, group_families: bool) -> Table:
    headings = [*table.label_headings, "n"]
    groups = [""] * len(headings) + [column.family for column in table.columns]
    headings += [_with_arrow(c.heading if group_families else c.metric, c) for c in table.columns]
    rows: list[list[str | Number]] = [
        [*row.labels, str(row.output_count), *(_number(c, layout) for c in row.cells.values())]
        for row in table.rows
    ]
    return Table(headings, rows, len(table.label_headings), groups=groups if group_families else ())


def _with_metrics_as_rows(table: ScoreTable, layout: Layout) -> Table:
    rows: list[list[str | Number]] = [["n", *(str(row.output_count) for row in table.rows)]]
    for column in table.columns:
        numbers = [_number(row.cells[column.metric], layout) for row in table.rows]
        rows.append([_with_arrow(column.metric, column), *numbers])
    corner = ", ".join(table.label_headings) if len(table.label_headings) > 1 else "metric"
    return Table([corner, *(", ".join(row.labels) for row in table.rows)], rows)


def _with_arrow(name: str, column: Column) -> str:
    return name if column.higher_is_better else f"{name} ↓"


def _number(cell: Cell, layout: Layout) -> Number:
    score = cell.score
    low, high = (score.low, score.high) if layout.intervals else (None, None)
    return Number(format_score(score.value), low, high, cell.is_best, cell.is_behind)


def _table(
    label_headings: list[str], parts: Sequence[tuple[list[str], Scored]], standings: Standings
) -> ScoreTable:
    columns = columns_of(parts[0][1])
    rows = []
    for labels, part in parts:
        cells = {}
        for column in columns:
            key = (labels[-1], column.metric)
            score = part.scores[column.metric]
            cells[column.metric] = Cell(score, key in standings.best, key in standings.behind)
        rows.append(Row(labels, part.count, cells))
    return ScoreTable(label_headings, columns, rows)
