"""Run one of the checker's trained networks on ONNX Runtime."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gfd.faithfulness.model_input import Feature, ModelInput
from gfd.models import deberta
from gfd.models.arrays import gelu, project
from gfd.models.download import Model, fetch
from gfd.models.encoder import QuantisedEncoder, read_heads

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class NetworkOutput:
    """What a network makes of one claim. All three are log-odds."""

    unfaithful: float
    """That the evidence does not support the claim."""
    contradicted: float
    """That the evidence speaks against it, if it does not support it."""
    terms: tuple[float, ...]
    """That each of its terms is at fault."""


class CheckerNetwork:
    """The twin of `gfd.learning.checker.TrainableChecker`, with no PyTorch."""

    def __init__(self, model: Model, trained: Path) -> None:
        self._encoder = QuantisedEncoder(model, trained)
        published = deberta.read_entailment_head(fetch(model) / "model.safetensors")
        self._weights = published | read_heads(trained)

    def read(self, given: ModelInput) -> NetworkOutput:
        """Judge one claim. Several threads may call this at once."""
        features = np.array(given.features)
        in_claim = np.flatnonzero(features[:, 0] >= Feature.FUNCTION_WORD)
        vectors = self._weights["features"][features].sum(1)
        states = self._encoder.encode(given.ids, [0, *in_claim], vectors)
        tokens = project(states[1:], self._weights, "token_head")[:, 0]
        pooled = gelu(project(states[:1], self._weights, "pooler.dense"))
        counts = np.bincount(features[in_claim].ravel(), minlength=len(Feature))
        summary = np.array([[tokens.max(), *np.log1p(counts)]], np.float32)
        logits = project(pooled, self._weights, "claim_head") + project(
            summary, self._weights, "evidence_head"
        )
        supported, unsupported, contradicted = logits[0].tolist()
        by_place = dict(zip(in_claim.tolist(), tokens.tolist(), strict=True))
        return NetworkOutput(
            float(np.logaddexp(unsupported, contradicted)) - supported,
            contradicted - unsupported,
            tuple(max(by_place[place] for place in term.tokens) for term in given.terms),
        )
