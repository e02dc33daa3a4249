"""RNNLG (Wen et al. 2015a): a language model whose slots fade once said, and three rerankers."""

from collections.abc import Sequence

import torch
from torch import Tensor

from gfd.generators.trained.act_model import ERROR_COST, ActTables, RerankingModel
from gfd.generators.trained.acts import DelexicalisedAct
from gfd.generators.trained.model import Pair
from gfd.generators.trained.networks.beam_search import Hypothesis
from gfd.generators.trained.networks.classifier import SlotClassifier
from gfd.generators.trained.networks.decoders import Decoder, Prediction, State
from gfd.generators.trained.networks.encoders import ConvolutionalEncoder
from gfd.generators.trained.tokens import is_placeholder

_SIZE = 80
_DROPOUT = 0.25
_MISMATCH_COST = 5


class _FadingDecoder(Decoder):
    """Reads beside each word the act's vector, and a copy in which the slots said have faded."""

    expresses: Tensor

    def __init__(self, expresses: Tensor) -> None:
        """`expresses` has a row for each word, with a one for each feature that it says."""
        words, features = expresses.shape
        super().__init__(words, _SIZE, _SIZE, 2 * features, _DROPOUT)
        self.register_buffer("expresses", expresses, persistent=False)

    def forward(self, words: Tensor, state: State) -> Prediction:
        unsaid = state["unsaid"][:, None] * (1 - self.expresses[words]).cumprod(1)
        whole = state["act"][:, None].expand_as(unsaid)
        inputs = torch.cat([self.dropout(self.embedding(words)), whole, unsaid], -1)
        steps, state = self.read(inputs, state)
        return self.predict(steps, {**state, "unsaid": unsaid[:, -1]})


class Rnnlg(RerankingModel):
    """Reranks by a right-to-left model, a convolutional classifier and the slot errors."""

    learning_rate, batch_size, epochs, beam = 0.01, 32, 30, 20

    def __init__(self, tables: ActTables) -> None:
        super().__init__(tables)
        cues = tables.delexicaliser.cues
        expresses = [
            [
                word == value if is_placeholder(value) else cues.get(word.lower()) == name
                for name, value in tables.features
            ]
            for word in self.vocabulary.tokens
        ]
        self.decoder = _FadingDecoder(torch.tensor(expresses).float())
        self.backwards = _FadingDecoder(torch.tensor(expresses).float())
        self.classifier = SlotClassifier(
            len(self.vocabulary), len(tables.features), ConvolutionalEncoder
        )

    def start(self, acts: Sequence[DelexicalisedAct]) -> State:
        vectors = self.vectors(acts)
        return self.decoder.start(len(acts), act=vectors, unsaid=vectors)

    def loss(self, batch: Sequence[Pair], passes: float) -> Tensor:
        acts, texts = zip(*batch, strict=True)
        state = self.start(acts)
        return (
            self.decoder.loss(texts, state)
            + self.backwards.loss([text[::-1] for text in texts], state)
            + self.classifier.loss(texts, state["act"])
        )

    def rerank_scores(self, act: DelexicalisedAct, beam: Sequence[Hypothesis]) -> list[float]:
        texts = [text.words for text in beam]
        losses = self.backwards.losses(
            [text[::-1] for text in texts], self.start([act] * len(beam))
        )
        mismatches = self.classifier.mismatches(texts, self.vectors([act]))
        return [
            -loss - _MISMATCH_COST * count - ERROR_COST * self.slot_errors(act, text)
            for text, loss, count in zip(beam, losses.tolist(), mismatches, strict=True)
        ]
