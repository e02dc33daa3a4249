"""Settle single spans for certain, whatever the model says of their claims."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gfd.faithfulness.verdicts import ClaimCheck, Violation
from gfd.sources.indexed_text import overlap

_LINK_MARKUP = len("](")  # the target of a Markdown link stands this far after the link's words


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
        evidence = (replaced[0].evidence if replaced else check.evidence)[:1]
        others = [violation for violation in check.violations if violation not in replaced]
        settled[at] = replace(
            check,
            risk=1.0,
            score=0.0 if proof.against else min(check.score, 1 - 1 / check.weight),
            decided_by="rule",
            violations=(*others, replace(proof, evidence=evidence)),
        )
    return sorted(settled, key=lambda check: check.span)
