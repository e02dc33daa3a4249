"""Train one of the checker's networks, for the shipped weights or for a user's tuned ones."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save

from gfd.learning.checker import TrainableChecker, in_batches
from gfd.learning.checker_examples import Example
from gfd.learning.checker_sizes import BATCH_SIZE, SIZES
from gfd.learning.loop import TrainingSettings, TrainingState, has_bfloat16, train
from gfd.models.device import choose_device

_LR_SCALES = {"features": 8, "token_head": 3, "evidence_head": 6, "claim_head": 0.3}
_MAX_NOVEL_TOKENS = 4


def build_network(size: str, start: Path | None) -> TrainableChecker:
    """Make the "small" or the "large" network, with the trained weights in `start` if given."""
    recipe = SIZES[size]
    network = TrainableChecker(
        recipe.read_weights(), recipe.label_order, recipe.first_adapted_layer
    )
    network.to(choose_device())
    if start:
        network.load_state_dict(load_file(start), strict=False)
    if has_bfloat16(network.features.device):
        network.encoder.keep_in_bfloat16()
    return network


def draw_examples(
    examples: Sequence[Example], count: float, faulty_share: float, rng: Random
) -> list[Example]:
    """Draw so many examples, of which this share is faulty. The faulty ones come first."""
    faulty = [example for example in examples if not example.is_faithful]
    faithful = [example for example in examples if example.is_faithful]
    # A copied sentence teaches little. False alarms come from those in new words.
    weights = [1.0 + min(example.novel_tokens, _MAX_NOVEL_TOKENS) for example in faithful]
    return [
        *_draw(faulty, [1.0] * len(faulty), count * faulty_share, rng),
        *_draw(faithful, weights, count * (1 - faulty_share), rng),
    ]


def _draw(
    examples: Sequence[Example], weights: Sequence[float], count: float, rng: Random
) -> Iterator[Example]:
    """Draw by weight. No example comes twice before all have come once."""
    keys = [rng.random() ** (1 / weight) for weight in weights]
    order = sorted(range(len(examples)), key=lambda index: -keys[index])
    return (examples[order[index % len(order)]] for index in range(round(count)))


def train_network(
    network: TrainableChecker,
    examples: Sequence[Example],
    settings: TrainingSettings,
    folder: Path,
    rng: Random,
    *,
    validate: Callable[[int], float] | None = None,
    progress: Callable[[int, int], None] | None = None,
    identity: object = None,
) -> TrainingState:
    """Train on the examples, roughly in their order. The arguments are those of `loop.train`."""
    return train(
        network,
        in_batches(examples, BATCH_SIZE, rng),
        network.loss,
        settings,
        folder,
        validate=validate,
        progress=progress,
        lr_scales=_LR_SCALES,
        identity=identity,
    )


def trained_weights(network: TrainableChecker) -> bytes:
    """Return the content of a network's weight file: what was trained, in half precision."""
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    halved = {name: weight.detach().to("cpu", torch.float16) for name, weight in trained.items()}
    return save(halved, {"format": "1"})
