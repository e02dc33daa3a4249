"""Read DeBERTa-v3's published weights into the layout that gfd's weightless graphs expect."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from gfd.models.windows import MAX_TOKENS

Floats = NDArray[np.float32]

WIDTH = 384
HEADS = 6
HEAD_WIDTH = 64
LAYERS = 12
EPSILON = 1e-7
_BUCKETS = 256
_EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"

# The name of each part of a layer in gfd's graphs, and in the published weights.
_PARTS = {
    "merge": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "shrink": "output.dense",
    "output_norm": "output.LayerNorm",
}


class Weights(NamedTuple):
    """The pretrained weights, under the names that the graphs use."""

    embeddings: Floats
    encoder: Mapping[str, Floats]
    entailment_head: Mapping[str, Floats]


@cache
def read_embeddings(path: Path) -> Floats:
    """Map the word embeddings into memory, so that only the rows in use are ever read.

    They keep the precision that they have in the file.
    """
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        entry = json.loads(file.read(header_size))[_EMBEDDINGS]
    dtype = {"F32": "<f4", "F16": "<f2"}[entry["dtype"]]
    offset = 8 + header_size + entry["data_offsets"][0]
    return np.asarray(np.memmap(path, dtype, "r", offset, tuple(entry["shape"])))


def read_entailment_head(path: Path) -> dict[str, Floats]:
    """Read the published pooler and classifier."""
    return _read_arrays(path, ("pooler", "classifier"))


def _read_arrays(path: Path, prefixes: tuple[str, ...]) -> dict[str, Floats]:
    """Read the arrays whose names have one of the prefixes, in single precision."""
    with safe_open(path, "np") as file:
        return {
            name.removeprefix("deberta."): file.get_tensor(name).astype(np.float32, copy=False)
            for name in file.keys()  # noqa: SIM118  (it cannot be iterated over)
            if name.startswith(prefixes)
        }


def load_weights(path: Path) -> Weights:
    """Read a DeBERTa-v3 model's safetensors file."""
    stored = _read_arrays(path, ("deberta.encoder", "deberta.embeddings.LayerNorm"))
    for name in stored:
        # The matrices are used transposed. Laying them out so here saves a copy of them all.
        order: Literal["F", "C"] = "F" if ".layer." in name else "C"
        stored[name] = stored[name].astype(np.float32, order, copy=False)
    # Relative positions do not depend on the text, so they are normalised and projected here.
    positions = stored["encoder.rel_embeddings.weight"]
    positions = positions - positions.mean(1, keepdims=True)
    positions /= np.sqrt(positions.var(1, keepdims=True) + EPSILON)
    positions = positions * stored["encoder.LayerNorm.weight"] + stored["encoder.LayerNorm.bias"]

    weights = {
        f"norm.{kind}": stored[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")
    }
    for index in range(LAYERS):
        theirs, ours = f"encoder.layer.{index}", f"layers.{index}"
        for kind in ("weight", "bias"):
            for our_name, their_name in _PARTS.items():
                weights[f"{ours}.{our_name}.{kind}"] = stored[f"{theirs}.{their_name}.{kind}"].T
            weights[f"{ours}.attend.{kind}"] = np.concatenate(
                [
                    stored[f"{theirs}.attention.self.{part}_proj.{kind}"]
                    for part in ("query", "key", "value")
                ]
            ).T
        projected = positions @ weights[f"{ours}.attend.weight"] + weights[f"{ours}.attend.bias"]
        projected = projected.reshape(len(positions), 3, -1, HEAD_WIDTH)
        weights[f"{ours}.position_queries"] = projected[:, 0]
        weights[f"{ours}.position_keys"] = projected[:, 1]
    contiguous = {name: np.ascontiguousarray(array) for name, array in weights.items()}
    return Weights(read_embeddings(path), contiguous, read_entailment_head(path))


def position_buckets(length: int) -> NDArray[np.int64]:
    """Return the row of the position table for each distance from 1 - length to length - 1.

    A short distance has a row of its own. Longer ones share rows, on a logarithmic scale.
    """
    distances = np.arange(1 - length, length)
    exact = _BUCKETS // 2
    far = np.maximum(np.abs(distances), exact)
    logarithmic = (
        np.ceil(np.log(far / exact) / np.log((MAX_TOKENS - 1) / exact) * (exact - 1)) + exact
    )
    buckets = np.where(np.abs(distances) <= exact, distances, logarithmic * np.sign(distances))
    clipped: NDArray[np.int64] = np.clip(buckets + _BUCKETS, 0, 2 * _BUCKETS - 1).astype(np.int64)
    return clipped
