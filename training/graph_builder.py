"""Build the encoder's ONNX graph node by node, without its weights.

It is not exported from PyTorch, because it multiplies in 8-bit integers.
`gfd.models.quantised` supplies the weights.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from gfd.models import deberta

Shape = Sequence[int | str]


class GraphBuilder:
    """Collects nodes. Each method returns the name of its result.

    Args:
        weights: The weights that the graph will be given. Only their types and shapes are read.
        for_gpu: Whether the integers are multiplied as floats. ONNX Runtime has no such integer
            operator for a GPU, and the products are the same.
        scales_each_token: Whether each token's states are rounded on a scale of their own. One
            scale for the whole text is faster, but too coarse for a claim with its evidence.
    """

    def __init__(
        self, weights: Mapping[str, NDArray[Any]], for_gpu: bool, scales_each_token: bool
    ) -> None:
        self._weights, self._for_gpu = weights, for_gpu
        self._scales_each_token = scales_each_token
        self.width = len(weights["norm.weight"])
        self._nodes: list[onnx.NodeProto] = []
        self._constants: dict[str, onnx.TensorProto] = {}

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.nodes(operator, inputs, 1, **attributes)[0]

    def nodes(
        self, operator: str, inputs: Sequence[str], count: int, **attributes: Any
    ) -> list[str]:
        """Add an operator that has `count` results."""
        names = [f"n{len(self._nodes)}.{index}" for index in range(count)]
        domain, _, operator = operator.rpartition(".")
        self._nodes.append(helper.make_node(operator, inputs, names, domain=domain, **attributes))
        return names

    def constant(self, value: Any, dtype: type = np.int64) -> str:
        if (key := f"{value} {dtype}") not in self._constants:
            name = f"c{len(self._constants)}"
            self._constants[key] = numpy_helper.from_array(np.array(value, dtype), name)
        return self._constants[key].name

    def slice(self, tensor: str, start: int | str, end: int | str | None, axis: int = 0) -> str:
        """Take a range along an axis. A bound is a number, or the name of one in a list."""
        bounds = (start, np.iinfo(np.int64).max if end is None else end, axis)
        names = (bound if isinstance(bound, str) else self.constant([bound]) for bound in bounds)
        return self.node("Slice", tensor, *names)

    def linear(self, states: str, name: str) -> str:
        """Round the states to integers, multiply them by a matrix, and add a bias."""
        if self._scales_each_token:
            return self.node("Add", self._product_by_token(states, name), f"{name}.bias")
        if self._for_gpu:
            return self.node("Add", self._float_product_by_text(states, name), f"{name}.bias")
        operands = states, f"{name}.weight", f"{name}.scale", "", f"{name}.bias"
        return self.node("com.microsoft.DynamicQuantizeMatMul", *operands)

    def _product_by_token(self, states: str, name: str) -> str:
        largest = self.node("ReduceMax", self.node("Abs", states), axes=[1])
        step, zero = self.constant(1 / 127, np.float32), self.constant(128, np.uint8)
        integers = self.node("QuantizeLinear", self.node("Div", states, largest), step, zero)
        if self._for_gpu:
            rounded = self.node("Cast", integers, to=TensorProto.FLOAT)
            rounded = self.node("Sub", rounded, self.constant(128, np.float32))
            product = self._float_product(rounded, step, name)
        else:
            operands = integers, f"{name}.weight", step, f"{name}.scale", zero
            product = self.node("com.microsoft.MatMulIntegerToFloat", *operands)
        return self.node("Mul", product, largest)

    def _float_product_by_text(self, states: str, name: str) -> str:
        """Do what DynamicQuantizeMatMul does: spread 255 steps over the range of all the states."""
        zero = self.constant(0, np.float32)
        low = self.node("Min", self.node("ReduceMin", states, keepdims=0), zero)
        high = self.node("Max", self.node("ReduceMax", states, keepdims=0), zero)
        step = self.node("Div", self.node("Sub", high, low), self.constant(255, np.float32))
        return self._float_product(self.node("Round", self.node("Div", states, step)), step, name)

    def _float_product(self, integers: str, step: str, name: str) -> str:
        matrix = self.node("Cast", f"{name}.weight", to=TensorProto.FLOAT)
        scale = self.node("Mul", f"{name}.scale", step)
        return self.node("Mul", self.node("MatMul", integers, matrix), scale)

    def gelu(self, states: str) -> str:
        return self.node("com.microsoft.Gelu", states)

    def norm(self, states: str, name: str, epsilon: float = deberta.EPSILON) -> str:
        weights = f"{name}.weight", f"{name}.bias"
        return self.node("LayerNormalization", states, *weights, epsilon=epsilon)

    def layers(self, features_at: int | None = None, wanted: str | None = None) -> Iterator[str]:
        """Add the encoder's layers, and yield the states after each.

        The input "features" is added before the layer `features_at`. If `wanted` names an input,
        the last layer computes only those tokens.
        """
        length = self.node("Shape", "embeddings", end=1)
        states = self.norm("embeddings", "norm")
        for index in range(deberta.LAYERS):
            name = f"layers.{index}"
            if index == features_at:
                states = self.node("Add", states, "features")
            attended = self._attention(states, name, length)
            if wanted and index == deberta.LAYERS - 1:
                states, attended = (self.node("Gather", x, wanted) for x in (states, attended))
            states = self.node("Add", states, self.linear(attended, f"{name}.merge"))
            states = self.norm(states, f"{name}.attention_norm")
            expanded = self.gelu(self.linear(states, f"{name}.expand"))
            states = self.node("Add", states, self.linear(expanded, f"{name}.shrink"))
            states = self.norm(states, f"{name}.output_norm")
            yield states

    def _attention(self, states: str, name: str, length: str) -> str:
        """Attend. The usual scale of the scores is already in the queries' weights."""
        shape = self.constant([0, -1, deberta.HEAD_WIDTH])
        projected = self.node("Reshape", self.linear(states, f"{name}.attend"), shape)
        by_head = self.node("Transpose", projected, perm=[1, 0, 2])
        queries, keys, values = self.nodes("Split", [by_head], 3)
        of_keys = self._by_distance(keys, f"{name}.position_queries", "buckets", length)
        scores = self.node(
            "Sum",
            self.node("com.microsoft.FusedMatMul", queries, keys, transB=1),
            self._by_distance(queries, f"{name}.position_keys", "reversed_buckets", length),
            self.node("Transpose", of_keys, perm=[0, 2, 1]),
        )
        attended = self.node("MatMul", self.node("Softmax", scores), values)
        attended = self.node("Transpose", attended, perm=[1, 0, 2])
        return self.node("Reshape", attended, self.constant([0, -1]))

    def _by_distance(self, vectors: str, table: str, buckets: str, length: str) -> str:
        """The same shift of rows as in `gfd.learning.encoder`."""
        rows = self.node("Gather", table, buckets, axis=1)
        scores = self.node("com.microsoft.FusedMatMul", vectors, rows, transB=1)
        flat = self.node("Reshape", scores, self.constant([0, -1]))
        flat = self.slice(flat, self.node("Sub", length, self.constant([1])), -1, axis=1)
        shape = self.node("Concat", self.constant([0]), length, self.constant([-1]), axis=0)
        return self.slice(self.node("Reshape", flat, shape), 0, length, axis=2)

    def model(self, inputs: Mapping[str, Shape], outputs: Mapping[str, str]) -> bytes:
        """Finish the graph. It has these inputs besides the encoder's, and these named outputs."""
        describe = helper.make_tensor_value_info
        distances = {"buckets": ["distances"], "reversed_buckets": ["distances"]}
        shapes = {"embeddings": ["tokens", self.width], **distances, **inputs}
        for name, result in outputs.items():
            self._nodes.append(helper.make_node("Identity", [result], [name]))
        graph = helper.make_graph(
            self._nodes,
            "encoder",
            # An input is either a list of indices or a matrix of floats.
            [
                describe(name, TensorProto.INT64 if len(shape) == 1 else TensorProto.FLOAT, shape)
                for name, shape in shapes.items()
            ],
            [describe(name, TensorProto.FLOAT, None) for name in outputs],
            [*map(self._placeholder, self._weights), *self._constants.values()],
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()

    def _placeholder(self, name: str) -> onnx.TensorProto:
        array = self._weights[name]
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=array.shape)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="given-when-loading")
        return tensor
