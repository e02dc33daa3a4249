"""Put the ratings of one criterion on the scale that suits their design."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, stdev
from typing import Literal

from gfd.studies.kinds import COMPARING
from gfd.studies.ratings import Collection, Rating

Verdict = tuple[Hashable, str, float]
"""What was judged, who judged it, and their number for it. Agreement is measured on these."""
Comparison = tuple[Rating, Rating, float]
"""Two outputs of one screen, with 1 if the first won, 0 if it lost, and 0.5 for a tie."""


@dataclass(frozen=True, kw_only=True)
class Measure:
    """A number for each rating, from which the systems get their scores."""

    name: str
    scale: str
    """Says in words what a system's score is."""
    values: Sequence[tuple[Rating, float]]
    level: Literal["nominal", "ordinal", "interval"]
    verdicts: Sequence[Verdict] = ()
    """These are needed only where raters agree on something other than whole outputs."""
    judged: str = "outputs"
    """What the verdicts are about."""
    comparisons: Sequence[Comparison] = ()
    is_share: bool = False
    higher_is_better: bool | None = True
    """It is None for a label, which need be neither good nor bad."""
    warnings: Sequence[str] = ()


def measures_of(collection: Collection) -> Iterator[Measure]:
    """Yield the measures of every criterion. Spans give two, and three labels or more one each."""
    design = collection.design
    for name, ratings in _grouped(collection.ratings, "criterion").items():
        has_one_system = len({rating.output.system for rating in ratings}) == 1
        if design in COMPARING:
            yield _wins(name, ratings)
        elif design == "labels":
            yield from _label_shares(name, ratings, collection.labels)
        elif design == "spans":
            yield from _span_shares(name, ratings)
        elif design == "pyramid":
            yield _unit_shares(name, ratings)
        elif design == "magnitude":
            yield _log_ratios(name, ratings)
        elif design == "slider" and not has_one_system:  # One system's mean z-score is always 0.
            yield _z_scores(name, ratings)
        else:
            level: Literal["ordinal", "interval"] = "ordinal" if design == "likert" else "interval"
            yield Measure(name=name, scale="mean rating", values=_plain(ratings), level=level)


def _grouped(ratings: Sequence[Rating], field: str) -> dict[str, list[Rating]]:
    groups = defaultdict(list)
    for rating in ratings:
        groups[getattr(rating, field)].append(rating)
    return groups


def _plain(ratings: Sequence[Rating]) -> list[tuple[Rating, float]]:
    return [(rating, float(rating.value)) for rating in ratings]


def _z_scores(name: str, ratings: Sequence[Rating]) -> Measure:
    """Standardise each rater's numbers, since people use different parts of a scale."""
    values = []
    for own in _comparing_groups(ratings, "rater"):
        numbers = [float(rating.value) for rating in own]
        if deviation := stdev(numbers):
            mean = fmean(numbers)
            values += [(rating, (value - mean) / deviation) for rating, value in _plain(own)]
    why = "their rater saw only one system, or gave only one number"
    return _rescaled(name, "mean z-score by rater", values, len(ratings), why)


def _log_ratios(name: str, ratings: Sequence[Rating]) -> Measure:
    if ratings[0].standard is not None:
        values = [(r, math.log(value / (r.standard or 1))) for r, value in _plain(ratings)]
        scale = "mean log ratio to the standard"
        return Measure(name=name, scale=scale, values=values, level="interval")
    # With no standard, the geometric mean of what the rater saw beside it stands in for one.
    group = "screen" if len(_grouped(ratings, "screen")) < len(ratings) else "rater"
    values = []
    for own in _comparing_groups(ratings, group):
        centre = fmean(math.log(value) for _, value in _plain(own))
        values += [(rating, math.log(value) - centre) for rating, value in _plain(own)]
    scale = f"mean log ratio of a rating to its {group}'s geometric mean"
    return _rescaled(name, scale, values, len(ratings), f"their {group} has only one system")


def _comparing_groups(ratings: Sequence[Rating], field: str) -> list[list[Rating]]:
    """Return the groups that have several systems. Centring any other would erase its verdict."""
    groups = _grouped(ratings, field).values()
    return [own for own in groups if len({rating.output.system for rating in own}) > 1]


def _rescaled(
    name: str, scale: str, values: Sequence[tuple[Rating, float]], given: int, why: str
) -> Measure:
    """Make a measure that says how many of the `given` ratings it could not use, and why."""
    warning = (
        f"{given - len(values)} of {given} ratings are left out, because {why}. For plain means, "
        "analyse them as a file with --design likert."
    )
    warnings = [warning] if len(values) < given else []
    return Measure(name=name, scale=scale, values=values, level="interval", warnings=warnings)


def _wins(name: str, ratings: Sequence[Rating]) -> Measure:
    """Expand each screen into pairs. An output's number is the share of its pairs that it won."""

    def outcome(one: Rating, other: Rating) -> float:
        return 0.5 if one.value == other.value else float(float(one.value) < float(other.value))

    comparisons, values = [], []
    for own in _grouped(ratings, "screen").values():
        for one, other in combinations(sorted(own, key=lambda r: r.output.system), 2):
            if one.output.system != other.output.system:
                comparisons.append((one, other, outcome(one, other)))
        for one in own:
            if others := [other for other in own if other.output.system != one.output.system]:
                values.append((one, fmean(outcome(one, other) for other in others)))
    return Measure(
        name=name,
        scale="Bradley-Terry strength in log-odds",
        values=values,
        level="ordinal",
        verdicts=[((output_key(a), output_key(b)), a.rater, won) for a, b, won in comparisons],
        judged="pairs",
        comparisons=comparisons,
    )


def _label_shares(name: str, ratings: Sequence[Rating], labels: Sequence[str]) -> Iterator[Measure]:
    verdicts = [(output_key(r), r.rater, float(labels.index(str(r.value)))) for r in ratings]
    for label in labels if len(labels) > 2 else labels[:1]:
        yield Measure(
            name=f"{name}_{label}" if len(labels) > 2 else name,
            scale=f"share labelled '{label}'",
            values=[(rating, float(rating.value == label)) for rating in ratings],
            level="nominal",
            verdicts=verdicts,
            is_share=True,
            higher_is_better=None,
        )


def _span_shares(name: str, ratings: Sequence[Rating]) -> Iterator[Measure]:
    scale = "share of texts with no marked word"
    yield Measure(name=name, scale=scale, values=_plain(ratings), level="nominal", is_share=True)
    if with_words := [rating for rating in ratings if rating.parts]:
        yield Measure(
            name=f"{name}_words",
            scale="mean share of a text's words that are marked",
            values=[(rating, fmean(rating.parts)) for rating in with_words],
            level="nominal",
            verdicts=_on_parts(with_words),
            judged="words",
            is_share=True,
            higher_is_better=False,
        )


def _unit_shares(name: str, ratings: Sequence[Rating]) -> Measure:
    verdicts = _on_parts(ratings)
    return Measure(
        name=name,
        scale="mean share of the content units' weight that is present",
        values=_plain(ratings),
        level="nominal" if verdicts else "interval",
        verdicts=verdicts,
        judged="content units" if verdicts else "outputs",
        is_share=True,
    )


def _on_parts(ratings: Sequence[Rating]) -> list[Verdict]:
    return [
        ((output_key(rating), at), rating.rater, float(part))
        for rating in ratings
        for at, part in enumerate(rating.parts)
    ]


def output_key(rating: Rating) -> tuple[str, str]:
    """Return the system and the id of the output that a rating is about."""
    return rating.output.system, rating.output.id
