"""How each of the checker's two networks is built and trained."""

from dataclasses import dataclass

from gfd.models import deberta
from gfd.models.download import ENCODER, LARGE_ENCODER, Model, fetch

BATCH_SIZE = 8


@dataclass(frozen=True)
class Size:
    """The recipe of one network."""

    model: Model
    label_order: tuple[int, int, int]
    """The pretrained model's indices of entailment, neutral and contradiction."""
    first_adapted_layer: int
    learning_rate: float

    def read_weights(self) -> deberta.Weights:
        """Read the pretrained model's weights."""
        return deberta.load_weights(fetch(self.model) / "model.safetensors")


SIZES = {
    "small": Size(ENCODER, (1, 2, 0), first_adapted_layer=2, learning_rate=8e-4),
    "large": Size(LARGE_ENCODER, (0, 1, 2), first_adapted_layer=5, learning_rate=5e-4),
}
