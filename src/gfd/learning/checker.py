"""The faithfulness checker's network in PyTorch, with its examples and its loss."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from gfd.faithfulness.model_input import Feature
from gfd.learning.checker_examples import Example
from gfd.learning.encoder import Encoder
from gfd.models import deberta

_RANK = 16
_SORTED_TOGETHER = 32  # batches; within them, examples of like length share a batch
_FAITHFUL_TOKEN_WEIGHT = 0.3  # the token head matters most where a claim has a fault


@dataclass(frozen=True)
class Outputs:
    """The network's logits for a batch."""

    claims: Tensor
    """[example, status], in the order supported, unsupported, contradicted."""
    tokens: Tensor
    """[example, token]: the log-odds that the token is at fault."""

    @property
    def log_odds(self) -> Tensor:
        """The log-odds that each claim is not supported."""
        return self.claims[:, 1:].logsumexp(1) - self.claims[:, 0]


class TrainableChecker(nn.Module):
    """An entailment model with adapters, token features, and a head that marks tokens.

    Args:
        weights: The published entailment model.
        label_order: Its indices of entailment, neutral and contradiction.
        first_adapted_layer: The layers below this one stay as published, and cost no gradient.
    """

    def __init__(
        self, weights: deberta.Weights, label_order: Sequence[int], first_adapted_layer: int
    ) -> None:
        super().__init__()
        self._embeddings = torch.tensor(weights.embeddings, device="cpu")
        width = self._embeddings.shape[1]
        head = {name: torch.tensor(array) for name, array in weights.entailment_head.items()}
        self.encoder = Encoder(weights.encoder, _RANK, first_adapted_layer)
        self.features = nn.Parameter(torch.zeros(len(Feature), width))
        self.pooler = nn.Linear(width, width).requires_grad_(False)
        self.pooler.load_state_dict(
            {key: head[f"pooler.dense.{key}"] for key in ("weight", "bias")}
        )
        # The claim's head starts as the published one, tempered since that is sure of everything.
        self.claim_head = nn.Linear(width, 3)
        self.claim_head.load_state_dict(
            {key: head[f"classifier.{key}"][list(label_order)] / 2 for key in ("weight", "bias")}
        )
        self.token_head = nn.Linear(width, 1)
        # The most suspect token and the claim's features also count towards the claim's status.
        self.evidence_head = nn.Linear(1 + len(Feature), 3, bias=False)
        nn.init.zeros_(self.token_head.weight)
        nn.init.zeros_(self.evidence_head.weight)

    def forward(self, examples: Sequence[Example]) -> Outputs:
        device = self.features.device
        ids = _padded([example.ids for example in examples], 0)
        features = _padded([example.features for example in examples], 0).to(device)
        is_padding = _padded([[False] * len(example.ids) for example in examples], True)
        buckets = torch.tensor(deberta.position_buckets(ids.shape[1]), device=device)
        has_feature = functional.one_hot(features, len(Feature)).sum(2).float()
        states = self.encoder(
            self._embeddings[ids].to(device, torch.float32),
            buckets,
            is_padding.to(device),
            has_feature @ self.features,
        )
        with torch.autocast(device.type, enabled=False):
            states = states.float()
            tokens = self.token_head(states)[..., 0]
            in_claim = features[..., 0] >= Feature.FUNCTION_WORD
            worst = tokens.masked_fill(~in_claim, -1e4).amax(1, keepdim=True)
            counts = (has_feature * in_claim[..., None]).sum(1).log1p()
            claims = self.claim_head(functional.gelu(self.pooler(states[:, 0])))
            return Outputs(claims + self.evidence_head(torch.cat([worst, counts], 1)), tokens)

    def loss(self, examples: Sequence[Example]) -> Tensor:
        """Return the mean loss. A claim's label may allow both kinds of fault."""
        outputs = self(examples)
        device = outputs.claims.device
        allowed = torch.tensor([example.statuses for example in examples], device=device)
        claims = -outputs.claims.log_softmax(1).masked_fill(~allowed, -1e4).logsumexp(1)
        marks = _padded([example.marks for example in examples], -1).to(device)
        is_known = marks >= 0
        by_token = functional.binary_cross_entropy_with_logits(
            outputs.tokens, marks.clamp(min=0).float(), reduction="none"
        )
        tokens = (by_token * is_known).sum(1) / is_known.sum(1).clamp(min=1)
        weights = torch.where(allowed[:, 0], _FAITHFUL_TOKEN_WEIGHT, 1.0)
        return (claims + 2 * weights * tokens).mean()


def _padded(rows: Sequence[Sequence[object]], filler: int) -> Tensor:
    """Pad to a multiple of 16 tokens: the CPU's kernels are compiled anew for each shape."""
    tensors = [torch.tensor(row) for row in rows]
    length = -(-max(map(len, rows)) // 16) * 16
    longest = tensors[0].new_zeros(length, *tensors[0].shape[1:])
    return nn.utils.rnn.pad_sequence([*tensors, longest], True, filler)[:-1]


def in_batches(examples: Sequence[Example], size: int, rng: Random) -> Iterator[list[Example]]:
    """Batch examples roughly in their order, with little padding."""
    for start in range(0, len(examples), size * _SORTED_TOGETHER):
        group = sorted(examples[start : start + size * _SORTED_TOGETHER], key=lambda e: len(e.ids))
        batches = [group[at : at + size] for at in range(0, len(group), size)]
        yield from rng.sample(batches, len(batches))
