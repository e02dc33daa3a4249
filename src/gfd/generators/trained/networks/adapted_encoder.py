"""gfd's own pretrained encoder with adapters to train, for the corrector and the topic manager."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from gfd.generators.trained.networks.tensors import padded
from gfd.generators.trained.vocabulary import PADDING
from gfd.learning.encoder import Encoder
from gfd.models import deberta
from gfd.models.adapters import whole_text_tokenizer
from gfd.models.download import ENCODER, fetch

_RANK, _FIRST_ADAPTED_LAYER = 32, 3


class AdaptedEncoder(nn.Module):
    """Gives a vector for each token. Only the adapters are trained, and only they are saved.

    Args:
        output_layers: The layers whose states are returned, side by side.
    """

    embeddings: Tensor

    def __init__(self, output_layers: Sequence[int]) -> None:
        super().__init__()
        folder = fetch(ENCODER)
        embeddings, weights, _ = deberta.load_weights(folder / "model.safetensors")
        self.tokenizer = whole_text_tokenizer(folder)
        self.tokenizer.encode_special_tokens = True  # A "[SEP]" in a user's text is text.
        self.width = len(output_layers) * deberta.WIDTH
        self.encoder = Encoder(weights, _RANK, _FIRST_ADAPTED_LAYER, output_layers)
        self.register_buffer("embeddings", torch.tensor(embeddings, device="cpu"))
        for module in self.modules():
            for name, published in list(module.named_buffers(recurse=False)):
                module.register_buffer(name, published, persistent=False)

    def start_from(self, adapter: Path) -> None:
        """Take the adapters of one of gfd's own models."""
        stored = load_file(adapter)
        self.load_state_dict({name: stored[name] for name in self.state_dict()})

    def forward(self, rows: Sequence[Sequence[int]]) -> Tensor:
        """Encode texts that are given as ids. The result is indexed by text, then by token."""
        ids = padded(rows, self)
        buckets = torch.tensor(deberta.position_buckets(ids.shape[1]), device=ids.device)
        states: Tensor = self.encoder(self.embeddings[ids].float(), buckets, ids == PADDING)
        return states
