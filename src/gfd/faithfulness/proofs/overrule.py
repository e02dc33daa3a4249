"""Settle single spans for certain, whatever the model says of their claims."""

from bisect import bisect_left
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
        at = _holder(settled, proof, range(len(checks)))
        if at is None:  # An earlier proof may have made a claim of its own there.
            at = _holder(settled, proof, range(len(checks), len(settled)))
        if at is None:
            words = text[slice(*proof.span)]
            settled.append(ClaimCheck(proof.span, words, 1.0, 0.0, 1, "rule", (proof,), ()))
            continue
        check = settled[at]
        replaced = [v for v in check.violations if overlap(v.span, proof.span)]
        # A value that is ruled out has its own field as evidence, which is looked up later.
        nearest = replaced[0].evidence if replaced else check.evidence
        evidence = () if proof.against else nearest[:1]
        others = [violation for violation in check.violations if violation not in replaced]
        settled[at] = replace(
            check,
            risk=1.0,
            score=0.0 if proof.against else min(check.score, 1 - 1 / check.weight),
            decided_by="rule",
            violations=(*others, replace(proof, evidence=evidence)),
        )
    return sorted(settled, key=lambda check: check.span)


def _holder(checks: Sequence[ClaimCheck], proof: Violation, among: range) -> int | None:
    """Find the first claim in which a proof starts. Those `among` the checks are in text order."""
    start = proof.span[0]
    at = bisect_left(checks, start - _LINK_MARKUP, among.start, among.stop, key=lambda c: c.span[1])
    return at if at in among and checks[at].span[0] <= start else None
