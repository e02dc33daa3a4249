"""Write the weightless ONNX graphs through which the encoders and the parser run.

python -m training.graphs
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper

from gfd.grammar.builtin.network import DATA, GRAPH, graph_heads
from gfd.learning.checker_sizes import SIZES
from gfd.models.download import ENCODER
from gfd.models.encoder import ENCODER_GRAPHS, gpu_graph, read_heads
from gfd.models.quantised import Arrays, quantised_weights
from gfd.models.sessions import PRODUCT
from training.graph_builder import GraphBuilder
from training.network import LONGEST_SPAN_FEATURE, OUTPUT_LAYERS, SPAN_WIDTH

_HEAD_EPSILON = 1e-5


def encoder_graph(builder: GraphBuilder, features_at: int) -> bytes:
    """Build a graph that gives the last layer's states of some tokens."""
    *_, states = builder.layers(features_at, "wanted")
    inputs = {"features": ["tokens", builder.width], "wanted": ["wanted_tokens"]}
    return builder.model(inputs, {"states": states})


def parser_graph(builder: GraphBuilder) -> bytes:
    """Build the encoder with the twin of `training.network.ParserHeads` on top."""
    node, linear = builder.node, builder.linear
    layers = list(builder.layers())
    states = node("Concat", *(layers[index] for index in OUTPUT_LAYERS), axis=1)
    words = node("Add", node("Gather", states, "first"), node("Gather", states, "last"))
    words = node("Mul", words, builder.constant(0.5, np.float32))

    def block(vectors: str, name: str) -> str:
        return builder.norm(builder.gelu(linear(vectors, f"{name}.0")), f"{name}.2", _HEAD_EPSILON)

    states = block(words, "heads.word")
    before, after = builder.slice(states, 0, -1), builder.slice(states, 1, None)
    gaps = block(node("Concat", before, after, axis=1), "heads.gap")
    inside = node("CumSum", linear(before, "heads.label_inside"), builder.constant(0))
    outputs = {
        "tags": _float_linear(builder, builder.slice(states, 1, -1), "heads.tag"),
        "spans": _span_scores(builder, gaps),
        "label_parts": linear(gaps, "heads.label_parts"),
        "label_inside": inside,
        **_detector(builder, words),
    }
    return builder.model({"first": ["words"], "last": ["words"], "spellings": ["words"]}, outputs)


def _float_linear(builder: GraphBuilder, vectors: str, name: str) -> str:
    return builder.node("Add", builder.node("MatMul", vectors, f"{name}.weight"), f"{name}.bias")


def _detector(builder: GraphBuilder, words: str) -> dict[str, str]:
    node = builder.node
    spellings = node("Gather", "heads.spelling.weight", "spellings")
    features = builder.gelu(node("Add", builder.linear(words, "heads.doubt.1"), spellings))
    focus = node("Softmax", _float_linear(builder, features, "heads.focus"), axis=0)
    focused = node("MatMul", node("Transpose", focus), features)
    summary = node("Concat", builder.slice(features, 0, 1), focused, axis=1)
    return {
        "errors": _float_linear(builder, builder.slice(features, 1, -1), "heads.error"),
        "verdict": _float_linear(builder, summary, "heads.verdict"),
    }


def _span_scores(builder: GraphBuilder, gaps: str) -> str:
    node, constant = builder.node, builder.constant

    def along(tensor: str, *new_axes: int) -> str:
        return node("Unsqueeze", tensor, constant(list(new_axes)))

    parts = builder.linear(gaps, "heads.span_parts")
    start, end, left, right, inside = builder.nodes("Split", [parts], 5, axis=1)
    count = node("Gather", node("Shape", gaps), constant(0))
    places = node("Range", constant(0), count, constant(1))
    lengths = node("Sub", along(places, 0), along(places, 1))
    lengths = node("Clip", lengths, constant(0), constant(LONGEST_SPAN_FEATURE))
    within = node(
        "And", node("Less", along(places, 1, 2), places), node("Less", places, along(places, 0, 2))
    )
    doubled = node("Min", node("Add", inside, inside), constant(30, np.float32))
    sums = node("MatMul", node("Cast", within, to=TensorProto.FLOAT), node("Exp", doubled))
    strongest = node("Log", node("Add", sums, constant(1, np.float32)))
    hidden = node("Add", _float_linear(builder, strongest, "heads.span_inside"), along(start, 1))
    hidden = node(
        "Add", node("Add", hidden, end), node("Gather", "heads.span_length.weight", lengths)
    )
    scores = node(
        "Squeeze", _float_linear(builder, node("Relu", hidden), "heads.span"), constant([2])
    )
    pairs = node("com.microsoft.FusedMatMul", left, right, transB=1, alpha=SPAN_WIDTH**-0.5)
    return node("Add", scores, pairs)


def write_graphs(
    path: Path, weights: Arrays, build: Callable[[GraphBuilder], bytes], *, scales_each_token: bool
) -> None:
    """Write a graph for a processor, and its twin for a GPU."""
    for target, for_gpu in ((path, False), (gpu_graph(path), True)):
        target.write_bytes(build(GraphBuilder(weights, for_gpu, scales_each_token)))


def write_product() -> None:
    """Write the graph that multiplies two matrices."""
    *factors, result = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
        for name in ("left", "right", "product")
    )
    node = helper.make_node("MatMul", ["left", "right"], ["product"])
    graph = helper.make_graph([node], "product", factors, [result])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    PRODUCT.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    for size in SIZES.values():
        write_graphs(
            ENCODER_GRAPHS[size.model.name],
            quantised_weights(size.model, None),
            partial(encoder_graph, features_at=size.first_adapted_layer),
            scales_each_token=True,
        )
    heads = graph_heads(read_heads(DATA / "parser.safetensors"))
    write_graphs(
        GRAPH, quantised_weights(ENCODER, None) | heads, parser_graph, scales_each_token=False
    )
    write_product()
