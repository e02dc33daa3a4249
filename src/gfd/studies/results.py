"""Put together all that a study found, with and without the raters who failed a check."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median

from gfd.studies.analysis import MeasureResult, analyse
from gfd.studies.measures import measures_of
from gfd.studies.methods import methods_paragraph
from gfd.studies.ratings import Collection, Rating


@dataclass(frozen=True, kw_only=True)
class RaterSummary:
    """How much one rater did, how fast, and how attentively."""

    name: str
    screens: int
    seconds: float | None
    """The time on all their screens, breaks included."""
    median_seconds: float | None
    checks_failed: int | None
    """It is None if they answered no check."""


@dataclass(frozen=True, kw_only=True)
class GivenRating:
    """A rating as it was given, for an analysis of one's own."""

    criterion: str
    rater: str
    screen: str
    system: str
    id: str
    value: float | str
    standard: float | None
    comment: str


@dataclass(frozen=True, kw_only=True)
class StudyResults:
    """What `gfd study results` prints and saves."""

    design: str
    screens: int
    """The screens that were answered, without practice items and checks."""
    median_seconds: float | None
    raters: Sequence[RaterSummary]
    """It is empty if the ratings do not say who gave them."""
    failed_raters: Sequence[str]
    all_raters: Mapping[str, MeasureResult]
    attentive_raters: Mapping[str, MeasureResult] | None
    """The same without the failed raters. It is None if there are none, and empty if all failed."""
    methods: str
    ratings: Sequence[GivenRating]


def without_failed_raters(collection: Collection) -> Collection:
    """Leave out the ratings of those who failed an attention check."""
    failed = set(collection.failed_raters)
    return replace(collection, ratings=[r for r in collection.ratings if r.rater not in failed])


def results_of(collection: Collection) -> StudyResults:
    """Analyse a study's ratings."""
    screens = list({rating.screen: rating for rating in collection.ratings}.values())
    failed, everyone = collection.failed_raters, _analyses(collection)
    attentive = _analyses(without_failed_raters(collection)) if failed else None
    seconds = _median_seconds(screens)
    return StudyResults(
        design=collection.design,
        screens=len(screens),
        median_seconds=seconds,
        raters=_raters(screens, collection) if collection.raters_are_known else (),
        failed_raters=failed,
        all_raters=everyone,
        attentive_raters=attentive,
        methods=methods_paragraph(collection, attentive or everyone, len(screens), seconds),
        ratings=list(map(_as_given, collection.ratings)),
    )


def _analyses(collection: Collection) -> dict[str, MeasureResult]:
    return {m.name: analyse(m, collection) for m in measures_of(collection)}


def _raters(screens: Sequence[Rating], collection: Collection) -> list[RaterSummary]:
    by_rater = defaultdict(list)
    for screen in screens:
        by_rater[screen.rater].append(screen)
    return [
        RaterSummary(
            name=name,
            screens=len(own),
            seconds=round(sum(times), 3) if (times := _seconds(own)) else None,
            median_seconds=_median_seconds(own),
            checks_failed=collection.checks_failed.get(name),
        )
        for name, own in by_rater.items()
    ]


def _seconds(screens: Sequence[Rating]) -> list[float]:
    return [screen.seconds for screen in screens if screen.seconds is not None]


def _median_seconds(screens: Sequence[Rating]) -> float | None:
    return round(median(times), 3) if (times := _seconds(screens)) else None


def _as_given(rating: Rating) -> GivenRating:
    return GivenRating(
        criterion=rating.criterion,
        rater=rating.rater,
        screen=rating.screen,
        system=rating.output.system,
        id=rating.output.id,
        value=rating.value,
        standard=rating.standard,
        comment=rating.comment,
    )
