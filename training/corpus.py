"""The parser's treebank and CoLA: what is held out, the labels, and what corruptions need."""

import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from gfd.text.normalise import lemma
from training.corruptions.context import CorruptionContext
from training.restyling import Restyler
from training.treebank import (
    Leaf,
    Tree,
    aligned_tree,
    leaves,
    read_heads,
    read_rows,
    subtrees,
)

_FOREIGN_MARKUP = ("⌊λ", "⌊×", "⌊◊", "&#", "<code", "<math")


def is_held_out(row: dict[str, Any], one_in: int) -> bool:
    """Say whether a row is held out. A hash of its text picks one row in `one_in`."""
    return zlib.crc32(row["text"].encode()) % one_in == 0


def split_chain(node: Tree | Leaf) -> tuple[tuple[str, ...], Tree | Leaf]:
    """Return the unary rules on top of a node, from the top down, and the node below them."""
    chain = []
    while isinstance(node, Tree) and len(node.daughters) == 1:
        chain.append(node.label)
        node = node.daughters[0]
    return tuple(chain), node


def phrases(node: Tree | Leaf) -> Iterator[tuple[tuple[str, ...], Tree | Leaf]]:
    """Yield every word and binary node of a tree, each with the unary chain on top of it."""
    chain, base = split_chain(node)
    yield chain, base
    if isinstance(base, Tree):
        for daughter in base.daughters:
            yield from phrases(daughter)


@dataclass(frozen=True)
class Labels:
    """The tags, binary rules and unary chains that the network chooses between."""

    tags: list[str]
    rules: list[str]
    chains: list[tuple[str, ...]]


class ParserCorpus:
    """Redwoods and CoLA. A small share of each is held out for choosing thresholds."""

    def __init__(self, data: Path) -> None:
        treebank = read_rows(data / "redwoods/train.jsonl.gz")
        treebank = [row for row in treebank if not any(m in row["text"] for m in _FOREIGN_MARKUP)]
        cola = read_rows(data / "acceptability/cola_train.jsonl.gz")
        self.heads = read_heads(data / "redwoods/rule_heads.tsv")
        self.held_out_treebank = [row for row in treebank if is_held_out(row, 50)]
        self.held_out_cola = [row for row in cola if is_held_out(row, 20)]
        self.cola = [row for row in cola if not is_held_out(row, 20)]
        self.trees = [
            tree for row in treebank if not is_held_out(row, 50) and (tree := aligned_tree(row))
        ]

    @cached_property
    def labels(self) -> Labels:
        """The labels in the training trees. A chain that occurs only once is left out."""
        found = [phrase for tree in self.trees for phrase in phrases(tree)]
        chains = Counter(chain for chain, _ in found)
        return Labels(
            tags=sorted({base.tag for _, base in found if isinstance(base, Leaf)}),
            rules=sorted({base.label for _, base in found if isinstance(base, Tree)}),
            chains=sorted(chain for chain, count in chains.items() if count > 1),
        )

    def context(self, rng: Random) -> CorruptionContext:
        """Collect from the treebank what the corruptions need to know about nouns and verbs."""
        donors = [tree for tree in self.trees if 3 < len(leaves(tree)) < 20]
        context = CorruptionContext(rng, self.heads, donors)
        uses: Counter[tuple[str, bool]] = Counter()
        for tree in self.trees:
            for node in subtrees(tree):
                if node.label in ("sp-hd_n_c", "hdn_bnp_c"):
                    uses[context.head(node).form, node.label == "hdn_bnp_c"] += 1
        context.count_nouns = frozenset(
            noun
            for (noun, bare), count in uses.items()
            if not bare and count > 8 * (uses[noun, True] + 1)
        )
        verbs = Counter(
            lemma(word.form, "verb")
            for tree in self.trees
            for word in leaves(tree)
            if word.tag.startswith("verb") and word.tag != "verb.passive"
        )
        with_complement = Counter(
            lemma(verb.form, "verb")
            for tree in self.trees
            for node in subtrees(tree)
            if node.label.startswith(("hd-cmp", "hd_xcmp"))
            and isinstance(verb := node.daughters[0], Leaf)
            and verb.tag.startswith("verb")
            and verb.tag != "verb.passive"
        )
        context.transitive_verbs = frozenset(
            verb
            for verb, count in verbs.items()
            if count > 9 and with_complement[verb] > 0.92 * count
        ) - {"say", "know", "see", "tell", "do", "think", "ask", "add", "try"}
        return context

    def restyler(self, rng: Random) -> Restyler:
        """Make a restyler that draws on the treebank's names and common words."""
        words = [word for tree in self.trees for word in leaves(tree) if word.form.isalpha()]
        names = {word.form for word in words if word.tag == "name" and word.form.istitle()}
        common = Counter(w.form.lower() for w in words if w.tag.startswith(("noun", "adj", "num")))
        short = [leaves(node) for tree in self.trees[::10] for node in subtrees(tree)]
        phrases = {
            " ".join(word.form for word in phrase)
            for phrase in short
            if len(phrase) <= 6 and all(word.form.isalpha() for word in phrase)
        }
        common_words = [word for word, _ in common.most_common(6000)]
        return Restyler(rng, sorted(names), common_words, sorted(phrases))
