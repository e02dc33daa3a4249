"""Find the shapes that make a caption true, false or undecided."""

from collections.abc import Callable, Iterator

from gfd.core.evidence import Evidence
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
from gfd.tasks.shapeworld.semantics import FALSE, holds, holds_towards, members, selects, truth
from gfd.tasks.shapeworld.world import ENTITIES, SceneObject, World

_Shapes = Iterator[SceneObject]


def evidence_for(form: Form, world: World) -> tuple[Evidence, ...]:
    """Point at the shapes that decide a logical form, or at their whole list if no one does."""
    # Two shapes can be equal in every field, so they are told apart by identity.
    places = {id(entity): at for at, entity in enumerate(world)}
    paths = dict.fromkeys((ENTITIES, places[id(entity)]) for entity in _deciding(form, world))
    return tuple(Evidence(path=path) for path in paths or [(ENTITIES,)])


def _deciding(form: Form, world: World) -> _Shapes:
    """Yield the shapes that a form is about, and then those that it relates them to."""
    match form:
        case Some(Kind() as kind, predicate):
            subjects = _truest(members(kind, world), lambda e: holds(predicate, e, world))
            yield from _with_partners(subjects, predicate, world) or _near_misses(kind, world)
        case Some(Selector() as selector, predicate):
            candidates = members(selector.kind, world)
            meant = [e for e in candidates if selects(selector, e, world) != FALSE] or candidates
            subjects = _truest(
                meant, lambda e: min(selects(selector, e, world), holds(predicate, e, world))
            )
            found = _with_partners(subjects, predicate, world)
            yield from found or _near_misses(selector.kind, world)
            yield from members(selector.anchor, world) if selector.anchor else ()
        case Quantified(amount, kind, predicate, total):
            yield from _counted(kind, predicate, world)
            if amount.is_ratio or total is not None:
                yield from members(kind, world)
        case Compared(_, kind, other, predicate):
            yield from _counted(kind, predicate, world)
            yield from _counted(other, predicate, world)
        case Joined(connective, first, second):
            whole = truth(form, world)
            # A conditional is true if its condition is false.
            signs = -1 if connective == "if" else 1, 1
            for part, sign in zip((first, second), signs, strict=True):
                if connective == "iff" or sign * truth(part, world) == whole:
                    yield from _deciding(part, world)


def _truest(entities: World, value_of: Callable[[SceneObject], int]) -> World:
    """Return the witnesses, or else the undecided shapes, or else all as counter-examples."""
    values = list(map(value_of, entities))
    best = max(values, default=FALSE)
    return [entity for entity, value in zip(entities, values, strict=True) if value == best]


def _counted(kind: Kind, predicate: Predicate, world: World) -> World:
    """Return the shapes that count or may count. If none does, return those that came nearest."""
    found = members(kind, world)
    counted = [entity for entity in found if holds(predicate, entity, world) != FALSE]
    return _with_partners(counted or found, predicate, world) or _near_misses(kind, world)


def _with_partners(subjects: World, predicate: Predicate, world: World) -> World:
    return [*subjects, *(p for entity in subjects for p in _partners(predicate, entity, world))]


def _partners(predicate: Predicate, entity: SceneObject, world: World) -> World:
    """Return the shapes at the other end of a relation."""
    if isinstance(predicate, Kind):
        return []
    if isinstance(predicate, Not):
        return _partners(predicate.predicate, entity, world)
    others = [other for other in members(predicate.reference, world) if other is not entity]
    rivals = members(predicate.rival, world) if predicate.rival else []
    return [*_truest(others, lambda other: holds_towards(predicate, entity, other, world)), *rivals]


def _near_misses(kind: Kind, world: World) -> World:
    """Return the shapes that have the colour or the shape of a kind that the world lacks."""
    return [e for e in world if e.colour == kind.colour or e.shape == kind.shape]
