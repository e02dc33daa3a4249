"""Train the parser's adapters and heads. Run it again with the same folder to resume.

python -m training.train DATA runs/parser
python -m training.train DATA runs/more --start parser.safetensors --treebank-share 0.25
"""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer

from gfd.learning.loop import TrainingSettings, train
from gfd.models.adapters import whole_text_tokenizer
from gfd.models.download import ENCODER, fetch
from training.batches import SUBWORDS_IN_A_BATCH, Batch, Losses, make_batches
from training.corpus import ParserCorpus
from training.epochs import Epochs
from training.export import exported_weights
from training.network import ParserHeads, prepare_torch, pretrained_encoder
from training.silver import PROSE_STORE, read_prose

TASK_WEIGHTS = {"tag": 0.5, "span": 0.7, "rule": 0.7, "chain": 0.7, "error": 2.0, "verdict": 6.0}
LEARNING_RATE = 8e-4
LEARNING_RATE_TO_GO_ON = 3.5e-4
LR_SCALE_OF_HEADS = 1.5
LR_SCALE_OF_SPELLINGS = 10  # few words have an unusual one
STEPS_BETWEEN_REPORTS = 100


def all_batches(epochs: Epochs, tokenizer: Tokenizer) -> Iterator[Batch]:
    """Yield the batches of one epoch after another, without end."""
    for epoch in count():
        yield from make_batches(epochs.draw(epoch), tokenizer, Random(epoch))


def train_parser(
    data: Path, folder: Path, steps: int, start: Path | None, treebank_share: float
) -> None:
    """Train for a number of steps, and leave the result as the checkpoint in `folder`."""
    prepare_torch()
    corpus = ParserCorpus(data)
    folder.mkdir(parents=True, exist_ok=True)
    epochs = Epochs(corpus, read_prose(data, folder / PROSE_STORE), treebank_share)
    gc.freeze()  # the treebank is millions of objects, which the collector need not visit again
    embeddings, encoder, _ = pretrained_encoder()
    heads = ParserHeads(corpus.labels)
    losses = Losses(encoder, heads, embeddings, corpus.labels)
    model = torch.nn.ModuleDict({"encoder": encoder, "heads": heads})
    if start:
        model.load_state_dict(exported_weights(start, corpus), strict=False)
    totals: Counter[str] = Counter()

    def weighted_loss(batch: Batch) -> torch.Tensor:
        parts = losses(batch)
        totals.update({task: part.item() for task, part in parts.items()}, sentences=len(batch))
        weighted = [TASK_WEIGHTS[task] * part for task, part in parts.items()]
        return torch.stack(weighted).sum() / SUBWORDS_IN_A_BATCH

    def report(step: int, total: int) -> None:
        if step % STEPS_BETWEEN_REPORTS == 0 or step == total:
            means = (f"{task} {totals[task] / totals['sentences']:.3f}" for task in TASK_WEIGHTS)
            print(f"step {step} of {total}:", *means, flush=True)
            totals.clear()

    train(
        model,
        all_batches(epochs, whole_text_tokenizer(fetch(ENCODER))),
        weighted_loss,
        TrainingSettings(
            learning_rate=LEARNING_RATE_TO_GO_ON if start else LEARNING_RATE,
            steps=steps,
            warm_up=0.015,
            weight_decay=0.02,
        ),
        folder,
        progress=report,
        lr_scales={"heads.": LR_SCALE_OF_HEADS, "heads.spelling.": LR_SCALE_OF_SPELLINGS},
        identity=asdict(corpus.labels),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="the folder with redwoods/, acceptability/ and grounded/"
    )
    parser.add_argument("folder", type=Path, help="where the checkpoint goes")
    parser.add_argument("--steps", type=int, default=6500)
    parser.add_argument("--start", type=Path, help="an exported parser.safetensors to go on from")
    parser.add_argument("--treebank-share", type=float, default=1, help="how much an epoch draws")
    train_parser(**vars(parser.parse_args()))
