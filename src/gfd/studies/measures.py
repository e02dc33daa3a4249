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
_NOT_COMPARED = (
    "No rater has rated two systems, so scaling by rater would erase their differences. For a "
    "file, name a --column rater=NAME, or take plain means with --design likert."
)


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
    values, flat = [], 0
    raters = _raters_who_compare(ratings)
    for own in raters:
        numbers = [float(rating.value) for rating in own]
        if len(set(numbers)) == 1:
            flat += 1
            continue
        mean, deviation = fmean(numbers), stdev(numbers)
        values += [(rating, (value - mean) / deviation) for rating, value in _plain(own)]
    warning = f"{flat} of {len(raters)} raters gave only one number, and so have no z-scores."
    return Measure(
        name=name,
        scale="mean z-score by rater",
        values=values,
        level="interval",
        warnings=([warning] if flat else []) if raters else [_NOT_COMPARED],
    )


def _raters_who_compare(ratings: Sequence[Rating]) -> list[list[Rating]]:
    """Group ratings by rater. Return none if scaling by rater would erase every difference."""
    raters = list(_grouped(ratings, "rater").values())
    is_compared = any(len({rating.output.system for rating in own}) > 1 for own in raters)
    return raters if is_compared else []


def _log_ratios(name: str, ratings: Sequence[Rating]) -> Measure:
    if ratings[0].standard is not None:
        values = [(r, math.log(value / (r.standard or 1))) for r, value in _plain(ratings)]
        return Measure(
            name=name, scale="mean log ratio to the standard", values=values, level="interval"
        )
    # With no standard, the geometric mean of what the rater saw beside it stands in for one.
    screens = list(_grouped(ratings, "screen").values())
    is_side_by_side = len(screens) < len(ratings)
    values = []
    for own in screens if is_side_by_side else _raters_who_compare(ratings):
        centre = fmean(math.log(value) for _, value in _plain(own))
        values += [(rating, math.log(value) - centre) for rating, value in _plain(own)]
    others = "its screen's" if is_side_by_side else "its rater's"
    scale = f"mean log ratio of a rating to {others} geometric mean"
    warnings = [] if values else [_NOT_COMPARED]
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
