"""What a proof returns."""

from dataclasses import dataclass

from gfd.sources.excerpts import Excerpt
from gfd.sources.indexed_text import Span


@dataclass(frozen=True)
class Calculation:
    """What some words of a claim come to when they are worked out from the source."""

    kind: str
    """The proof that made it, such as "total" or "unit"."""
    span: Span
    holds: bool
    working: str
    """The arithmetic, for a reader: "(92,000 − 80,000) / 80,000 is 15%"."""
    evidence: tuple[Excerpt, ...] = ()
    """The cells or the words that it was worked out from."""
    is_sure: bool = True
    """False if the claim could also be about other cells, so that only the model may decide."""
