"""Train one of the checker's two networks. Run it again with the same folder to resume.

python -m training.faithfulness.train runs/checker runs/checker/small --size small --steps N
"""

import argparse
import logging
from pathlib import Path
from random import Random

import torch

from gfd.learning.checker import TrainableChecker, in_batches
from gfd.learning.checker_examples import Example
from gfd.learning.checker_sizes import BATCH_SIZE, SIZES
from gfd.learning.checker_training import (
    build_network,
    draw_examples,
    train_network,
    trained_weights,
)
from gfd.learning.loop import TrainingSettings
from gfd.stats.ranking import area_under_curve
from training.faithfulness.prepare import load_part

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


def mixed(examples: Path, count: int, ragtruth: float, rng: Random) -> list[Example]:
    chosen: list[Example] = []
    mixture = MIXTURE | {"ragtruth": (ragtruth, MIXTURE["ragtruth"][1])}
    for name, (share, faulty_share) in mixture.items():
        wanted = count * share / sum(share for share, _ in mixture.values())
        chosen += draw_examples(load_part(examples, name), wanted, faulty_share, rng)
    return rng.sample(chosen, len(chosen))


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
    network = build_network(size, start)

    def show(step: int, total: int) -> None:
        if step % 100 == 0:
            logging.info("Step %d of %d.", step, total)

    rng = Random(seed)
    train_network(
        network,
        mixed(examples, steps * BATCH_SIZE, ragtruth, rng),
        TrainingSettings(
            learning_rate=SIZES[size].learning_rate * lr_scale,
            steps=steps,
            seed=seed,
            validations=checks,
        ),
        folder,
        rng,
        validate=(lambda _: validate(network, examples)) if checks else None,
        progress=show,
        identity=size,
    )
    (folder / "trained.safetensors").write_bytes(trained_weights(network))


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
