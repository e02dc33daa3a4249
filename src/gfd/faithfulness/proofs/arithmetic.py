"""Read a figure as a difference, a change, a share, a ratio, a rate, a sum or a product."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from gfd.faithfulness.proofs.amounts import Amount, Measure, write_amount, write_number
from gfd.faithfulness.proofs.assertions import Assertion, Sentence, unit_class
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.pairs import Pair, column_pairs, row_pairs
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.table_index import Units
from gfd.faithfulness.proofs.values import unit_choice
from gfd.text.units import units_named

PERCENT = units_named("%")
_MAX_COLUMNS = 4


@dataclass(frozen=True)
class Operation:
    """A calculation on two amounts."""

    name: str
    kind: str
    calculate: Callable[[float, float], float]
    formula: str
    wording: str
    cues: tuple[str, ...]
    """Outside tables, the sentence must have one of these classes of cue."""


DIFFERENCE = Operation(
    "difference", "difference", lambda a, b: a - b, "{0} − {1}", "minus", ("difference", "change")
)
SUM = Operation("sum", "total", lambda a, b: a + b, "{0} + {1}", "plus", ("total",))
CHANGE = Operation(
    "change",
    "change",
    lambda a, b: 100 * (a - b) / abs(b),
    "({0} − {1}) / {1}",
    "against",
    ("difference", "change"),
)
SHARE = Operation(
    "share", "share", lambda a, b: 100 * a / b, "{0} / {1}", "as a share of", ("share",)
)
SHARE_OF_BOTH = Operation(
    "share of both",
    "share",
    lambda a, b: 100 * a / (a + b),
    "{0} / ({0} + {1})",
    "as a share with",
    ("share",),
)
RATIO = Operation("ratio", "ratio", lambda a, b: a / b, "{0} / {1}", "over", ())
RATE = Operation("rate", "rate", lambda a, b: a / b, "{0} / {1}", "per", ("rate", "mean"))
PRODUCT = Operation("product", "total", lambda a, b: a * b, "{0} × {1}", "times", ())
PART = Operation(
    "part", "share", lambda a, b: a * b / 100, "{0} × {1}%", "times", ("share", "difference")
)
RAISED = Operation(
    "raised",
    "change",
    lambda a, b: a * (1 + b / 100),
    "{0} × (1 + {1}%)",
    "plus",
    ("total", "change", "difference"),
)
LOWERED = Operation(
    "lowered",
    "change",
    lambda a, b: a * (1 - b / 100),
    "{0} × (1 − {1}%)",
    "minus",
    ("change", "difference", "share"),
)
_MEASURES = {
    DIFFERENCE: "minus",
    SUM: "plus",
    SHARE: "per",
    RATIO: "per",
    RATE: "per",
    PRODUCT: "times",
}


def read_arithmetic(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a figure that calculate with two amounts of a table."""
    for link in linking.columns[:_MAX_COLUMNS]:
        pairs = row_pairs(linking, Measure((link.column,)), (link,), operations)
        yield from calculate(linking.assertion, pairs, operations)
    for measure in linking.earlier_measures:
        yield from calculate(
            linking.assertion, row_pairs(linking, measure, (), operations), operations
        )
    yield from calculate(linking.assertion, column_pairs(linking, operations), operations)


def calculate(assertion: Assertion, pairs: Iterable[Pair], operations: Clues) -> Iterator[Reading]:
    """Apply to each pair the operations whose result the figure could be."""
    for pair in pairs:
        for operation, units in _operations(assertion, pair):
            if pair.across == "figures" and not _is_described(operation, pair, assertion.sentence):
                continue
            if not (unit := unit_choice(assertion, units, operations)):
                continue
            try:
                value = operation.calculate(pair.first.value, pair.second.value)
            except ZeroDivisionError:
                continue
            choices = (
                *pair.choices,
                unit,
                operations.as_role(operation.name),
                _shape(operation, pair, value, operations),
            )
            fit, amounts = assertion.fit(value, units), (pair.first, pair.second)
            write = partial(_write, operation, pair.across)
            joined = _as_one_amount(operation, pair, value, units) if fit else None
            yield Reading(operation.kind, fit, choices, amounts, write, value, units, joined)


def _is_described(operation: Operation, pair: Pair, sentence: Sentence) -> bool:
    """Some two figures of a document give almost any number, so the sentence must ask for it."""
    if not operation.cues:
        return pair.is_named
    return not (sentence.cues if pair.is_named else sentence.strong_cues).isdisjoint(operation.cues)


def _operations(assertion: Assertion, pair: Pair) -> Iterator[tuple[Operation, Units]]:
    """Yield the operations that make sense for a pair, with the unit of each result."""
    first, second = pair.first.units, pair.second.units
    is_percent = unit_class(first) == "percent"
    is_alike = first == second or (pair.across == "figures" and not (first and second))
    are_rows = pair.across in ("time", "entities")
    if assertion.form == "times":
        yield RATIO, ()
    elif assertion.form == "percent":
        if is_alike and pair.across != "all columns":
            yield CHANGE, PERCENT
        if is_alike or not are_rows:
            yield SHARE, PERCENT
        if is_alike and not is_percent and not pair.is_part:
            yield SHARE_OF_BOTH, PERCENT
    elif not are_rows and unit_class(second) == "percent" and not is_percent:
        yield from ((operation, first) for operation in (PART, RAISED, LOWERED))
    elif not are_rows and not is_percent:
        yield RATE, () if first == second and unit_class(first) != "money" else first
        yield PRODUCT, first or second
    if is_alike and assertion.form != "times" and (is_percent or assertion.form != "percent"):
        units = first or second
        is_in_points = is_percent and assertion.form == "points" and assertion.number
        yield DIFFERENCE, assertion.number.units if is_in_points and assertion.number else units
        if not pair.is_part and not are_rows:
            yield SUM, units


def _shape(operation: Operation, pair: Pair, value: float, operations: Clues) -> Choice:
    """Say what sort of result it is. Few shares are over 100%, for example."""
    size = "negative" if value < 0 else "positive"
    if operation in (SHARE, RATIO, RATE, CHANGE) and value >= 0:
        size = next((f"over {least}" for least in (100, 1) if value > least), "small")
    return operations.plain(
        f"{operation.name} across {pair.across}, part {pair.is_part}", f"{operation.name} is {size}"
    )


def _as_one_amount(operation: Operation, pair: Pair, value: float, units: Units) -> Amount | None:
    """Return a calculation on two columns as an amount, so that later words can refer to it."""
    if pair.across != "columns" or operation not in _MEASURES:
        return None
    measure = Measure(
        pair.first.measure.columns + pair.second.measure.columns, _MEASURES[operation]
    )
    return replace(pair.first, value=value, units=units, measure=measure)


def _write(operation: Operation, across: str, reading: Reading) -> Wording:
    first, second = reading.amounts
    value = reading.value
    if operation is DIFFERENCE and value < 0 and across != "time":
        first, second, value = second, first, -value
    other = {
        "time": second.time.label,
        "entities": second.entity.label,
        "columns": second.name,
        "all columns": "",
    }
    subject = f"{first.title} {operation.wording} {other.get(across, second.title) or 'all'}"
    arithmetic = operation.formula.format(write_number(first.value), write_number(second.value))
    return Wording(subject, write_amount(value, reading.units), arithmetic)
