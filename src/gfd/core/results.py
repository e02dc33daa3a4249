"""The types that make up the result of an evaluation. They mirror the result file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from gfd.core.evidence import Evidence
from gfd.core.items import Item
from gfd.core.options import OptionValue
from gfd.core.serialise import OMIT_IF_NONE

if TYPE_CHECKING:
    from pandas import DataFrame

Rows = Literal["outputs", "systems", "findings"]
Status = Literal["parsed", "rejected", "limit"]
ClaimStatus = Literal["supported", "contradicted", "unsupported", "not_a_claim"]
# Naming all three kinds of number keeps each value's own kind when a file is read.
Statistics = tuple[float | int | bool, ...]

# The ways in which a system's score is made from its outputs.
RATIO = "ratio"
"""The sum of the outputs' first statistic, divided by the sum of their second."""
FUNCTION_OF_SUMS = "sums"
"""A function of the metric's own, applied to the sums of the outputs' statistics."""
WHOLE_SET = "set"
"""A function of the metric's own, applied to the set of outputs as a whole."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One fault in one output.

    `start` and `end` count characters of the output's text. They are None for an omission.
    """

    quality: str
    kind: str
    start: int | None = None
    end: int | None = None
    message: str
    fact: str | None = None
    """The fact of the source that it concerns."""
    decided_by: Literal["rule", "model"] = "rule"
    evidence: tuple[Evidence, ...] = ()
    """What the words contradict, or else the nearest that the source has."""


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A stretch of an output that the faithfulness checker or a task looked at."""

    start: int
    end: int
    status: ClaimStatus
    risk: float | None = None
    """The probability that the source does not back it. It is None for what is not a claim."""
    decided_by: Literal["rule", "model"] = "rule"
    evidence: tuple[Evidence, ...] = ()
    """The places in the source that bear on it most, best first."""
    working: str | None = field(default=None, metadata=OMIT_IF_NONE)
    """How its figures are worked out from the source, with a line for each calculation."""


@dataclass(frozen=True, kw_only=True)
class SentenceResult:
    """The grammar engine's verdict on one sentence of an output."""

    start: int
    end: int
    status: Status
    acceptability: float | None = None
    constructions: tuple[tuple[str, int, int], ...] = ()
    """The derivation: each construction with its span, mothers before their daughters."""
    reason: str | None = None
    """The limit that the sentence met, if its status is "limit"."""
    failed_at: tuple[tuple[int, int], ...] | None = field(default=None, metadata=OMIT_IF_NONE)
    """The spans for which it was rejected, if it was."""


@dataclass(frozen=True, kw_only=True)
class ItemResult(Item):
    """An item with its scores, its sentences and its findings."""

    scores: Mapping[str, float | None] = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)
    """For each score that is None, the reason."""
    statistics: Mapping[str, Statistics] = field(default_factory=dict)
    """For each metric, the numbers that add up to the system's score."""
    sentences: tuple[SentenceResult, ...] = ()
    findings: tuple[Finding, ...] = ()
    claims: tuple[Claim, ...] = ()
    accepted: tuple[Finding, ...] = ()
    """The findings that a person accepted. They no longer count, and are not in `findings`."""

    @property
    def faults(self) -> tuple[Finding, ...]:
        """The findings other than omissions."""
        return tuple(finding for finding in self.findings if finding.kind != "omission")

    @property
    def ok(self) -> bool:
        """Whether the output has no finding, omissions aside."""
        return not self.faults


@dataclass(frozen=True, kw_only=True)
class Score:
    """A system's score on one metric, with its 95% interval.

    An undefined score has the value None, and a `reason`.
    """

    value: float | None
    low: float | None = None
    high: float | None = None
    count: int = 0
    """How many outputs the value rests on."""
    higher_is_better: bool = True
    signature: str | None = None
    """The metric with its options, models and versions. Scores compare if these are equal."""
    reason: str | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict, hash=False)
    """The values of the metric's own options."""
    aggregation: str | None = None
    """How the outputs make the score: "ratio", "sums" or "set". Release 0.1.0 did not save it."""


@dataclass(frozen=True, kw_only=True)
class Repeat:
    """A sentence skeleton or a phrase, and the number of outputs that use it."""

    kind: Literal["skeleton", "phrase"]
    text: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Slice:
    """The scores of those outputs of a system that share a value in some field."""

    count: int
    scores: Mapping[str, Score]


@dataclass(frozen=True, kw_only=True)
class SystemResult:
    """One system's scores, with its number of outputs and the wordings that it repeats most."""

    count: int
    scores: Mapping[str, Score]
    overused: tuple[Repeat, ...] = ()
    slices: Mapping[str, Mapping[str, Slice]] = field(default_factory=dict)
    """The slices by field, and then by that field's value."""
    accepted: int = 0
    """How many findings in its outputs a person accepted."""


@dataclass(frozen=True, kw_only=True)
class Result:
    """The scores of every system, by name, and of every output."""

    systems: Mapping[str, SystemResult]
    items: Sequence[ItemResult] = field(repr=False)
    warnings: tuple[str, ...] = ()
    failures: Mapping[str, str] = field(default_factory=dict)
    """The metrics that could not run, and why."""
    accepted: int = 0
    """How many findings a person accepted, in all systems."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the result to a file that `gfd.load` reads.

        Args:
            path: The file. With the ending .jsonl it is JSON Lines, and otherwise JSON. An
                earlier file is replaced whole or not at all.
        """
        from gfd.core.result_file import save

        save(self, path)

    def to_dataframe(self, rows: Rows = "outputs") -> "DataFrame":
        """Convert the result to a table.

        Args:
            rows: What each row stands for: "outputs", "systems" or "findings".

        Returns:
            A pandas frame.
        """
        from gfd.report.notebook import dataframe

        return dataframe(self, rows)

    def _repr_html_(self) -> str:
        from gfd.report.notebook import notebook_view

        return notebook_view(self)
