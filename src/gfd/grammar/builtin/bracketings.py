"""Find the spans that belong to one of a sentence's best bracketings.

A bracketing is a binary tree without labels, and its score is the sum of its spans' scores. The
method is the inside-outside algorithm, with maxima in place of sums.
"""

import math

import numpy as np

from gfd.models.deberta import Floats

Span = tuple[int, int]

# Losses are rounded, so that spans of the same bracketing tie.
_DECIMALS = 4


class Bracketings:
    """All bracketings of a sentence. `scores` is indexed by [start, end]."""

    def __init__(self, scores: Floats) -> None:
        self._words = len(scores) - 1
        self._scores: list[list[float]] = scores.tolist()
        self._inside = _inside_scores(scores)

    def likely_spans(self, margin: float, limit: int) -> list[Span]:
        """List every single word and the best `limit` longer spans, shortest first.

        A span's loss is how much worse the best bracketing with it is than the best of all. Spans
        that lose more than `margin` are left out.
        """
        losses = self._losses(margin + 10**-_DECIMALS)
        rounded = np.array(list(losses.values())).round(_DECIMALS).tolist()
        best_first = sorted(zip(rounded, losses, strict=True))[:limit]
        chosen = {span for loss, span in best_first if loss <= margin}
        single_words = [(start, start + 1) for start in range(self._words)]
        return single_words + [span for span in reversed(losses) if span in chosen]

    def _losses(self, margin: float) -> dict[Span, float]:
        """Return the loss of each span of several words that is within the margin, longest first.

        A span loses at least as much as its best parent, so the search goes from the top down and
        never looks inside a span that is beyond the margin. That leaves very few.
        """
        words, inside = self._words, self._inside
        best = inside[words][0]
        losses = {}
        # The best score of everything around a span, indexed by [length][start].
        outside: list[dict[int, float]] = [{} for _ in range(words)] + [{0: 0.0}]
        for length in range(words, 1, -1):
            for start, around in outside[length].items():
                losses[start, start + length] = best - inside[length][start] - around
                above = around + self._scores[start][start + length]
                needed = best - margin - above
                for left_length in range(1, length):
                    split, right_length = start + left_length, length - left_length
                    left, right = inside[left_length][start], inside[right_length][split]
                    if left + right >= needed:
                        _keep_higher(outside[left_length], start, above + right)
                        _keep_higher(outside[right_length], split, above + left)
        return losses


def _keep_higher(scores: dict[int, float], start: int, score: float) -> None:
    if score > scores.get(start, -math.inf):
        scores[start] = score


def _inside_scores(scores: Floats) -> list[list[float]]:
    """Return the score of the best bracketing of each span, indexed by [length][start]."""
    gaps = len(scores)
    own = scores.astype(np.float64)
    # With the same scores in two tables, the daughters of all spans of one length are two slices.
    by_start, by_end = np.zeros((gaps, gaps)), np.zeros((gaps, gaps))
    for length in range(2, gaps):
        count = gaps - length
        splits = by_start[1:length, :count] + by_end[length - 1 : 0 : -1, length:]
        best = np.maximum.reduce(splits) + own.diagonal(length)
        by_start[length, :count] = by_end[length, length:] = best
    inside: list[list[float]] = by_start.tolist()
    return inside
