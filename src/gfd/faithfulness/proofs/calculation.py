"""What a proof returns."""

from dataclasses import dataclass

from gfd.sources.excerpts import Excerpt
from gfd.sources.indexed_text import Span

CLEAR = 2.0
"""From this doubt, or its negative, the proofs are seldom mistaken."""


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
    statement: str = ""
    """Its result in a few words, for the model: "total revenue: $729 million"."""
    doubt: float = 0.0
    """How much likelier the words are if they are wrong than if they are right, as a logarithm."""
    is_on_table: bool = False
    """False where the source has no table, and its figures stand in prose or in single fields."""
    is_meant: bool = False
    """If it holds, whether it can be trusted to be the calculation that the words mean."""

    @property
    def is_clear(self) -> bool:
        return abs(self.doubt) >= CLEAR
