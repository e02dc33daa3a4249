"""The corrector's network: gfd's own encoder, with a head for edits and one for faults."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from gfd.generators.trained.corrector.mistakes import Token
from gfd.generators.trained.corrector.spelling import is_unknown
from gfd.generators.trained.networks.adapted_encoder import AdaptedEncoder
from gfd.grammar.builtin.network import DATA
from gfd.grammar.builtin.subwords import encode_words

_WIDTH = 384
_LONGEST_WORD = 30
"""A longer word is read only in part, so that a sentence fits the encoder."""
_SCORE_OF_A_NEW_LABEL = -10.0


class Tagger(nn.Module):
    """Scores the labels of a sentence's start and of each of its words."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.encoder = AdaptedEncoder(output_layers=(5, 8, 11))
        self.word = nn.Linear(self.encoder.width, _WIDTH)
        self.is_unknown = nn.Embedding(2, _WIDTH)
        # What is missing after a word shows most in the next word, so each is read with the next.
        self.pair = nn.Sequential(
            nn.GELU(), nn.Linear(2 * _WIDTH, _WIDTH), nn.GELU(), nn.LayerNorm(_WIDTH)
        )
        self.edit = nn.Linear(_WIDTH, labels)
        self.fault = nn.Linear(_WIDTH, 1)
        nn.init.normal_(self.is_unknown.weight, std=0.3)

    def start_from_the_parser(self, label_counts: Sequence[int]) -> None:
        """Take the adapters of gfd's parser, which knows word classes and finds errors already."""
        self.encoder.start_from(DATA / "parser.safetensors")
        shares = (torch.tensor(label_counts) + 1) / sum(label_counts)
        self.edit.bias.data = shares.log()

    def start_from(self, earlier: "Tagger") -> None:
        """Take the weights of a tagger whose labels are the first of this one's."""
        weights, known = earlier.state_dict(), earlier.edit.out_features
        for name, filler in (("weight", 0.0), ("bias", _SCORE_OF_A_NEW_LABEL)):
            extended = torch.full_like(getattr(self.edit, name), filler)
            extended[:known] = weights[f"edit.{name}"]
            weights[f"edit.{name}"] = extended
        self.load_state_dict(weights)

    def forward(self, sentences: Sequence[Sequence[Token]]) -> tuple[Tensor, Tensor]:
        """Return the scores of the labels, and the log-odds of a fault, for all places in turn."""
        encoded = [
            encode_words(
                self.encoder.tokenizer,
                [token.form[:_LONGEST_WORD] for token in tokens],
                [token.spaced for token in tokens],
            )
            for tokens in sentences
        ]
        states = self.word(self.encoder([subwords.ids for subwords in encoded]))
        pairs = []
        for tokens, subwords, own in zip(sentences, encoded, states, strict=True):
            end = len(subwords.ids) - 1
            words = (own[[0, *subwords.first, end]] + own[[0, *subwords.last, end]]) / 2
            unknown = [0, *(int(is_unknown(token.form)) for token in tokens), 0]
            words = words + self.is_unknown(torch.tensor(unknown, device=words.device))
            pairs.append(torch.cat([words[:-1], words[1:]], -1))
        hidden = self.pair(torch.cat(pairs))
        return self.edit(hidden).float(), self.fault(hidden)[:, 0].float()
