import numpy as np
import pytest

from gfd.grammar.builtin.bracketings import Bracketings
from gfd.grammar.builtin.decoder import Edge, TreebankGrammar, decode
from gfd.grammar.builtin.scores import ParserScores


def all_bracketings(start, end):
    """List every binary tree over a span, as its spans of several words."""
    if end == start + 1:
        return [[]]
    return [
        [(start, end), *left, *right]
        for split in range(start + 1, end)
        for left in all_bracketings(start, split)
        for right in all_bracketings(split, end)
    ]


@pytest.mark.parametrize("words", range(1, 8))
@pytest.mark.parametrize(("margin", "limit"), [(0, 99), (3, 99), (6, 8), (99, 99)])
def test_the_likely_spans_are_those_of_the_best_bracketings(words, margin, limit):
    trees = all_bracketings(0, words)
    for seed in range(5):
        # Whole numbers give many ties, and losses that equal the margin.
        scores = np.random.default_rng(seed).integers(-4, 5, (words + 1, words + 1))
        totals = [sum(scores[span] for span in tree) for tree in trees]
        losses = {}
        for total, tree in sorted(zip(totals, trees, strict=True)):
            losses |= dict.fromkeys(tree, max(totals) - total)
        best_first = sorted(losses, key=lambda span: (losses[span], span))[:limit]
        expected = [span for span in best_first if losses[span] <= margin]
        expected += [(start, start + 1) for start in range(words)]

        spans = Bracketings(scores.astype(np.float32)).likely_spans(margin, limit)
        assert sorted(spans) == sorted(expected)
        assert spans == sorted(spans, key=lambda span: span[1] - span[0])


def decode_two_words(tag_scores, roots="clause"):
    """Decode with a grammar whose one sentence is a bare noun and then a verb."""
    grammar = TreebankGrammar.from_labels(
        {
            "tags": ["noun", "verb"],
            "rules": ["clause"],
            "chains": ["", "bare"],
            "roots": [roots],
            "unary": {"bare": "noun"},
            "binary": {"clause": {"bare": "verb"}},
            "heads": {"clause": 1},
        }
    )

    def zeros(*shape):
        return np.zeros(shape, np.float32)

    scores = ParserScores(
        tags=np.array(tag_scores, np.float32),
        spans=zeros(3, 3),
        errors=zeros(2, 1),
        error_log_odds=0.0,
        label_parts=zeros(3, 5, 1),
        label_inside=zeros(3, 1),
        weights={
            "heads.rule.weight": zeros(1, 1),
            "heads.rule.bias": zeros(1),
            "heads.chain.weight": zeros(1, 2),
            "heads.chain.bias": zeros(2),
        },
    )
    return decode(scores, grammar)


def labels(edge: Edge):
    return [edge.label, *map(labels, edge.daughters)]


@pytest.mark.parametrize("verb_score", [0, -2, -10, -25])
def test_the_beam_widens_until_the_grammar_allows_a_derivation(verb_score):
    derivation = decode_two_words([[0, -1], [0, verb_score]])
    assert labels(derivation) == ["clause", ["bare", ["noun"]], ["verb"]]
    assert derivation.score == pytest.approx(verb_score + 3 * np.log(0.5))


def test_there_is_no_derivation_beyond_the_widest_beam_or_without_a_root():
    assert decode_two_words([[0, -1], [0, -40]]) is None
    assert decode_two_words([[0, -1], [-1, 0]], roots="bare") is None
