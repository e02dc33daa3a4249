"""The metrics of the ShapeWorld task."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from gfd.core.results import Claim, ClaimStatus, Finding, ItemResult
from gfd.metrics.contract import ItemMetric, Measurement, SystemMetric, UndefinedError, share
from gfd.metrics.document import Document
from gfd.tasks.shapeworld.evidence import evidence_for
from gfd.tasks.shapeworld.forms import (
    Compared,
    Form,
    Joined,
    Kind,
    Not,
    Predicate,
    Quantified,
    Selector,
    Some,
)
from gfd.tasks.shapeworld.parser import parse_caption
from gfd.tasks.shapeworld.reasons import counts_behind, why_false
from gfd.tasks.shapeworld.semantics import FALSE, TRUE, UNDECIDED, truth
from gfd.tasks.shapeworld.world import World, read_world

Tuples = Iterator[tuple[object, ...]]
_SENTENCE = re.compile(r"\w(?:[^.!;]*[^\s.!;])?(?:\s*[.!;]+)?")
_STATUSES: dict[int, ClaimStatus] = {
    TRUE: "supported",
    UNDECIDED: "unsupported",
    FALSE: "contradicted",
}


def _find_fault(document: Document) -> Finding | None:
    """Return the finding that says why a caption is not true, or None if it is true."""
    text, world = document.item.text, read_world(document.item.source)
    if (form := parse_caption(text)) is None:
        kind, message = "uninterpretable", "the caption is not in the language of ShapeWorld"
    elif (value := truth(form, world)) == TRUE:
        return None
    elif value == FALSE:
        kind, message = "contradiction", why_false(form, world)
    else:
        kind = "undecided"
        message = "the scene is too close to call, or 'the' picks out no one shape"
    start = end = None
    if text.strip():
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    return Finding(
        quality="faithfulness",
        kind=kind,
        start=start,
        end=end,
        message=message,
        fact=message if kind == "contradiction" else None,
        evidence=evidence_for(form, world) if form else (),
    )


def _claims(document: Document) -> Iterator[Claim]:
    """Yield the verdict on each sentence. In a caption that cannot be read, none is supported."""
    text, world = document.item.text, read_world(document.item.source)
    is_readable = parse_caption(text) is not None
    for sentence in _SENTENCE.finditer(text):
        form = parse_caption(sentence[0]) if is_readable else None
        value = truth(form, world) if form else UNDECIDED
        yield Claim(
            start=sentence.start(),
            end=sentence.end(),
            status=_STATUSES[value],
            risk=float(value != TRUE),
            evidence=evidence_for(form, world) if form else (),
            working=("\n".join(counts_behind(form, world)) or None) if form else None,
        )


class Truth(ItemMetric):
    """Scores 1 if a caption is true of its world model."""

    name = "faithfulness.truth"
    description = "share of captions that are true of their world model"
    is_pass_or_fail = True

    def measure(self, document: Document) -> Measurement:
        fault = _find_fault(document)
        measured = share(0, findings=[fault]) if fault else share(1)
        return replace(measured, claims=tuple(_claims(document)))


class _CaptionedScene(NamedTuple):
    form: Form | None
    world: World
    digest: bytes
    """A hash of the world. Sorting by it shuffles the scenes, whatever the order of the rows."""


class ShuffledTruth(SystemMetric[_CaptionedScene]):
    """Gives each caption another of the system's scenes, to show how much truth is by chance."""

    name = "faithfulness.truth_shuffled"
    description = "share of captions that are true of another output's scene"
    higher_is_better = False
    floor = 0.0
    ceiling = 1.0

    def features(self, item: ItemResult) -> _CaptionedScene:
        world = read_world(item.source)
        digest = hashlib.sha256(repr(world).encode()).digest()
        return _CaptionedScene(parse_caption(item.text), world, digest)

    def value(self, sample: Sequence[_CaptionedScene]) -> float:
        worlds = {scene.digest: scene.world for scene in sample}
        if len(worlds) < 2:
            raise UndefinedError("shuffling needs at least two different scenes")
        order = sorted(worlds)
        other = dict(zip(order, order[1:] + order[:1], strict=True))
        hits = sum(truth(form, worlds[other[own]]) == TRUE for form, _, own in sample if form)
        return hits / len(sample)


class _FaultRate(ItemMetric):
    """Scores 1 if a caption has the fault that `kind` names."""

    higher_is_better = False
    is_pass_or_fail = True
    kind: ClassVar[str]

    def measure(self, document: Document) -> Measurement:
        fault = _find_fault(document)
        return share(1, findings=[fault]) if fault and fault.kind == self.kind else share(0)


class Undecided(_FaultRate):
    """Scores 1 if a caption is neither clearly true nor clearly false."""

    name, kind = "faithfulness.undecided", "undecided"
    description = "share of captions that are neither clearly true nor clearly false"


class Uninterpretable(_FaultRate):
    """Scores 1 if the caption grammar cannot read a caption."""

    name, kind = "faithfulness.uninterpretable", "uninterpretable"
    description = "share of captions that the caption grammar cannot read"


class TupleF1(ItemMetric):
    """Compares a caption's objects, attributes and relations with those of its references."""

    name = "caption_tuple_f1"
    description = "F1 of a caption's objects, attributes and relations against its references'"

    def measure(self, document: Document) -> Measurement:
        references = filter(None, map(parse_caption, document.item.references))
        wanted = {found for form in references for found in _tuples(form)}
        if not wanted:
            raise UndefinedError("the output has no reference that the caption grammar can read")
        form = parse_caption(document.item.text)
        found_tuples = set(_tuples(form)) if form else set()
        return share(2 * len(found_tuples & wanted) / (len(found_tuples) + len(wanted)))


def _tuples(form: Form) -> Tuples:
    """Yield a tuple for each object, attribute, relation and amount in a logical form."""
    match form:
        case Some(Selector(kind, name), predicate):
            yield from _predicate_tuples(kind, predicate)
            yield from [(kind.shape, name)] if name else []
        case Some(Kind() as kind, predicate):
            yield from _predicate_tuples(kind, predicate)
        case Quantified(amount, kind, predicate):
            yield from (*_predicate_tuples(kind, predicate), (kind.shape, amount))
        case Compared(amount, kind, other, predicate):
            yield from (*_predicate_tuples(kind, predicate), *_predicate_tuples(other, predicate))
            yield kind.shape, amount, other.shape
        case Joined(_, first, second):
            yield from (*_tuples(first), *_tuples(second))


def _predicate_tuples(kind: Kind, predicate: Predicate) -> Tuples:
    if isinstance(predicate, Kind):
        shape = kind.shape or predicate.shape
        yield (shape,)
        yield from ((shape, colour) for colour in (kind.colour, predicate.colour) if colour)
    elif isinstance(predicate, Not):
        yield from (*_predicate_tuples(kind, Kind()), (kind.shape, predicate))
    else:
        yield from _predicate_tuples(kind, Kind())
        yield from _predicate_tuples(predicate.reference, Kind())
        yield kind.shape, predicate.name, predicate.reference.shape
