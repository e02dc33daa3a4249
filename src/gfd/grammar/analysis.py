"""The interface of a grammar engine, and the analysis that it gives for a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Protocol

from gfd.core.results import Finding, Status
from gfd.text.blocks import BlockKind
from gfd.text.words import Word

TOO_LONG = "a sentence is too long to parse"


@dataclass(frozen=True, slots=True)
class Token(Word):
    """A word with the lemma, word class and inflection that an engine gave it."""

    lemma: str
    word_class: str
    inflection: str | None

    @property
    def tag(self) -> str:
        """The word class and the inflection together, as in "verb.past"."""
        return f"{self.word_class}.{self.inflection}" if self.inflection else self.word_class

    @property
    def is_verb(self) -> bool:
        """Whether it is a main verb or an auxiliary."""
        return self.word_class in ("verb", "auxiliary")


@dataclass(frozen=True, slots=True)
class Phrase:
    """A node of a derivation: a rule of the grammar, applied to its daughters."""

    construction: str
    daughters: tuple["Phrase | Token", ...]
    """A lexical entry of several words ("such as") is a run of tokens."""
    head: int
    """The index of the head among the daughters."""
    start: int
    end: int

    @classmethod
    def over(cls, construction: str, daughters: Sequence["Node"], head: int) -> "Phrase":
        """Make the phrase that spans these daughters."""
        return cls(construction, tuple(daughters), head, daughters[0].start, daughters[-1].end)


Node = Phrase | Token


@dataclass(frozen=True, kw_only=True)
class ParsedSentence:
    """An engine's verdict on one sentence, with its analysis. Offsets count into the text."""

    start: int
    end: int
    status: Status
    acceptability: float | None = None
    tokens: tuple[Token, ...] = ()
    derivation: Node | None = None
    links: tuple[tuple[str, int, int], ...] = ()
    """The type and span of each link. Link Grammar gives these in place of a derivation."""
    findings: tuple[Finding, ...] = ()
    reason: str | None = None
    """Why the sentence was not judged, if its status is "limit"."""

    @property
    def constructions(self) -> tuple[tuple[str, int, int], ...]:
        """The name and span of each phrase or link."""
        return self.links or tuple(
            (phrase.construction, phrase.start, phrase.end) for phrase in phrases(self.derivation)
        )

    @property
    def failed_at(self) -> tuple[tuple[int, int], ...] | None:
        """The spans of its findings, which a result keeps even if no metric reports those."""
        return tuple(dict.fromkeys((f.start or 0, f.end or 0) for f in self.findings)) or None

    @property
    def names(self) -> list[tuple[int, int]]:
        """The span of each run of tokens that the engine tagged as a name."""
        runs = groupby(self.tokens, key=lambda token: token.word_class == "name")
        names = [list(run) for is_name, run in runs if is_name]
        return [(name[0].start, name[-1].end) for name in names]


class Engine(Protocol):
    """Judges whether sentences are grammatical."""

    @property
    def signature(self) -> str:
        """Names the engine, and every setting that can change a verdict."""

    def analyse(
        self, sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind] = ()
    ) -> list[ParsedSentence]:
        """Judge a batch of sentences. Several threads may call this at once.

        `blocks` gives each sentence's kind of Markdown block. If it is empty, every sentence is
        taken to be in a paragraph. Only the built-in engine uses it.
        """


def with_blocks(
    sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind]
) -> list[tuple[Sequence[Word], BlockKind]]:
    """Pair each sentence with its kind of block, from the arguments of `Engine.analyse`."""
    return list(zip(sentences, blocks or ["paragraph"] * len(sentences), strict=True))


def is_repeatable(reason: str | None) -> bool:
    """Say whether another run would end the same way. After a time-out or a crash it may not."""
    return reason in (None, TOO_LONG)


def at_limit(start: int, end: int, reason: str = TOO_LONG) -> ParsedSentence:
    """Make the analysis of a sentence that could not be judged."""
    return ParsedSentence(start=start, end=end, status="limit", reason=reason)


def grammar_finding(kind: str, start: int, end: int, message: str) -> Finding:
    """Make a finding about grammaticality."""
    return Finding(quality="grammaticality", kind=kind, start=start, end=end, message=message)


def phrases(node: Node | None) -> Iterator[Phrase]:
    """Yield every phrase of a derivation, each before its daughters."""
    pending = [node]
    while pending:
        if isinstance(phrase := pending.pop(), Phrase):
            yield phrase
            pending.extend(reversed(phrase.daughters))


def head_path(node: Node) -> tuple[list[str], Token]:
    """Return the constructions from a node down to its head word, and that word."""
    path = []
    while isinstance(node, Phrase):
        path.append(node.construction)
        node = node.daughters[node.head]
    return path, node
