"""`gfd train` trains a baseline generator, the faithfulness checker, or the model of LS-Score."""

from argparse import Namespace
from pathlib import Path
from shlex import quote

from gfd.cli.console import standard_output
from gfd.cli.progress import progress
from gfd.cli.status import Status
from gfd.generators.trained.folder import VALIDATION_OUTPUTS
from gfd.generators.trained.kinds import KINDS
from gfd.generators.trained.training import train
from gfd.metrics.embedding.ls_score import BASE_MODEL
from gfd.metrics.embedding.ls_training import Recipe, read_pairs, train_ls_score
from gfd.report.tuning import show_tuning
from gfd.tuning.run import train_faithfulness


def run(arguments: Namespace) -> Status:
    """Train the kind of model that the arguments name, and say how to use the result."""
    trainers = {"ls-score": _train_ls_score, "faithfulness": _train_checker}
    return trainers.get(arguments.name, _train_generator)(arguments)


def _train_generator(arguments: Namespace) -> Status:
    with progress("trained", "steps") as advance:
        generator = train(
            arguments.name,
            arguments.data,
            arguments.output,
            validation=arguments.validation,
            minutes=arguments.minutes,
            steps=arguments.steps,
            columns=dict(arguments.column),
            seed=arguments.seed,
            progress=advance,
            **{option: getattr(arguments, option) for option in KINDS[arguments.name].options},
        )
    training = generator.card["training"]
    # A model that has parts keeps the steps and the curves of each part apart.
    first_part = next(iter(training.get("parts", ())), "")
    folder = quote(str(Path(arguments.output)))
    curves = quote(str(Path(arguments.output, first_part, VALIDATION_OUTPUTS)))
    kept = "" if first_part else f", and kept step {training['kept_step']}"
    print(f"Trained for {training['steps']} steps{kept}.")
    print(f"Use it with: gfd generate model INPUT --model {folder} -o FILE")
    if arguments.name == "corrector":
        print(f"Or after the rules: gfd generate answer INPUT --correct {folder} -o FILE")
    print(f"See its learning curves with: gfd evaluate {curves} --by step --html curves.html")
    return Status.DONE


def _train_checker(arguments: Namespace) -> Status:
    with progress("trained", "steps") as advance:
        tuning = train_faithfulness(
            arguments.data,
            arguments.output,
            validation=arguments.validation,
            minutes=arguments.minutes,
            steps=arguments.steps,
            model=arguments.model,
            columns=dict(arguments.column),
            seed=arguments.seed,
            progress=advance,
        )
    show_tuning(tuning, standard_output())
    # The path is given in full, so that a folder named "fast" is not taken for the shipped checker.
    print(f"Use it with: --set faithfulness.model={quote(str(Path(arguments.output).absolute()))}")
    return Status.DONE


def _train_ls_score(arguments: Namespace) -> Status:
    pairs = read_pairs(arguments.pairs, dict(arguments.column))
    recipe = Recipe(
        model=arguments.model or BASE_MODEL,
        epochs=arguments.epochs,
        learning_rate=arguments.learning_rate,
        layers=arguments.layers,
        seed=arguments.seed,
    )
    folder = Path(arguments.output)
    with progress("trained on", "pairs") as advance:
        train_ls_score(pairs, recipe, folder, advance)
    print(f"Use it with: --metrics ls_score --set ls_score.model={folder}")
    return Status.DONE
