"""Find the answers that a new run no longer gives. A metric may not see that loss, or reward it."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from gfd.analysis.pairing import Pairing
from gfd.core.results import ItemResult
from gfd.faithfulness.claims import only_declines
from gfd.metrics.faithfulness import Declined
from gfd.stats.paired_tests import LEVEL
from gfd.stats.power import sign_test

_MAX_SHARE_LOST = 0.2


class Loss(NamedTuple):
    """The outputs that were lost in one way."""

    how: str
    ids: list[str]
    is_serious: bool
    """Whether so many were lost that a gate must not pass."""
    remedy: str


def lost_outputs(
    metric: str, pairing: Pairing, worse: Collection[str], gated: Collection[str]
) -> Iterator[Loss]:
    """Yield each way in which outputs were lost.

    `worse` are the ids on which the metric got worse, and `gated` are all metrics with a gate.
    """

    def changes(is_lost: Callable[[ItemResult], bool]) -> tuple[list[str], int]:
        """Return the ids of the outputs that were lost, and the number that came back."""
        lost, regained = [], 0
        for item, partner in pairing.pairs:
            is_lost_now, was_lost = is_lost(item), is_lost(partner)
            if is_lost_now and not was_lost:
                lost.append(item.id)
            regained += was_lost and not is_lost_now
        return lost, regained

    def is_beyond_chance(lost: list[str], regained: int) -> bool:
        is_many = len(lost) - regained > _MAX_SHARE_LOST * len(pairing.pairs)
        return is_many or bool(sign_test(len(lost), regained) < LEVEL)

    if missing := pairing.unpaired[1]:
        remedy = "Evaluate both on the same inputs."
        yield Loss("missing", missing, is_beyond_chance(missing, 0), remedy)
    empty, regained = changes(_is_empty)
    if empty:
        unnoticed = set(empty).difference(worse)
        is_serious = len(unnoticed) > regained or is_beyond_chance(empty, regained)
        yield Loss("now empty", empty, is_serious, "Generate them again.")
    declined, regained = changes(lambda item: only_declines(item.text))
    if declined and Declined.name not in gated:
        remedy = "To allow that, give `declined` a gate of its own, with a margin."
        yield Loss("now declined", declined, is_beyond_chance(declined, regained), remedy)
    unscored, regained = changes(lambda item: _is_unscored(item, metric))
    if unscored:
        remedy = "Each output's `reasons` in the result say why."
        yield Loss(f"now without {metric}", unscored, is_beyond_chance(unscored, regained), remedy)


def _is_empty(item: ItemResult) -> bool:
    return not any(character.isalnum() for character in item.text)


def _is_unscored(item: ItemResult, metric: str) -> bool:
    """Tell whether an answer has a null score. A metric of the whole set gives it none at all."""
    is_null = metric in item.scores and item.scores[metric] is None
    return is_null and not (_is_empty(item) or only_declines(item.text))
