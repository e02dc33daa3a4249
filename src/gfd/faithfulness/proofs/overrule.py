"""Settle single spans for certain, whatever the model says of their claims."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gfd.faithfulness.proofs.calculation import Calculation
from gfd.faithfulness.verdicts import ClaimCheck, Decider, Violation
from gfd.sources.fact import Fact
from gfd.sources.indexed_text import overlap

CERTAIN = {"unit": 0.0}
"""The kinds of calculation that overrule the model, each from a doubt at which it was measured to
be right 95 times in 100. The others are only among the model's inputs."""
_LINK_MARKUP = len("](")  # the target of a Markdown link stands this far after the link's words


def is_proof(calculation: Calculation) -> bool:
    """Tell whether a calculation is certain enough to overrule the model."""
    return calculation.doubt >= CERTAIN.get(calculation.kind, math.inf)


def as_violation(
    calculation: Calculation, hints: Sequence[Violation], decided_by: Decider = "rule"
) -> Violation:
    """Turn a failed calculation into marked words with its working.

    Where the words simply misquote a field, a rule's hint knows which of the source's facts it is.
    """
    if calculation.kind in ("value", "unit") and len(calculation.evidence) == 1:
        cell = calculation.evidence[0].fact
        for hint in hints:
            fact = hint.against
            is_cell = cell and isinstance(fact, Fact) and fact.value.startswith(cell.value)
            if is_cell and overlap(hint.span, calculation.span):
                return replace(hint, decided_by=decided_by, evidence=calculation.evidence)
    working = calculation.working
    return Violation(calculation.span, working, decided_by, None, calculation.evidence, working)


def overrule(
    checks: Sequence[ClaimCheck], proofs: Iterable[Violation], text: str
) -> list[ClaimCheck]:
    """Add each proved fault to its claim, in the place of the model's marks on the same words."""
    settled = list(checks)
    for proof in proofs:
        start = proof.span[0]
        holders = (
            at for at, c in enumerate(settled) if c.span[0] <= start <= c.span[1] + _LINK_MARKUP
        )
        if (at := next(holders, None)) is None:
            words = text[slice(*proof.span)]
            settled.append(ClaimCheck(proof.span, words, 1.0, 0.0, 1, "rule", (proof,), ()))
            continue
        check = settled[at]
        replaced = [v for v in check.violations if overlap(v.span, proof.span)]
        evidence = proof.evidence or (replaced[0].evidence if replaced else check.evidence)[:1]
        others = [violation for violation in check.violations if violation not in replaced]
        settled[at] = replace(
            check,
            risk=1.0,
            score=0.0 if proof.against else min(check.score, 1 - 1 / check.weight),
            decided_by="rule",
            violations=(*others, replace(proof, evidence=evidence)),
            evidence=tuple(dict.fromkeys((*proof.evidence, *check.evidence))),
        )
    return sorted(settled, key=lambda check: check.span)
