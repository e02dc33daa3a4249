"""Evaluate a logical form in a world: it is true, false, or too close to decide.

The margins are those of ShapeWorld's generator of 2018. That generator departs from ordinary
English at the edge of "more than half", in "closest to", and in comparing two zeros. There, gfd
follows English.
"""

import math
import operator
from collections.abc import Callable, Iterable

from gfd.tasks.shapeworld.forms import (
    Amount,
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
from gfd.tasks.shapeworld.world import SceneObject, World

# With these values, "and" is min, "or" is max and "not" is negation.
TRUE, UNDECIDED, FALSE = 1, 0, -1

_AXIS_MARGIN = 0.05
_DISTANCE_MARGIN = 0.15
_AREA_MARGIN = 0.005
_SHADE_MARGIN = 0.2
_MIN_OVERLAP = 0.08
# What each relation measures, and by how much one entity must beat another.
_SCALES: dict[str, tuple[Callable[[SceneObject], float], float]] = {
    "left": (lambda e: -e.x, _AXIS_MARGIN),
    "right": (lambda e: e.x, _AXIS_MARGIN),
    "above": (lambda e: -e.y, _AXIS_MARGIN),
    "below": (lambda e: e.y, _AXIS_MARGIN),
    "bigger": (lambda e: e.area, _AREA_MARGIN),
    "smaller": (lambda e: -e.area, _AREA_MARGIN),
    "lighter": (lambda e: e.shade, _SHADE_MARGIN),
    "darker": (lambda e: -e.shade, _SHADE_MARGIN),
}
_TESTS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le}
_TESTS |= {">": operator.gt, ">=": operator.ge}


def members(kind: Kind, world: World) -> list[SceneObject]:
    """List the objects of a world that are of this kind."""
    return [e for e in world if kind.colour in (None, e.colour) and kind.shape in (None, e.shape)]


def truth(form: Form, world: World) -> int:
    """Return TRUE, FALSE or UNDECIDED for a logical form in a world."""
    match form:
        case Some(Kind() as kind, predicate):
            return max((holds(predicate, e, world) for e in members(kind, world)), default=FALSE)
        case Some(Selector() as selector, predicate):
            values = (
                min(selects(selector, e, world), holds(predicate, e, world))
                for e in members(selector.kind, world)
            )
            return max(values, default=FALSE)
        case Quantified(amount, kind, predicate, total):
            size = len(members(kind, world))
            scale = max(size, 1) if amount.is_ratio else 1
            counts = possible_counts(kind, predicate, world)
            meets = (_meets(amount, count / scale) for count in counts)
            return _verdict(meets) if total in (None, size) else FALSE
        case Compared(amount, kind, other, predicate):
            return _verdict(
                _compares(amount, a, b)
                for a in possible_counts(kind, predicate, world)
                for b in possible_counts(other, predicate, world)
            )
        case Joined(connective, first, second):
            a, b = truth(first, world), truth(second, world)
            return {"and": min(a, b), "or": max(a, b), "if": max(-a, b), "iff": a * b}[connective]
    raise AssertionError(form)


def possible_counts(kind: Kind, predicate: Predicate, world: World) -> range:
    """Return how many objects of a kind may satisfy a predicate, given the undecided ones."""
    values = [holds(predicate, entity, world) for entity in members(kind, world)]
    return range(values.count(TRUE), len(values) - values.count(FALSE) + 1)


def holds(predicate: Predicate, entity: SceneObject, world: World) -> int:
    """Return the truth value of a predicate for one object."""
    if isinstance(predicate, Kind):
        return TRUE if members(predicate, [entity]) else FALSE
    if isinstance(predicate, Not):
        return -holds(predicate.predicate, entity, world)
    references = members(predicate.reference, world)
    if references == [entity]:
        return UNDECIDED
    if predicate.rival:
        return _proximity(predicate, entity, references, members(predicate.rival, world))
    others = references if predicate.name in _SCALES else [r for r in references if r is not entity]
    return max((_relates(predicate.name, entity, other) for other in others), default=FALSE)


def holds_towards(relation: Relation, entity: SceneObject, other: SceneObject, world: World) -> int:
    """Return the truth value of a relation between one object and one of its references."""
    if relation.rival:
        return _proximity(relation, entity, [other], members(relation.rival, world))
    return _relates(relation.name, entity, other)


def selects(selector: Selector, entity: SceneObject, world: World) -> int:
    """Return the truth value of a definite description picking out this object."""
    others = [other for other in members(selector.kind, world) if other is not entity]
    if selector.name is None:
        return UNDECIDED if others else TRUE
    if selector.anchor:
        return _selects_by_distance(selector, entity, others, members(selector.anchor, world))
    if not others or (selector.of_pair and len(others) > 1):
        return UNDECIDED
    measure, margin = _SCALES[selector.name]
    if any(measure(other) - measure(entity) > margin for other in others):
        return FALSE
    rivals = [other for other in others if _are_comparable(selector.name, entity, other)]
    is_clear = rivals and all(measure(entity) - measure(other) > margin for other in rivals)
    return TRUE if is_clear else UNDECIDED


def _selects_by_distance(
    selector: Selector, entity: SceneObject, others: World, anchors: World
) -> int:
    if not anchors or anchors == [entity]:
        return FALSE
    if len(anchors) > 1 or not others or (selector.of_pair and len(others) > 1):
        return UNDECIDED
    sign = 1 if selector.name == "closer" else -1
    gaps = [
        o.distance(anchors[0]) - entity.distance(anchors[0]) for o in others if o not in anchors
    ]
    return TRUE if all(sign * gap > 0 for gap in gaps) else FALSE


def _relates(name: str, entity: SceneObject, other: SceneObject) -> int:
    if name in ("front", "behind"):
        if (overlap := entity.overlap(other)) > _MIN_OVERLAP:
            return TRUE if (entity.id > other.id) == (name == "front") else FALSE
        return UNDECIDED if overlap else FALSE
    if name not in _SCALES:
        sameness, feature = name.split()
        is_same = getattr(entity, feature) == getattr(other, feature)
        return TRUE if is_same == (sameness == "same") else FALSE
    measure, margin = _SCALES[name]
    lead = measure(entity) - measure(other)
    if lead < -margin:
        return FALSE
    # A direction holds only inside a cone of 90 degrees.
    widest = max(abs(entity.x - other.x), abs(entity.y - other.y))
    is_clear = lead >= widest if margin == _AXIS_MARGIN else _are_comparable(name, entity, other)
    return TRUE if lead > margin and is_clear else UNDECIDED


def _are_comparable(name: str, entity: SceneObject, other: SceneObject) -> bool:
    """Allow sizes to be compared only within one shape, and shades within one colour."""
    if name in ("bigger", "smaller"):
        return entity.shape == other.shape
    return name not in ("lighter", "darker") or entity.colour == other.colour


def _proximity(relation: Relation, entity: SceneObject, references: World, rivals: World) -> int:
    sign = 1 if relation.name == "closer" else -1
    gaps = [
        (sign * (rival.distance(to) - entity.distance(to)), entity not in (to, rival))
        for to in references
        for rival in rivals
        if to is not rival
    ]
    if rivals != [entity] and all(gap <= -_DISTANCE_MARGIN for gap, _ in gaps):
        return FALSE
    is_clear = any(gap > _DISTANCE_MARGIN and are_distinct for gap, are_distinct in gaps)
    return TRUE if len(rivals) == 1 and is_clear else UNDECIDED


def _meets(amount: Amount, value: float) -> bool:
    return bool(_TESTS[amount.test](round(value, 6), round(amount.value, 6)))


def _compares(amount: Amount, first: int, second: int) -> bool:
    if not amount.is_ratio:
        return _meets(amount, first - second)
    if first == second == 0:  # as many, but neither half nor twice as many
        return _meets(amount, 1 if amount.value == 1 else 0)
    return _meets(amount, first / second if second else math.inf)


def _verdict(outcomes: Iterable[bool]) -> int:
    """Return TRUE or FALSE if all the possible outcomes agree, and otherwise UNDECIDED."""
    seen = set(outcomes)
    return UNDECIDED if len(seen) > 1 else TRUE if seen.pop() else FALSE
