"""Encoders of token sequences and of images."""

import torch
from torch import Tensor, nn


class LstmEncoder(nn.Module):
    """A bidirectional LSTM whose results do not depend on the padding."""

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        # Two plain LSTMs are much faster on a processor than one over packed sequences.
        self.forwards = nn.LSTM(input_size, size // 2, batch_first=True)
        self.backwards = nn.LSTM(input_size, size // 2, batch_first=True)

    def forward(self, embeddings: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Return a vector for each token, and the final state. `mask` is false on padding."""
        last = (mask.sum(1, keepdim=True) - 1).clamp(min=0)
        positions = torch.arange(mask.shape[1], device=mask.device)
        reversal = torch.where(positions <= last, last - positions, positions)[..., None]
        ahead, _ = self.forwards(embeddings)
        behind, _ = self.backwards(embeddings.take_along_dim(reversal, 1))
        memory = torch.cat([ahead, behind.take_along_dim(reversal, 1)], -1)
        final = torch.cat([ahead, behind], -1).take_along_dim(last[..., None], 1)
        return memory, final[:, 0]


class ConvolutionalEncoder(nn.Module):
    """Gives each token a vector from the five tokens around it."""

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.filters = nn.Conv1d(input_size, size, kernel_size=5, padding=2)

    def forward(self, embeddings: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Return a vector for each token, and their maximum. `mask` is false on padding."""
        memory = self.filters((embeddings * mask[..., None]).mT).mT.relu() * mask[..., None]
        return memory, memory.amax(1)


class ImageEncoder(nn.Module):
    """A convolutional network that turns an image into one vector.

    Each cell of the last feature map learns where it is, and the cells are then pooled. Plain
    pooling would lose the positions, and a flattened map would learn each shape in each cell anew.
    """

    size = 384

    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.Sequential(
            _convolution(4, 32, kernel=5, stride=2, pool=2),
            _convolution(32, 48, kernel=3, stride=1, pool=2),
        ).to(memory_format=torch.channels_last)
        self.cells = _convolution(48 + 2, self.size // 2, kernel=1, stride=1, pool=1)
        self.normalise = nn.BatchNorm1d(self.size)

    def forward(self, pixels: Tensor) -> Tensor:
        """Encode images that are given as bytes, by image, row, column and colour."""
        # Brightness is a fourth channel, in which an outline looks alike in every colour.
        brightness = pixels[..., 0].maximum(pixels[..., 1]).maximum(pixels[..., 2])
        channels = torch.cat([pixels, brightness[..., None]], -1)
        features = self.convolutions(channels.permute(0, 3, 1, 2) / 255)
        count, _, height, width = features.shape
        axes = [torch.linspace(-2, 2, side, device=pixels.device) for side in (height, width)]
        places = torch.stack(torch.meshgrid(*axes, indexing="ij")).expand(count, -1, -1, -1)
        joined = torch.cat([features, places.to(features.dtype)], 1)
        cells = self.cells(joined.contiguous(memory_format=torch.channels_last))
        # The maximum says what is there, and the mean says how many there are.
        strongest = nn.functional.adaptive_max_pool2d(cells, 1).flatten(1)
        pooled = torch.cat([strongest, cells.mean((2, 3))], 1)
        # Batch normalisation cannot train on a single row, so a lone image counts twice.
        return self.normalise(pooled if count > 1 else pooled.repeat(2, 1))[:count]


def _convolution(inputs: int, outputs: int, kernel: int, stride: int, pool: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding=kernel // 2, bias=False),
        nn.MaxPool2d(pool) if pool > 1 else nn.Identity(),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )
