"""Run a pretrained encoder with an adapter, in 8-bit integers on ONNX Runtime."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from gfd.models import deberta
from gfd.models.deberta import Floats
from gfd.models.download import ENCODER, LARGE_ENCODER, Model, fetch
from gfd.models.quantised import kept_weights
from gfd.models.sessions import Session, has_gpu

_DATA = Path(__file__).parent / "data"
ENCODER_GRAPHS = {ENCODER.name: _DATA / "small.onnx", LARGE_ENCODER.name: _DATA / "large.onnx"}
ENCODER_CODE = tuple(
    f"models/{name}" for name in ("data", "arrays.py", "deberta.py", "encoder.py", "quantised.py")
)
"""The files that an encoder's outputs depend on, for the keys of the cache."""


def gpu_graph(graph: Path) -> Path:
    """Return the path of a graph's version for a GPU, which multiplies the integers as floats."""
    return graph.with_suffix(".gpu.onnx")


def read_heads(adapter: Path) -> dict[str, Floats]:
    """Read the weights in an adapter's file that are not changes to the encoder."""
    with safe_open(adapter, "np") as file:
        names = [name for name in file.keys() if not name.startswith("encoder.")]  # noqa: SIM118
        return {name: file.get_tensor(name).astype(np.float32) for name in names}


class EncoderGraph:
    """Runs one of gfd's weightless graphs. Each text has a run of its own, so none affects another.

    Args:
        graph: The ONNX file.
        model: The pretrained model.
        adapter: The file of low-rank changes to the model's matrices, if there is one.
        heads: The weights of whatever the graph has above the encoder.
    """

    def __init__(
        self,
        graph: Path,
        model: Model,
        adapter: Path | None,
        heads: Mapping[str, NDArray[Any]] | None = None,
    ) -> None:
        self._embeddings = deberta.read_embeddings(fetch(model) / "model.safetensors")
        weights = {**kept_weights(model, adapter), **(heads or {})}
        self._session = Session(gpu_graph(graph) if has_gpu() else graph, weights)

    def run(self, ids: Sequence[int], **inputs: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Run the graph on one sequence of token ids, and return its outputs by name."""
        buckets = deberta.position_buckets(len(ids))
        return self._session.run(
            embeddings=self._embeddings[list(ids)].astype(np.float32, copy=False),
            # The graph needs a table of even length, and never reads its last row.
            buckets=np.append(buckets, 0),
            reversed_buckets=np.append(buckets[::-1], 0),
            **inputs,
        )


class QuantisedEncoder(EncoderGraph):
    """An encoder that gives the states of its last layer, for heads that NumPy applies."""

    def __init__(self, model: Model, adapter: Path | None) -> None:
        super().__init__(ENCODER_GRAPHS[model.name], model, adapter)

    def encode(
        self, ids: Sequence[int], wanted: Sequence[int], features: Floats | None = None
    ) -> Floats:
        """Return the states of the `wanted` tokens. `features` are added to the tokens' states."""
        if features is None:
            features = np.zeros((len(ids), self._embeddings.shape[1]), np.float32)
        return self.run(ids, features=features, wanted=np.array(wanted, np.int64))["states"]
