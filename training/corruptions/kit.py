"""What every corruption draws on."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from training.example import Example
from training.treebank import Leaf, Tree

PREPOSITIONS = "of to in for on with at by from about as into".split()

FINITE = ("third-singular", "present", "past", "modal")


@dataclass
class Kit:
    random: Random
    heads: dict[str, int]
    donors: Sequence[Tree | Leaf]
    """Sentences that lend their words to splices."""
    count_nouns: frozenset[str] = frozenset()
    """Nouns that the ERG allows as mass nouns, but that hardly ever stand without a determiner."""
    transitive_verbs: frozenset[str] = frozenset()
    """Lemmas that hardly ever stand without a complement."""

    def head(self, node: Tree | Leaf) -> Leaf:
        while isinstance(node, Tree):
            node = node.daughters[self.heads.get(node.label, 0) % len(node.daughters)]
        return node

    def pick(self, words: Sequence[Leaf]) -> Leaf:
        """One of the words, or a blank that no corruption can use."""
        return self.random.choice(words) if words else Leaf("", error="blank")

    def main_verbs(self, example: Example) -> list[Leaf]:
        return [self.head(node) for node in example.phrases("sb-hd", "hd_xsb-fin")]
