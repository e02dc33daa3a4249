"""A frozen DeBERTa-v3 encoder in PyTorch, with low-rank adapters that can be trained.

The encoder is written out here because the usual implementation projects all 512 relative
positions for every batch, which on a CPU triples the cost of short texts.
"""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from gfd.models import deberta


class AdaptedLinear(nn.Module):
    """A frozen projection, plus a trained low-rank change to it. Rank 0 means no change."""

    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        self.register_buffer("weight", weight)
        self.register_buffer("bias", bias)
        self.rank = rank
        if rank:
            inputs, outputs = weight.shape
            self.down = nn.Parameter(torch.randn(inputs, rank) / inputs**0.5)
            self.up = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, states: Tensor) -> Tensor:
        states = states.to(self.weight.dtype)
        projected = torch.addmm(self.bias, states, self.weight)
        if self.rank:
            projected.addmm_(states @ self.down, self.up.to(projected.dtype))
        return projected


class FrozenNorm(nn.Module):
    """Layer normalisation with the published scale and shift."""

    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.register_buffer("weight", weight)
        self.register_buffer("bias", bias)

    def forward(self, states: Tensor) -> Tensor:
        shape = self.weight.shape
        return functional.layer_norm(states, shape, self.weight, self.bias, deberta.EPSILON)


class Layer(nn.Module):
    """One transformer layer, whose attention also looks at the distance between two tokens."""

    position_keys: Tensor
    position_queries: Tensor

    def __init__(self, weights: Mapping[str, Tensor], prefix: str, rank: int) -> None:
        super().__init__()

        def weight_and_bias(name: str) -> tuple[Tensor, Tensor]:
            return weights[f"{prefix}.{name}.weight"], weights[f"{prefix}.{name}.bias"]

        self.attend = AdaptedLinear(*weight_and_bias("attend"), rank)
        self.merge = AdaptedLinear(*weight_and_bias("merge"), rank)
        self.expand = AdaptedLinear(*weight_and_bias("expand"), rank)
        self.shrink = AdaptedLinear(*weight_and_bias("shrink"), rank)
        self.attention_norm = FrozenNorm(*weight_and_bias("attention_norm"))
        self.output_norm = FrozenNorm(*weight_and_bias("output_norm"))
        for name in ("position_keys", "position_queries"):
            self.register_buffer(name, weights[f"{prefix}.{name}"])

    def forward(self, states: Tensor, buckets: Tensor, padding: Tensor | None) -> Tensor:
        """`states` has a row for each token of each text in the batch."""
        length, heads = (buckets.shape[0] + 1) // 2, self.position_keys.shape[1]
        projected = self.attend(states).view(-1, length, 3, heads, deberta.HEAD_WIDTH)
        queries, keys, values = projected.permute(2, 3, 0, 1, 4).contiguous().unbind(0)
        scores = queries @ keys.transpose(2, 3)
        scores += _by_distance(queries, self.position_keys[buckets.flip(0)])
        scores += _by_distance(keys, self.position_queries[buckets]).transpose(2, 3)
        scores *= (3 * deberta.HEAD_WIDTH) ** -0.5
        if padding is not None:
            scores += padding
        attended = (scores.softmax(-1) @ values).permute(1, 2, 0, 3).reshape(states.shape)
        states = self.attention_norm(states + self.merge(attended))
        output: Tensor = self.output_norm(
            states + self.shrink(functional.gelu(self.expand(states)))
        )
        return output


def _by_distance(vectors: Tensor, table: Tensor) -> Tensor:
    """Score token i against token j as vectors[i] times table[j - i + length - 1].

    Each token is scored against the whole table. Reading those scores back in rows that are one
    shorter shifts each row by one place, which costs far less than gathering them.
    """
    heads, texts, length, width = vectors.shape
    table = torch.cat([table, table[:1]])
    scores = (vectors.view(heads, -1, width) @ table.permute(1, 2, 0)).view(heads, texts, -1)
    shifted = scores[:, :, length - 1 : -1].view(heads, texts, length, -1)
    return shifted[..., :length]


class Encoder(nn.Module):
    """The encoder above its word embeddings.

    Args:
        arrays: The published weights, as `deberta.load_weights` lays them out.
        rank: The rank of the adapters. With 0 there are none.
        first_adapted_layer: The layers below this one have no adapters.
        output_layers: The layers whose states are returned, side by side.
    """

    def __init__(
        self,
        arrays: Mapping[str, deberta.Floats],
        rank: int,
        first_adapted_layer: int = 0,
        output_layers: Sequence[int] = (deberta.LAYERS - 1,),
    ) -> None:
        super().__init__()
        weights = {name: torch.tensor(array) for name, array in arrays.items()}
        self.norm = FrozenNorm(weights["norm.weight"], weights["norm.bias"])
        self.layers = nn.ModuleList(
            Layer(weights, f"layers.{index}", rank if index >= first_adapted_layer else 0)
            for index in range(deberta.LAYERS)
        )
        self._first_adapted_layer, self._output_layers = first_adapted_layer, output_layers

    def keep_in_bfloat16(self) -> None:
        """Convert the frozen matrices once, which mixed precision would do at every step."""
        for module in self.modules():
            if isinstance(module, AdaptedLinear):
                module.weight, module.bias = module.weight.bfloat16(), module.bias.bfloat16()

    def forward(
        self,
        embeddings: Tensor,
        buckets: Tensor,
        is_padding: Tensor | None = None,
        features: Tensor | None = None,
    ) -> Tensor:
        """Encode a batch. Tensors are indexed by text, then by token.

        `buckets` comes from `deberta.position_buckets`. `features` are trained vectors that are
        added before the first adapted layer, so that no gradient has to pass the layers below.
        """
        length, width = embeddings.shape[1:]
        padding = None if is_padding is None else -1e4 * is_padding[:, None, :].bfloat16()
        states = self.norm(embeddings.reshape(-1, width))
        outputs = []
        for index, layer in enumerate(self.layers):
            if features is not None and index == self._first_adapted_layer:
                states = states + features.reshape(-1, width)
            states = layer(states, buckets, padding)
            if index in self._output_layers:
                outputs.append(states)
        return torch.cat(outputs, -1).view(-1, length, len(outputs) * width)
