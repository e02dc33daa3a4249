"""Propose captions of a scene, each with its logical form. A proposal may be false."""

from random import Random
from typing import NamedTuple

from gfd.tasks.shapeworld.forms import Amount, Form, Kind, Quantified, Relation, Selector, Some
from gfd.tasks.shapeworld.semantics import members
from gfd.tasks.shapeworld.world import COLOURS, SHAPES, SceneObject, World
from gfd.text.number_words import cardinal_word

# Each direction's preposition and superlative.
_DIRECTIONS = {
    "left": ("to the left of", "leftmost"),
    "right": ("to the right of", "rightmost"),
    "above": ("above", "uppermost"),
    "below": ("below", "lowermost"),
}
_TEST_WORDS = {
    "=": "exactly",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
}
_FRACTIONS = {
    (1, 4): "a quarter",
    (1, 3): "a third",
    (1, 2): "half",
    (2, 3): "two thirds",
    (3, 4): "three quarters",
}
_ANY_ONE_FEATURE = [*map(Kind, COLOURS), *(Kind(None, shape) for shape in SHAPES)]
_SHARE_OF_SUPERLATIVES = 0.2
_SHARE_OF_ZEROS = 0.2


class Caption(NamedTuple):
    """A caption in lower case and without its full stop, and what it means."""

    words: str
    form: Form


def existential(world: World, rng: Random) -> Caption:
    """Say that there is an object of some kind: "a square is red"."""
    entity = rng.choice(world)
    if rng.random() < 0.5:
        kind = _kind_of(entity, rng)
        return Caption(f"there is {kind.indefinite}", Some(kind))
    subject, predicate = _subject_and_predicate(entity, rng)
    return Caption(f"{subject.indefinite} {_verb_phrase(predicate, 1)}", Some(subject, predicate))


def spatial(world: World, rng: Random) -> Caption | None:
    """Say where an object is: "there is a square above a circle", "the leftmost shape is red"."""
    direction = rng.choice(list(_DIRECTIONS))
    preposition, superlative = _DIRECTIONS[direction]
    if rng.random() < _SHARE_OF_SUPERLATIVES:
        subject, predicate = _subject_and_predicate(rng.choice(world), rng)
        words = f"the {superlative} {subject.words()} {_verb_phrase(predicate, 1)}"
        return Caption(words, Some(Selector(subject, direction), predicate))
    one, other = (_kind_of(entity, rng) for entity in rng.sample(world, 2))
    if one == other:
        return None
    start = rng.choice([f"{one.indefinite} is", f"there is {one.indefinite}"])
    words = f"{start} {preposition} {other.indefinite}"
    return Caption(words, Some(one, Relation(direction, other)))


def by_count(world: World, rng: Random) -> Caption:
    """Count the objects of a kind: "at least two shapes are red", "exactly zero shapes are red"."""
    if rng.random() < _SHARE_OF_ZEROS:
        subject, predicate, test, number = Kind(), rng.choice(_ANY_ONE_FEATURE), "=", 0
    else:
        subject, predicate = _subject_and_predicate(rng.choice(world), rng)
        count = len(members(predicate, members(subject, world)))
        tests = [("=", count), (">=", count), ("<=", count), ("<", count + 1)]
        if count > 1:
            tests.append((">", count - 1))
        test, number = rng.choice(tests)
    amount = f"{_TEST_WORDS[test]} {cardinal_word(number) if number <= 10 else number}"
    words = f"{amount} {subject.words(number)} {_verb_phrase(predicate, number)}"
    return Caption(words, Quantified(Amount(test, number), subject, predicate))


def by_ratio(world: World, rng: Random) -> Caption | None:
    """Give the share of a kind: "more than a third of the squares are red"."""
    subject, predicate = _subject_and_predicate(rng.choice(world), rng)
    found = members(subject, world)
    if len(found) < 2:
        return None
    (part, whole), fraction = rng.choice(list(_FRACTIONS.items()))
    excess = len(members(predicate, found)) * whole - part * len(found)
    test = rng.choice([">", ">="] if excess > 0 else ["<", "<="]) if excess else "="
    amount = f"{_TEST_WORDS[test]} {fraction}" if excess else fraction
    words = f"{amount} of the {subject.words(2)} {_verb_phrase(predicate, 2)}"
    return Caption(words, Quantified(Amount(test, part / whole, is_ratio=True), subject, predicate))


def _kind_of(entity: SceneObject, rng: Random) -> Kind:
    return rng.choice(
        [Kind(entity.colour, entity.shape), Kind(entity.colour), Kind(None, entity.shape)]
    )


def _subject_and_predicate(entity: SceneObject, rng: Random) -> tuple[Kind, Kind]:
    colour, shape = Kind(entity.colour), Kind(None, entity.shape)
    return rng.choice([(colour, shape), (shape, colour), (Kind(), _kind_of(entity, rng))])


def _verb_phrase(predicate: Kind, count: int) -> str:
    if not predicate.shape:
        return f"{'is' if count == 1 else 'are'} {predicate.colour}"
    return f"is {predicate.indefinite}" if count == 1 else f"are {predicate.words(count)}"
