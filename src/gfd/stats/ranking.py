"""Measure how well scores separate two classes."""

from collections.abc import Sequence

from scipy.stats import mannwhitneyu


def area_under_curve(scores: Sequence[float], is_positive: Sequence[bool]) -> float:
    """Return the probability that a positive row scores above a negative one. A tie counts half."""
    positive = [score for score, label in zip(scores, is_positive, strict=True) if label]
    negative = [score for score, label in zip(scores, is_positive, strict=True) if not label]
    return float(mannwhitneyu(positive, negative).statistic / (len(positive) * len(negative)))
