"""Profile the encoders' graphs, operator by operator. This needs the `training` extra."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from gfd.grammar.builtin.network import DATA, GRAPH, graph_heads
from gfd.models import deberta
from gfd.models.download import ENCODER, LARGE_ENCODER
from gfd.models.encoder import ENCODER_GRAPHS, read_heads
from gfd.models.quantised import Arrays, quantised_weights

_REPEATS = 15
_KINDS = {
    "int8 products": "MatMulIntegerToFloat DynamicQuantizeMatMul",
    "float products": "MatMul FusedMatMul Gemm",
    "rounding and scaling": "Abs ReduceMax Div QuantizeLinear Mul",
    "moving data": "Slice Gather Transpose Reshape Split Concat",
}


def _session(
    graph: bytes, weights: Arrays, profile: Path | None = None
) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    if profile:
        options.enable_profiling, options.profile_file_prefix = True, str(profile)
    values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
    options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def _seconds(session: onnxruntime.InferenceSession, inputs: Arrays) -> float:
    times = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        session.run(None, inputs)
        times.append(time.perf_counter() - began)
    return float(np.median(times))


def int8_peak() -> float:
    """Return the best rate of a product of 8-bit integers, in billions of operations a second."""
    return max(map(_product_rate, (256, 384, 512, 768, 1536)))


def _product_rate(size: int) -> float:
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["a", "b"], ["c"])],
        "product",
        [helper.make_tensor_value_info("a", TensorProto.UINT8, [size, size])],
        [helper.make_tensor_value_info("c", TensorProto.INT32, [size, size])],
        [numpy_helper.from_array(np.ones((size, size), np.int8), "b")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    session = _session(model.SerializeToString(), {})
    return 2 * size**3 / _seconds(session, {"a": np.ones((size, size), np.uint8)}) / 1e9


def encoder_times() -> Iterator[tuple[str, float, dict[str, float]]]:
    """Yield each job's name, its rate of int8 operations, and the time of each kind of node."""
    heads = graph_heads(read_heads(DATA / "parser.safetensors"))
    for name, model, tokens in (
        ("the parser", ENCODER, 30),
        ("the small checker", ENCODER, 60),
        ("the small checker", ENCODER, 180),
        ("the large checker", LARGE_ENCODER, 180),
    ):
        weights = quantised_weights(model, None)
        width = len(weights["norm.weight"])
        states = np.random.default_rng(0).normal(size=(tokens, width)).astype(np.float32)
        buckets = np.append(deberta.position_buckets(tokens), 0)
        inputs = {"embeddings": states, "buckets": buckets, "reversed_buckets": buckets}
        if name == "the parser":
            graph, weights = GRAPH, weights | heads
            places = np.arange(tokens)
            inputs |= {"first": places, "last": places, "spellings": 0 * places}
        else:
            graph = ENCODER_GRAPHS[model.name]
            inputs |= {"features": states, "wanted": np.arange(tokens)}
        operations = 2 * tokens * sum(w.size for w in weights.values() if w.dtype == np.int8)
        rate = operations / _seconds(_session(graph.read_bytes(), weights), inputs) / 1e9
        yield f"{name}, {tokens} tokens", rate, _time_by_kind(graph, weights, inputs)


def _time_by_kind(graph: Path, weights: Arrays, inputs: Arrays) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        session = _session(graph.read_bytes(), weights, Path(folder, "profile"))
        _seconds(session, inputs)
        events = json.loads(Path(session.end_profiling()).read_bytes())
    by_node = defaultdict(list)
    for event in (event for event in events if event["cat"] == "Node"):
        by_node[event["args"]["op_name"], event["name"]].append(event["dur"])
    totals: Counter[str] = Counter()
    for (operator, _), durations in by_node.items():
        kinds = (kind for kind, operators in _KINDS.items() if operator in operators.split())
        totals[next(kinds, "the rest")] += np.median(durations)
    return totals
