"""SC-LSTM (Wen et al. 2015b): an LSTM with a gate that learns which slots are still to be said."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from gfd.generators.trained.act_model import ERROR_COST, ActTables, RerankingModel
from gfd.generators.trained.acts import ACT, DelexicalisedAct
from gfd.generators.trained.model import Pair
from gfd.generators.trained.networks.beam_search import Hypothesis
from gfd.generators.trained.networks.decoders import Decoder, Prediction, State
from gfd.generators.trained.vocabulary import PADDING

_SIZE = 80
_DROPOUT = 0.25
# The paper's penalty on a change of the slot vector is eta times xi to the power of its length.
_ETA, _XI = 1e-4, 100.0


class _ConditionedDecoder(Decoder):
    """A decoder with the semantically conditioned cell in the place of the plain LSTM."""

    is_slot: Tensor

    def __init__(self, words: int, is_slot: Tensor) -> None:
        super().__init__(words, _SIZE, _SIZE, dropout=_DROPOUT)
        del self.lstm
        features = len(is_slot)
        self.gates = nn.Linear(2 * _SIZE, 4 * _SIZE)
        self.reading_gate = nn.Linear(2 * _SIZE + features, features)
        self.act_to_cell = nn.Linear(features, _SIZE, bias=False)
        nn.init.constant_(self.reading_gate.bias, 2)  # At first, a slot fades slowly.
        self.register_buffer("is_slot", is_slot, persistent=False)

    def forward(self, words: Tensor, state: State) -> Prediction:
        hidden, cell, act = state["hidden"], state["cell"], state["act"]
        steps, acts = [], [act]
        for word in self.dropout(self.embedding(words)).unbind(1):
            keep = self.reading_gate(torch.cat([word, hidden, act], -1)).sigmoid()
            act = torch.where(self.is_slot, keep * act, act)  # The kind of act never fades.
            write, forget, show, new = self.gates(torch.cat([word, hidden], -1)).chunk(4, -1)
            cell = forget.sigmoid() * cell + write.sigmoid() * new.tanh()
            cell = cell + self.act_to_cell(act).tanh()
            hidden = show.sigmoid() * cell.tanh()
            steps.append(hidden)
            acts.append(act)
        state = {"hidden": hidden, "cell": cell, "act": act}
        penalties = self._penalties(words, torch.stack(acts, 1) * self.is_slot)
        return self.predict(torch.stack(steps, 1), state)._replace(penalties=penalties)

    def _penalties(self, words: Tensor, slots: Tensor) -> Tensor:
        """Penalise several slots fading at one word, and slots that are left at the end."""
        abrupt = _ETA * _XI ** slots.diff(dim=1).norm(dim=-1)
        is_last = nn.functional.one_hot((words != PADDING).sum(1).clamp(min=1) - 1, words.shape[1])
        return abrupt + is_last * slots[:, 1:].sum(-1)


class ScLstm(RerankingModel):
    """Reranks by slot errors alone."""

    learning_rate, batch_size, epochs, beam = 0.01, 32, 30, 20

    def __init__(self, tables: ActTables) -> None:
        super().__init__(tables)
        is_slot = torch.tensor([name != ACT for name, _ in tables.features])
        self.decoder = _ConditionedDecoder(len(self.vocabulary), is_slot)

    def start(self, acts: Sequence[DelexicalisedAct]) -> State:
        return self.decoder.start(len(acts), act=self.vectors(acts))

    def loss(self, batch: Sequence[Pair], passes: float) -> Tensor:
        acts, texts = zip(*batch, strict=True)
        return self.decoder.loss(texts, self.start(acts))

    def rerank_scores(self, act: DelexicalisedAct, beam: Sequence[Hypothesis]) -> list[float]:
        return [-ERROR_COST * self.slot_errors(act, text) for text in beam]
