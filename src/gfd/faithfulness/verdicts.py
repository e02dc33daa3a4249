"""What the faithfulness checks find."""

from dataclasses import dataclass
from typing import Literal

from gfd.core.results import ClaimStatus
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Fact
from gfd.sources.indexed_text import Span

Decider = Literal["rule", "model"]


@dataclass(frozen=True)
class Judgement:
    """What a model makes of one claim."""

    risk: float
    """The probability that its evidence does not support it."""
    contradiction: float
    """The probability that the evidence speaks against it, if it does not support it."""
    is_suspect: tuple[bool, ...]
    """For each of its terms, whether to mark it if the claim is at fault."""


@dataclass(frozen=True)
class FactCheck:
    """How far the text says one fact of its source."""

    fact: Fact
    score: float
    span: Span | None = None
    """The words that say its value."""
    decided_by: Decider = "rule"


@dataclass(frozen=True)
class Violation:
    """Words that the source does not back."""

    span: Span
    against: Fact | str | None = None
    """The fact or sentence that they contradict, if there is one."""
    decided_by: Decider = "rule"
    belongs_to: Fact | None = None
    """For a right value in the wrong place, the fact that has it."""
    evidence: tuple[Excerpt, ...] = ()
    """What they contradict, or else the nearest that the source has."""
    working: str | None = None
    """The calculation that shows them to be wrong."""


@dataclass(frozen=True)
class Inference:
    """A number that is not in the source, but follows from it."""

    span: Span
    how: str


@dataclass(frozen=True)
class ClaimCheck:
    """How far the source backs one claim."""

    span: Span
    words: str
    risk: float
    """The probability that the source does not back it. Rules give 0 or 1."""
    score: float
    """The expected share of it that is backed."""
    weight: int
    """The number of its content words."""
    decided_by: Decider
    violations: tuple[Violation, ...]
    evidence: tuple[Excerpt, ...]

    @property
    def status(self) -> ClaimStatus:
        if any(violation.against for violation in self.violations):
            return "contradicted"
        return "unsupported" if self.violations else "supported"


@dataclass(frozen=True)
class CitationCheck:
    """Whether the passages that a claim cites back it."""

    span: Span
    """From its first citation marker to its last."""
    is_backed: bool
    problem: str | None = None
    """What is wrong with the citation. A claim that nothing backs has a finding of its own."""
    decided_by: Decider = "model"
    evidence: tuple[Excerpt, ...] = ()
    """Where the claim is backed instead."""
