"""Parse each distinct sentence once, wherever and however often it occurs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from gfd.core.results import Finding, Status
from gfd.grammar.analysis import (
    Engine,
    Node,
    ParsedSentence,
    Phrase,
    Token,
    is_repeatable,
    with_blocks,
)
from gfd.grammar.line import Line
from gfd.models.batches import cached_batch
from gfd.models.cache import Cache, code_digest, key_of, library_versions
from gfd.models.sessions import RUNTIMES
from gfd.text.blocks import BlockKind
from gfd.text.words import Word


class _StoredPhrase(msgspec.Struct, array_like=True):
    """A phrase whose words are given by their indices among the sentence's tokens."""

    construction: str
    head: int
    daughters: list["_StoredPhrase | int"]


class _StoredSentence(msgspec.Struct):
    """An analysis with offsets into the sentence's own line."""

    status: Status
    acceptability: float | None
    reason: str | None
    tokens: tuple[Token, ...]
    derivation: _StoredPhrase | int | None
    links: tuple[tuple[str, int, int], ...]
    findings: tuple[Finding, ...]


class CachedEngine:
    """Wraps an engine, and passes on only the sentences that are not in the cache.

    The engine sees each sentence as a line of its own, so its answer fits any text that has the
    sentence. The key holds the engine's signature, and the code and data that shape a parse.
    """

    def __init__(self, engine: Engine, cache: Cache) -> None:
        self._engine, self._cache = engine, cache
        self.signature = engine.signature
        self._key_parts = (
            engine.signature,
            code_digest("grammar", "text", "models"),
            library_versions("lemminflect", "numpy", "pydelphin", "tokenizers", *RUNTIMES),
        )

    def analyse(
        self, sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind] = ()
    ) -> list[ParsedSentence]:
        """Judge a batch of sentences."""
        lines = [(Line(words), block) for words, block in with_blocks(sentences, blocks)]
        keys = [
            key_of(*self._key_parts, line.text, block, [word.form for word in words])
            for (line, block), words in zip(lines, sentences, strict=True)
        ]
        values = cached_batch(
            self._cache, keys, lines, self._parse, lambda value: is_repeatable(value["reason"])
        )
        return [
            _place_in_text(msgspec.convert(value, _StoredSentence), line)
            for value, (line, _) in zip(values, lines, strict=True)
        ]

    def _parse(self, lines: Sequence[tuple[Line, BlockKind]]) -> list[Any]:
        sentences = self._engine.analyse(
            [line.words for line, _ in lines], [block for _, block in lines]
        )
        return [msgspec.to_builtins(_to_stored(sentence)) for sentence in sentences]


def _to_stored(sentence: ParsedSentence) -> _StoredSentence:
    indices = {token: index for index, token in enumerate(sentence.tokens)}

    def store(node: Node) -> _StoredPhrase | int:
        if isinstance(node, Token):
            return indices[node]
        return _StoredPhrase(node.construction, node.head, list(map(store, node.daughters)))

    return _StoredSentence(
        status=sentence.status,
        acceptability=sentence.acceptability,
        reason=sentence.reason,
        tokens=sentence.tokens,
        derivation=None if sentence.derivation is None else store(sentence.derivation),
        links=sentence.links,
        findings=sentence.findings,
    )


def _place_in_text(stored: _StoredSentence, line: Line) -> ParsedSentence:
    """Rebuild an analysis, with its offsets moved from the line to the text."""

    def moved(part: Any) -> Any:
        start, end = line.span(part.start, part.end)
        return replace(part, start=start, end=end)

    tokens: tuple[Token, ...] = tuple(map(moved, stored.tokens))

    def rebuild(node: _StoredPhrase | int) -> Node:
        if isinstance(node, int):
            return tokens[node]
        return Phrase.over(node.construction, list(map(rebuild, node.daughters)), node.head)

    start, end = line.span(0, len(line.text))
    return ParsedSentence(
        start=start,
        end=end,
        status=stored.status,
        acceptability=stored.acceptability,
        reason=stored.reason,
        tokens=tokens,
        derivation=None if stored.derivation is None else rebuild(stored.derivation),
        links=tuple((name, *line.span(first, last)) for name, first, last in stored.links),
        findings=tuple(map(moved, stored.findings)),
    )
