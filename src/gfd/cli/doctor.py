"""`gfd doctor` checks the installation."""

import platform
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from importlib.metadata import version

import onnxruntime

from gfd.cli.status import Status
from gfd.core.errors import UnavailableError, require
from gfd.core.machine import usable_cores
from gfd.grammar.engines import GrammarSettings, load_engine
from gfd.grammar.erg.ace import find_ace, find_grammar
from gfd.grammar.link.engine import find_link_grammar
from gfd.models.download import ENCODER, FOLDER_VARIABLE, LARGE_ENCODER, Model, check, find
from gfd.models.sessions import has_gpu
from gfd.text.domain_lexicon import DomainLexicon
from gfd.text.words import split_words

_REQUIREMENTS: dict[str, Sequence[Callable[[], object]]] = {
    "erg": (
        partial(find_ace, ""),
        partial(find_grammar, ""),
        partial(require, "erg", "The ERG", "delphin"),
    ),
    "link": (partial(find_link_grammar, ""),),
}


def run(arguments: Namespace) -> Status:
    """Print the state of the model and of each engine. The status is that of the named engine."""
    print(f"gfd {version('gfd')} on Python {platform.python_version()}, {platform.platform()}")
    device = "a GPU" if has_gpu() else f"{usable_cores()} cores"
    print(f"ok       ONNX Runtime {onnxruntime.__version__} on {device}")
    _has_model(LARGE_ENCODER)  # no engine needs it
    works = {"builtin": _has_model(ENCODER) and _passes_test("builtin", "the built-in engine")}
    for engine in _REQUIREMENTS:
        works[engine] = _has_requirements(engine) and _passes_test(engine, f"--engine {engine}")
    return Status.DONE if works[arguments.engine or "builtin"] else Status.COULD_NOT_RUN


def _has_model(model: Model) -> bool:
    folder = find(model)
    if folder is None:
        print(f"missing  {model.name} ({model.megabytes} MB)")
        print(f"         Run `gfd download`, or set {FOLDER_VARIABLE} to a folder that holds it.")
        return False
    try:
        check(model, folder)
    except UnavailableError as error:
        print(f"damaged  {error}")
        return False
    print(f"ok       {model.name} in {folder}")
    return True


def _has_requirements(engine: str) -> bool:
    has_all = True
    for find_requirement in _REQUIREMENTS[engine]:
        try:
            find_requirement()
        except UnavailableError as error:
            print(f"optional for --engine {engine}: {error}")
            has_all = False
    return has_all


def _passes_test(name: str, label: str) -> bool:
    """Return whether an engine tells a good sentence from a bad one, and print the answer."""
    try:
        engine = load_engine(name, GrammarSettings(), DomainLexicon())
    except UnavailableError as error:
        print(f"broken   {label}: {error}")
        return False
    texts = ("The engine works.", "The engine are working.")
    good, bad = engine.analyse([split_words(text) for text in texts])
    if good.status != "parsed" or bad.status != "rejected":
        print(f"broken   {label} misjudges its test sentences. Install it again.")
        return False
    print(f"ok       {label} tells a good sentence from a bad one")
    return True
