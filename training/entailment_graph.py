"""Write the weightless graph through which the pretrained model judges entailment.

python -m training.entailment_graph

Nothing is trained: gfd gives the graph the published weights on loading.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gfd.runtime import deberta
from gfd.runtime.classifiers import GRAPH
from gfd.runtime.models import ENCODER, fetch
from training.graphs import weightless_graph
from training.network import Encoder


class Classifier(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        self.pooler = nn.ModuleDict({"dense": nn.Linear(deberta.WIDTH, deberta.WIDTH)})
        self.classifier = nn.Linear(deberta.WIDTH, 3)

    def forward(self, embeddings: Tensor, buckets: Tensor) -> Tensor:
        first = self.encoder(embeddings[None], buckets)[:, 0, -deberta.WIDTH :]
        scores: Tensor = self.classifier(functional.gelu(self.pooler["dense"](first)))
        return scores[0]


if __name__ == "__main__":
    weights = deberta.read_weights(fetch(ENCODER) / "model.safetensors")
    model = Classifier(Encoder(weights.encoder, adapted=False))
    inputs = {
        "embeddings": torch.randn(9, deberta.WIDTH),
        "buckets": torch.tensor(deberta.position_buckets(9)),
    }
    GRAPH.write_bytes(weightless_graph(model, inputs, ["scores"]).SerializeToString())
