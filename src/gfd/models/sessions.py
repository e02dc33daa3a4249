"""The ONNX Runtime back end."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray

from gfd.core.lazy import once

DEVICE_VARIABLE = "GFD_DEVICE"
RUNTIMES = ("onnxruntime", "onnxruntime-gpu")
"""The packages that can supply ONNX Runtime."""
PRODUCT = Path(__file__).parent / "data/product.onnx"
_CPU, _GPU = "CPUExecutionProvider", "CUDAExecutionProvider"


@cache
def has_gpu() -> bool:
    """Tell whether ONNX Runtime can run a graph on a GPU, unless the user has asked for the CPU."""
    import onnxruntime

    if os.environ.get(DEVICE_VARIABLE, "").lower() == "cpu":
        return False
    if _GPU not in onnxruntime.get_available_providers():
        return False
    onnxruntime.disable_telemetry_events()
    # The GPU build names its provider even where there is no GPU, so a tiny graph is tried.
    probe = onnxruntime.InferenceSession(PRODUCT, providers=[_GPU, _CPU])
    return _GPU in probe.get_providers()


def _providers() -> list[Any]:
    # TF32 would round the factors of every product, and move the scores.
    return [(_GPU, {"use_tf32": 0}), _CPU] if has_gpu() else [_CPU]


class Input(NamedTuple):
    """What a graph asks of one input."""

    dtype: str
    """NumPy's name for the type of its elements."""
    shape: tuple[int | None, ...]
    """The size of each dimension, or None where any size will do. It is empty if unknown."""


class Session:
    """Runs an ONNX graph, on a GPU if there is one.

    Each call runs on the caller's thread alone, so a result never depends on the number of cores.
    Several threads may call it at once.

    Args:
        graph: The ONNX file.
        weights: The weights by name, for a graph that was saved without them.
    """

    def __init__(self, graph: Path, weights: Mapping[str, NDArray[Any]] | None = None) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3  # errors only
        if weights:
            values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
            options.add_external_initializers(list(weights), values)
        self._session = onnxruntime.InferenceSession(
            graph.read_bytes() if weights else graph, options, providers=_providers()
        )
        self.inputs = {given.name: _input(given) for given in self._session.get_inputs()}
        self._outputs = [output.name for output in self._session.get_outputs()]

    def run(self, **inputs: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Run the graph on its named inputs, and return its outputs by name."""
        return dict(zip(self._outputs, self._session.run(None, inputs), strict=True))


_product_session = once(lambda: Session(PRODUCT))


def matrix_product(left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any]:
    """Multiply two float32 matrices on this thread. NumPy would start threads of its own."""
    return _product_session().run(left=left, right=right)["product"]


def _input(given: Any) -> Input:
    element = given.type.removeprefix("tensor(").removesuffix(")")
    sizes = (size if isinstance(size, int) and size > 0 else None for size in given.shape)
    return Input("float32" if element == "float" else element, tuple(sizes))
