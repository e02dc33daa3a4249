"""A pointer-generator with coverage (See et al. 2017), with two encoders for a question and its
short answer (Pal et al. 2019)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from torch import Tensor

from gfd.core.errors import located
from gfd.generators.examples import Example
from gfd.generators.trained.model import Decoding, Model, Output, Pair
from gfd.generators.trained.networks.beam_search import Hypothesis
from gfd.generators.trained.networks.copying import (
    MOST_INPUT_TOKENS,
    CopyingNetwork,
    CopyingTables,
    Source,
)
from gfd.generators.trained.text_inputs import choose_form, input_parts
from gfd.generators.trained.tokens import Casing, Tokens, is_placeholder, placeholder, split_tokens
from gfd.generators.trained.values import find_value, restore_values

_SIZE = 128
_DROPOUT = 0.2
_ANSWER = placeholder("answer")
"""Stands for the whole short answer, so that the model cannot lose a part of it."""


class PointerGenerator(Model):
    """Writes a text from another, word by word generating or copying."""

    learning_rate, batch_size, epochs, beam = 0.005, 32, 10, 5

    @dataclass(frozen=True)
    class Tables:
        form: str
        """The form of the input, from `choose_form`."""
        casing: Casing
        words: CopyingTables

    tables: Tables

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        parts = 2 if tables.form == "answer" else 1
        self.network = CopyingNetwork(tables.words, parts, _SIZE, _DROPOUT, coverage=True)

    @classmethod
    def fit_tables(cls, examples: Sequence[Example], options: Mapping[str, Any]) -> Tables:
        form = choose_form(examples[0], options["task"])
        texts = [text for example in examples for text in example.references]
        casing = Casing.fit(texts, [example.question for example in examples])
        pairs = []
        for example in examples:
            with located(example.origin):
                source = [token for part in _kept_parts(example, form, casing) for token in part]
            pairs += [(source, text) for text in _texts_to_learn(example, form, casing)]
        return cls.Tables(form, casing, CopyingTables.fit(pairs))

    def check(self, example: Example) -> str | None:
        parts = input_parts(example, self.tables.form, split_tokens)
        limit = MOST_INPUT_TOKENS // len(parts)
        if (longest := max(map(len, parts))) <= limit:
            return None
        end = "last" if self.tables.form == "context" else "first"
        return f"the input has {longest} tokens, and the model reads only the {end} {limit}."

    def pairs(self, example: Example) -> Iterator[Pair]:
        source = self._source_of(example)
        for text in _texts_to_learn(example, self.tables.form, self.tables.casing):
            yield self.network.pair(source, text)

    def loss(self, batch: Sequence[Pair], passes: float) -> Tensor:
        return self.network.loss(batch)

    def generate(self, examples: Sequence[Example], decoding: Decoding) -> list[Output]:
        sources = list(map(self._source_of, examples))
        markers = [
            [n for token, n in source.ids.items() if is_placeholder(token) and token != _ANSWER]
            for source in sources
        ]
        beams = self.network.search(sources, decoding.beam, markers)
        outputs = []
        for example, source, beam in zip(examples, sources, beams, strict=True):
            best = _best_text(beam, source.ids.get(_ANSWER) if decoding.rerank else None)
            tokens = restore_values(self.network.tokens_of(best, source), {_ANSWER: example.answer})
            outputs.append(Output(self.tables.casing.join(tokens)))
        return outputs

    def _source_of(self, example: Example) -> Source:
        return self.network.source_of(_kept_parts(example, self.tables.form, self.tables.casing))


def _best_text(beam: Sequence[Hypothesis], answer: int | None) -> Hypothesis:
    """Pick the most probable text. If there is a short answer, prefer one that gives it once."""
    return max(
        beam, key=lambda text: (answer is not None and text.words.count(answer) == 1, text.per_word)
    )


def _texts_to_learn(example: Example, form: str, casing: Casing) -> Iterator[Tokens]:
    for tokens in map(casing.split, example.references):
        if form == "answer" and (span := find_value(tokens, example.answer)):
            tokens[slice(*span)] = [_ANSWER]
        yield tokens


def _kept_parts(example: Example, form: str, casing: Casing) -> list[Tokens]:
    """Return as much of the input as the network reads. Of a dialogue, that is the end."""
    parts = input_parts(example, form, casing.split)
    if form == "answer":
        parts[1].insert(0, _ANSWER)
    limit = MOST_INPUT_TOKENS // len(parts)
    return [part[-limit:] if form == "context" else part[:limit] for part in parts]
