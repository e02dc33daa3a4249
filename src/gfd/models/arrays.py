"""Small functions on the arrays that models return. Each works along the last axis."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from gfd.models.deberta import Floats

_erf = np.vectorize(math.erf, otypes=[np.float32])


def softmax(logits: NDArray[np.floating]) -> NDArray[np.float64]:
    """Turn logits into probabilities, in double precision."""
    precise = logits.astype(np.float64)
    weights = np.exp(precise - precise.max(-1, keepdims=True))
    probabilities: NDArray[np.float64] = weights / weights.sum(-1, keepdims=True)
    return probabilities


def log_softmax(logits: Floats) -> Floats:
    """Turn logits into log-probabilities."""
    shifted = logits - logits.max(-1, keepdims=True)
    logarithms: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return logarithms


def normalise(vectors: Floats) -> Floats:
    """Scale vectors to a length of 1. A zero vector stays zero."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def gelu(values: Floats) -> Floats:
    """Apply the encoder's activation function."""
    activated: Floats = values * (1 + _erf(values / math.sqrt(2))) / 2
    return activated


def project(rows: Floats, weights: Mapping[str, Floats], layer: str) -> Floats:
    """Apply a linear layer, whose weight and bias are among `weights` under PyTorch's names."""
    # Not a matrix product: BLAS would start threads that compete with gfd's own.
    product: Floats = np.einsum("ri,oi->ro", rows, weights[f"{layer}.weight"])
    return product + weights.get(f"{layer}.bias", np.float32(0))
