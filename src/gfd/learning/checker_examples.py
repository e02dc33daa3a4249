"""Turn labelled texts into the claims that the faithfulness checker is trained on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gfd.faithfulness.claims import Stretch
from gfd.faithfulness.model_input import Feature, ModelInput
from gfd.sources.indexed_text import overlap

# Each corpus names its kinds of error in its own way. Any other name may be either kind.
_UNSUPPORTED = ("unsupported", "baseless", "extrinsic", "not_checkable")
_CONTRADICTED = ("contradict", "conflict", "intrinsic", "incorrect")
OTHER_QUALITIES = ("incoherent", "repetitive", "other")
"""The kinds of error that are no matter of faithfulness."""


@dataclass(frozen=True)
class Example:
    """One claim with its evidence, tokenised, and what is known of it."""

    ids: list[int]
    features: list[tuple[int, int]]
    statuses: tuple[bool, bool, bool]
    """Whether it may be supported, unsupported and contradicted."""
    marks: list[int]
    """For each token: 1 if it is at fault, 0 if it is not, and -1 if that is not known."""

    @property
    def is_faithful(self) -> bool:
        return self.statuses[0]

    @property
    def novel_tokens(self) -> int:
        """The number of the claim's tokens whose words are not in its evidence."""
        return sum(place > Feature.IN_EVIDENCE for place, _ in self.features)


def label_claims(
    claims: Sequence[Stretch], labels: Mapping[str, Any], read: Callable[[Stretch], ModelInput]
) -> Iterator[Example]:
    """Make an example of each claim whose label follows from its text's.

    `labels` has `errors`, a list of spans with a `type`, or else only `faithful`. If a text with
    no spans is unfaithful and has several claims, none of them has a known label. `read` gives
    a claim with its evidence.
    """
    errors = labels.get("errors") or []
    has_spans = bool(errors) or bool(labels["faithful"])
    for claim in claims if has_spans or len(claims) == 1 else ():
        given = read(claim)
        own = [error for error in errors if overlap((error["start"], error["end"]), claim.span)]
        marks = [-1] * len(given.ids)
        for term in given.terms if has_spans else ():
            is_wrong = any(overlap((error["start"], error["end"]), term.span) for error in own)
            for place in term.tokens:
                marks[place] = int(is_wrong)
        if given.terms:
            kinds = [error["type"] for error in own] if has_spans else [labels.get("label", "")]
            yield Example(given.ids, given.features, _statuses(kinds), marks)


def _statuses(kinds: Sequence[str]) -> tuple[bool, bool, bool]:
    if not kinds:
        return True, False, False
    if any(name in kind for kind in kinds for name in _CONTRADICTED):
        return False, False, True
    return False, True, not all(any(name in kind for name in _UNSUPPORTED) for kind in kinds)
