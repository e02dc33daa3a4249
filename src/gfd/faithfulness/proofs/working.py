"""Turn a failed calculation into the words that a finding marks."""

from collections.abc import Sequence
from dataclasses import replace

from gfd.faithfulness.proofs.calculation import Calculation
from gfd.faithfulness.verdicts import Decider, Violation
from gfd.sources.fact import Fact
from gfd.sources.indexed_text import overlap


def as_violation(
    calculation: Calculation, hints: Sequence[Violation], decided_by: Decider = "rule"
) -> Violation:
    """Mark the words of a calculation, with its working and its cells.

    Where the words simply misquote a field, a rule's hint knows which of the source's facts it is.
    """
    if calculation.kind in ("value", "label", "unit") and len(calculation.evidence) == 1:
        cell = calculation.evidence[0].fact
        for hint in hints:
            fact = hint.against
            is_cell = cell and isinstance(fact, Fact) and fact.value.startswith(cell.value)
            if is_cell and overlap(hint.span, calculation.span):
                return replace(hint, decided_by=decided_by, evidence=calculation.evidence)
    working = calculation.working
    return Violation(calculation.span, working, decided_by, None, calculation.evidence, working)
