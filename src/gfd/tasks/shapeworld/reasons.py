"""Say why a caption is false, and what its counts come to."""

from gfd.tasks.shapeworld.forms import (
    Compared,
    Form,
    Joined,
    Kind,
    Not,
    Predicate,
    Quantified,
    Relation,
    Selector,
    Some,
)
from gfd.tasks.shapeworld.semantics import FALSE, members, possible_counts, selects, truth
from gfd.tasks.shapeworld.world import SceneObject, World

_WORDS = {
    "left": "left of",
    "right": "right of",
    "front": "in front of",
    "closer": "closer to",
    "farther": "farther from",
    **{name: f"{name} than" for name in ("bigger", "smaller", "lighter", "darker")},
    **{f"same {feature}": f"the same {feature} as" for feature in ("shape", "colour")},
    **{f"different {feature}": f"a different {feature} from" for feature in ("shape", "colour")},
}
_MAX_LISTED = 3
_PAIRS = [("left", "right"), ("above", "below"), ("bigger", "smaller"), ("lighter", "darker")]
_OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}


def why_false(form: Form, world: World) -> str:
    """Describe the fact of a world that makes a false logical form false."""
    match form:
        case Some(Kind() as kind, predicate):
            return _explain_absence(world, kind) or _explain_some(kind, predicate, world)
        case Some(Selector() as selector, predicate):
            absent = _explain_absence(world, selector.kind, selector.anchor or Kind())
            return absent or _explain_selector(selector, predicate, world)
        case Quantified() | Compared():
            return "".join(counts_behind(form, world))
        case Joined(connective, first, second):
            false = [part for part in (first, second) if truth(part, world) == FALSE]
            opening = {"if": "its condition holds, but ", "iff": "one half holds, but "}
            return opening.get(connective, "") + ", and ".join(why_false(f, world) for f in false)
    raise AssertionError(form)


def counts_behind(form: Form, world: World) -> list[str]:
    """Give the true count for each part of a logical form that counts or compares shapes."""
    match form:
        case Quantified(_, kind, predicate, total):
            size = len(members(kind, world))
            if not size or total not in (None, size) or predicate == Kind():
                return [f"there {_be(size)} {size or 'no'} {kind.words(size)}"]
            counts = possible_counts(kind, predicate, world)
            said = f"{_be(counts[-1])} {_predicate_words(predicate, counts[-1])}"
            return [f"{_count_words(counts)} of the {size} {kind.words(size)} {said}"]
        case Compared(_, kind, other, predicate):
            sides = {side: possible_counts(side, predicate, world) for side in (kind, other)}
            counted = (f"{_count_words(n)} {side.words(n[-1])}" for side, n in sides.items())
            return [f"{' and '.join(counted)} are {_predicate_words(predicate, 2)}"]
        case Joined(_, first, second):
            return counts_behind(first, world) + counts_behind(second, world)
    return []


def _count_words(counts: range) -> str:
    """Write a count. It is a range if some shapes are too close to call."""
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"


def _explain_absence(world: World, *kinds: Kind) -> str | None:
    """Name the first of these kinds that the world lacks, if it lacks any."""
    return next((f"there is no {kind.words()}" for kind in kinds if not members(kind, world)), None)


def _explain_some(kind: Kind, predicate: Predicate, world: World) -> str:
    found = members(kind, world)
    subject = f"the only {kind.words()}" if len(found) == 1 else f"every {kind.words()}"
    if isinstance(predicate, Kind):
        if len(found) == 1:
            return f"{subject} is {_described(found[0])}"
        if len(found) > _MAX_LISTED:
            return f"none of the {len(found)} {kind.words(2)} is {_predicate_words(predicate)}"
        return f"the {len(found)} {kind.words(2)} are {' and '.join(map(_described, found))}"
    if isinstance(predicate, Not):
        return f"{subject} is {_predicate_words(predicate.predicate)}"
    if absent := _explain_absence(world, predicate.reference, predicate.rival or Kind()):
        return absent
    if opposite := _OPPOSITES.get(predicate.name):
        which = "the" if len(members(predicate.reference, world)) == 1 else "every"
        relation = _WORDS.get(opposite, opposite)
        return f"{subject} is {relation} {which} {predicate.reference.words()}"
    return f"no {kind.words()} is {_predicate_words(predicate)}"


def _explain_selector(selector: Selector, predicate: Predicate, world: World) -> str:
    meant = [e for e in members(selector.kind, world) if selects(selector, e, world) != FALSE]
    subject = f"the {selector.kind.words()} that it picks out"
    if isinstance(predicate, Kind) and meant:
        return f"{subject} is {' or '.join(dict.fromkeys(map(_described, meant)))}"
    return f"{subject} is not {_predicate_words(predicate)}"


def _described(entity: SceneObject) -> str:
    return Kind(entity.colour, entity.shape).indefinite


def _predicate_words(predicate: Predicate, count: int = 1) -> str:
    if isinstance(predicate, Not):
        return f"not {_predicate_words(predicate.predicate, count)}"
    if isinstance(predicate, Relation):
        rival = f" than the {predicate.rival.words()}" if predicate.rival else ""
        relation = _WORDS.get(predicate.name, predicate.name)
        return f"{relation} {predicate.reference.indefinite}{rival}"
    if predicate.colour and not predicate.shape:
        return predicate.colour
    return predicate.indefinite if count == 1 else predicate.words(count)


def _be(count: int) -> str:
    return "is" if count == 1 else "are"
