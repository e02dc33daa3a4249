"""Feed-forward attention (Bahdanau et al. 2015), with optional coverage (See et al. 2017)."""

import torch
from torch import Tensor, nn

_SIZE = 64


class Attention(nn.Module):
    """Weighs the source's tokens for each step of a decoder."""

    def __init__(self, size: int, coverage: bool = False) -> None:
        super().__init__()
        self.keys = nn.Linear(size, _SIZE)
        self.queries = nn.Linear(size, _SIZE, bias=False)
        self.score = nn.Linear(_SIZE, 1, bias=False)
        self.coverage = nn.Parameter(torch.zeros(_SIZE)) if coverage else None

    def forward(self, steps: Tensor, keys: Tensor, bias: Tensor, covered: Tensor) -> Tensor:
        """Return the weights, by row, step and source token.

        `keys` come from the layer of that name. `bias` is added to the scores, and has the shape of
        the result. `covered` is the sum of all earlier weights.
        """
        queries = self.queries(steps)
        if self.coverage is None:
            return self._weights(queries[:, :, None] + keys[:, None], bias)
        weights = []
        for query, own_bias in zip(queries.unbind(1), bias.unbind(1), strict=True):
            energy = query[:, None] + keys + covered[..., None] * self.coverage
            weights.append(self._weights(energy, own_bias))
            covered = covered + weights[-1]
        return torch.stack(weights, 1)

    def _weights(self, energy: Tensor, bias: Tensor) -> Tensor:
        return (self.score(energy.tanh())[..., 0].float() + bias).softmax(-1)


def coverage_penalty(weights: Tensor) -> Tensor:
    """Return, for each row and step, how much of its attention earlier steps had already given."""
    return torch.minimum(weights, weights.cumsum(1) - weights).sum(-1)
