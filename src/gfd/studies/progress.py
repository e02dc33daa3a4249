"""Sum up how far a study and each of its raters have got."""

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gfd.studies.assignment import has_lapsed, replaced_raters
from gfd.studies.store import Assignment, Rater, Store
from gfd.studies.study import Study


@dataclass(frozen=True)
class RaterProgress:
    """One rater, with the screens that they have answered."""

    rater: Rater
    answered: Sequence[Assignment]
    assigned: int
    state: str
    """"finished", "working" or "away"."""
    checks_answered: int
    checks_failed: int

    @property
    def median_seconds(self) -> float | None:
        """The usual time for a screen. Unlike a mean, it is not moved by a break."""
        seconds = [one.seconds for one in self.answered if one.seconds is not None]
        return statistics.median(seconds) if seconds else None


@dataclass(frozen=True)
class Progress:
    """The ratings that a study has, of those that it needs. A screen's surplus does not count."""

    ratings: int
    needed: int
    raters: Sequence[RaterProgress]


def progress_of(study: Study, store: Store, now: float) -> Progress:
    """Read all raters and all answers."""
    by_rater = defaultdict(list)
    for assignment in store.assignments():
        by_rater[assignment.rater].append(assignment)
    raters = [_of_rater(rater, by_rater[rater.number], study, now) for rater in store.raters()]
    counts = store.loads(active_since=math.inf, without=replaced_raters(study, store))
    wanted = study.settings.ratings_per_item
    ratings = sum(min(wanted, counts[screen.key]) for screen in study.to_rate)
    return Progress(ratings, wanted * len(study.to_rate), raters)


def _of_rater(rater: Rater, own: Sequence[Assignment], study: Study, now: float) -> RaterProgress:
    answered = [one for one in own if one.answers]
    passed = [
        study.passes(screen, one.answers or {})
        for one in answered
        if (screen := study.screens[one.screen]).purpose == "check"
    ]
    state = "away" if has_lapsed(rater, study, now) else "working"
    if answered and len(answered) == len(own):
        state = "finished"
    return RaterProgress(rater, answered, len(own), state, len(passed), passed.count(False))
