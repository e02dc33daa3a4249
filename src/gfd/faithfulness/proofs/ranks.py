"""Read "the highest", "came third" and "peaked in May" as the place of some rows among others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from gfd.faithfulness.proofs.amounts import Amount, Measure, Selection, take, write_amount
from gfd.faithfulness.proofs.comparisons import signs
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.pairs import measure_choices
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.row_links import RowLink
from gfd.faithfulness.proofs.table_index import Rows, TableIndex
from gfd.text.number_words import ordinal_word

_MAX_GROUPS = 300  # in a larger field, only single rows are ranked


class _Field(NamedTuple):
    """The rivals that are ranked, each with its rows and its value."""

    name: str
    rows: Sequence[Rows]
    values: Sequence[float]
    sample: Amount
    """An amount with the field's measure and unit."""

    @property
    def is_change(self) -> bool:
        return self.name.endswith(("rise", "fall"))


def read_ranks(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a rank: among entities, among periods, or among columns."""
    index = linking.index
    fields: dict[tuple[Rows, Measure, int | None, str], list[_Field]] = {}
    for measure, columns in linking.measures():
        of_measure = measure_choices(measure, columns, operations)
        for among, shared, rows in linking.selections:
            for axis, subjects in (("entities", linking.entities), ("time", linking.times)):
                field_link, other = (among, shared) if axis == "entities" else (shared, among)
                for subject in subjects:
                    if not frozenset() < subject.rows & rows < rows:
                        continue
                    choices = (
                        *of_measure,
                        subject.clues.as_role("ranked"),
                        field_link.clues.as_role("field"),
                        other.clues.as_role("shared"),
                        operations.as_role(f"ranked among {axis}"),
                    )
                    column = index.entity_column if axis == "entities" else index.time_column
                    column = column if subject.column is None or axis == "time" else subject.column
                    sample = Amount(0, (), index, among, shared, measure)
                    key = rows, measure, column, axis
                    if key not in fields:
                        fields[key] = list(_fields(index, sample, column, axis))
                    for field in fields[key]:
                        if field.is_change and "growth" not in linking.assertion.sentence.cues:
                            continue
                        yield from _rank(linking, field, subject, choices, operations)
    yield from _among_columns(linking, operations)


def _fields(index: TableIndex, sample: Amount, column: int | None, axis: str) -> Iterator[_Field]:
    """Yield the ways to rank some rows: one by one, in groups, or by how they changed."""
    measure, rows = sample.measure, sample.rows

    def field(name: str, groups: Sequence[Rows], aggregate: str) -> Iterator[_Field]:
        found = [(own, part) for own in groups if (part := measure.of(index, own, aggregate))]
        if len(found) > 1 and len({units for _, (_, units) in found}) == 1:
            amount = replace(sample, units=found[0][1][1], aggregate=aggregate)
            yield _Field(name, [own for own, _ in found], [part[0] for _, part in found], amount)

    if len(rows) > _MAX_GROUPS:
        if not measure.operation and (found := index.summary(rows, measure.columns[0])):
            singles = [index.singles[row] for row in found[0]]
            yield _Field("rows", singles, found[1].tolist(), replace(sample, units=found[2]))
        return
    groups = index.groups(rows, column)
    yield from field("rows", [frozenset([row]) for row in sorted(rows)], "")
    if len(groups) < len(rows):
        yield from field("totals", groups, "sum")
        yield from field("means", groups, "mean")
    if index.time_column is not None and not measure.operation:
        yield from _changes(index, sample, groups, axis)


def _changes(index: TableIndex, sample: Amount, groups: list[Rows], axis: str) -> Iterator[_Field]:
    """Rank entities by how they changed from first to last, and periods by their own step."""
    if axis == "time":
        ends = [(after, before, after) for before, after in pairwise(groups)]
    else:
        series = [(own, index.groups(own, index.time_column)) for own in groups]
        ends = [(own, parts[0], parts[-1]) for own, parts in series if len(parts) > 1]
    found = [
        (own, before[0], after[0])
        for own, first, last in ends
        if (before := sample.measure.of(index, first, "sum"))
        and (after := sample.measure.of(index, last, "sum"))
    ]
    if len(found) > 1 and all(before for _, before, _ in found):
        rows = [own for own, _, _ in found]
        for name, sign in (("rise", 1), ("fall", -1)):
            steps = [sign * (after - before) for _, before, after in found]
            yield _Field(name, rows, steps, sample)
            shares = [100 * step / abs(own[1]) for step, own in zip(steps, found, strict=True)]
            yield _Field(f"percentage {name}", rows, shares, sample)


def _rank(
    linking: Linking,
    field: _Field,
    subject: RowLink,
    choices: tuple[Choice, ...],
    operations: Clues,
) -> Iterator[Reading]:
    assertion = linking.assertion
    own = [at for at, rows in enumerate(field.rows) if not rows.isdisjoint(subject.rows)]
    if not 0 < len(own) < len(field.rows):
        return
    size = operations.plain(f"ranks {field.name}, several are the subject {len(own) > 1}")
    for sign, way in signs(assertion, field.sample, operations):
        values = sign * np.array(field.values)
        best, leader = own[values[own].argmax()], int(values.argmax())
        rank = 1 + int((values > values[best]).sum())
        amounts = [_amount(field, at) for at in dict.fromkeys((best, leader))]
        yield Reading(
            "rank",
            float(rank in assertion.ranks),
            (*choices, way, size, operations.as_role(f"ranks {field.name}")),
            amounts,
            partial(_write, field.name, subject.label, rank, sign),
        )


def _amount(field: _Field, at: int) -> Amount:
    index, rows = field.sample.index, field.rows[at]
    assert index is not None
    first, last = index.label(min(rows)), index.label(max(rows))
    label = first if first == last else " ".join(w for w in first.split() if w in last.split())
    every_time = Selection(index.every_row, "")
    return replace(
        field.sample, value=field.values[at], entity=Selection(rows, label), time=every_time
    )


def _among_columns(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Read "rent was the largest expense" where each expense is a column."""
    index, assertion = linking.index, linking.assertion
    for entity, time, _ in linking.selections:
        amounts = {
            c: a for c in index.numbers if (a := take(index, entity, time, Measure((c,)), "sum"))
        }
        for link in linking.columns:
            if not (link.strength and (own := amounts.get(link.column))):
                continue
            rivals = [a for a in amounts.values() if a.units == own.units and a.name != "total"]
            choices = (
                *(other.clues.as_role("value") for other in (entity, time)),
                link.clues.as_role("ranked"),
                operations.as_role("ranked among columns"),
                operations.plain(f"ranks columns, all alike {len(rivals) == len(amounts)}"),
            )
            for sign, way in signs(assertion, own, operations) if len(rivals) > 2 else ():
                rank = 1 + sum(sign * rival.value > sign * own.value for rival in rivals)
                leader = max(rivals, key=lambda rival: sign * rival.value)
                write = partial(_write, "columns", own.title, rank, sign)
                fit = float(rank in assertion.ranks)
                yield Reading("rank", fit, (*choices, way), [*dict.fromkeys((own, leader))], write)


def _write(field: str, subject: str, rank: int, sign: int, reading: Reading) -> Wording:
    place = f"{ordinal_word(rank) if rank > 1 else ''} {'highest' if sign > 0 else 'lowest'}"
    name = "" if field == "columns" else reading.amounts[0].name
    name = f"{field} in {name}" if field.endswith(("rise", "fall")) else name
    names = (amount.title if field == "columns" else amount.place for amount in reading.amounts)
    values = (write_amount(amount.value, amount.units) for amount in reading.amounts)
    shown = (f"{name} has {value}" for name, value in zip(names, values, strict=True))
    subject = subject or reading.amounts[0].place
    return Wording(subject, f"the {place.strip()} {name}".strip(), " and ".join(shown))
