"""The scores that the parser's network gives a sentence, and the labels that follow from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gfd.models.arrays import log_softmax
from gfd.models.deberta import Floats
from gfd.models.sessions import matrix_product

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class ParserScores:
    """The network's scores for one sentence.

    A span runs from one gap between words to another. Gap 0 is before the first word.
    """

    tags: Floats
    """The log-probability of each tag, indexed by [word, tag]."""
    spans: Floats
    """The log-odds that a span is a phrase, indexed by [start, end]."""
    errors: Floats
    """The probability of each kind of error, indexed by [word, kind]. Kind 0 is no error."""
    error_log_odds: float
    """The log-odds that the sentence has an error."""
    label_parts: Floats
    """The features of each gap, in each of five roles, from which labels are scored."""
    label_inside: Floats
    """Running sums of word features. Their differences describe the inside of a span."""
    weights: dict[str, Floats]
    """The weights of the heads for rules and chains, indexed by [feature, label]."""

    def rules(self, starts: Indices, splits: Indices, ends: Indices) -> Floats:
        """Return the log-probability of each binary rule, for each pair of adjacent spans."""
        parts = self.label_parts
        return self._classify("rule", parts[starts, 0] + parts[splits, 1] + parts[ends, 2])

    def chains(self, starts: Indices, ends: Indices) -> Floats:
        """Return the log-probability of each chain of unary rules, on top of each span."""
        lengths = (ends - starts)[:, None].astype(np.float32)
        inside = (self.label_inside[ends] - self.label_inside[starts]) / lengths
        boundaries = self.label_parts[starts, 3] + self.label_parts[ends, 4]
        return self._classify("chain", boundaries + inside)

    def _classify(self, head: str, hidden: Floats) -> Floats:
        weight, bias = self.weights[f"heads.{head}.weight"], self.weights[f"heads.{head}.bias"]
        return log_softmax(matrix_product(np.maximum(hidden, 0), weight) + bias)
