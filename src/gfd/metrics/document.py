"""One output with its analyses, each made once and shared by every metric."""

from dataclasses import dataclass
from typing import NamedTuple

from gfd.facts.checker import Check, Checker
from gfd.facts.fact import Source
from gfd.facts.names import restore_capitals
from gfd.facts.verdicts import ClaimCheck
from gfd.items import Item
from gfd.metrics.corpus import Corpus
from gfd.runtime.lazy import lazy
from gfd.syntax.analysis import Engine, Sentence
from gfd.syntax.erg.verdicts import Standard
from gfd.syntax.language import looks_foreign
from gfd.syntax.sentences import split_sentences
from gfd.syntax.words import Word


class Analysers(NamedTuple):
    engine: Engine | None
    stored: Standard | None
    """In an engine's place: how to judge the parses that items bring from a profile."""
    reads_english: bool
    clause_parser: Engine | None
    checker: Checker


@dataclass
class Document:
    item: Item
    source: Source | None
    corpus: Corpus
    analysers: Analysers

    @lazy
    def words(self) -> list[list[Word]]:
        """The words of each sentence."""
        sentences = split_sentences(self.item.text)
        if self.source is None:
            return sentences
        return [restore_capitals(sentence, self.source) for sentence in sentences]

    @property
    def is_empty(self) -> bool:
        return not self.words

    @lazy
    def is_foreign(self) -> bool:
        words = [word for sentence in self.words for word in sentence]
        if not (self.analysers.reads_english and looks_foreign(words)):
            return False
        uses = self.analysers.checker.domain.adaptation.uses(words)
        jargon = {index for use in uses for index in range(use.first, use.last + 1)}
        return looks_foreign([word for index, word in enumerate(words) if index not in jargon])

    @lazy
    def sentences(self) -> list[Sentence]:
        if self.analysers.stored and self.item._parse and not self.is_empty:
            return [self.analysers.stored.judge(self.item.text, self.item._parse)]
        return self._analysed_by(self.analysers.engine)

    @lazy
    def check(self) -> Check:
        return Check(self.item.text, self.words, self.source or Source(), self.analysers.checker)

    @lazy
    def claims(self) -> list[ClaimCheck]:
        parser = self.analysers.clause_parser
        is_shared = parser and parser is self.analysers.engine
        return self.check.claims(self.sentences if is_shared else self._analysed_by(parser))

    def _analysed_by(self, engine: Engine | None) -> list[Sentence]:
        if engine is None or self.is_foreign:
            return []
        return [engine.analyse(words) for words in self.words]
