"""Choose the axes and the points of the page's charts, which `templates/charts.html` draws."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gfd.core.results import Score
from gfd.core.slices import as_number
from gfd.report.score_table import ScoreTable
from gfd.report.summary import Column

_DIGIT_WIDTH = 0.025  # as a share of the width of a line chart's plot


@dataclass(frozen=True)
class Axis:
    """The range of values along one side of a chart."""

    low: float
    high: float

    def position(self, value: float) -> float:
        """Return where a value lies, from 0 at the low end to 1 at the high end."""
        return (value - self.low) / (self.high - self.low)


class Point(NamedTuple):
    """A system's score on the outputs that have one value in a field."""

    label: str
    x: float
    score: Score


@dataclass(frozen=True)
class LineChart:
    """One metric against a numeric field, with a line for each system."""

    column: Column
    x_axis: Axis
    x_ticks: dict[float, str]
    """The values that are labelled along the x axis, each with its label."""
    y_axis: Axis
    lines: dict[str, list[Point]]


def column_axis(table: ScoreTable, column: Column) -> Axis | None:
    """Return the axis for a chart of one column's scores, or None if all of them are n/a."""
    return _score_axis(row.cells[column.metric].score for row in table.rows)


def line_charts(table: ScoreTable, systems: list[str]) -> list[LineChart]:
    """Make a chart for each metric in a table of slices, if the field's values are numbers.

    One value may be something else, such as the label of the outputs that lack the field.
    """
    labels = {row.labels[0] for row in table.rows}
    numbers = {label: x for label in labels if (x := as_number(label)) is not None}
    if len(set(numbers.values())) < 2 or len(labels) - len(numbers) > 1:
        return []
    x_axis = Axis(min(numbers.values()), max(numbers.values()))
    x_ticks = _ticks(numbers.values(), x_axis)
    charts = []
    for column in table.columns:
        lines: dict[str, list[Point]] = {system: [] for system in systems}
        for row in table.rows:
            label, system = row.labels
            score = row.cells[column.metric].score
            if label in numbers and score.value is not None:
                lines[system].append(Point(label, numbers[label], score))
        if y_axis := _score_axis(point.score for line in lines.values() for point in line):
            charts.append(LineChart(column, x_axis, x_ticks, y_axis, lines))
    return charts


def _ticks(values: Iterable[float], axis: Axis) -> dict[float, str]:
    """Label both ends of an axis, and as many of the values between them as there is room for."""
    labels = {value: f"{value:,.10g}" for value in sorted(values)}

    def are_apart(left: float, right: float) -> bool:
        digits = (len(labels[left]) + len(labels[right])) / 2 + 1
        return axis.position(right) - axis.position(left) >= digits * _DIGIT_WIDTH

    kept = [axis.low]
    for value in labels:
        if are_apart(kept[-1], value) and are_apart(value, axis.high):
            kept.append(value)
    return {value: labels[value] for value in [*kept, axis.high]}


def _score_axis(scores: Iterable[Score]) -> Axis | None:
    """Return an axis with round ends that holds the defined scores and their intervals."""
    values = [
        value
        for score in scores
        for value in (score.value, score.low, score.high)
        if score.value is not None and value is not None
    ]
    if not values:
        return None
    spread = max(values) - min(values)
    step = 10 ** math.floor(math.log10(spread)) if spread else 1
    low = math.floor(min(values) / step) * step
    high = math.ceil(max(values) / step) * step
    if low == high:
        return Axis(min(0, low), max(1, high))
    return Axis(low, high)
