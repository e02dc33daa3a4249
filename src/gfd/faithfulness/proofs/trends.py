"""Read "rose every year" and "fell for three months" against a whole series."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise

from gfd.faithfulness.proofs.amounts import Amount, Measure, write_number
from gfd.faithfulness.proofs.comparisons import signs
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.pairs import measure_choices
from gfd.faithfulness.proofs.readings import Choice, Clues, Reading, Wording
from gfd.faithfulness.proofs.words import CHANGES

_MAX_PERIODS = 400
_MAX_SHOWN = 12


@dataclass(frozen=True)
class _Series:
    amount: Amount
    values: list[float]
    choices: tuple[Choice, ...]

    @property
    def steps(self) -> list[int]:
        return [(after > before) - (after < before) for before, after in pairwise(self.values)]


def read_steady_trends(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a direction that hold it against every step, or against any."""
    for series in _all_series(linking, operations):
        for sign, way in signs(linking.assertion, series.amount, operations):
            share = series.steps.count(sign) / len(series.steps)
            for name, fit in (("every step", float(share == 1)), ("some step", share)):
                choices = (*series.choices, way, operations.as_role(name))
                yield Reading("trend", fit, choices, [series.amount], partial(_write, series, ""))


def read_runs(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield the readings of a count as the length of a run of rises or falls, or their number."""
    assertion = linking.assertion
    places = [at for at, term in enumerate(assertion.sentence.terms) if term.key in CHANGES]
    if not places:
        return
    nearest = min(places, key=lambda at: abs(at - assertion.stretch.start))
    sense = CHANGES[assertion.sentence.terms[nearest].key]
    for series in _all_series(linking, operations):
        for sign in {"up": [1], "down": [-1], "same": [0]}.get(sense, [1, -1]):
            runs = [len(list(run)) for step, run in groupby(series.steps) if step == sign]
            # "Rose for four years" may count the steps, or the years that they join.
            options = {"run": runs or [0], "periods of a run": [n + 1 for n in runs] or [0]}
            for name, counts in (options | {"steps": [sum(runs)]}).items():
                count = max(counts, key=lambda count: (assertion.fit(count), count))
                what = f"{count} {('level steps', 'rises', 'falls')[sign]}"
                write = partial(_write, series, what if name == "steps" else f"{what} in a row")
                choices = (*series.choices, operations.as_role(name))
                yield Reading("trend", assertion.fit(count), choices, [series.amount], write, count)


def _all_series(linking: Linking, operations: Clues) -> Iterator[_Series]:
    index = linking.index
    # Without periods, the rows are a series only if the first column counts them off.
    if index.time_column is None and not index.is_numbered:
        return
    for entity, time, rows in linking.selections:
        periods = index.groups(rows, index.time_column)
        if not 2 < len(periods) <= _MAX_PERIODS:
            continue
        for link in linking.columns:
            measure = Measure((link.column,))
            found = [part for own in periods if (part := measure.of(index, own, "sum"))]
            if len(found) > 2:
                amount = Amount(0, found[0][1], index, entity, time, measure)
                choices = (
                    entity.clues.as_role("shared"),
                    time.clues.as_role("series"),
                    *measure_choices(measure, (link,), operations),
                    operations.plain(f"series in time {index.time_column is not None}"),
                )
                yield _Series(amount, [value for value, _ in found], choices)


def _write(series: _Series, result: str, reading: Reading) -> Wording:
    rises, falls = series.steps.count(1), series.steps.count(-1)
    shown = ", ".join(map(write_number, series.values[:_MAX_SHOWN]))
    shown += ", …" if len(series.values) > _MAX_SHOWN else ""
    return Wording(series.amount.title, result or f"{rises} rises and {falls} falls", shown)
