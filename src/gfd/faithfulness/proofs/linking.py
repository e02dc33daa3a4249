"""Offer the proofs all the rows and measures of a table that an assertion may be about."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from gfd.core.lazy import lazy
from gfd.faithfulness.proofs.amounts import Measure
from gfd.faithfulness.proofs.column_links import ColumnLink, link_columns
from gfd.faithfulness.proofs.context import Context
from gfd.faithfulness.proofs.readings import Choice, Clues
from gfd.faithfulness.proofs.row_links import RowLink, RowLinker
from gfd.faithfulness.proofs.table_index import Rows


class Linking:
    """The links of one assertion to one table."""

    def __init__(self, context: Context) -> None:
        self.context, self.assertion, self.index = context, context.assertion, context.index
        self.others = context.others
        self.columns = link_columns(context)
        """The columns of numbers, the likeliest first."""
        rows = RowLinker(context, self.columns[0].column if self.columns else None)
        self.entities, self.times = rows.links("entity"), rows.links("time")

    @lazy
    def selections(self) -> list[tuple[RowLink, RowLink, Rows]]:
        """Each entity at each time at which it has rows."""
        pairs = ((entity, time) for entity in self.entities for time in self.times)
        return [(e, t, rows) for e, t in pairs if (rows := e.rows & t.rows)]

    @lazy
    def all_columns(self) -> Measure | None:
        """The sum of the columns that have the commonest unit, which may be parts of a whole."""
        by_unit = defaultdict(list)
        for column in self.index.numbers:
            found = self.index.summary(self.index.body, column)
            if found and "total" not in self.index.name(column):
                by_unit[found[2]].append(column)
        columns = max(by_unit.values(), key=len, default=[])
        return Measure(tuple(columns), "plus") if len(columns) > 2 else None

    def all_columns_choice(self, operations: Clues) -> Choice:
        """Return the choice of adding up all those columns."""
        count = len(self.all_columns.columns) if self.all_columns else 0
        named = {m.column for m in self.context.own.columns if m.column in self.index.numbers}
        is_all = count == len(self.index.numbers)
        return operations.plain(f"all columns {is_all}", f"all columns, {min(3, len(named))} named")

    @lazy
    def earlier_measures(self) -> list[Measure]:
        """The rates and sums of columns that the last figures were about."""
        amounts = (amount for figure in self.context.figures[-3:] for amount in figure.amounts)
        return list(
            dict.fromkeys(
                a.measure for a in amounts if a.index is self.index and a.measure.operation
            )
        )

    def measures(self) -> Iterator[tuple[Measure, tuple[ColumnLink, ...]]]:
        """Yield each column, and the rates and differences of columns that the claim may rank."""
        for link in self.columns:
            yield Measure((link.column,)), (link,)
        yield from ((measure, ()) for measure in self.earlier_measures)
        likely = [link for link in self.columns[:3] if link.strength]
        for one, other in combinations(likely, 2):
            for pair in ((one, other), (other, one)):
                for operation in ("per", "minus"):
                    yield Measure((pair[0].column, pair[1].column), operation), pair
