"""List the pairs of amounts that a claim may compare or calculate with."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from gfd.faithfulness.proofs.amounts import Amount, Measure, take
from gfd.faithfulness.proofs.column_links import ColumnLink
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.readings import Choice, Clues
from gfd.faithfulness.proofs.row_links import RowLink

_MAX_PAIRED_COLUMNS = 5


class Pair(NamedTuple):
    """Two amounts that differ in one thing: their entity, their time or their column."""

    first: Amount
    second: Amount
    across: str
    choices: tuple[Choice, ...]
    is_part: bool = False
    """Whether the first one's rows are among the second one's."""
    is_named: bool = True
    """False if no word or figure of the claim points at either amount."""


def row_pairs(
    linking: Linking, measure: Measure, columns: tuple[ColumnLink, ...], operations: Clues
) -> Iterator[Pair]:
    """Yield the pairs of two entities at one time, and of one entity at two times."""
    family = linking.assertion.family
    of_measure = measure_choices(measure, columns, operations)
    for aggregate in ("sum", "mean"):
        amounts = {
            (entity, time): amount
            for entity, time, _ in linking.selections
            if (amount := take(linking.index, entity, time, measure, aggregate))
        }
        sizes = {key: len(amount.rows) for key, amount in amounts.items()}
        for one, other in permutations(amounts, 2):
            if (one[0] is other[0]) == (one[1] is other[1]):
                continue
            are_cells = sizes[one] == sizes[other] == 1
            if are_cells and aggregate == "mean":
                continue
            varied, across = (1, "time") if one[0] is other[0] else (0, "entities")
            relation = _relation(one[varied], other[varied], across)
            if relation is None:
                continue
            shape = "cells" if are_cells else f"{aggregate}s, alike {sizes[one] == sizes[other]}"
            choices = (
                *of_measure,
                one[1 - varied].clues.as_role("shared"),
                one[varied].clues.as_role(f"first of {family}"),
                other[varied].clues.as_role(f"second of {family}"),
                operations.as_role(f"across {across}, {relation}"),
                operations.as_role(shape),
            )
            yield Pair(amounts[one], amounts[other], across, choices, relation == "part")


def _relation(one: RowLink, other: RowLink, across: str) -> str | None:
    if one.rows < other.rows:
        return "part"
    if not one.rows.isdisjoint(other.rows):
        return None
    if across == "entities":
        return "apart"
    gap = min(one.rows) - max(other.rows)
    return "just later" if gap == 1 else "later" if min(one.rows) > min(other.rows) else "earlier"


def column_pairs(linking: Linking, operations: Clues) -> Iterator[Pair]:
    """Yield the pairs of two columns in the same rows."""
    family = linking.assertion.family
    for entity, time, rows in linking.selections:
        amounts = {
            link: amount
            for link in linking.columns[:_MAX_PAIRED_COLUMNS]
            if (amount := take(linking.index, entity, time, Measure((link.column,)), "sum"))
        }
        for one, other in permutations(amounts, 2):
            choices = (
                entity.clues.as_role("value"),
                time.clues.as_role("value"),
                one.clues.as_role(f"first of {family}"),
                other.clues.as_role(f"second of {family}"),
                operations.as_role("across columns"),
                operations.as_role("cells" if len(rows) == 1 else "sums of columns"),
                operations.plain(_order(family, amounts[one], amounts[other])),
            )
            yield Pair(amounts[one], amounts[other], "columns", choices)
        if linking.all_columns and linking.assertion.form == "percent":
            total = take(linking.index, entity, time, linking.all_columns, "sum")
            for link, amount in amounts.items():
                of_share = (
                    *(own.clues.as_role("value") for own in (entity, time)),
                    link.clues.as_role(f"first of {family}"),
                    operations.as_role("all columns"),
                    linking.all_columns_choice(operations),
                )
                if total:
                    yield Pair(amount, total, "all columns", of_share, is_part=True)


def _order(family: str, first: Amount, second: Amount) -> str:
    """A later column is more often measured against an earlier one, as actual against budget."""
    is_later = first.measure.columns > second.measure.columns
    return f"{family}, later column first {is_later}, one unit {first.units == second.units}"


def measure_choices(
    measure: Measure, columns: tuple[ColumnLink, ...], operations: Clues
) -> tuple[Choice, ...]:
    """Return the choices of a measure's columns, and of the operation that joins them."""
    if not measure.operation:
        return (columns[0].clues.as_role("measure"),)
    if not columns:
        return (operations.as_role("the measure of an earlier figure"),)
    roles = (link.clues.as_role(f"{measure.operation} {at}") for at, link in enumerate(columns))
    return (*roles, operations.as_role(f"measure {measure.operation}"))
