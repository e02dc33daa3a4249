"""Run the shared encoder with an adapter: low-rank changes to its weights, and a small head."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from safetensors import safe_open

from gfd.core.lazy import once
from gfd.models import deberta
from gfd.models.arrays import gelu, project, softmax
from gfd.models.deberta import Floats
from gfd.models.download import ENCODER, checksum, fetch
from gfd.models.encoder import QuantisedEncoder, read_heads
from gfd.models.windows import MAX_TOKENS, windows

if TYPE_CHECKING:
    from tokenizers import Tokenizer


def encodable(text: str) -> str:
    """Replace each lone surrogate with "?", because tokenizers refuse them."""
    return text.encode(errors="replace").decode()


def whole_text_tokenizer(folder: Path) -> "Tokenizer":
    """Load the tokenizer in a model's folder, set so that it neither pads nor truncates."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


@once
def load_tokenizer() -> "Tokenizer":
    """Return the shared encoder's tokenizer. It is large, so all of gfd's networks use one copy."""
    return whole_text_tokenizer(fetch(ENCODER))


class ClassifierNetwork:
    """The shared encoder with an adapter and its head, or else with the published head."""

    def __init__(self, adapter: Path | None = None) -> None:
        self._encoder = QuantisedEncoder(ENCODER, adapter)
        if adapter:
            self._head = read_heads(adapter)
        else:
            self._head = deberta.read_entailment_head(fetch(ENCODER) / "model.safetensors")

    def scores(self, ids: list[int]) -> Floats:
        """Return the logit of each label for one sequence of token ids."""
        pooled = gelu(project(self._encoder.encode(ids, [0]), self._head, "pooler.dense"))
        logits: Floats = project(pooled, self._head, "classifier")[0]
        return logits


class Adapter:
    """A classifier that gfd ships as an adapter file. It is loaded when it is first used."""

    def __init__(self, path: Path) -> None:
        fetch(ENCODER)
        self.about = self.read_metadata(path)
        self.signature = f"encoder:{ENCODER.signature}+int8|adapter:{checksum(path)[:8]}"
        self._network = once(partial(ClassifierNetwork, path))
        # Several metrics ask about the same input.
        self._classify_once = lru_cache(maxsize=1024)(self._classify)

    @staticmethod
    @cache
    def read_metadata(path: Path) -> dict[str, Any]:
        """Read an adapter's labels, and whatever else its training recorded."""
        with safe_open(path, "np") as file:
            return dict(json.loads(file.metadata()["about"]))

    def classify(self, inputs: Sequence[Sequence[str]]) -> list[dict[str, float]]:
        """Give the probability of each label for each input, which is one text or two.

        For a long input, the logits of its windows are averaged.
        """
        return [self._classify_once(*texts) for texts in inputs]

    def _classify(self, text: str, other: str | None = None) -> dict[str, float]:
        encoding = load_tokenizer().encode(encodable(text), other and encodable(other))
        first, *inner, last = encoding.ids
        logits = [
            self._network().scores([first, *inner[window], last])
            for window in windows(len(inner), MAX_TOKENS - 2, overlap=0)
        ]
        probabilities = softmax(np.mean(logits, 0, np.float64))
        return dict(zip(self.about["labels"], probabilities.tolist(), strict=True))


load_adapter = cache(Adapter)
