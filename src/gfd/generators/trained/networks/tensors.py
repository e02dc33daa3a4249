"""Turn lists of ids into padded tensors."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from gfd.generators.trained.vocabulary import PADDING


def device_of(network: nn.Module) -> torch.device:
    """Return the device that a network is on."""
    return next(network.parameters()).device


def padded(rows: Sequence[Sequence[int]], network: nn.Module) -> Tensor:
    """Stack rows of ids, padded to at least one column, on the network's device."""
    width = max(1, *map(len, rows))
    filled = [[*row, *[PADDING] * (width - len(row))] for row in rows]
    return torch.tensor(filled, device=device_of(network))


def indicators(rows: Sequence[Sequence[int]], width: int, network: nn.Module) -> Tensor:
    """Return a row of zeros for each list of ids, with a one in the column of each id."""
    vectors = torch.zeros(len(rows), width)
    positions = [number * width + column for number, row in enumerate(rows) for column in row]
    vectors.view(-1)[positions] = 1
    return vectors.to(device_of(network))
