"""Turn a model's judgement of a claim into a verdict, with marked words and their evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gfd.faithfulness.claims import Stretch
from gfd.faithfulness.model_input import ClaimTerm, Feature, ModelInput
from gfd.faithfulness.proofs.working import as_violation
from gfd.faithfulness.verdicts import ClaimCheck, Judgement, Violation
from gfd.sources.excerpts import Excerpt
from gfd.sources.fact import Fact, Source
from gfd.sources.indexed_text import Span, overlap
from gfd.text.terms import all_terms, content_terms

_MAX_GAP = 2  # terms between two marked ones that are marked with them
_MAX_EVIDENCE = 4
_SAID_VALUE_WEIGHT = 0.05


def check_claim(
    claim: Stretch,
    given: ModelInput,
    judgement: Judgement,
    hints: Sequence[Violation],
    source: Source,
    threshold: float,
) -> ClaimCheck:
    """Decide on a claim. It is at fault if the probability that it is backed is under `threshold`.

    `hints` are the contradictions that rules see in it. They decide nothing here, but where the
    model finds a fault they say more exactly which words and which fact it concerns.
    """
    runs = list(_marked_runs(given.terms, judgement.is_suspect))
    violations = []
    if 1 - judgement.risk < threshold:
        for run in runs:
            is_contradiction = judgement.contradiction > 0.5
            evidence = _nearest_evidence(given, run, is_contradiction)
            against = None
            if is_contradiction and evidence:
                against = _fact_of(evidence[0], source) or " ".join(e.text for e in evidence)
            violations.append(Violation(_span_of(run, given), against, "model", evidence=evidence))
        violations = _with_working(_sharpened(violations, hints, given), hints, given)
    weight = max(1, sum(term.is_content for term in given.terms))
    marked = sum(given.terms[at].is_content for run in runs for at in run)
    # A contradiction makes the whole claim false. An addition leaves the rest of it standing.
    lost = judgement.contradiction + (1 - judgement.contradiction) * marked / weight
    quoted = [excerpt for violation in violations for excerpt in violation.evidence]
    quoted += [cell for c in given.calculations if c.holds and c.is_clear for cell in c.evidence]
    return ClaimCheck(
        span=claim.span,
        words=claim.text,
        risk=judgement.risk,
        score=1 - judgement.risk * lost,
        weight=weight,
        decided_by="model",
        violations=tuple(violations),
        evidence=tuple(dict.fromkeys([*quoted, *evidence_for(given)])),
    )


def marked_spans(given: ModelInput, judgement: Judgement) -> list[Span]:
    """Return the spans of the text that are marked if the claim is at fault."""
    return [_span_of(run, given) for run in _marked_runs(given.terms, judgement.is_suspect)]


def _span_of(run: range, given: ModelInput) -> Span:
    return given.terms[run[0]].span[0], given.terms[run[-1]].span[1]


def evidence_for(given: ModelInput) -> tuple[Excerpt, ...]:
    """Return the best excerpt that the model read, and those that add words of the claim to it."""
    useful: list[Excerpt] = []
    unseen = list(given.terms)
    for number, excerpt in enumerate(given.evidence):
        new = [term for term in unseen if term.matches[number] == 1]
        # One shared word is enough for a field, but may be chance in a sentence.
        if not useful or len(new) >= (1 if excerpt.fact else 2):
            useful.append(excerpt)
            unseen = [term for term in unseen if term not in new]
    return tuple(useful[:_MAX_EVIDENCE])


def _marked_runs(terms: Sequence[ClaimTerm], is_suspect: Sequence[bool]) -> Iterator[range]:
    """Join the suspect terms into runs that start and end with a content word."""
    suspects = [at for at, term in enumerate(terms) if is_suspect[at] and term.is_content]
    # What was asked is not the answer's invention.
    suspects = [at for at in suspects if terms[at].feature != Feature.IN_QUESTION] or suspects
    suspects = suspects or [at for at, term in enumerate(terms) if term.is_content]
    if not suspects:
        yield range(len(terms))
        return
    start = suspects[0]
    for at, following in zip(suspects, [*suspects[1:], None], strict=True):
        is_joined = following is not None and (
            following - at <= _MAX_GAP + 1
            or not any(term.is_content for term in terms[at + 1 : following])
        )
        if not is_joined:
            yield range(start, at + 1)
            start = following or 0


def _nearest_evidence(given: ModelInput, run: range, is_contradiction: bool) -> tuple[Excerpt, ...]:
    """Return the field, or the one or two sentences, that best match the words around a run."""
    if not given.evidence:
        return ()
    matches = np.array([term.matches for term in given.terms])
    places = np.arange(len(matches))
    distances = np.maximum(0, np.maximum(run[0] - places, places - run[-1]))
    weights = 1 / (1 + distances) / np.maximum(1, matches.sum(1))
    scores = (weights[:, None] * matches).sum(0)
    claimed = all_terms(given.hypothesis)
    if is_contradiction and not any(term.is_negation for term in claimed):
        # A field whose value the claim gives is seldom the one that it contradicts.
        for at, excerpt in enumerate(given.evidence):
            value = (
                content_terms(excerpt.fact.value) if excerpt.fact and excerpt.fact.has_value else ()
            )
            if value and all(any(term.says(part) for term in claimed) for part in value):
                scores[at] *= _SAID_VALUE_WEIGHT
    nearest = given.evidence[int(scores.argmax())]
    if nearest.fact or not is_contradiction:
        return (nearest,)
    # The sentence that denies the marked words often shares only the rest of the claim.
    others = matches[distances > 0].sum(0)
    return tuple(dict.fromkeys((given.evidence[int(others.argmax())], nearest)))


def _fact_of(excerpt: Excerpt, source: Source) -> Fact | None:
    """Return the source's fact for a field, which knows its subject and its unit."""
    if excerpt.fact and excerpt.fact.subject:
        return excerpt.fact
    alike = [fact for fact in source.facts if _states(excerpt, fact)]
    return next((f for f in alike if f.subject and f.subject in excerpt.heading), None) or next(
        iter(alike), None
    )


def _states(excerpt: Excerpt, fact: Fact) -> bool:
    own = excerpt.fact
    return bool(
        own
        and fact.attribute.endswith(own.attribute)
        and (fact.value == own.value or fact.value.startswith(f"{own.value} "))
    )


def _sharpened(
    violations: Sequence[Violation], hints: Sequence[Violation], given: ModelInput
) -> list[Violation]:
    """Put the rules' contradictions in the place of the model's marks that they overlap."""
    agreed = [hint for hint in hints if any(overlap(hint.span, v.span) for v in violations)]
    kept = [v for v in violations if not any(overlap(hint.span, v.span) for hint in agreed)]
    if given.rules_object and not agreed:
        agreed, kept = list(hints), [v for v in violations if not v.against]
    for hint in agreed:
        fact = hint.against
        fields = [e for e in given.evidence if isinstance(fact, Fact) and _states(e, fact)]
        evidence = tuple(fields[:1]) or evidence_for(given)
        kept.append(replace(hint, decided_by="model", evidence=evidence))
    return sorted(kept, key=lambda violation: violation.span)


def _with_working(
    violations: Sequence[Violation], hints: Sequence[Violation], given: ModelInput
) -> list[Violation]:
    """Show the failed calculations that the model agrees with, and the worst one if it is clear."""
    failed = [calculation for calculation in given.calculations if not calculation.holds]
    shown = [c for c in failed if any(overlap(c.span, v.span) for v in violations)]
    shown = shown or sorted((c for c in failed if c.is_clear), key=lambda c: c.doubt)[-1:]
    kept = [v for v in violations if not any(overlap(c.span, v.span) for c in shown)]
    worked = [as_violation(calculation, hints, "model") for calculation in shown]
    return sorted([*kept, *worked], key=lambda violation: violation.span)
