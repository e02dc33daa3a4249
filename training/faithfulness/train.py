"""Train one of the checker's two networks. Run it again with the same folder to resume.

python -m training.faithfulness.train runs/checker runs/checker/small --size small --steps N
"""

import argparse
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file

from benchmarks.measures import area_under_curve
from gfd.learning.checker import TrainableChecker, in_batches
from gfd.learning.checker_examples import Example
from gfd.learning.loop import TrainingSettings, has_bfloat16, train
from gfd.models.device import choose_device
from training.faithfulness.prepare import load_part
from training.faithfulness.sizes import SIZES

# Each part's share of the examples, and the share of its examples that are faulty.
MIXTURE = {
    "ragtruth": (26, 0.40),
    "written": (22, 0.42),
    "tables": (13, 0.42),
    "tabfact": (7, 0.50),
    "reports": (5, 0.45),
    "basketball": (1, 0.50),
    "records": (6, 0.42),
    "documents": (16, 0.42),
    "facts": (4, 0.42),
    "coverage": (4, 0.50),
    "corrupted": (1.5, 0.55),
    "extracts": (3, 0.50),
    "infotabs": (0.5, 0.50),
    "claims": (1, 0.45),
    "summaries": (1.5, 0.35),
    "xsum": (0.25, 0.50),
    "dialogue": (0.25, 0.45),
}
DEVELOPMENT = ("dev.ragtruth", "dev.summedits", "dev.written", "dev.records", "dev.documents")
BATCH_SIZE = 8


def mixed(examples: Path, count: int, ragtruth: float, rng: Random) -> list[Example]:
    chosen: list[Example] = []
    mixture = MIXTURE | {"ragtruth": (ragtruth, MIXTURE["ragtruth"][1])}
    for name, (share, faulty_share) in mixture.items():
        part = load_part(examples, name)
        faulty = [example for example in part if not example.is_faithful]
        faithful = [example for example in part if example.is_faithful]
        wanted = count * share / sum(share for share, _ in mixture.values())
        chosen += _draw(faulty, [1.0] * len(faulty), wanted * faulty_share, rng)
        # A copied sentence teaches little. False alarms come from those in new words.
        weights = [1.0 + min(example.novel_tokens, 4) for example in faithful]
        chosen += _draw(faithful, weights, wanted * (1 - faulty_share), rng)
    return rng.sample(chosen, len(chosen))


def _draw(
    examples: Sequence[Example], weights: Sequence[float], count: float, rng: Random
) -> Iterator[Example]:
    """Draw by weight. No example comes twice before all have come once."""
    keys = [rng.random() ** (1 / weight) for weight in weights]
    order = sorted(range(len(examples)), key=lambda index: -keys[index])
    return (examples[order[index % len(order)]] for index in range(round(count)))


def validate(network: TrainableChecker, examples: Path) -> float:
    scores = {}
    for name in DEVELOPMENT:
        batches = list(in_batches(load_part(examples, name), BATCH_SIZE, Random(0)))
        found = [odds for batch in batches for odds in network(batch).log_odds.tolist()]
        scores[name] = area_under_curve(found, [not e.is_faithful for b in batches for e in b])
    logging.info("AUC: %s", ", ".join(f"{name} {score:.3f}" for name, score in scores.items()))
    return sum(scores.values()) / len(scores)


def main(
    examples: Path,
    folder: Path,
    size: str,
    steps: int,
    seed: int,
    start: Path | None,
    checks: int,
    ragtruth: float,
    lr_scale: float,
) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    recipe = SIZES[size]
    network = TrainableChecker(
        recipe.read_weights(), recipe.label_order, recipe.first_adapted_layer
    )
    network.to(choose_device())
    if start:
        network.load_state_dict(load_file(start), strict=False)
    if has_bfloat16(network.features.device):
        network.encoder.keep_in_bfloat16()

    def show(step: int, total: int) -> None:
        if step % 100 == 0:
            logging.info("Step %d of %d.", step, total)

    rng = Random(seed)
    train(
        network,
        in_batches(mixed(examples, steps * BATCH_SIZE, ragtruth, rng), BATCH_SIZE, rng),
        network.loss,
        TrainingSettings(
            learning_rate=recipe.learning_rate * lr_scale,
            steps=steps,
            seed=seed,
            validations=checks,
        ),
        folder,
        validate=(lambda _: validate(network, examples)) if checks else None,
        progress=show,
        lr_scales={"features": 8, "token_head": 3, "evidence_head": 6, "claim_head": 0.3},
        identity=size,
    )
    trained = {name: w.detach() for name, w in network.named_parameters() if w.requires_grad}
    save_file(trained, folder / "trained.safetensors")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, help="the folder that `prepare` filled")
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights go")
    parser.add_argument("--size", choices=SIZES, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="weights of an earlier run to go on from")
    parser.add_argument("--checks", type=int, default=1, help="how many times to validate")
    parser.add_argument("--ragtruth", type=float, default=MIXTURE["ragtruth"][0], help="its share")
    parser.add_argument("--lr-scale", type=float, default=1, help="a factor on the learning rate")
    main(**vars(parser.parse_args()))
