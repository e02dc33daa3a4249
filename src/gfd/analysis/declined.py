"""Work out `declined` for a result that lacks it, as one does if none of its outputs declines."""

from collections.abc import Sequence
from dataclasses import replace

from gfd.core.results import RATIO, ItemResult, Score
from gfd.faithfulness.claims import only_declines
from gfd.metrics.faithfulness import Declined


def score_declined(
    items: Sequence[ItemResult], signature: str | None
) -> tuple[Score, list[ItemResult]]:
    """Return a system's score on `declined`, and its outputs with their own scores added."""
    name, values = Declined.name, [float(only_declines(item.text)) for item in items]
    score = Score(
        value=sum(values) / len(values),
        count=len(values),
        higher_is_better=Declined.higher_is_better,
        signature=signature,
        aggregation=RATIO,
    )
    return score, [
        replace(
            item,
            scores={**item.scores, name: value},
            statistics={**item.statistics, name: (value, 1)},
        )
        for item, value in zip(items, values, strict=True)
    ]
