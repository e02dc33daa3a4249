"""Load a model that classifies pairs of texts, on whichever back end can run it."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Protocol

from gfd.core.errors import UnavailableError
from gfd.core.lazy import once
from gfd.models.adapters import ClassifierNetwork, load_tokenizer
from gfd.models.cache import code_digest
from gfd.models.chosen import ChosenModel
from gfd.models.deberta import Floats
from gfd.models.download import ENCODER, digest, fetch
from gfd.models.encoder import ENCODER_CODE
from gfd.models.exported import ExportedClassifier
from gfd.models.pytorch import WEIGHT_FILES, TorchModel
from gfd.models.windows import MAX_TOKENS

TextPair = tuple[str, str]
_ONNX_FILES = ("model.onnx", "onnx/model.onnx")


class Classifier(Protocol):
    """A model that gives a pair of texts one of several labels. Threads may share it.

    Attributes:
        signature: Names the model in a result.
        key: Identifies everything about the model that a cached verdict depends on.
        labels: The labels, in the order of the logits.
        window: The most tokens that a pair may have, with its special tokens.
    """

    signature: str
    key: str
    labels: list[str]
    window: int

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        """Return the start and end of each of the text's tokens."""

    def logits(self, pairs: Sequence[TextPair]) -> list[Floats]:
        """Return the logit of each label, for each pair. No pair affects another's logits."""


class DefaultClassifier:
    """The shared encoder with its published entailment head, which needs no further download."""

    window = MAX_TOKENS

    def __init__(self) -> None:
        fetch(ENCODER)
        self.signature = f"{ENCODER.signature}+int8"
        self.key = " ".join(
            [*ENCODER.checksums.values(), code_digest(*ENCODER_CODE, "models/adapters.py")]
        )
        self.labels = ["contradiction", "entailment", "neutral"]
        self._network = once(ClassifierNetwork)

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        return list(load_tokenizer().encode(text, add_special_tokens=False).offsets)

    def logits(self, pairs: Sequence[TextPair]) -> list[Floats]:
        return [self._network().scores(load_tokenizer().encode(*pair).ids) for pair in pairs]


class _TorchClassifier:
    """A Hugging Face model that runs in PyTorch."""

    def __init__(self, model: str, signature: str) -> None:
        self._model = TorchModel(model, "AutoModelForSequenceClassification")
        self.signature, self.key = signature, self._model.key
        self.labels = [label for _, label in sorted(self._model.network.config.id2label.items())]
        self.window = min(self._model.window, MAX_TOKENS)

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        spans = self._model.tokens(text, add_special_tokens=False).spans
        return [(start, end) for start, end in spans.tolist()]

    def logits(self, pairs: Sequence[TextPair]) -> list[Floats]:
        return [self._model.run_pair(*pair).logits[0].cpu().numpy() for pair in pairs]


def load_classifier(model: str) -> Classifier:
    """Load a classifier by its name on the hub, or from a folder.

    A model other than the default runs in PyTorch if that is installed and the model has weights
    for it. Otherwise it needs an ONNX file.

    Raises:
        UnavailableError: The model cannot be found or loaded.
    """
    if model == ENCODER.name:
        return DefaultClassifier()
    has_torch = all(map(find_spec, ("torch", "transformers")))
    chosen = ChosenModel(model, [*WEIGHT_FILES, _ONNX_FILES] if has_torch else [_ONNX_FILES])
    with chosen.loading():
        if has_torch and any(chosen.files(*group) for group in WEIGHT_FILES):
            weights = chosen.files("*.safetensors", "*.bin")
            return _TorchClassifier(model, f"{chosen.name}@{digest(weights)}")
        if graphs := chosen.files(*_ONNX_FILES):
            return ExportedClassifier(chosen, graphs[0])
    raise UnavailableError(
        f"The model {model} has no {' or '.join(_ONNX_FILES)}"
        + (" and no weights." if has_torch else ". To run it, install gfd's `neural` extra.")
    )
