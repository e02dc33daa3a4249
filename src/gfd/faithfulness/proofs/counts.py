"""Read a count or a quantifier as the number of rows that meet a condition."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gfd.faithfulness.proofs.amounts import Amount, Measure, Selection, write_number
from gfd.faithfulness.proofs.assertions import Assertion, unit_class
from gfd.faithfulness.proofs.clues import place_clues
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.table_index import Rows
from gfd.faithfulness.proofs.words import CHANGES, COMPARATIVES

_MAX_COLUMNS = 4
_MAX_THRESHOLDS = 3
_MAX_SHOWN = 6
_TESTS = {
    "above": np.greater,
    "at least": np.greater_equal,
    "below": np.less,
    "at most": np.less_equal,
    "equal to": np.equal,
}


class _Condition(NamedTuple):
    wording: str
    rows: Rows
    choices: tuple[Choice, ...]
    columns: tuple[int, ...] = ()


def read_counts(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings that count rows, or the entities or periods that they have."""
    assertion, index = linking.assertion, linking.index
    if not _may_count(assertion, index.table.size):
        return
    conditions = list(_conditions(linking, operations))
    if assertion.family == "figure" and assertion.form != "percent":
        conditions.append(_Condition("", index.every_row, (operations.as_role("count of all"),)))
    named = {m.column for m in linking.context.own.columns if m.column in index.members}
    units = [c for c in {index.entity_column, index.time_column, *named} if c is not None]
    for entity, time, rows in linking.selections:
        of_field = (entity.clues.as_role("counted"), time.clues.as_role("counted"))
        # Where an entity or a period has several rows, it may be those that are counted.
        counted: list[int | None] = [None]
        counted += [c for c in sorted(units) if len(index.groups(rows, c)) < len(rows)]
        for condition in conditions:
            meeting = rows & condition.rows
            if assertion.family == "quantifier" and (len(rows) < 2 or condition.rows == rows):
                continue
            for column in counted:
                count, whole = len(meeting), len(rows)
                if column is not None:
                    count, whole = (len(index.groups(own, column)) for own in (meeting, rows))
                unit = "rows" if column is None else index.table.columns[column].kind
                what = operations.plain(
                    f"counts {unit}, named {column in named}",
                    f"counts {unit}, {assertion.form}, of {min(whole, 3)}, some {count > 0}",
                )
                value = 100 * count / whole if assertion.form == "percent" and whole else count
                amount = Amount(
                    count,
                    (),
                    index,
                    Selection(meeting, entity.label),
                    time,
                    Measure(condition.columns),
                )
                yield Reading(
                    "count",
                    _fit(linking, value, whole, meeting),
                    (*of_field, *condition.choices, what, operations.as_role("count")),
                    [amount],
                    partial(_write, condition.wording, whole),
                    value,
                )


def _may_count(assertion: Assertion, rows: int) -> bool:
    """Tell whether a figure could count rows. A share does so in "half of the shops"."""
    if assertion.form == "percent":
        return assertion.sentence.word(assertion.stretch.stop) in ("of", "the")
    return assertion.number is None or assertion.number.value <= 10 * rows


def _fit(linking: Linking, count: float, whole: int, meeting: Rows) -> float:
    assertion = linking.assertion
    if assertion.number:
        return assertion.fit(count, assertion.number.units)
    if assertion.form == "only":
        # "Display was the only channel that ..." also says which one it was.
        main = linking.index.entity_column
        named = [m.rows for m in linking.context.own.rows if m.column == main]
        return float(count == 1 and (not named or any(meeting <= rows for rows in named)))
    return float(
        {"all": count == whole, "none": count == 0, "most": count > whole / 2}[assertion.form]
    )


def _conditions(linking: Linking, operations: Clues) -> Iterator[_Condition]:
    index = linking.index
    choices: tuple[Choice, ...]
    for named in linking.entities:
        if named.is_named:
            choices = (named.clues.as_role("condition"), operations.as_role("count with a label"))
            yield _Condition(named.label, named.rows, choices)
    sense = _nearest_sense(linking.assertion)
    columns = [link for link in linking.columns[:_MAX_COLUMNS] if link.strength] or linking.columns[
        :_MAX_COLUMNS
    ]
    for link in columns:
        name, values, own = index.name(link.column), index.numbers[link.column], (link.column,)
        of_column = link.clues.as_role("condition")
        for test in ("above", "below", "equal to") if np.nanmin(values, initial=1) <= 0 else ():
            choices = (of_column, operations.as_role(f"count {test} zero"))
            yield _Condition(f"{name} {test} 0", _where(_TESTS[test](values, 0)), choices, own)
        yield from _thresholds(linking, link.column, of_column, operations)
        for test, rows in _changed(linking, link.column):
            way = operations.plain(f"count of a {test} for {sense}")
            choices = (of_column, way, operations.as_role("count of changes"))
            yield _Condition(f"a {test} in {name}", rows, choices, own)
    for one, other in permutations(columns[:3], 2):
        first, second = index.numbers[one.column], index.numbers[other.column]
        for test in ("above", "at least", "below"):
            choices = (
                one.clues.as_role("first of direction"),
                other.clues.as_role("second of direction"),
                operations.plain(f"count of one column {test} another for {sense}"),
                operations.as_role("count across columns"),
            )
            wording = f"{index.name(one.column)} {test} {index.name(other.column)}"
            rows = _where(_TESTS[test](first, second))
            yield _Condition(wording, rows, choices, (one.column, other.column))


def _thresholds(
    linking: Linking, column: int, of_column: Choice, operations: Clues
) -> Iterator[_Condition]:
    """Yield the conditions that compare a column with another figure of the claim."""
    assertion, index, sentence = linking.assertion, linking.index, linking.assertion.sentence
    found = index.summary(index.body, column)
    others = sorted(linking.others, key=lambda o: abs(o.stretch.start - assertion.stretch.start))
    for other in others[:_MAX_THRESHOLDS]:
        number, start = other.number, other.stretch.start
        if not (found and number):
            continue
        said, given = unit_class(number.units), unit_class(found[2])
        if said and given and said != given:
            continue
        rivals = [rival.stretch for rival in others if rival is not other]
        clues = [
            *place_clues(assertion, other.stretch, rivals, ()),
            f"units {said == given} {bool(said)}",
        ]
        of_figure = Clues("threshold", clues).as_role("condition")
        values = index.numbers[column]
        is_within = bool(found[1].min() <= number.value <= found[1].max())
        before = [sentence.word(at) for at in (start - 2, start - 1)]
        after = " ".join(sentence.word(at) for at in (start + 1, start + 2))
        senses = [
            COMPARATIVES[word]
            for word in (*before, sentence.word(start + 2))
            if word in COMPARATIVES
        ]
        for test, compare in _TESTS.items():
            way = operations.plain(
                f"{test} for hedge {number.bound}, sense {senses[:1]}",
                f"{test} after {before[1]}",
                f"{test} before {after if after.startswith('or') else ''}",
                f"threshold within the column {is_within}",
            )
            choices = (of_column, of_figure, way, operations.as_role("count with a threshold"))
            wording = f"{index.name(column)} {test} {write_number(number.value)}"
            yield _Condition(wording, _where(compare(values, number.value)), choices, (column,))


def _changed(linking: Linking, column: int) -> Iterator[tuple[str, Rows]]:
    """Yield the rows of the entities whose last value is above their first, and below it."""
    index = linking.index
    if index.time_column is None or index.entity_column is None:
        return
    changes = [
        (member.rows, found[1][-1] - found[1][0])
        for member in index.members[index.entity_column][:100]
        if (found := index.summary(member.rows, column))
    ]
    for name, sign in (("rise", 1), ("fall", -1)):
        yield name, frozenset().union(*(rows for rows, change in changes if sign * change > 0))


def _nearest_sense(assertion: Assertion) -> str:
    sentence = assertion.sentence
    senses = [
        (abs(at - assertion.stretch.start), sense)
        for at, term in enumerate(sentence.terms)
        if (sense := COMPARATIVES.get(sentence.words[at]) or CHANGES.get(term.key))
    ]
    return min(senses)[1] if senses else "no direction"


def _where(mask: NDArray[np.bool_]) -> Rows:
    return frozenset(np.flatnonzero(mask).tolist())


def _write(condition: str, whole: int, reading: Reading) -> Wording:
    amount = reading.amounts[0]
    assert amount.index is not None
    labels = list(dict.fromkeys(map(amount.index.label, sorted(amount.rows)[: _MAX_SHOWN + 1])))
    shown = ", ".join(labels[:_MAX_SHOWN]) + (", …" if len(labels) > _MAX_SHOWN else "")
    subject = " ".join(
        filter(None, ("number of", amount.place, "rows", condition and f"with {condition}"))
    )
    result = f"{amount.value:,.0f} of {whole:,}" if condition else f"{amount.value:,.0f}"
    return Wording(subject, result, shown)
