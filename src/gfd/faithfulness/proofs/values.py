"""Read a figure as a cell, or as the total, the mean or an extreme of several cells."""

from collections.abc import Iterator
from dataclasses import replace

from gfd.faithfulness.proofs.amounts import Amount, Measure, take, write_amount
from gfd.faithfulness.proofs.assertions import Assertion, unit_class
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.pairs import measure_choices
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.table_index import Units
from gfd.text.units import units_named

_KINDS = {"sum": "total", "mean": "mean", "max": "extreme", "min": "extreme"}
_MEASURE_KINDS = {"per": "rate", "minus": "difference", "plus": "total", "times": "total"}
_REACH = 4  # terms between a superlative and its figure
_MAX_COMPARED_CELLS = 60  # the nearest ones, where a figure may be any cell of many


def read_values(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a figure that need one column."""
    assertion, index = linking.assertion, linking.index
    for entity, time, rows in linking.selections:
        for link in linking.columns:
            found = index.summary(rows, link.column)
            if not found or not (unit := unit_choice(assertion, found[2], operations)):
                continue
            choices = (*(own.clues.as_role("value") for own in (entity, time, link)), unit)
            measure = Measure((link.column,))
            for aggregate in _KINDS if len(found[0]) > 1 else ("",):
                if amount := take(index, entity, time, measure, aggregate):
                    yield from _of_amount(assertion, amount, choices, operations)
            if len(found[0]) > 1 and not _follows_a_superlative(assertion):
                several = Amount(0, found[2], index, entity, time, measure)
                yield from _of_any_cell(linking, several, choices, operations)
        for measure in linking.earlier_measures:
            amount = take(index, entity, time, measure, "sum")
            if amount and measure.operation == "per" and assertion.form == "percent":
                amount = replace(amount, value=100 * amount.value, units=units_named("%"))
            if amount and (unit := unit_choice(assertion, amount.units, operations)):
                own = (*(link.clues.as_role("value") for link in (entity, time)), unit)
                own += (
                    *measure_choices(measure, (), operations),
                    operations.plain(f"again, one row {len(rows) == 1}"),
                )
                fit, kind = (
                    assertion.fit(amount.value, amount.units),
                    _MEASURE_KINDS[measure.operation],
                )
                yield Reading(kind, fit, own, [amount], _write_value, amount.value, amount.units)
        total = linking.all_columns and take(index, entity, time, linking.all_columns, "sum")
        if total and (unit := unit_choice(assertion, total.units, operations)):
            own = (*(link.clues.as_role("value") for link in (entity, time)), unit)
            own += (operations.as_role("all columns"), linking.all_columns_choice(operations))
            fit = assertion.fit(total.value, total.units)
            yield Reading("total", fit, own, [total], _write_value, total.value, total.units)


def _follows_a_superlative(assertion: Assertion) -> bool:
    """In "the highest temperature is 17°C", the figure is not just any of several cells."""
    sentence, start = assertion.sentence, assertion.stretch.start
    before = [sentence.words[at] for at in sentence.clause(start) if start - _REACH <= at < start]
    return any(word in ("highest", "lowest", "maximum", "minimum") for word in before)


def _of_amount(
    assertion: Assertion, amount: Amount, choices: tuple[Choice, ...], operations: Clues
) -> Iterator[Reading]:
    value, units, name = amount.value, amount.units, amount.aggregate or "cell"
    own = (*choices, operations.as_role(name))
    if amount.aggregate:
        own += (operations.as_role(f"over {_spread_over(amount)}"),)
    fit = assertion.fit(value, units)
    yield Reading(_KINDS.get(name, "value"), fit, own, [amount], _write_value, value, units)
    if assertion.form == "percent" and unit_class(units) == "percent" and name == "cell":
        own, rest = (*choices, operations.as_role("the rest of 100%")), 100 - value
        fit = assertion.fit(rest, units)
        yield Reading("difference", fit, own, [amount], _write_rest, rest, units)


def _of_any_cell(
    linking: Linking, several: Amount, choices: tuple[Choice, ...], operations: Clues
) -> Iterator[Reading]:
    """Read "winds of 5 m/s on Monday" as one of the day's cells, and "always over 5" as all."""
    assertion, index, column = linking.assertion, linking.index, several.measure.columns[0]
    found, said = index.summary(several.rows, column), assertion.number
    assert found is not None and said is not None
    rows, values, units = found
    nearest = abs(abs(values) - abs(said.value)).argsort(kind="stable")[:_MAX_COMPARED_CELLS]
    places = [*nearest.tolist(), int(values.argmax()), int(values.argmin())]
    fits = {at: assertion.fit(float(values[at]), units) for at in places}
    best, worst = max(fits, key=fits.__getitem__), min(fits, key=fits.__getitem__)
    over = operations.as_role(f"over {_spread_over(several)}")
    many = operations.plain(f"any of about {2 ** len(rows).bit_length()} cells")
    cell = Amount.of_cell(index, rows[best], column)
    own = (*choices, operations.as_role("any cell"), over, many)
    if fits[best]:
        # The more cells there are, the less it means that one of them fits.
        share = sum(fits.values()) / min(len(rows), _MAX_COMPARED_CELLS)
        yield Reading("value", share, own, [cell], _write_value, cell.value, units)
    else:
        yield Reading("value", 0, own, [several], _write_range, cell.value, units)
    if said.bound in ("above", "below"):
        extreme = replace(several, aggregate="min" if said.bound == "above" else "max")
        own = (*choices, operations.as_role("every cell"), over)
        value = float(values[worst])
        yield Reading("extreme", fits[worst], own, [extreme], _write_range, value, units)
    spread = float(values.max() - values.min())
    ends = [Amount.of_cell(index, rows[at], column) for at in places[-2:]]
    own = (*choices, operations.as_role("spread"), over)
    yield Reading(
        "difference", assertion.fit(spread, units), own, ends, _write_spread, spread, units
    )


def _spread_over(amount: Amount) -> str:
    """Say whether several rows are one entity's periods or several entities."""
    index = amount.index
    assert index is not None
    has_time = (
        index.time_column is not None and len(index.groups(amount.rows, index.time_column)) > 1
    )
    return "time" if has_time else "entities"


def unit_choice(assertion: Assertion, units: Units, operations: Clues) -> Choice | None:
    """Return how a result's unit suits a figure, or None if the figure cannot mean that result."""
    assert assertion.number is not None
    said, given = assertion.number.units, unit_class(units)
    if said and units and unit_class(said) != given:
        shares_dimension = {unit.dimension for unit in said} & {unit.dimension for unit in units}
        if not shares_dimension and {unit_class(said), given} != {"percent", "points"}:
            return None
    given = given if given in ("", "percent", "money") else "measure"
    return operations.plain(f"{assertion.form} for unit '{given}'")


def _write_value(reading: Reading) -> Wording:
    amount = reading.amounts[0]
    return Wording(amount.title, write_amount(reading.value, reading.units), amount.arithmetic())


def _write_rest(reading: Reading) -> Wording:
    amount = reading.amounts[0]
    arithmetic = f"100% − {write_amount(amount.value, amount.units)}"
    return Wording(
        f"the rest of {amount.title}", write_amount(reading.value, amount.units), arithmetic
    )


def _write_range(reading: Reading) -> Wording:
    amount = replace(reading.amounts[0], aggregate="")
    found = amount.index.summary(amount.rows, amount.measure.columns[0]) if amount.index else None
    assert found is not None
    low, high = (write_amount(float(end), found[2]) for end in (found[1].min(), found[1].max()))
    return Wording(amount.title, f"{low} to {high}")


def _write_spread(reading: Reading) -> Wording:
    high, low = reading.amounts
    arithmetic = " − ".join(write_amount(end.value, ()) for end in (high, low))
    result = write_amount(reading.value, reading.units)
    return Wording(f"highest minus lowest {high.name}", result, arithmetic)
