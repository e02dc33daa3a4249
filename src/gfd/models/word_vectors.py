"""Vectors for single words, from an encoder's table of embeddings. No network is run."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from gfd.core.lazy import once
from gfd.models.adapters import encodable, load_tokenizer
from gfd.models.deberta import Floats, read_embeddings
from gfd.models.download import ENCODER, fetch

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_COMMON_TOKENS = 30_000


class WordVectors:
    """Words that mean the same have vectors with a high dot product."""

    def __init__(self, tokenizer: "Tokenizer", embeddings: Floats) -> None:
        self.tokenizer, self._embeddings = tokenizer, embeddings
        self._mean = embeddings[:_COMMON_TOKENS].mean(0)
        self._vector = lru_cache(maxsize=20_000)(self._compute)

    def of(self, words: Sequence[str]) -> Floats:
        """Return a row of unit length for each word."""
        rows = [self._vector(word) for word in words]
        return np.array(rows, np.float32).reshape(len(words), len(self._mean))

    def _compute(self, word: str) -> Floats:
        ids = self.tokenizer.encode(encodable(word), add_special_tokens=False).ids
        total = (self._embeddings[ids] - self._mean).sum(0)
        vector: Floats = total / max(float(np.linalg.norm(total)), 1e-9)
        return vector


@once
def load_word_vectors() -> WordVectors:
    """Return the vectors of the shared encoder."""
    embeddings = read_embeddings(fetch(ENCODER) / "model.safetensors")
    return WordVectors(load_tokenizer(), embeddings)
