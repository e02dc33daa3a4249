"""Score the systems on one measure, test each pair, and measure the raters' agreement."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean
from typing import Any

import numpy as np

from gfd.core.errors import UndefinedError
from gfd.stats.agreement import agreement
from gfd.stats.bradley_terry import fit_bradley_terry
from gfd.stats.clustered import ClusteredErrors, Fit, Uncertainty, fit_means
from gfd.stats.intervals import Interval, rounded, wilson
from gfd.stats.paired_tests import LEVEL, holm
from gfd.studies.measures import Measure, output_key
from gfd.studies.ratings import Collection, Rating

_NO_VARIATION = "the ratings do not vary, so there is no interval"


@dataclass(frozen=True, kw_only=True)
class RatedScore:
    """A system's score with its 95% interval. If any is None, `reason` says why."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    ratings: int
    win_rate: float | None = None
    """In a design that compares, the share of its comparisons that it won. A tie counts half."""
    reason: str | None = None


_NOT_ON_THE_SCALE = RatedScore(ratings=0, reason="none of its ratings can be put on this scale")


@dataclass(frozen=True, kw_only=True)
class RatedPair:
    """The first system's score less the second's, with its test."""

    system: str
    baseline: str
    difference: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    p_holm: float | None = None
    significant: bool = False
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class RaterAgreement:
    """How far raters agree on the `count` outputs, pairs, words or units that several judged."""

    judged: str
    level: str
    count: int = 0
    alpha: float | None = None
    """Krippendorff's alpha at this level of measurement."""
    kappa: float | None = None
    """Cohen's kappa, averaged over pairs of raters. It is not given for a continuous scale."""
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class MeasureResult:
    """The systems from the best to the worst, with a test of each pair."""

    scale: str
    higher_is_better: bool | None
    systems: Mapping[str, RatedScore]
    pairs: Sequence[RatedPair]
    agreement: RaterAgreement
    warnings: Sequence[str]


def analyse(measure: Measure, collection: Collection) -> MeasureResult:
    """Analyse one measure. Whatever the ratings do not settle is None, with the reason."""
    counts = Counter(rating.output.system for rating, _ in measure.values)
    names = sorted(counts)
    pairs: list[RatedPair] = []
    try:
        fit, observed = _fit(measure, names)
    except UndefinedError as reason:
        systems = {name: RatedScore(ratings=counts[name], reason=str(reason)) for name in names}
    else:
        raters = [rating.rater for rating in observed] if collection.raters_are_known else None
        errors = ClusteredErrors(fit, [rating.output.input for rating in observed], raters)
        scores = fit.scores.tolist()
        sign = 1 if measure.higher_is_better is False else -1
        order = sorted(range(len(names)), key=lambda at: sign * round(scores[at], 9))
        win_rates = _win_rates(measure)
        systems = {
            names[at]: RatedScore(
                value=round(scores[at], 6),
                ratings=counts[names[at]],
                win_rate=win_rates.get(names[at]),
                **_interval_of(errors, at, measure.is_share),
            )
            for at in order
        }
        pairs = _corrected([_test(errors, names, scores, *pair) for pair in combinations(order, 2)])
    for rating in collection.ratings:
        systems.setdefault(rating.output.system, _NOT_ON_THE_SCALE)
    return MeasureResult(
        scale=measure.scale,
        higher_is_better=measure.higher_is_better,
        systems=systems,
        pairs=pairs,
        agreement=_agreement(measure),
        warnings=measure.warnings,
    )


def _fit(measure: Measure, names: Sequence[str]) -> tuple[Fit, list[Rating]]:
    """Return the fit, and for each of its observations a rating that says whose it is."""
    if not measure.values:
        raise UndefinedError("no rating can be put on this scale")
    numbers = {name: number for number, name in enumerate(names)}

    def systems(ratings: Sequence[Rating]) -> np.ndarray:
        return np.array([numbers[rating.output.system] for rating in ratings])

    if measure.comparisons:
        first, second, wins = zip(*measure.comparisons, strict=True)
        return fit_bradley_terry(systems(first), systems(second), np.array(wins)), list(first)
    ratings, values = zip(*measure.values, strict=True)
    return fit_means(np.array(values), systems(ratings)), list(ratings)


def _win_rates(measure: Measure) -> dict[str, float]:
    outcomes = defaultdict(list)
    for first, second, won in measure.comparisons:
        outcomes[first.output.system].append(won)
        outcomes[second.output.system].append(1 - won)
    return {system: round(fmean(own), 6) for system, own in outcomes.items()}


def _interval_of(errors: ClusteredErrors, system: int, is_share: bool) -> dict[str, Any]:
    try:
        found = errors.of(system)
    except UndefinedError as reason:
        return {"reason": str(reason)}
    low, high = rounded(_share_interval(found) if is_share else found.interval)
    return {"low": low, "high": high, "reason": _NO_VARIATION if low is None else None}


def _share_interval(found: Uncertainty) -> Interval:
    """Return Wilson's interval for as many independent trials as would be equally precise."""
    share = min(1.0, max(0.0, found.value))
    if found.interval is None:
        return wilson(share, found.inputs)
    error = (found.interval[1] - found.interval[0]) / 2 / 1.96
    return wilson(share, share * (1 - share) / error**2)


def _test(
    errors: ClusteredErrors, names: Sequence[str], scores: Sequence[float], one: int, other: int
) -> RatedPair:
    difference = round(scores[one] - scores[other], 6)
    pair = RatedPair(system=names[one], baseline=names[other], difference=difference)
    try:
        found = errors.of(one, minus=other)
    except UndefinedError as reason:
        return replace(pair, reason=str(reason))
    low, high = rounded(found.interval)
    return replace(
        pair, low=low, high=high, p=found.p, reason=_NO_VARIATION if low is None else None
    )


def _corrected(pairs: Sequence[RatedPair]) -> list[RatedPair]:
    tested = {at: pair.p for at, pair in enumerate(pairs) if pair.p is not None}
    adjusted = dict(zip(tested, holm(list(tested.values())), strict=True))
    return [
        replace(pair, p_holm=adjusted[at], significant=adjusted[at] < LEVEL)
        if at in tested
        else pair
        for at, pair in enumerate(pairs)
    ]


def _agreement(measure: Measure) -> RaterAgreement:
    verdicts = measure.verdicts or [(output_key(r), r.rater, value) for r, value in measure.values]
    judged: dict[Hashable, dict[str, float]] = defaultdict(dict)
    for key, rater, value in verdicts:
        judged[key].setdefault(rater, value)  # Agreeing with oneself does not count.
    has_kappa = measure.level != "interval"
    result = RaterAgreement(judged=measure.judged, level=measure.level)
    if (found := agreement(list(judged.values()), raters_are_known=has_kappa)) is None:
        return replace(result, reason="nothing was judged by two raters")
    alpha = getattr(found, f"alpha_{measure.level}")
    reason = found.reason if has_kappa or alpha is None else None
    return replace(result, count=found.count, alpha=alpha, kappa=found.kappa, reason=reason)
