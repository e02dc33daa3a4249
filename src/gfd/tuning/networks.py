"""Go on training a checker's networks on new examples."""

import hashlib
import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from gfd.core.writing import write_file
from gfd.faithfulness.weights import CHECKPOINTS, CheckerWeights, tuned_file
from gfd.learning.checker_examples import Example
from gfd.learning.checker_sizes import BATCH_SIZE, SIZES
from gfd.models.download import checksum

_PASSES = 2
_MOST_PASSES_IN_A_TIME_LIMIT = 4
_MOST_STEPS_BY_DEFAULT = 1000
_CLAIMS_PREPARED_PER_MINUTE = 400
# The shipped networks were trained at this share, and their calibration expects it.
_FAULTY_SHARE = 0.42
_LEARNING_RATE_SCALE = 0.5
_TIME_PER_STEP = {"small": 1, "large": 2}
_log = logging.getLogger("gfd")


@dataclass(frozen=True)
class Limits:
    """How long to train. `steps` is for each network, and `minutes` for all of them together."""

    steps: int | None
    minutes: float | None

    @property
    def most_claims(self) -> int:
        """How many claims are worth preparing."""
        if self.minutes and not self.steps:
            return math.ceil(self.minutes * _CLAIMS_PREPARED_PER_MINUTE)
        return (self.steps or _MOST_STEPS_BY_DEFAULT) * BATCH_SIZE

    def steps_for(self, claims: int) -> int:
        """Return the most steps that a network takes on so many claims."""
        steps_in_a_pass = math.ceil(claims / BATCH_SIZE)
        if self.steps:
            return self.steps
        if self.minutes:
            return _MOST_PASSES_IN_A_TIME_LIMIT * steps_in_a_pass
        return min(_PASSES * steps_in_a_pass, _MOST_STEPS_BY_DEFAULT)


def tune_networks(
    start: CheckerWeights,
    examples: Sequence[Example],
    folder: Path,
    limits: Limits,
    seed: int,
    progress: Callable[[int, int], None] | None,
) -> dict[str, int]:
    """Tune each network of a checker, and save it in the folder. Return each one's steps."""
    from gfd.learning.checker_training import (  # This imports PyTorch.
        build_network,
        draw_examples,
        train_network,
        trained_weights,
    )
    from gfd.learning.loop import TrainingSettings

    steps = limits.steps_for(len(examples))
    data_digest = hashlib.sha256(ascii(examples).encode()).hexdigest()
    whole_time = sum(_TIME_PER_STEP[size] for size in start.files)
    steps_taken: dict[str, int] = {}

    def show(step: int, total: int) -> None:
        if progress:
            done = sum(steps_taken.values())
            progress(done + step, done + total * (len(start.files) - len(steps_taken)))

    for size, file in start.files.items():
        _log.info("Tuning the %s network.", size)
        rng = Random(seed)
        drawn = draw_examples(examples, steps * BATCH_SIZE, _FAULTY_SHARE, rng)
        settings = TrainingSettings(
            learning_rate=SIZES[size].learning_rate * _LEARNING_RATE_SCALE,
            steps=steps,
            minutes=limits.minutes and limits.minutes * _TIME_PER_STEP[size] / whole_time,
            seed=seed,
        )
        network = build_network(size, file)
        state = train_network(
            network,
            rng.sample(drawn, len(drawn)),
            settings,
            folder / CHECKPOINTS / size,
            rng,
            progress=show,
            identity=[data_digest, checksum(file)],
        )
        write_file(tuned_file(folder, size), trained_weights(network))
        steps_taken[size] = state.step
    return steps_taken
