"""One training sentence, and the edits that corruptions and restylings make to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gfd.text.blocks import BlockKind
from training.treebank import Leaf, Tree, leaves, subtrees


@dataclass
class TrainingSentence:
    """A sentence to train on: its words, its derivation, and whether it is grammatical."""

    words: list[Leaf]
    tree: Tree | Leaf | None = None
    """The derivation. It is None after an edit that leaves no correct one."""
    grammatical: bool | None = True
    located: bool = True
    """Whether the words say where the errors are. CoLA only says that there is one."""
    block: BlockKind = "paragraph"
    weight: float = 1.0
    """How much its verdict counts in the loss."""

    @classmethod
    def from_tree(cls, tree: Tree | Leaf, block: BlockKind = "paragraph") -> "TrainingSentence":
        """Make a sentence from a copy of a tree, so that edits leave the treebank as it is."""
        copied = _copy(tree)
        return cls(leaves(copied), copied, block=block)

    def phrases(self, *prefixes: str) -> Iterator[Tree]:
        """Yield the phrases whose rules start with any of the prefixes."""
        if self.tree is not None:
            yield from (node for node in subtrees(self.tree) if node.label.startswith(prefixes))

    def tagged(self, *prefixes: str) -> list[Leaf]:
        """List the words whose tags start with any of the prefixes."""
        return [word for word in self.words if word.tag.startswith(prefixes)]

    def neighbour(self, word: Leaf, step: int) -> Leaf:
        """Return the word `step` places away, or a blank mark if that is past an end."""
        index = self.words.index(word) + step
        return self.words[index] if 0 <= index < len(self.words) else Leaf("", "punctuation")

    def splice(self, first: Leaf, count: int, new: list[Leaf]) -> None:
        """Put `new` in the place of `count` words, giving up the derivation."""
        index = self.words.index(first)
        self.words[index : index + count] = new
        self.tree = None

    def prune(self, word: Leaf) -> None:
        """Remove a word and let its sister take their mother's place."""
        self.words.remove(word)
        self.tree = self.tree and _without(self.tree, word)

    def blame_gap(self, index: int, error: str) -> None:
        """Blame a missing word on the word that follows the gap, or else on the one before."""
        follows = index < len(self.words) and self.words[index].tag != "punctuation"
        self.words[index if follows else max(index - 1, 0)].error = error


def _copy(node: Tree | Leaf) -> Tree | Leaf:
    if isinstance(node, Leaf):
        return replace(node)
    return Tree(node.label, [_copy(daughter) for daughter in node.daughters])


def _without(node: Tree | Leaf, word: Leaf) -> Tree | Leaf | None:
    if isinstance(node, Leaf):
        return None if node is word else node
    kept = [pruned for daughter in node.daughters if (pruned := _without(daughter, word))]
    if len(kept) < len(node.daughters):
        return kept[0] if kept else None
    node.daughters = kept
    return node
