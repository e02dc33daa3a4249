"""Draw each epoch's sentences from the treebank, modern prose, written slips and CoLA."""

from collections.abc import Iterator, Sequence
from random import Random

from gfd.text.blocks import BlockKind
from training.corpus import ParserCorpus
from training.corruptions import corrupt
from training.example import TrainingSentence
from training.layouts import Layouts, label_of, subject_and_verb
from training.silver import ProseSentence
from training.slips import read_slips, slip_pair
from training.treebank import Leaf, Tree, bare_leaves, leaves, subtrees

LONGEST_TREEBANK_SENTENCE = 48
FIGURE_SENTENCES = 400
JOINED_SENTENCES = 500
REMARK_ATTEMPTS = 2000
# Half of the prose is corrupted here, but LLMs seldom err. So a false alarm on it counts for more.
PROSE_WEIGHTS = {True: 2.5, False: 0.5}
# Lists and summaries drop small words on purpose, so such a gap is the least sure of the errors.
WEIGHT_OF_A_GAP_IN_PROSE = 0.12
COLA_REPEATS = 3
_SHORT = 14


class Epochs:
    """Makes new corruptions and restylings for every epoch.

    Args:
        corpus: The treebank and CoLA.
        prose: Modern prose. It is shown both intact and corrupted, so that the detector cannot
            learn that modern text is correct.
        treebank_share: The share of the treebank that each epoch draws.
    """

    def __init__(
        self, corpus: ParserCorpus, prose: Sequence[ProseSentence], treebank_share: float
    ) -> None:
        self._rng = Random()
        self._cola, self._slips = corpus.cola, read_slips()
        self._trees = [t for t in corpus.trees if len(leaves(t)) <= LONGEST_TREEBANK_SENTENCE]
        self._treebank_share = treebank_share
        self._prose = [sentence for sentence in prose if not sentence.is_held_out]
        self._context, self._restyler = corpus.context(self._rng), corpus.restyler(self._rng)
        labels = {label_of(leaves(sentence.tree)) for sentence in self._prose}
        self._layouts = Layouts(self._rng, sorted(filter(None, labels)))

    def draw(self, seed: int) -> list[TrainingSentence]:
        """Return the sentences of one epoch."""
        self._rng.seed(seed)
        examples = [*self._from_treebank(), *self._from_prose(), *self._informal()]
        examples += [self._restyler.figures() for _ in range(FIGURE_SENTENCES)]
        examples += [example for marked in self._slips for example in slip_pair(marked)]
        for row in self._cola * COLA_REPEATS:
            good = bool(row["labels"]["grammatical"])
            examples.append(
                TrainingSentence(bare_leaves(row["text"]), grammatical=good, located=good)
            )
        for example in examples:
            self._restyler.restyle(example)
        return examples

    def _from_treebank(self) -> Iterator[TrainingSentence]:
        """Yield sentences intact or corrupted. A short one may come both ways."""
        rng = self._rng
        for tree in rng.sample(self._trees, round(self._treebank_share * len(self._trees))):
            if any(node.label.endswith("rbst") for node in subtrees(tree)):
                example = TrainingSentence.from_tree(tree)
                example.grammatical = None
                yield example
                continue
            is_twice = 3 < len(leaves(tree)) <= _SHORT and rng.random() < 0.3
            block: BlockKind = "list_item" if rng.random() < 0.06 else "paragraph"
            for spoil in [False, True] if is_twice else [rng.random() < 0.42]:
                yield self._vary(tree, block, spoil)

    def _from_prose(self) -> Iterator[TrainingSentence]:
        """Yield the hard sentences every time, and a random part of the easy ones."""
        for sentence in self._prose:
            if sentence.is_faulty:
                words = [Leaf(word.form, spaced=word.spaced) for word in leaves(sentence.tree)]
                yield TrainingSentence(words, None, False, located=False, block=sentence.block)
                continue
            is_hard = sentence.is_doubted
            for spoil, share in ((False, 0.45), (True, 0.5)):
                if is_hard or self._rng.random() < share:
                    example = self._vary(sentence.tree, sentence.block, spoil)
                    example.weight = PROSE_WEIGHTS[bool(example.grammatical)]
                    if {word.error for word in example.words} == {None, "missing-word"}:
                        example.weight = WEIGHT_OF_A_GAP_IN_PROSE
                    # The analysis is the parser's own, so it has nothing to learn from it.
                    example.tree = None
                    for word in example.words:
                        word.tag = ""
                    yield example

    def _informal(self) -> Iterator[TrainingSentence]:
        """Yield clauses that are joined by a comma, and remarks that have no verb."""
        rng = self._rng
        clauses = [
            tree
            for tree in self._trees
            if isinstance(tree, Tree) and tree.label == "sb-hd_mc_c" and len(leaves(tree)) <= _SHORT
        ]
        for _ in range(JOINED_SENTENCES):
            first, second = (TrainingSentence.from_tree(tree) for tree in rng.sample(clauses, 2))
            if rng.random() < 0.4:
                corrupt(self._context, rng.choice([first, second]))
            self._layouts.join(first, second)
            yield first
        for tree in rng.sample(self._trees, REMARK_ATTEMPTS):
            if remark := self._layouts.remark(TrainingSentence.from_tree(tree)):
                yield remark

    def _vary(self, tree: Tree | Leaf, block: BlockKind, spoil: bool) -> TrainingSentence:
        """Corrupt a sentence if asked to, and perhaps give it other names or another layout."""
        rng, example = self._rng, TrainingSentence.from_tree(tree, block)
        if rng.random() < 0.03:
            self._restyler.put_code(example)
        opening = subject_and_verb(example)
        if spoil and len(example.words) > 3:
            corrupt(self._context, example)
        if opening and rng.random() < 0.08:
            self._layouts.drop_subject(example, opening)
        elif rng.random() < 0.04:
            self._layouts.add_label(example)
        if rng.random() < 0.22:
            self._restyler.rename(example)
        if rng.random() < 0.4:
            self._restyler.put_measure(example)
        return example
