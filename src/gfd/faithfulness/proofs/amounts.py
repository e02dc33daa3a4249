"""Take an amount from a table: a cell, or the sum, mean or extreme of several."""

from collections.abc import Sequence
from dataclasses import dataclass

from gfd.faithfulness.proofs.assertions import unit_class
from gfd.faithfulness.proofs.table_index import Rows, TableIndex, Units
from gfd.sources.excerpts import Excerpt, cell_excerpt

_MAX_CELLS = 12  # that are quoted as evidence of one amount
_SIGNS = {"per": "/", "minus": "−", "plus": "+", "times": "×"}
_AGGREGATES = {"sum": "total", "mean": "average", "max": "highest", "min": "lowest"}


@dataclass(frozen=True, eq=False)
class Selection:
    """Some rows, and what to call them."""

    rows: Rows
    label: str


@dataclass(frozen=True)
class Measure:
    """A column, or two columns joined by "per", "minus", "plus" or "times"."""

    columns: tuple[int, ...]
    operation: str = ""

    def name(self, index: TableIndex) -> str:
        return f" {self.operation} ".join(map(index.name, self.columns))

    def of(self, index: TableIndex, rows: Rows, aggregate: str) -> tuple[float, Units] | None:
        """Return its value and unit over some rows, or None where it has no value."""
        operands = []
        for column in self.columns:
            if (found := index.summary(rows, column)) is None:
                return None
            _, values, units = found
            if len(values) == 1:
                operands.append((float(values[0]), units))
            elif aggregate == "sum" and unit_class(units) == "temperature":
                return None
            else:
                operands.append((float(getattr(values, aggregate)()), units))
        if not self.operation:
            return operands[0]
        if self.operation == "plus":
            is_alike = len({units for _, units in operands}) == 1
            return (sum(value for value, _ in operands), operands[0][1]) if is_alike else None
        (first, units), (second, other_units) = operands
        if self.operation == "per":
            return (first / second, () if units == other_units else units) if second else None
        if self.operation == "times":
            return first * second, units or other_units
        return (first - second, units) if units == other_units else None


@dataclass(frozen=True, eq=False, slots=True)
class Amount:
    """A number that a calculation starts from, and where it comes from."""

    value: float
    units: Units
    index: TableIndex | None = None
    entity: Selection = Selection(frozenset(), "")
    time: Selection = Selection(frozenset(), "")
    measure: Measure = Measure(())
    aggregate: str = ""
    """How several cells were joined: "sum", "mean", "max" or "min"."""
    excerpts: tuple[Excerpt, ...] = ()
    """Where it stands, if it is not from a table. Its `entity` then has its name."""

    @staticmethod
    def of_cell(index: TableIndex, row: int, column: int) -> "Amount":
        def selection(axis: int | None, whole: Rows) -> Selection:
            members = index.members_in([row], axis) if axis is not None else []
            return Selection(members[0].rows, members[0].label) if members else Selection(whole, "")

        # A table with no labels still has rows, and those are its entities.
        is_placed = index.time_column is not None and row in index.body
        entity = selection(index.entity_column, index.body if is_placed else frozenset([row]))
        number = index.table.columns[column].cells[row].number
        assert number is not None
        time = selection(index.time_column, index.every_row)
        return Amount(number.value, number.units, index, entity, time, Measure((column,)))

    @property
    def rows(self) -> Rows:
        return self.entity.rows & self.time.rows

    @property
    def place(self) -> str:
        """Return the names of its rows: "Halifax 2023"."""
        time = "" if self.time.label in self.entity.label else self.time.label
        return f"{self.entity.label} {time}".strip()

    @property
    def name(self) -> str:
        """Return what it measures: "total revenue"."""
        if self.index is None:
            return ""
        aggregate = _AGGREGATES.get(self.aggregate) if len(self.rows) > 1 else None
        return " ".join(filter(None, (aggregate, self.measure.name(self.index))))

    @property
    def title(self) -> str:
        return " ".join(filter(None, (self.place, self.name)))

    def arithmetic(self) -> str:
        """Write out how it follows from its cells, where they are few enough to show."""
        index, rows = self.index, self.rows
        if index and self.measure.operation:
            parts = (Measure((c,)).of(index, rows, self.aggregate) for c in self.measure.columns)
            sign = _SIGNS[self.measure.operation]
            return f" {sign} ".join(write_number(part[0]) for part in parts if part)
        found = index.summary(rows, self.measure.columns[0]) if index else None
        if not found or len(found[0]) == 1 or self.aggregate not in ("sum", "mean"):
            return ""
        count = len(found[0])
        total = " + ".join(map(write_number, found[1][:_MAX_CELLS]))
        total = total if count <= _MAX_CELLS else f"the sum of {count:,} cells"
        return total if self.aggregate == "sum" else f"({total}) / {count:,}"

    def evidence(self) -> list[Excerpt]:
        """Return the cells that it comes from."""
        if self.index is None:
            return list(self.excerpts)
        cells = []
        for column in self.measure.columns:
            table = self.index.table
            if column not in self.index.numbers:  # a column of labels
                rows = sorted(self.rows)[:_MAX_CELLS]
                cells += [cell_excerpt(table, table.columns[column], row) for row in rows]
            elif found := self.index.summary(self.rows, column):
                rows, values, _ = found
                if self.aggregate in ("max", "min"):
                    rows = [rows[values.argmax() if self.aggregate == "max" else values.argmin()]]
                cells += [cell_excerpt(table, table.columns[column], r) for r in rows[:_MAX_CELLS]]
        return cells


def take(
    index: TableIndex, entity: Selection, time: Selection, measure: Measure, aggregate: str
) -> Amount | None:
    """Return the amount of a measure for an entity at a time, if it has one."""
    found = measure.of(index, entity.rows & time.rows, aggregate)
    return Amount(*found, index, entity, time, measure, aggregate) if found else None


@dataclass(frozen=True, eq=False)
class Figure:
    """A figure of the text that has been found right, and that later ones may build on."""

    value: float
    units: Units
    kind: str
    place: int | None
    """Its place among the claim's terms, or None if it stands in an earlier claim."""
    subject: str
    amounts: Sequence[Amount]


def write_number(value: float) -> str:
    """Write a number with separators, and with as many decimals as a reader needs."""
    decimals = 2 if abs(value) >= 1 else 4
    return f"{value:,.{decimals}f}".rstrip("0").rstrip(".").replace("-", "−")


def write_amount(value: float, units: Units) -> str:
    """Write a number with its unit."""
    unit = units[0].name if units else ""
    return f"{write_number(value)}{unit if unit == '%' else f' {unit}'}".strip()
