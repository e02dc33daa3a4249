"""Turn the parser's checkpoint into the files that the package ships.

python -m training.export DATA runs/parser
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save
from torch import Tensor

from gfd.grammar.builtin.decoder import MULTIWORD
from gfd.grammar.builtin.network import DATA
from gfd.learning.loop import CHECKPOINT
from training.calibrate import even_odds
from training.corpus import ParserCorpus, phrases
from training.corruptions import ERRORS
from training.treebank import Leaf, Tree, subtrees

# The likeliest label is too seldom a rare one, which would understate parse diversity. So this much
# of each label's log-frequency is taken off its score. On the held-out treebank rows, that brings
# diversity from 94% of its gold value to 99%, and costs 0.005 of bracket F1.
RARITY_BONUS = 0.35


def treebank_grammar(corpus: ParserCorpus) -> dict[str, Any]:
    """Collect every combination of a rule and its daughters that the training trees have."""

    def category(node: Tree | Leaf) -> str:
        if isinstance(node, Leaf):
            return node.tag
        return category(node.daughters[0]) if node.label == MULTIWORD else node.label

    def listed(table: dict[str, set[str]]) -> dict[str, str]:
        return {key: " ".join(sorted(names)) for key, names in table.items()}

    unary = defaultdict(set)
    binary: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for tree in corpus.trees:
        for node in subtrees(tree):
            left, *right = map(category, node.daughters)
            if right:
                binary[node.label][left].update(right)
            else:
                unary[node.label].add(left)
    return {
        "roots": sorted({category(tree) for tree in corpus.trees}),
        "unary": listed(unary),
        "binary": {rule: listed(table) for rule, table in binary.items()},
        "heads": {rule: corpus.heads.get(rule, 0) for rule in binary},
    }


def label_counts(corpus: ParserCorpus) -> dict[str, list[int]]:
    """Count how often each binary rule and each unary chain occurs in the training trees."""
    found = [phrase for tree in corpus.trees for phrase in phrases(tree)]
    rules = Counter(base.label for _, base in found if isinstance(base, Tree))
    chains = Counter(chain for chain, _ in found)
    return {
        "rule": [rules[rule] for rule in corpus.labels.rules],
        "chain": [chains[chain] for chain in corpus.labels.chains],
    }


def exported_weights(path: Path, corpus: ParserCorpus) -> dict[str, Tensor]:
    """Read exported weights back as they were trained, without the bonus for rare labels."""
    weights = {name: weight.float() for name, weight in load_file(path).items()}
    for head, counts in label_counts(corpus).items():
        weights[f"heads.{head}.bias"] += RARITY_BONUS * torch.tensor(counts, device="cpu").log()
    return weights


def export(data: Path, folder: Path, to: Path) -> None:
    """Write the weights and the labels into the folder `to`."""
    trained = torch.load(folder / CHECKPOINT, map_location="cpu")["weights"]
    corpus = ParserCorpus(data)
    to.mkdir(parents=True, exist_ok=True)
    for head, counts in label_counts(corpus).items():
        trained[f"heads.{head}.bias"] -= RARITY_BONUS * torch.tensor(counts).log()
    halved = {name: weight.half() for name, weight in trained.items()}
    (to / "parser.safetensors").write_bytes(save(halved))
    chains = [" ".join(chain) for chain in corpus.labels.chains]
    table = {
        **asdict(corpus.labels),
        "chains": chains,
        "errors": ERRORS,
        **treebank_grammar(corpus),
    }
    # Calibrating runs the exported parser, which needs its labels already.
    write_labels({**table, "even_odds": 0.0}, to)
    write_labels({**table, "even_odds": even_odds(corpus, to)}, to)


def write_labels(table: dict[str, Any], to: Path) -> None:
    (to / "labels.json").write_text(json.dumps(table, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with redwoods/ and acceptability/")
    parser.add_argument("folder", type=Path, help="where the checkpoint is")
    parser.add_argument("--to", type=Path, default=DATA)
    export(**vars(parser.parse_args()))
