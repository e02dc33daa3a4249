"""Measures that the benchmarks share."""

import math
from collections import Counter
from collections.abc import Iterable


def matthews(pairs: Iterable[tuple[bool, bool]]) -> float:
    """The Matthews correlation between verdicts and labels."""
    counts = Counter(pairs)
    both, neither = counts[True, True], counts[False, False]
    first, second = counts[True, False], counts[False, True]
    spread = (both + first) * (both + second) * (neither + first) * (neither + second)
    return (both * neither - first * second) / math.sqrt(spread)


def row(measure: str, *cells: object) -> None:
    shown = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join([measure, *shown]) + " |", flush=True)
