"""Write a sentence plan, or a whole set of triples, as the tokens that the realiser reads."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from gfd.generators.trained.step_by_step.plans import Sentence, closings
from gfd.generators.trained.step_by_step.triples import Triple
from gfd.generators.trained.tokens import Tokens, placeholder, split_tokens
from gfd.sources.json_facts import attribute_words

ENTITY = "entity: "
"""Begins the token of an entity's own name, which is read and never written."""
_MOST_WORDS_IN_A_RELATION = 10
_OPEN, _CLOSE, _FORWARDS, _BACKWARDS, _UNNAMED = map(
    placeholder, ("open", "close", "forwards", "backwards", "unnamed")
)


class Linearised(NamedTuple):
    """The realiser's input. Entities are numbered in order, so any entity can take any place."""

    tokens: Tokens
    entities: dict[str, str]
    """The placeholder of each entity."""


def linearise_plan(sentence: Sentence, unnamed: Collection[str] = ()) -> Linearised:
    """Write a tree in bracketed pre-order.

    `unnamed` are the entities that a training sentence calls only "it" or the like. They are marked
    as such, so the realiser learns to name every entity that has no mark.
    """
    result = Linearised([], {})
    _add_entity(result, sentence[0].start, unnamed)
    for edge, closed in closings(sentence):
        direction = _BACKWARDS if edge.is_reversed else _FORWARDS
        result.tokens.extend([_OPEN, direction, *_relation_words(edge.triple)])
        _add_entity(result, edge.end, unnamed)
        result.tokens.extend([_CLOSE] * closed)
    return result


def linearise_triples(triples: Sequence[Triple]) -> Linearised:
    """Write triples in the order given, for a realiser that has no plan."""
    result = Linearised([], {})
    for triple in triples:
        _add_entity(result, triple.subject)
        result.tokens.extend(_relation_words(triple))
        _add_entity(result, triple.object)
        result.tokens.append(_CLOSE)
    return result


def _relation_words(triple: Triple) -> Tokens:
    return split_tokens(attribute_words(triple.relation))[:_MOST_WORDS_IN_A_RELATION]


def _add_entity(result: Linearised, entity: str, unnamed: Collection[str] = ()) -> None:
    token = result.entities.setdefault(entity, placeholder(len(result.entities) + 1))
    # The entity's own token tells the realiser, of a common entity, whether "the" goes before it.
    result.tokens.extend([token, _UNNAMED if entity in unnamed else ENTITY + entity])
