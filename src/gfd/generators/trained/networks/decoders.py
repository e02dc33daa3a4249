"""The LSTM decoder, and the two that extend it with attention and with copying.

A decoder reads the words so far with a state, and gives the log-probabilities of each next word
with a new state. Training passes whole texts, and beam search passes one word at a time.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from gfd.generators.trained.networks.attention import Attention, coverage_penalty
from gfd.generators.trained.networks.tensors import padded
from gfd.generators.trained.vocabulary import END, PADDING, START

State = dict[str, Tensor]
"""What a decoder carries from word to word. Each tensor has a row for each text."""

_SMALLEST_PROBABILITY = 1e-9
_COVERAGE_WEIGHT = 0.1
_OFFSETS = (0, 1)


class Prediction(NamedTuple):
    """What a decoder makes of some words."""

    log_probabilities: Tensor
    """By row, step and next word."""
    state: State
    penalties: Tensor | None = None
    """What training adds to the loss, by row and step."""


class Decoder(nn.Module):
    """An LSTM language model. If its state has a `condition`, it reads that beside every word."""

    def __init__(
        self,
        words: int,
        embedding_size: int,
        size: int,
        condition_size: int = 0,
        dropout: float = 0,
        output_words: int | None = None,
    ) -> None:
        """`output_words` limits what it generates to that many of the first ids."""
        super().__init__()
        self.embedding = nn.Embedding(words, embedding_size)
        self.lstm = nn.LSTM(embedding_size + condition_size, size, batch_first=True)
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(size, output_words or words)

    def start(self, rows: int, hidden: Tensor | None = None, **others: Tensor) -> State:
        """Return the state before the first word."""
        zeros = self.output.weight.new_zeros(rows, self.output.in_features)
        first = zeros if hidden is None else hidden.float()
        return {"hidden": first, "cell": first, **others}

    def forward(self, words: Tensor, state: State) -> Prediction:
        inputs = self.dropout(self.embedding(words))
        if "condition" in state:
            beside = state["condition"][:, None].expand(-1, words.shape[1], -1)
            inputs = torch.cat([inputs, beside], -1)
        steps, state = self.read(inputs, state)
        return self.predict(steps, state)

    def read(self, inputs: Tensor, state: State) -> tuple[Tensor, State]:
        """Run the LSTM over vectors, and return its output at each step with the new state."""
        before = (state["hidden"][None].contiguous(), state["cell"][None].contiguous())
        steps, (hidden, cell) = self.lstm(inputs.float(), before)
        return steps, {**state, "hidden": hidden[0].float(), "cell": cell[0].float()}

    def predict(self, steps: Tensor, state: State) -> Prediction:
        """Turn the LSTM's outputs into a prediction."""
        return Prediction(self.output(self.dropout(steps)).float().log_softmax(-1), state)

    def losses(self, texts: Sequence[Sequence[int]], state: State) -> Tensor:
        """Return each text's negative log-probability, with any penalties of the decoder."""
        targets = padded([[*text, END] for text in texts], self)
        prediction = self(padded([[START, *text] for text in texts], self), state)
        losses = -prediction.log_probabilities.gather(2, targets[..., None])[..., 0]
        if prediction.penalties is not None:
            losses = losses + prediction.penalties
        return (losses * (targets != PADDING)).sum(1)

    def loss(self, texts: Sequence[Sequence[int]], state: State) -> Tensor:
        """Return the mean loss of a word."""
        return self.losses(texts, state).sum() / sum(len(text) + 1 for text in texts)


class AttentiveDecoder(Decoder):
    """A decoder that attends to the encoded source before it predicts each word.

    Attention reads the LSTM's output and is not fed back into it. So the LSTM reads a whole
    training text in one call, which is several times faster on a processor.
    """

    def __init__(
        self,
        words: int,
        embedding_size: int,
        size: int,
        dropout: float = 0,
        output_words: int | None = None,
        coverage: bool = False,
    ) -> None:
        super().__init__(words, embedding_size, size, 0, dropout, output_words)
        self.attention = Attention(size, coverage)
        self.mix = nn.Linear(2 * size, size)

    def attend_to(self, source: Tensor, memory: Tensor, final: Tensor) -> State:
        """Return the first state, given the source's ids, their vectors and the encoder's state."""
        keys, covered = self.attention.keys(memory), torch.zeros_like(source, dtype=torch.float)
        return self.start(
            len(source), final, source=source, memory=memory, keys=keys, covered=covered
        )

    def attend(
        self, steps: Tensor, state: State, bias: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Return the LSTM's outputs mixed with what they attend to, and the attention's weights."""
        is_padding = (state["source"] == PADDING)[:, None].expand(-1, steps.shape[1], -1)
        bias = torch.where(is_padding, -torch.inf, 0 if bias is None else bias)
        weights = self.attention(steps, state["keys"], bias, state["covered"])
        context = weights.to(state["memory"].dtype) @ state["memory"]
        return self.mix(torch.cat([steps, context], -1)).tanh(), weights

    def predict(self, steps: Tensor, state: State) -> Prediction:
        return super().predict(self.attend(steps, state)[0], state)


class CopyingDecoder(AttentiveDecoder):
    """A pointer-generator (See et al. 2017): it generates a word, or copies the one attended to.

    Copying mostly runs on from word to word. So attention also sees where the source has the word
    just written and the word after it, and learns when to prefer or avoid those places.
    """

    def __init__(
        self,
        words: int,
        embedding_size: int,
        size: int,
        dropout: float,
        output_words: int,
        coverage: bool,
    ) -> None:
        super().__init__(words, embedding_size, size, dropout, output_words, coverage)
        self.switch = nn.Linear(2 * size, 1)
        self.preferences = nn.Linear(size, len(_OFFSETS))

    def forward(self, words: Tensor, state: State) -> Prediction:
        steps, state = self.read(self.dropout(self.embedding(words)), state)
        just_written = (words[..., None] == state["source"][:, None]).float()
        # Padding on both sides lets each shifted copy keep the source's length.
        margin, length = max(_OFFSETS), just_written.shape[-1]
        wide = nn.functional.pad(just_written, (margin, margin))
        shifted = torch.stack([wide.narrow(-1, margin - by, length) for by in _OFFSETS], -1)
        bias = (shifted * self.preferences(steps).float()[:, :, None]).sum(-1)
        return self._generate_or_copy(steps, state, bias)

    def _generate_or_copy(self, steps: Tensor, state: State, bias: Tensor) -> Prediction:
        mixed, weights = self.attend(steps, state, bias)
        generates = self.switch(torch.cat([steps, mixed], -1)).float().sigmoid()
        generated = generates * self.output(self.dropout(mixed)).float().softmax(-1)
        # Ids past the output layer can only be copied, so the width reaches the source's highest.
        extra = max(0, int(state["source"].max()) + 1 - generated.shape[-1])
        probabilities = nn.functional.pad(generated, (0, extra)).scatter_add(
            2, state["source"][:, None].expand_as(weights), (1 - generates) * weights
        )
        has_coverage = self.attention.coverage is not None
        return Prediction(
            (probabilities + (_SMALLEST_PROBABILITY if self.training else 0)).log(),
            {**state, "covered": state["covered"] + weights.sum(1)},
            _COVERAGE_WEIGHT * coverage_penalty(weights) if has_coverage else None,
        )
