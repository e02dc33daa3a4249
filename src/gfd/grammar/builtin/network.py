"""Run the parser's neural network, which scores a sentence's tags, phrases and errors."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from gfd.grammar.builtin.scores import ParserScores
from gfd.grammar.builtin.spelling import spelling_of
from gfd.grammar.builtin.subwords import encode_words
from gfd.models.adapters import load_tokenizer
from gfd.models.arrays import log_softmax
from gfd.models.deberta import Floats
from gfd.models.download import ENCODER
from gfd.models.encoder import EncoderGraph, read_heads
from gfd.models.quantised import Arrays, quantise
from gfd.models.windows import MAX_TOKENS
from gfd.text.blocks import BlockKind

DATA = Path(__file__).parent / "data"
GRAPH = DATA / "parser.onnx"
# These two heads run outside the graph, on only those spans that the decoder asks about.
_LABEL_HEADS = ("heads.rule.", "heads.chain.")
_TABLES = ("heads.span_length.weight", "heads.spelling.weight")
_MIN_WEIGHTS_TO_QUANTISE = 100_000


def graph_heads(heads: Mapping[str, Floats]) -> Arrays:
    """Lay the weights of the heads out as the graph takes them. Large matrices are quantised."""
    arrays: Arrays = {}
    for name, array in heads.items():
        if name.startswith(_LABEL_HEADS):
            continue
        if array.size >= _MIN_WEIGHTS_TO_QUANTISE:
            arrays |= quantise(name.removesuffix(".weight"), array.T)
        else:
            arrays[name] = array if name in _TABLES else np.ascontiguousarray(array.T)
    return arrays


class ParserNetwork:
    """The shared encoder with the parser's adapter and heads, which are read from `folder`."""

    def __init__(self, folder: Path) -> None:
        self.labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        self._tokenizer = load_tokenizer()
        adapter = folder / "parser.safetensors"
        heads = read_heads(adapter)
        self._label_heads = {
            name: heads[name].T.copy() for name in heads if name.startswith(_LABEL_HEADS)
        }
        self._graph = EncoderGraph(GRAPH, ENCODER, adapter, graph_heads(heads))

    def score(
        self, forms: Sequence[str], spaced: Sequence[bool], block: BlockKind = "paragraph"
    ) -> ParserScores | None:
        """Score one sentence. Return None if it is too long for the encoder."""
        subwords = encode_words(self._tokenizer, forms, spaced, block)
        length = len(subwords.ids)
        if length > MAX_TOKENS:
            return None
        outputs = self._graph.run(
            subwords.ids,
            first=np.array([0, *subwords.first, length - 1], dtype=np.int64),
            last=np.array([0, *subwords.last, length - 1], dtype=np.int64),
            spellings=np.array([0, *map(spelling_of, forms), 0], dtype=np.int64),
        )
        inside = outputs["label_inside"]
        return ParserScores(
            tags=log_softmax(outputs["tags"]),
            spans=outputs["spans"],
            errors=np.exp(log_softmax(outputs["errors"])),
            error_log_odds=outputs["verdict"].item(),
            label_parts=outputs["label_parts"].reshape(len(inside), 5, -1),
            label_inside=inside,
            weights=self._label_heads,
        )
