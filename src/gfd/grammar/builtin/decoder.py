"""Find the best derivation that the treebank's grammar allows.

This is a chart parser over the few spans and labels that the network finds likely. If those give no
allowed derivation, it searches again with a wider beam.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from gfd.grammar.builtin.bracketings import Bracketings, Span
from gfd.grammar.builtin.scores import ParserScores
from gfd.models.deberta import Floats

MULTIWORD = "multiword"
"""Joins the words of one lexical entry ("such as"). It is no construction of the ERG."""


class Edge(NamedTuple):
    """A rule applied to its daughters, or a word, which has no daughters and a tag as label."""

    score: float
    label: str
    daughters: tuple["Edge", ...] = ()


Cell = dict[str, Edge]
"""The best edge over one span for each category: a construction or a tag."""
Choices = list[tuple[int, float]]


class _Beam(NamedTuple):
    spans_per_word: int
    labels: int
    margin: float
    """How far below the best a span or label may score."""


_BEAMS = (_Beam(3, 4, 6.0), _Beam(5, 10, 12.0), _Beam(8, 30, 30.0))


@dataclass(frozen=True)
class TreebankGrammar:
    """The labels that the network scores, and the combinations of them that the treebank has."""

    tags: list[str]
    rules: list[str]
    chains: list[list[str]]
    roots: frozenset[str]
    unary: Mapping[str, frozenset[str]]
    """The allowed daughters of each unary rule."""
    binary: Mapping[str, Mapping[str, frozenset[str]]]
    """The allowed right daughters, for each rule and each left daughter."""
    heads: Mapping[str, int]
    """The index of each binary rule's head daughter."""

    @classmethod
    def from_labels(cls, labels: Mapping[str, Any]) -> "TreebankGrammar":
        """Build the grammar from the content of labels.json."""

        def sets(table: Mapping[str, str]) -> dict[str, frozenset[str]]:
            return {key: frozenset(names.split()) for key, names in table.items()}

        return cls(
            tags=labels["tags"],
            rules=labels["rules"],
            chains=[chain.split() for chain in labels["chains"]],
            roots=frozenset(labels["roots"]),
            unary=sets(labels["unary"]),
            binary={rule: sets(table) for rule, table in labels["binary"].items()},
            heads=labels["heads"],
        )


def decode(scores: ParserScores, grammar: TreebankGrammar) -> Edge | None:
    """Return the best allowed derivation, or None if even the widest beam finds none."""
    bracketings = Bracketings(scores.spans)
    for beam in _BEAMS:
        spans = bracketings.likely_spans(beam.margin, beam.spans_per_word * len(scores.tags))
        top = _fill_chart(scores, grammar, spans, beam)
        if roots := [edge for category, edge in top.items() if category in grammar.roots]:
            return max(roots, key=lambda edge: edge.score)
    return None


def _likely_labels(scores: Floats, beam: _Beam) -> list[Choices]:
    """List the labels within the beam for each row, with their scores, best first."""
    choices: list[Choices] = [[] for _ in range(len(scores))]
    places = np.flatnonzero(scores >= scores.max(1, keepdims=True) - beam.margin)
    places = places[np.argsort(-scores.take(places), kind="stable")]
    rows, labels = np.divmod(places, scores.shape[1])
    best_first = (part.tolist() for part in (rows, labels, scores.take(places)))
    for row, label, value in zip(*best_first, strict=True):
        if len(choices[row]) < beam.labels:
            choices[row].append((label, value))
    return choices


def _likely_rules(
    scores: ParserScores, spans: list[Span], beam: _Beam
) -> dict[Span, list[tuple[int, Choices]]]:
    """List the ways to split each span into two others, each with its likely binary rules."""
    rules_at: dict[Span, list[tuple[int, Choices]]] = {span: [] for span in spans}
    ends_from: list[list[int]] = [[] for _ in range(len(scores.spans))]
    joins = []
    for start, end in spans:
        for split in ends_from[start]:
            if (split, end) in rules_at:
                joins.append((start, split, end))
        ends_from[start].append(end)
    rule_scores = scores.rules(*np.array(joins, dtype=np.intp).reshape(-1, 3).T)
    for (start, split, end), rules in zip(joins, _likely_labels(rule_scores, beam), strict=True):
        rules_at[start, end].append((split, rules))
    return rules_at


def _fill_chart(
    scores: ParserScores, grammar: TreebankGrammar, spans: list[Span], beam: _Beam
) -> Cell:
    """Fill the chart from the bottom up, and return the cell of the whole sentence."""
    tags = _likely_labels(scores.tags, beam)
    rules_at = _likely_rules(scores, spans, beam)
    chains = _likely_labels(scores.chains(*np.array(spans).T), beam)

    chart: dict[Span, Cell] = {}
    for (start, end), span_chains in zip(spans, chains, strict=True):
        bases: Cell = {}
        if end == start + 1:
            for index, score in tags[start]:
                bases[grammar.tags[index]] = Edge(score, grammar.tags[index])
        for split, rules in rules_at[start, end]:
            lefts, rights = chart[start, split], chart[split, end]
            bonus = scores.spans.item(start, end)
            for index, score in rules:
                _apply_rule(grammar, grammar.rules[index], lefts, rights, score + bonus, bases)
        cell = chart[start, end] = {}
        for index, score in span_chains:
            _apply_chain(grammar, grammar.chains[index], bases, score, cell)
    return chart[0, len(tags)]


def _apply_rule(
    grammar: TreebankGrammar, rule: str, lefts: Cell, rights: Cell, score: float, cell: Cell
) -> None:
    """Offer the cell an edge for each pair of daughters that a binary rule allows."""
    allowed = grammar.binary[rule]
    for left_category, left in lefts.items():
        allowed_rights = allowed.get(left_category, ())
        category = left_category if rule == MULTIWORD else rule
        for right_category, right in rights.items():
            if right_category in allowed_rights:
                total = score + left.score + right.score
                if category not in cell or total >= cell[category].score:
                    _keep_best(cell, category, Edge(total, rule, (left, right)))


def _apply_chain(
    grammar: TreebankGrammar, chain: list[str], bases: Cell, score: float, cell: Cell
) -> None:
    """Offer the cell a chain of unary rules, which may be empty, on each edge that allows it."""
    for base_category, base in bases.items():
        if not chain or base_category in grammar.unary[chain[-1]]:
            category, total = chain[0] if chain else base_category, base.score + score
            if category not in cell or total >= cell[category].score:
                edge = Edge(total, base.label, base.daughters)
                for rule in reversed(chain):
                    edge = Edge(total, rule, (edge,))
                _keep_best(cell, category, edge)


def _keep_best(cell: Cell, category: str, edge: Edge) -> None:
    # Edges compare by score and then by label, so that a tie never falls to the order of search.
    if category not in cell or edge > cell[category]:
        cell[category] = edge
