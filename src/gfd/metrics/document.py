"""One output with its analyses, each made once and shared by every metric."""

from dataclasses import dataclass

from gfd.facts.checker import Check, Checker
from gfd.facts.fact import Source
from gfd.facts.names import restore_capitals
from gfd.facts.verdicts import ClaimCheck
from gfd.items import Item
from gfd.runtime.lazy import lazy
from gfd.syntax.analysis import Engine, Sentence
from gfd.syntax.language import looks_foreign
from gfd.syntax.sentences import split_sentences
from gfd.syntax.words import Word


@dataclass
class Document:
    item: Item
    source: Source | None
    engine: Engine | None
    checker: Checker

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
        return looks_foreign([word for sentence in self.words for word in sentence])

    @lazy
    def sentences(self) -> list[Sentence]:
        if self.engine is None or self.is_foreign:
            return []
        return [self.engine.analyse(words) for words in self.words]

    @lazy
    def check(self) -> Check:
        return Check(self.item.text, self.words, self.source or Source(), self.checker)

    @lazy
    def claims(self) -> list[ClaimCheck]:
        return self.check.claims(self.sentences if self.checker.judge else ())
