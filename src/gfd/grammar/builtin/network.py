"""Run the parser's neural network, which scores a sentence's tags, phrases and errors."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from gfd.grammar.builtin.scores import ParserScores
from gfd.grammar.builtin.subwords import encode_words
from gfd.models import deberta
from gfd.models.adapters import EncoderGraph, adapted, whole_text_tokenizer
from gfd.models.arrays import log_softmax
from gfd.models.download import ENCODER, fetch
from gfd.models.windows import MAX_TOKENS


class ParserNetwork:
    """The shared encoder with the parser's adapter and heads, which are read from `folder`."""

    def __init__(self, folder: Path) -> None:
        pretrained = fetch(ENCODER)
        self.labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        self._tokenizer = whole_text_tokenizer(pretrained)
        embeddings, encoder, _ = deberta.read_weights(pretrained / "model.safetensors")
        weights = adapted(encoder, folder / "parser.safetensors")
        # These two heads run outside the graph, on only those spans that the decoder asks about.
        label_heads = ("heads.rule.", "heads.chain.")
        self._graph = EncoderGraph(folder / "parser.onnx", embeddings, weights, label_heads)

    def score(self, forms: Sequence[str], spaced: Sequence[bool]) -> ParserScores | None:
        """Score one sentence. Return None if it is too long for the encoder."""
        subwords = encode_words(self._tokenizer, forms, spaced)
        length = len(subwords.ids)
        if length > MAX_TOKENS:
            return None
        outputs = self._graph.run(
            subwords.ids,
            first=np.array([0, *subwords.first, length - 1], dtype=np.int64),
            last=np.array([0, *subwords.last, length - 1], dtype=np.int64),
        )
        inside = outputs["label_inside"]
        return ParserScores(
            tags=log_softmax(outputs["tags"]),
            spans=outputs["spans"],
            errors=np.exp(log_softmax(outputs["errors"])),
            error_log_odds=float(outputs["verdict"]),
            label_parts=outputs["label_parts"].reshape(len(inside), 5, -1),
            label_inside=inside,
            weights=self._graph.outside_weights,
        )
