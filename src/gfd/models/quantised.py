"""Round an adapted encoder's matrices to 8-bit integers, and keep the result for later runs."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load, load_file, save

from gfd.core.errors import InputError
from gfd.core.writing import write_file
from gfd.models import deberta
from gfd.models.cache import code_digest, key_of
from gfd.models.deberta import Floats
from gfd.models.download import Model, checksum, fetch

Arrays = dict[str, NDArray[Any]]

# Larger weights overflow the integer instructions of processors that have AVX2 and no VNNI.
_MAX_WEIGHT = 63
_ATTENTION_SCALE = np.float32((3 * deberta.HEAD_WIDTH) ** -0.5)
_DIGEST_BYTES = 32
_log = logging.getLogger("gfd")


def quantise(name: str, matrix: NDArray[np.floating]) -> Arrays:
    """Round each column of a matrix to integers, with a scale of its own."""
    scale = (np.maximum(np.abs(matrix).max(0), 1e-9) / _MAX_WEIGHT).astype(np.float32)
    integers = np.rint(matrix / scale).astype(np.int8, order="C")
    return {f"{name}.weight": integers, f"{name}.scale": scale}


def quantised_weights(model: Model, adapter: Path | None) -> Arrays:
    """Add an adapter's low-rank changes into a model's encoder, and lay it out for the graphs."""
    encoder = deberta.load_weights(fetch(model) / "model.safetensors").encoder
    changes: Mapping[str, Floats] = load_file(adapter) if adapter else {}
    weights: Arrays = {}
    for name, array in encoder.items():
        stem = name.removesuffix(".weight")
        if array.ndim == 2:
            if f"encoder.{stem}.down" in changes:
                # In double precision, the order of the sums cannot change how a weight is rounded.
                down, up = (changes[f"encoder.{stem}.{part}"] for part in ("down", "up"))
                weights |= quantise(stem, array + down.astype(np.float64) @ up.astype(np.float64))
            else:
                weights |= quantise(stem, array)
        else:
            # The tables of positions are wanted by head first.
            weights[name] = np.ascontiguousarray(array.swapaxes(0, 1)) if array.ndim == 3 else array
    for name, array in weights.items():
        # Scaling the queries here spares the graph from scaling every attention score.
        if name.endswith(("attend.scale", "attend.bias")):
            array[: len(array) // 3] *= _ATTENTION_SCALE
        elif name.endswith("position_queries"):
            array *= _ATTENTION_SCALE
    return weights


def kept_weights(model: Model, adapter: Path | None) -> Arrays:
    """Read the quantised weights from disk. If they are not there, make them and save them.

    Each adapter has one file. The file starts with a checksum of its content and of the model,
    adapter and code that it was made from. So a damaged or outdated file is made again.
    """
    path = weights_folder() / f"{adapter.stem if adapter else 'published'}.weights"
    code = code_digest("models/quantised.py", "models/deberta.py")
    key = key_of(dict(model.checksums), adapter and checksum(adapter), code)
    try:
        with path.open("rb") as file:
            stored_digest, content = file.read(_DIGEST_BYTES), file.read()
        if stored_digest == _digest(key, content):
            return load(content)
    except OSError:
        pass
    weights = quantised_weights(model, adapter)
    content = save(weights)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, _digest(key, content) + content)
    except (OSError, InputError) as error:
        _log.debug("The quantised weights could not be kept: %s", error)
    return weights


def weights_folder() -> Path:
    """Return the folder of the kept weights, which lies beside the hub's downloads."""
    from huggingface_hub import constants

    return Path(constants.HF_ASSETS_CACHE, "gfd")


def _digest(key: bytes, content: bytes) -> bytes:
    digest = hashlib.sha256(key)
    digest.update(content)
    return digest.digest()
