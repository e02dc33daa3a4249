"""Declare the sub-commands of `gfd generate` and `gfd train`."""

import argparse
from typing import Any

from gfd.cli.flags import add_columns, add_seed, positive
from gfd.cli.generator_table import GENERATORS, INPUT_ROLES
from gfd.generators.trained.kinds import KINDS

_COUNT = {"metavar": "N", "type": positive(int)}
# For each argument of `train` that only some kinds take: its flag, and that flag's settings.
_TRAINING_FLAGS: dict[str, tuple[str, dict[str, Any]]] = {
    "model": ("--model", {"metavar": "NAME", "help": "the model to start from"}),
    "task": ("--task", {"metavar": "NAME", "help": "football or dialogue"}),
    "plan": ("--no-plan", {"action": "store_false", "help": "train the realiser alone"}),
    "prompt": ("--prompt", {"metavar": "TEXT", "help": "a template with {input} or {FIELD}"}),
    "running_score": ("--running-score", {"action": "store_true", "help": "give a goal's score"}),
    "turns": ("--turns", {**_COUNT, "help": "how many of the last turns to read; default: 3"}),
    "max_input_tokens": ("--max-input-tokens", {**_COUNT, "help": "default: the model's window"}),
    "lora": ("--lora", {"action": "store_true", "help": "train only low-rank adapters"}),
    "lora_rank": ("--lora-rank", {**_COUNT, "help": "their rank; default: 16"}),
    "learning_rate": (
        "--learning-rate",
        {"metavar": "RATE", "type": positive(float), "help": "at its peak; default: by the model"},
    ),
    "batch_size": ("--batch-size", {**_COUNT, "help": "texts in a step; default: 8"}),
    "pretrain": ("--pretrain", {"metavar": "FILE", "help": "unlabelled dialogues to learn first"}),
}
_TRAINING_ROLES = {
    "tadial": "id, context, text or topic_shift",
    "corrector": "id, text or corrections",
}


def add_generators(generate: argparse.ArgumentParser) -> None:
    """Add a subcommand of `gfd generate` for each generator."""
    generators = generate.add_subparsers(dest="generator", metavar="GENERATOR", required=True)
    for name, command in GENERATORS.items():
        parser = generators.add_parser(
            name, help=command.purpose, description=command.purpose, allow_abbrev=False
        )
        parser.add_argument("input", metavar="INPUT", help=command.input)
        parser.add_argument("-o", "--output", metavar="FILE", required=True)
        add_seed(parser)
        for flag, settings in command.flags.items():
            parser.add_argument(flag, **settings)
        if command.roles:
            add_columns(parser, command.roles)


def add_trainings(train: argparse.ArgumentParser) -> None:
    """Add a subcommand of `gfd train` for each kind of model."""
    kinds = train.add_subparsers(dest="name", metavar="KIND", required=True)
    for name, kind in KINDS.items():
        parser = _add_training(kinds, name, kind.purpose, "rows with inputs and their texts")
        for option in kind.options:
            flag, settings = _TRAINING_FLAGS[option]
            parser.add_argument(flag, dest=option, **settings)
        add_columns(parser, _TRAINING_ROLES.get(name, INPUT_ROLES))
    checker = _add_training(
        kinds,
        "faithfulness",
        "tune the faithfulness checker on your texts",
        "rows with a text and its source, which are labelled or else all correct",
    )
    checker.add_argument(
        "--model",
        metavar="NAME",
        default="default",
        help="the checker to start from: default, fast, or the folder of a tuned one",
    )
    add_columns(checker, "text, source, question, faithful or errors")
    _add_ls_score(
        kinds.add_parser("ls-score", help="from documents and summaries; run it again to resume")
    )


def _add_training(kinds: Any, name: str, purpose: str, rows: str) -> argparse.ArgumentParser:
    """Add a subcommand with the flags that the trainings share. `rows` describes its data."""
    parser: argparse.ArgumentParser = kinds.add_parser(
        name, help=purpose, description=purpose, allow_abbrev=False
    )
    parser.add_argument("data", metavar="DATA", help=rows)
    parser.add_argument(
        "-o", "--output", metavar="DIR", required=True, help="run it again to resume there"
    )
    parser.add_argument("--validation", metavar="FILE", help="default: hold out some rows")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--minutes", metavar="N", type=positive(float), help="a limit in time")
    limit.add_argument("--steps", metavar="N", type=positive(int), help="a repeatable limit")
    add_seed(parser)
    return parser


def _add_ls_score(train: argparse.ArgumentParser) -> None:
    train.add_argument("pairs", metavar="PAIRS", help="rows with a document and a summary")
    train.add_argument("-o", "--output", metavar="DIR", required=True)
    train.add_argument("--model", help="the masked language model to start from")
    for flag, kind, default, purpose in (
        ("--epochs", int, 1, "passes over the pairs"),
        ("--layers", int, 2, "how many of the top layers learn"),
        ("--learning-rate", float, 3e-6, "at the start"),
    ):
        purpose += "; default: %(default)s"
        train.add_argument(flag, metavar="N", type=positive(kind), default=default, help=purpose)
    add_columns(train, "source (the document) or references (the summary)")
    add_seed(train)
