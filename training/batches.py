"""Turn the parser's training sentences into batches, and compute the network's losses on them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from gfd.grammar.builtin.spelling import spelling_of
from gfd.grammar.builtin.subwords import Subwords, encode_words
from gfd.learning.encoder import Encoder
from gfd.models import deberta
from training.corpus import Labels, split_chain
from training.corruptions import ERRORS
from training.example import TrainingSentence
from training.network import LABEL_WIDTH, ParserHeads
from training.treebank import Leaf, Tree

IGNORED = -100
SUBWORDS_IN_A_BATCH = 480
MAX_SUBWORDS = 70
Batch = list[tuple[TrainingSentence, Subwords]]


def make_batches(
    examples: Iterable[TrainingSentence], tokenizer: Tokenizer, rng: Random
) -> list[Batch]:
    """Return shuffled batches. The sentences of a batch have equally many subwords."""
    by_length: dict[int, Batch] = defaultdict(list)
    for example in examples:
        forms, spaced = [w.form for w in example.words], [w.spaced for w in example.words]
        subwords = encode_words(tokenizer, forms, spaced, example.block)
        by_length[len(subwords.ids)].append((example, subwords))
    batches = []
    for length, members in sorted(by_length.items()):
        if length <= MAX_SUBWORDS:
            rng.shuffle(members)
            size = SUBWORDS_IN_A_BATCH // length
            batches += [members[at : at + size] for at in range(0, len(members), size)]
    rng.shuffle(batches)
    return batches


def _padded(rows: list[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])


@dataclass
class Losses:
    """Computes the loss of each of the parser's tasks."""

    encoder: Encoder
    heads: ParserHeads
    embeddings: Tensor
    labels: Labels

    def __post_init__(self) -> None:
        self._tags = {tag: index for index, tag in enumerate(self.labels.tags)}
        self._rules = {rule: index for index, rule in enumerate(self.labels.rules)}
        self._chains = {chain: index for index, chain in enumerate(self.labels.chains)}

    def __call__(self, batch: Batch) -> dict[str, Tensor]:
        """Return each task's loss, summed over the batch."""
        examples = [example for example, _ in batch]
        outputs = self._run(examples, [subwords for _, subwords in batch])
        tags = _padded(
            [[self._tags.get(w.tag, IGNORED) for w in e.words] for e in examples], IGNORED
        )
        errors = _padded([_error_labels(example) for example in examples], IGNORED)
        weights = torch.tensor([(e.grammatical is not None) * e.weight for e in examples])
        has_error = torch.tensor([float(not example.grammatical) for example in examples])
        return {
            "tag": _cross_entropy(outputs["tags"].flatten(0, 1), tags.flatten()),
            "error": _cross_entropy(outputs["errors"].flatten(0, 1), errors.flatten()),
            "verdict": _binary_cross_entropy(outputs["verdict"], has_error, weights),
            **self._derivation_losses(examples, outputs),
        }

    def _run(
        self, examples: list[TrainingSentence], sentences: list[Subwords]
    ) -> dict[str, Tensor]:
        ids = torch.tensor([sentence.ids for sentence in sentences])
        length = ids.shape[1]
        states = self.encoder(self.embeddings[ids], torch.tensor(deberta.position_buckets(length)))
        first = _padded([[0, *sentence.first, length - 1] for sentence in sentences], 0)
        last = _padded([[0, *sentence.last, length - 1] for sentence in sentences], 0)
        is_present = _padded([[1] * (len(sentence.first) + 2) for sentence in sentences], 0)
        spellings = _padded([[0, *(spelling_of(w.form) for w in e.words), 0] for e in examples], 0)
        rows = torch.arange(len(sentences))[:, None]
        words = (states[rows, first] + states[rows, last]).float() / 2
        # The heads take differences of running sums, for which bfloat16 is too coarse.
        with torch.autocast(words.device.type, enabled=False):
            outputs: dict[str, Tensor] = self.heads(words, spellings, is_present.float())
        return outputs

    def _derivation_losses(
        self, examples: list[TrainingSentence], outputs: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        nodes: list[tuple[int, ...]] = []

        def collect(row: int, node: Tree | Leaf, start: int) -> int:
            """Add the node and all below it to `nodes`, and return the gap at which it ends."""
            chain, base = split_chain(node)
            split, end, rule = start, start + 1, IGNORED
            if isinstance(base, Tree):
                split = collect(row, base.daughters[0], start)
                end, rule = collect(row, base.daughters[1], split), self._rules[base.label]
            nodes.append((row, start, split, end, rule, self._chains.get(chain, IGNORED)))
            return end

        possible = torch.zeros_like(outputs["spans"], dtype=torch.bool)
        for row, example in enumerate(examples):
            if example.tree is not None:
                gaps = collect(row, example.tree, 0) + 1
                possible[row, :gaps, :gaps] = True
        if not nodes:
            return {}
        rows, starts, splits, ends, rules, chains = torch.tensor(nodes).T
        gold = torch.zeros_like(outputs["spans"])
        gold[rows, starts, ends] = 1
        possible = possible.triu(2)

        parts = outputs["label_parts"].split(LABEL_WIDTH, -1)
        sums = outputs["label_inside"]
        inside = (sums[rows, ends] - sums[rows, starts]) / (ends - starts)[:, None]
        for_rule = parts[0][rows, starts] + parts[1][rows, splits] + parts[2][rows, ends]
        for_chain = parts[3][rows, starts] + parts[4][rows, ends] + inside
        return {
            "span": _binary_cross_entropy(outputs["spans"][possible], gold[possible]),
            "rule": _cross_entropy(self.heads.rule(for_rule.relu()), rules),
            "chain": _cross_entropy(self.heads.chain(for_chain.relu()), chains),
        }


def _error_labels(example: TrainingSentence) -> list[int]:
    if not example.located or example.grammatical is None:
        return [IGNORED] * len(example.words)
    return [ERRORS.index(word.error) + 1 if word.error else 0 for word in example.words]


def _cross_entropy(scores: Tensor, gold: Tensor) -> Tensor:
    return functional.cross_entropy(scores, gold, reduction="sum", ignore_index=IGNORED)


def _binary_cross_entropy(scores: Tensor, gold: Tensor, weights: Tensor | None = None) -> Tensor:
    return functional.binary_cross_entropy_with_logits(scores, gold, weights, reduction="sum")
