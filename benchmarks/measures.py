"""The measures and the Markdown tables that the benchmarks share."""

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

from scipy.stats import spearmanr


def is_tuning(key: str) -> bool:
    """Return whether a row is in the tuning half of a corpus. The docs report the other half."""
    return zlib.crc32(key.encode()) % 2 == 0


def matthews(pairs: Iterable[tuple[bool, bool]]) -> float:
    """Compute the Matthews correlation between verdicts and labels."""
    counts = Counter(pairs)
    both, neither = counts[True, True], counts[False, False]
    first, second = counts[True, False], counts[False, True]
    spread = (both + first) * (both + second) * (neither + first) * (neither + second)
    return (both * neither - first * second) / math.sqrt(spread)


def row(measure: str, *cells: object) -> None:
    """Print one row of a Markdown table."""
    shown = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join([measure, *shown]) + " |", flush=True)


def spearman(scores: Sequence[float], ratings: Sequence[float]) -> float:
    """Compute Spearman's rank correlation."""
    return float(spearmanr(scores, ratings).statistic)


def heading(*columns: str) -> None:
    """Start a Markdown table."""
    print()
    row(*columns)
    row(*["---"] * len(columns))
