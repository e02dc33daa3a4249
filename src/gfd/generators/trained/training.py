"""Train any kind of generator, and save it in a folder."""

import hashlib
import logging
import math
import os
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gfd import __version__
from gfd.core.errors import InputError
from gfd.core.items import source_key
from gfd.generators.examples import Data, Example, read_examples
from gfd.generators.trained.folder import CARD, read_model, save_model
from gfd.generators.trained.kinds import KINDS, model_class
from gfd.generators.trained.loaded import TrainedGenerator, check_examples
from gfd.models.device import choose_device

if TYPE_CHECKING:
    from gfd.generators.trained.model import Pair

_VALIDATION_INPUTS = 200
_SHARE_HELD_OUT = 0.05
_FEWEST_INPUTS_TO_HOLD_OUT = 100
_FEWEST_STEPS = 300
_BATCHES_SORTED_TOGETHER = 20
_MOST_WORDS_IN_A_TEXT = 300
_log = logging.getLogger("gfd")


def train(
    kind: str,
    data: Data,
    folder: str | os.PathLike[str],
    *,
    validation: Data | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    columns: Mapping[str, str] | None = None,
    model: str | os.PathLike[str] | None = None,
    task: str | None = None,
    plan: bool = True,
    seed: int = 0,
    progress: Callable[[int, int], None] | None = None,
) -> TrainedGenerator:
    """Train a generator and save it. If a stopped run left a checkpoint there, resume from that.

    Args:
        kind: "show-and-tell", "lrcn", "tgen", "rnnlg", "sc-lstm", "lols", "step-by-step" or
            "pointer-generator".
        data: A file or a list of rows, each with an input and its `references` or `text`. It may
            also be a folder with `train.jsonl` and `validation.jsonl`.
        folder: Where the model is saved. It must be new or empty.
        validation: Rows to validate on. By default, some of the training inputs are held out.
        minutes: A limit on the time. With no limit, each kind has its own number of passes.
        steps: A limit on the number of batches. Unlike a limit in minutes, it is repeatable.
        columns: The column that plays each role, as in `{"references": "summary"}`.
        model: For a captioner, the folder of another captioner whose CNN it starts from.
        task: For `pointer-generator`, "football" or "dialogue" writes the input for that task.
        plan: For `step-by-step`, false trains the realiser on whole texts with no planner.
        seed: For the first weights, the order of the rows and the rows that are held out.
        progress: Is called after each step with the steps done and the expected total.

    Returns:
        The trained generator.

    Raises:
        InputError: The data does not suit the kind, or the folder is in use.
        UnavailableError: The `neural` extra is not installed.
    """
    model_type = model_class(kind)  # This comes first, because it says if PyTorch is missing.
    import torch

    from gfd.generators.trained.validation import Validator
    from gfd.learning import loop

    folder = Path(folder)
    options = _options(kind, None if model is None else Path(model).absolute().name, task, plan)
    if not all(limit is None or 0 < limit < math.inf for limit in (minutes, steps)):
        raise InputError("A limit in minutes or steps must be above zero.")
    _check_folder(folder, loop.CHECKPOINT)
    earlier = None if model is None else read_model(Path(model))[0]
    examples, held_out, about_data = _read_data(kind, data, validation, columns or {}, seed)
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = model_type(model_type.fit_tables(examples, options)).to(choose_device())
    if earlier is not None:
        network.start_from(earlier)
    check_examples(network, examples)
    check_examples(network, held_out)
    pairs: list[Pair] = []
    about_data["texts_used"] = 0
    for example in examples:
        for text in example.references:
            pairs += (own := list(network.pairs(replace(example, references=[text]))))
            about_data["texts_used"] += bool(own)
    steps_in_a_pass = math.ceil(len(pairs) / network.batch_size)
    if minutes is None and steps is None:
        steps = max(_FEWEST_STEPS, network.epochs * steps_in_a_pass)
    settings = loop.TrainingSettings(
        learning_rate=network.learning_rate,
        steps=steps,
        minutes=minutes,
        seed=seed,
        validations=network.validations,
    )
    card = {"kind": kind, "data": about_data}
    card["settings"] = {**asdict(settings), "batch_size": network.batch_size, **options}
    _log.info(
        "Training %s on %d of the %d texts.", kind, about_data["texts_used"], about_data["texts"]
    )
    state = loop.train(
        network.train(),
        enumerate(_batches(pairs, network.batch_size, seed)),
        lambda batch: network.loss(batch[1], batch[0] / steps_in_a_pass),
        settings,
        folder,
        validate=Validator(network, kind, held_out, folder),
        progress=progress,
        identity=card,
    )
    card["training"] = {
        "gfd": __version__,
        "device": choose_device(),
        "steps": state.step,
        "seconds": round(state.seconds, 1),
        "kept_step": state.best_step,
        "kept_by": "BLEU" if network.keeps_best_bleu else "negative loss",
        "validation_score": state.best_score,
    }
    card = save_model(network, card, folder)
    (folder / loop.CHECKPOINT).unlink()
    return TrainedGenerator(network, card)


def _options(kind: str, model: str | None, task: str | None, plan: bool) -> dict[str, Any]:
    """Return the options that this kind takes, and refuse any other that was given."""
    options = {"model": model, "task": task, "plan": plan}
    for name, value in options.items():
        if value not in (None, True) and name not in KINDS[kind].options:
            raise InputError(f"The option '{name}' does not apply to {kind}. Leave it out.")
    return {name: options[name] for name in KINDS[kind].options}


def _check_folder(folder: Path, checkpoint: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = {file.name for file in folder.iterdir() if not file.name.startswith(".")}
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}. Name another.") from error
    if names and checkpoint not in names:
        holds = "already holds a model" if CARD in names else "is not empty"
        raise InputError(f"{folder} {holds}. Name a new folder.")


def _read_data(
    kind: str, data: Data, validation: Data | None, columns: Mapping[str, str], seed: int
) -> tuple[list[Example], list[Example], dict[str, Any]]:
    """Return the examples to train on, those to validate on, and a record of both."""
    if isinstance(data, str | os.PathLike) and Path(data).is_dir():
        if validation is None and Path(data, "validation.jsonl").is_file():
            validation = Path(data, "validation.jsonl")
        data = Path(data, "train.jsonl")
    examples = _read_with_texts(kind, data, columns)
    about: dict[str, Any] = {
        "name": _name_of(data),
        "columns": dict(columns),
        "sha256": _digest(examples),
    }
    rng = random.Random(seed)
    if validation is not None:
        held_out = _read_with_texts(kind, validation, columns)
        about["validation"] = _name_of(validation)
    else:
        examples, held_out = _hold_out(examples, rng)
        about["validation"] = "the training rows" if held_out is examples else "rows held out"
    if len(held_out) > _VALIDATION_INPUTS:
        held_out = rng.sample(held_out, _VALIDATION_INPUTS)
    about["inputs"], about["texts"] = len(examples), sum(len(e.references) for e in examples)
    about["validation_inputs"], about["validation_sha256"] = len(held_out), _digest(held_out)
    return examples, held_out, about


def _read_with_texts(kind: str, data: Data, columns: Mapping[str, str]) -> list[Example]:
    examples = read_examples(data, columns, KINDS[kind].input_role)
    empty = [example for example in examples if not example.references]
    if len(empty) == len(examples):
        raise InputError(
            f"{empty[0].origin} has no text to learn, nor has any other row. Name the column of "
            "texts with --column references=NAME."
        )
    if empty:
        _log.warning("%s has no text. Rows left out for that: %d.", empty[0].origin, len(empty))
    for example in examples:
        if any(len(text.split()) > _MOST_WORDS_IN_A_TEXT for text in example.references):
            raise InputError(
                f"{example.origin}: its text has over {_MOST_WORDS_IN_A_TEXT} words. Split it."
            )
    return [example for example in examples if example.references]


def _input_key(example: Example) -> str:
    name = example.image and example.image.name
    return ascii((source_key(example.source), example.question, example.context, name))


def _hold_out(examples: list[Example], rng: random.Random) -> tuple[list[Example], list[Example]]:
    """Split the examples, so that no input is on both sides."""
    keys = list(map(_input_key, examples))
    inputs = list(dict.fromkeys(keys))
    if len(inputs) < _FEWEST_INPUTS_TO_HOLD_OUT:
        _log.warning(
            "There are too few inputs to hold some out, so validation uses the training rows and "
            "flatters the model. To avoid that, give --validation."
        )
        return examples, examples
    held = set(rng.sample(inputs, min(_VALIDATION_INPUTS, round(_SHARE_HELD_OUT * len(inputs)))))
    return (
        [example for example, key in zip(examples, keys, strict=True) if key not in held],
        [example for example, key in zip(examples, keys, strict=True) if key in held],
    )


def _name_of(data: Data) -> str:
    if isinstance(data, str | os.PathLike):
        return "/".join(Path(data).absolute().parts[-2:])
    return "rows from Python"


def _digest(examples: Sequence[Example]) -> str:
    digest = hashlib.sha256()
    for example in examples:
        digest.update(ascii((_input_key(example), example.references)).encode())
    return digest.hexdigest()


def _batches(pairs: Sequence["Pair"], size: int, seed: int) -> Iterator[list["Pair"]]:
    """Yield batches without end. Texts of like length go together, which saves on padding."""
    for epoch in count():
        rng = random.Random(f"{seed}/{epoch}")
        shuffled = rng.sample(pairs, len(pairs))
        for start in range(0, len(pairs), size * _BATCHES_SORTED_TOGETHER):
            group = shuffled[start : start + size * _BATCHES_SORTED_TOGETHER]
            group.sort(key=lambda pair: len(pair.words))
            batches = [group[at : at + size] for at in range(0, len(group), size)]
            yield from rng.sample(batches, len(batches))
