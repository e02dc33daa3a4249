"""TGen (Dušek and Jurčíček 2016): sequence to sequence with attention, and a slot classifier."""

from collections.abc import Sequence

from torch import Tensor, nn

from gfd.generators.trained.act_model import ERROR_COST, ActTables, RerankingModel
from gfd.generators.trained.acts import DelexicalisedAct
from gfd.generators.trained.model import Pair
from gfd.generators.trained.networks.beam_search import Hypothesis
from gfd.generators.trained.networks.classifier import SlotClassifier
from gfd.generators.trained.networks.decoders import AttentiveDecoder, State
from gfd.generators.trained.networks.encoders import LstmEncoder
from gfd.generators.trained.networks.tensors import padded
from gfd.generators.trained.vocabulary import PADDING, Vocabulary

_EMBEDDING_SIZE = 50
_LSTM_SIZE = 128
_DROPOUT = 0.1


class Tgen(RerankingModel):
    """Reads an act as sorted triples of act, slot and value."""

    learning_rate, batch_size, epochs, beam = 0.005, 32, 10, 10
    decoder: AttentiveDecoder

    def __init__(self, tables: ActTables) -> None:
        super().__init__(tables)
        self.inputs = Vocabulary(sorted({part for feature in tables.features for part in feature}))
        self.embedding = nn.Embedding(len(self.inputs), _EMBEDDING_SIZE)
        self.encoder = LstmEncoder(_EMBEDDING_SIZE, _LSTM_SIZE)
        self.decoder = AttentiveDecoder(len(self.vocabulary), _EMBEDDING_SIZE, _LSTM_SIZE, _DROPOUT)
        self.classifier = SlotClassifier(len(self.vocabulary), len(tables.features), LstmEncoder)

    def start(self, acts: Sequence[DelexicalisedAct]) -> State:
        triples = [
            [part for slot in act.slots for part in (act.kind, *slot)] or [act.kind] for act in acts
        ]
        source = padded(list(map(self.inputs.encode, triples)), self)
        memory, final = self.encoder(self.embedding(source), source != PADDING)
        return self.decoder.attend_to(source, memory, final)

    def loss(self, batch: Sequence[Pair], passes: float) -> Tensor:
        acts, texts = zip(*batch, strict=True)
        return self.decoder.loss(texts, self.start(acts)) + self.classifier.loss(
            texts, self.vectors(acts)
        )

    def rerank_scores(self, act: DelexicalisedAct, beam: Sequence[Hypothesis]) -> list[float]:
        mismatches = self.classifier.mismatches([text.words for text in beam], self.vectors([act]))
        return [-ERROR_COST * count for count in mismatches]
