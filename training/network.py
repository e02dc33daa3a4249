"""The parser's network in PyTorch: the shared encoder with adapters, and the heads above it."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from gfd.grammar.builtin.spelling import Spelling
from gfd.learning.encoder import Encoder
from gfd.models import deberta
from gfd.models.device import choose_device
from gfd.models.download import ENCODER, fetch
from training.corpus import Labels
from training.corruptions import ERRORS

RANK = 32
FIRST_ADAPTED_LAYER = 3
OUTPUT_LAYERS = (5, 8, 11)
WIDTH = deberta.WIDTH
LABEL_WIDTH = 320
SPAN_WIDTH = 96
LONGEST_SPAN_FEATURE = 40


def prepare_torch() -> None:
    """Seed PyTorch and choose its device, for the whole of a recipe's process."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # tiny numbers are very slow on a CPU
    torch.set_default_device(choose_device())


def pretrained_encoder(rank: int = RANK) -> tuple[Tensor, Encoder, Mapping[str, deberta.Floats]]:
    """Load the word embeddings, the encoder with new adapters, and the published head."""
    embeddings, weights, head = deberta.load_weights(fetch(ENCODER) / "model.safetensors")
    encoder = Encoder(weights, rank, FIRST_ADAPTED_LAYER, OUTPUT_LAYERS)
    return torch.tensor(embeddings), encoder, head


class ParserHeads(nn.Module):
    """Scores tags, spans, labels and errors from the encoder's vectors for the words.

    The words come with the sentence's two special tokens around them. A gap is the place between
    two words, and a span runs from one gap to another.
    """

    def __init__(self, labels: Labels) -> None:
        super().__init__()
        features = len(OUTPUT_LAYERS) * WIDTH
        self.word = nn.Sequential(
            nn.Linear(features, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH), nn.Dropout(0.1)
        )
        self.tag = nn.Linear(WIDTH, len(labels.tags))
        self.gap = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.GELU(), nn.LayerNorm(WIDTH))
        self.span_parts = nn.Linear(WIDTH, 5 * SPAN_WIDTH)
        self.span_inside = nn.Linear(SPAN_WIDTH, SPAN_WIDTH)
        self.span_length = nn.Embedding(LONGEST_SPAN_FEATURE + 1, SPAN_WIDTH)
        self.span = nn.Linear(SPAN_WIDTH, 1)
        # A gap has five roles: the start, split or end of a rule, and the start or end of a chain.
        self.label_parts = nn.Linear(WIDTH, 5 * LABEL_WIDTH)
        self.label_inside = nn.Linear(WIDTH, LABEL_WIDTH)
        self.rule = nn.Linear(LABEL_WIDTH, len(labels.rules))
        self.chain = nn.Linear(LABEL_WIDTH, len(labels.chains))
        self.doubt = nn.Sequential(nn.Dropout(0.1), nn.Linear(features, 192))
        self.spelling = nn.Embedding(len(Spelling), 192)
        self.error = nn.Linear(192, len(ERRORS) + 1)
        self.focus = nn.Linear(192, 1)
        self.verdict = nn.Linear(2 * 192, 1)
        nn.init.normal_(self.span_length.weight, std=0.1)
        nn.init.zeros_(self.spelling.weight)

    def forward(self, words: Tensor, spellings: Tensor, is_present: Tensor) -> dict[str, Tensor]:
        states = self.word(words)
        gaps = self.gap(torch.cat([states[:, :-1], states[:, 1:]], -1))
        error_features = functional.gelu(self.doubt(words) + self.spelling(spellings))
        focus = (self.focus(error_features) - 1e4 * (1 - is_present[..., None])).softmax(1)
        summary = torch.cat([error_features[:, 0], (focus * error_features).sum(1)], -1)
        return {
            "tags": self.tag(states[:, 1:-1]),
            "spans": self._score_spans(gaps),
            "label_parts": self.label_parts(gaps),
            "label_inside": self.label_inside(states[:, :-1]).cumsum(1),
            "errors": self.error(error_features[:, 1:-1]),
            "verdict": self.verdict(summary)[:, 0],
        }

    def _score_spans(self, gaps: Tensor) -> Tensor:
        """Return the log-odds that each span is a phrase, indexed by [sentence, start, end]."""
        start, end, left, right, inside = self.span_parts(gaps).split(SPAN_WIDTH, -1)
        places = torch.arange(gaps.shape[1])
        lengths = (places[None, :] - places[:, None]).clamp(0, LONGEST_SPAN_FEATURE)
        within = (places[:, None, None] < places) & (places < places[None, :, None])
        # This soft maximum lets the model compare a span's strongest inner break with its edges.
        strongest = (1 + within.flatten(0, 1).float() @ (2 * inside).clamp(max=30).exp()).log()
        hidden = (
            self.span_inside(strongest).view(-1, gaps.shape[1], gaps.shape[1], SPAN_WIDTH)
            + start[:, :, None]
            + end[:, None, :]
            + self.span_length(lengths)
        )
        scores: Tensor = self.span(hidden.relu())[..., 0]
        return scores + left @ right.transpose(1, 2) * SPAN_WIDTH**-0.5
