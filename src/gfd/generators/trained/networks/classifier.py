"""A classifier that says which slots a text expresses, for reranking."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from gfd.generators.trained.networks.encoders import ConvolutionalEncoder, LstmEncoder
from gfd.generators.trained.networks.tensors import padded
from gfd.generators.trained.vocabulary import PADDING

_EMBEDDING_SIZE = 50
_SIZE = 128


class SlotClassifier(nn.Module):
    """Reads a text, and has a sigmoid output for each kind of act and each slot with its value."""

    def __init__(
        self, words: int, features: int, encoder: type[LstmEncoder | ConvolutionalEncoder]
    ) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, _EMBEDDING_SIZE)
        self.encoder = encoder(_EMBEDDING_SIZE, _SIZE)
        self.output = nn.Linear(_SIZE, features)

    def forward(self, texts: Sequence[Sequence[int]]) -> Tensor:
        words = padded(texts, self)
        mask = words != PADDING
        memory, _ = self.encoder(self.embedding(words), mask)
        # A slot is said in one place, so the strongest sign of it anywhere decides.
        return self.output(memory.masked_fill(~mask[..., None], -1).amax(1)).float()

    def loss(self, texts: Sequence[Sequence[int]], vectors: Tensor) -> Tensor:
        """Return the cross-entropy against the acts' 0/1 vectors, summed over the features."""
        losses = nn.functional.binary_cross_entropy_with_logits(
            self(texts), vectors, reduction="sum"
        )
        return losses / sum(len(text) + 1 for text in texts)

    def mismatches(self, texts: Sequence[Sequence[int]], vector: Tensor) -> list[int]:
        """Count, for each text, the features in which it differs from one act's vector."""
        counts: list[int] = torch.ne(self(texts) > 0, vector.bool()).sum(1).tolist()
        return counts
