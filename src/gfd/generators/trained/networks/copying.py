"""An encoder and a decoder that can copy words, which they need never have seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from gfd.generators.trained.model import Pair, longest_output
from gfd.generators.trained.networks.beam_search import Hypothesis, beam_search
from gfd.generators.trained.networks.decoders import CopyingDecoder, State
from gfd.generators.trained.networks.encoders import LstmEncoder
from gfd.generators.trained.networks.tensors import padded
from gfd.generators.trained.tokens import Tokens, is_placeholder
from gfd.generators.trained.vocabulary import PADDING, UNKNOWN, Vocabulary, frequent_tokens

MOST_INPUT_TOKENS = 400
_LEAST_COUNT_OF_INPUT_WORD = 20


@dataclass(frozen=True)
class CopyingTables:
    """The words that a copying network knows."""

    generated: list[str]
    """The words that training texts have and their inputs lack, and all placeholders."""
    read: list[str]
    """The other words that are common in the inputs."""
    max_words: int

    @classmethod
    def fit(cls, pairs: Sequence[tuple[Tokens, Tokens]]) -> "CopyingTables":
        """Learn from inputs with their texts."""
        generated = frequent_tokens(
            sorted(set(text) - {token for token in source if not is_placeholder(token)})
            for source, text in pairs
        )
        common = frequent_tokens((source for source, _ in pairs), _LEAST_COUNT_OF_INPUT_WORD)
        known = set(generated)
        read = [token for token in common if token not in known]
        return cls(generated, read, longest_output([text for _, text in pairs]))


class Source(NamedTuple):
    """An input as ids. Its first unknown word has the id after the vocabulary's last, and so on.

    Those ids have embeddings too, so the decoder knows which unknown word it has just copied.
    """

    parts: list[list[int]]
    ids: dict[str, int]


class CopyingNetwork(nn.Module):
    """Has an encoder for each part of its input. The decoder attends to all of them, joined."""

    def __init__(
        self, tables: CopyingTables, parts: int, size: int, dropout: float, coverage: bool
    ) -> None:
        super().__init__()
        self.max_words = tables.max_words
        self.vocabulary = Vocabulary([*tables.generated, *tables.read])
        self.output_words = len(self.vocabulary) - len(tables.read)
        ids = len(self.vocabulary) + MOST_INPUT_TOKENS
        self.encoders = nn.ModuleList(LstmEncoder(size // 2, size) for _ in range(parts))
        self.decoder = CopyingDecoder(ids, size // 2, size, dropout, self.output_words, coverage)

    def source_of(self, parts: Sequence[Tokens]) -> Source:
        """Number the tokens of an input, which has at most MOST_INPUT_TOKENS."""
        tokens = list(dict.fromkeys(token for part in parts for token in part))
        unknown = [token for token in tokens if token not in self.vocabulary]
        ids = dict(zip(tokens, self.vocabulary.encode(tokens), strict=True))
        ids |= {token: len(self.vocabulary) + number for number, token in enumerate(unknown)}
        return Source([[ids[token] for token in part] for part in parts], ids)

    def pair(self, source: Source, text: Tokens) -> Pair:
        """Number the tokens of a text. One that can be neither generated nor copied is UNKNOWN."""
        words = [
            source.ids.get(token, number if number < self.output_words else UNKNOWN)
            for token, number in zip(text, self.vocabulary.encode(text), strict=True)
        ]
        return Pair(source, words)

    def loss(self, batch: Sequence[Pair]) -> Tensor:
        """Return the mean loss of a word."""
        sources, texts = zip(*batch, strict=True)
        return self.decoder.loss(texts, self._start(sources))

    def search(
        self, sources: Sequence[Source], width: int, banned: Sequence[Sequence[int]] | None = None
    ) -> list[list[Hypothesis]]:
        """Return the beam of each input."""
        return beam_search(self.decoder, self._start(sources), width, self.max_words, banned)

    def tokens_of(self, text: Hypothesis, source: Source) -> Tokens:
        """Turn the ids of an output back into tokens."""
        copied = {number: token for token, number in source.ids.items()}
        return [copied.get(word) or self.vocabulary.tokens[word] for word in text.words]

    def _start(self, sources: Sequence[Source]) -> State:
        ids, memories, finals = [], [], []
        for number, encoder in enumerate(self.encoders):
            # Every part ends in padding, so what follows its last word is the same in any batch.
            ids.append(padded([[*source.parts[number], PADDING] for source in sources], self))
            embeddings = self.decoder.dropout(self.decoder.embedding(ids[-1]))
            memory, final = encoder(embeddings, ids[-1] != PADDING)
            memories.append(memory)
            finals.append(final)
        final = torch.stack(finals).sum(0)
        return self.decoder.attend_to(torch.cat(ids, 1), torch.cat(memories, 1), final)
