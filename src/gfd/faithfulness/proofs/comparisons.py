"""Read a word such as "cheaper", "beat" or "rose" as a comparison of two amounts."""

import math
from collections.abc import Iterable, Iterator

from gfd.faithfulness.proofs.amounts import Amount, Measure, take, write_amount
from gfd.faithfulness.proofs.assertions import Assertion, unit_class
from gfd.faithfulness.proofs.column_links import ColumnLink
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.pairs import Pair, column_pairs, measure_choices, row_pairs
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.words import cues_of

_FLAT = 0.02  # the change that "flat" still allows
_SIGNS = {"up": 1, "good": 1, "down": -1, "bad": -1, "same": 0}


def read_comparisons(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a direction that compare two amounts of a table."""
    assertion = linking.assertion
    for measure, columns in linking.measures():
        yield from compare(assertion, row_pairs(linking, measure, columns, operations), operations)
        if not measure.operation:
            yield from compare(
                assertion, _against_zero(linking, measure, columns, operations), operations
            )
    yield from compare(assertion, column_pairs(linking, operations), operations)


def _against_zero(
    linking: Linking, measure: Measure, columns: tuple[ColumnLink, ...], operations: Clues
) -> Iterator[Pair]:
    """A column of changes or variances has its direction in its sign."""
    index, column = linking.index, measure.columns[0]
    found = index.summary(index.body, column)
    has_negative = bool(found and found[1].min() < 0)
    if not (has_negative or any("growth" in cues_of(word) for word in index.name(column).split())):
        return
    for entity, time, rows in linking.selections:
        if len(rows) == 1 and (amount := take(index, entity, time, measure, "sum")):
            choices = (
                *(link.clues.as_role("value") for link in (entity, time)),
                *measure_choices(measure, columns, operations),
                operations.as_role("sign"),
                operations.plain(f"sign, some negative {has_negative}"),
            )
            yield Pair(amount, Amount(0, amount.units), "zero", choices)


def compare(assertion: Assertion, pairs: Iterable[Pair], operations: Clues) -> Iterator[Reading]:
    """Tell, for each pair, whether its first amount lies on the asserted side of its second."""
    for first, second, across, choices, is_part, _ in pairs:
        if first.units != second.units or (is_part and first.aggregate == "sum"):
            continue
        tolerance = _FLAT if assertion.word == "flat" else 1e-9
        is_same = math.isclose(first.value, second.value, rel_tol=tolerance)
        found = 0 if is_same else math.copysign(1, first.value - second.value)
        kind = "trend" if across in ("time", "zero") else "comparison"
        for sign, way in signs(assertion, first, operations):
            yield Reading(kind, float(sign == found), (*choices, way), (first, second), _write)


def signs(assertion: Assertion, amount: Amount, operations: Clues) -> Iterator[tuple[int, Choice]]:
    """Yield the sign that a word asserts. "Better" may be either, depending on the column."""
    sign = _SIGNS[assertion.sense]
    if assertion.sense not in ("good", "bad"):
        yield sign, operations.plain("a plain direction")
        return
    is_lower_better = unit_class(amount.units) == "duration"
    if amount.index and amount.measure.columns:
        is_lower_better = amount.index.is_lower_better(amount.measure.columns[0])
    column = f"lower is better {is_lower_better}, unit {unit_class(amount.units)}"
    for factor in (1, -1):
        features = (
            f"better is {factor}, lower is better {is_lower_better}",
            f"better is {factor}, {column}",
            f"{assertion.word} is {factor}, lower is better {is_lower_better}",
        )
        yield sign * factor, operations.plain(*features)


def _write(reading: Reading) -> Wording:
    first, second = reading.amounts
    relation = "equal to" if first.value == second.value else "higher than"
    relation = "lower than" if first.value < second.value else relation
    other = second.place if first.name == second.name else second.title
    values = (write_amount(amount.value, amount.units) for amount in (first, second))
    return Wording(first.title, f"{relation} {other or 'zero'}", " against ".join(values))
