"""Recover from a training text the plan that it follows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gfd.generators.trained.step_by_step.plans import Edge, Sentence
from gfd.generators.trained.step_by_step.triples import Triple, spellings_of
from gfd.generators.trained.tokens import Tokens, ends_sentence, is_placeholder, placeholder
from gfd.generators.trained.values import replace_values


class AlignedSentence(NamedTuple):
    """A sentence of a training text. Its entities have become placeholders of their own names."""

    plan: Sentence
    tokens: Tokens


def mark_entities(tokens: Tokens, triples: Sequence[Triple]) -> Tokens | None:
    """Put a placeholder in the place of each entity. Return None if one is not in the text."""
    entities = dict.fromkeys(e for triple in triples for e in (triple.subject, triple.object))
    marked, missing = replace_values(tokens, {placeholder(e): spellings_of(e) for e in entities})
    return None if missing else marked


def align(marked: Tokens, triples: Sequence[Triple]) -> list[AlignedSentence] | None:
    """Give each sentence a tree of triples, in the order of its entities.

    Return None if a sentence expresses no triple, or triples that are not connected.
    """
    sentences = list(_sentences(marked))
    expressed: list[list[Triple]] = [[] for _ in sentences]
    for triple in triples:
        expressed[_sentence_of(triple, sentences)].append(triple)
    aligned = []
    for tokens, own in zip(sentences, expressed, strict=True):
        entities = {placeholder(e) for triple in own for e in (triple.subject, triple.object)}
        if not own or set(filter(is_placeholder, tokens)) - entities:
            return None
        if len(plan := _tree(own, tokens)) < len(own):
            return None
        aligned.append(AlignedSentence(plan, tokens))
    return aligned


def _sentences(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for end, token in enumerate(tokens, 1):
        if ends_sentence(token) or end == len(tokens):
            yield tokens[start:end]
            start = end


def _sentence_of(triple: Triple, sentences: Sequence[Tokens]) -> int:
    """Find the first sentence with both entities, or else the one that brings in the second."""
    places = [
        [at for at, tokens in enumerate(sentences) if placeholder(entity) in tokens]
        for entity in (triple.subject, triple.object)
    ]
    return min(set(places[0]) & set(places[1]), default=max(places[0][0], places[1][0]))


def _tree(triples: Sequence[Triple], tokens: Tokens) -> Sentence:
    """Walk from the first entity to the others. An entity that is not named counts as first."""

    def position(entity: str) -> int:
        return tokens.index(placeholder(entity)) if placeholder(entity) in tokens else -1

    unused = list(triples)

    def walk(start: str, depth: int) -> Iterator[Edge]:
        edges = [Edge(triple, triple.subject != start, depth) for triple in unused]
        for edge in sorted((e for e in edges if e.start == start), key=lambda e: position(e.end)):
            if edge.triple in unused:
                unused.remove(edge.triple)
                yield edge
                yield from walk(edge.end, depth + 1)

    entities = [entity for triple in triples for entity in (triple.subject, triple.object)]
    return tuple(walk(min(entities, key=position), 0))
