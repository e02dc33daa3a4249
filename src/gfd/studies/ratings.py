"""Ratings in the one form that the analysis reads, and how a study's answers become such."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from gfd.core.errors import InputError
from gfd.studies.designs import word_spans
from gfd.studies.kinds import COMPARING
from gfd.studies.outputs import Output
from gfd.studies.progress import progress_of
from gfd.studies.store import Store
from gfd.studies.study import STORE_FILE, Study

MarkedSpan = tuple[int, int, str]
"""The start, the end and the kind of some marked words."""


@dataclass(frozen=True, kw_only=True)
class Rating:
    """What one rater said of one output on one criterion."""

    criterion: str
    rater: str
    output: Output
    screen: str
    """Ratings that one rater gave side by side share this."""
    value: float | str
    """A number, a rank from 1 or a label. For spans, it is 1 if there are none and otherwise 0.

    For content units, it is the share of their weight that is present.
    """
    standard: float | None = None
    """The rater's number for the standard text."""
    parts: tuple[bool, ...] = ()
    """For each word, whether it is marked; or for each content unit, whether it is present."""
    spans: tuple[MarkedSpan, ...] = ()
    seconds: float | None = None
    comment: str = ""


@dataclass(frozen=True, kw_only=True)
class Collection:
    """All the ratings of a study, with what is known about who gave them."""

    design: str
    ratings: Sequence[Rating]
    labels: Sequence[str] = ()
    raters_are_known: bool = True
    """If not, a rating's `rater` only says in which column or place of a list it stood."""
    checks_failed: Mapping[str, int] = field(default_factory=dict)
    """How many attention checks each rater failed, for those who answered any."""
    study: Study | None = None
    """The study, unless the ratings were collected elsewhere."""

    @property
    def failed_raters(self) -> list[str]:
        """The raters who failed an attention check."""
        return [name for name, count in self.checks_failed.items() if count]


def span_fields(text: str, spans: Sequence[MarkedSpan]) -> dict[str, Any]:
    """Return the fields of the rating of a text in which these spans are marked."""
    marked = {at for start, end, _ in spans for at in range(start, end)}
    parts = tuple(not marked.isdisjoint(range(*word)) for word in word_spans(text))
    return {"value": float(not spans), "parts": parts, "spans": tuple(spans)}


def unit_fields(weights: Sequence[float], present: Sequence[bool]) -> dict[str, Any]:
    """Return the fields of the rating of a text in which these content units are present."""
    found = sum(weight for weight, is_present in zip(weights, present, strict=True) if is_present)
    return {"value": found / sum(weights), "parts": tuple(present)}


def collect(study: Study) -> Collection:
    """Read a study's ratings from its store. The server may be running meanwhile."""
    raters = []
    if (study.folder / STORE_FILE).exists():
        with closing(Store(study)) as store, store.transaction():
            raters = list(progress_of(study, store, time.time()).raters)
    ratings = [
        Rating(
            criterion=criterion,
            rater=progress.rater.name,
            output=output,
            screen=f"r{one.rater}s{one.position}",
            seconds=one.seconds,
            comment=one.comment,
            **fields,
        )
        for progress in raters
        for one in progress.answered
        if (screen := study.screens[one.screen]).purpose == "rating"
        for criterion, answer in (one.answers or {}).items()
        for output, fields in _fields(study.settings.design, screen.outputs, answer)
    ]
    if not ratings:
        raise InputError(f"{study.folder} has no ratings yet. Collect some with `gfd study serve`.")
    return Collection(
        design=study.settings.design,
        ratings=ratings,
        labels=study.settings.labels,
        checks_failed={p.rater.name: p.checks_failed for p in raters if p.checks_answered},
        study=study,
    )


def _fields(
    design: str, outputs: Sequence[Output], answer: Any
) -> Iterator[tuple[Output, dict[str, Any]]]:
    """Yield each output of a screen, with what a stored answer says of it."""
    first = outputs[0]
    if design in COMPARING:
        yield from ((output, {"value": rank}) for output, rank in zip(outputs, answer, strict=True))
    elif design == "magnitude":
        yield first, {"value": answer[0], "standard": answer[1]}
    elif design == "spans":
        yield first, span_fields(first.text, list(map(tuple, answer)))
    elif design == "pyramid":
        present = [index in answer for index in range(len(first.units))]
        yield first, unit_fields([unit.weight for unit in first.units], present)
    else:
        yield first, {"value": answer}
