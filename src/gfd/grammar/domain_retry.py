"""Adapt an engine to a domain without changing the engine.

If the engine rejects a sentence, gfd replaces the domain's words with everyday ones and parses it
again. "A backpass" becomes "a chance", and "Arsenal are" becomes "Visitors are". The sentence is
accepted if any of these attempts parses.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gfd.grammar.analysis import Engine, ParsedSentence, with_blocks
from gfd.grammar.stand_ins import StandIn, restore, substitute, without_overlaps
from gfd.text.blocks import BlockKind
from gfd.text.domain_lexicon import BRITISH_AGREEMENT, DomainLexicon, DomainPhrase, inflections
from gfd.text.lexicon import COLLECTIVE_NOUNS, FUNCTION_WORDS, is_common_word, word_classes
from gfd.text.names import find_capitalised_runs
from gfd.text.normalise import lemma
from gfd.text.number_words import cardinal_word
from gfd.text.sounds import takes_an
from gfd.text.words import Word

_MAX_ATTEMPTS = 8
# Each class has a stand-in for words that take "a", and one for words that take "an".
_STAND_INS = {
    "noun": ("chance", "effort"),
    "mass-noun": ("pressure", "energy"),
    "collective": ("group", "army"),
    "verb": ("follow", "enter"),
    "adjective": ("popular", "elegant"),
    "adverb": ("quickly", "easily"),
    "name": ("Lincoln", "Oxford"),
    "team": ("Lincoln", "Oxford"),
}
_PLURAL = "visitors"
_AFTER_PLURAL_SUBJECTS = ", who are aren't were weren't have haven't don't 've 're".split()
_SINGULAR_VERBS = {"are": "is", "aren't": "isn't", "were": "was", "have": "has"}
_BEFORE_CLAUSES = ", ; : and but as so now that when while because if although".split()
_SINGULAR_DETERMINERS = ("a", "an", "this", "that", "each", "every", "another", "neither")
_OTHER_DETERMINERS = ("the", "'s", "'", "his", "her", "its", "their", "our", "my", "your", "whose")
_PLURAL_DETERMINERS = {
    *"these those both many several few".split(),
    *map(cardinal_word, range(2, 7)),
}
_NOUN_PHRASE_STARTS = FUNCTION_WORDS | _PLURAL_DETERMINERS | {"'"}


class DomainRetryEngine:
    """Wraps an engine, and tries the sentences that it rejects again with stand-ins.

    Args:
        engine: The engine that does the parsing.
        lexicon: The domain's words and relaxations.
        masks_names: Whether names are replaced too, for an engine that knows few of them.
    """

    def __init__(self, engine: Engine, lexicon: DomainLexicon, masks_names: bool) -> None:
        self._engine, self._lexicon, self._masks_names = engine, lexicon, masks_names
        self.signature = engine.signature
        if masks_names:
            self.signature += "|names:masked"
        if lexicon:
            self.signature += f"|{lexicon.signature}"

    def analyse(
        self, sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind] = ()
    ) -> list[ParsedSentence]:
        """Judge a batch of sentences."""
        analyses = self._engine.analyse(sentences, blocks)
        return [
            self._retry(words, block, analysis) if analysis.status == "rejected" else analysis
            for (words, block), analysis in zip(
                with_blocks(sentences, blocks), analyses, strict=True
            )
        ]

    def _retry(
        self, words: Sequence[Word], block: BlockKind, best: ParsedSentence
    ) -> ParsedSentence:
        """Try sets of stand-ins until one parses. Otherwise return the one with fewest faults."""
        distinct = dict.fromkeys(map(without_overlaps, self._attempts(words)))
        for stand_ins in islice(filter(None, distinct), _MAX_ATTEMPTS):
            (analysis,) = self._engine.analyse([substitute(words, stand_ins)], [block])
            if analysis.status != "limit" and _fault_counts(analysis) < _fault_counts(best):
                best = restore(analysis, words, stand_ins)
            if best.status == "parsed":
                break
        return best

    def _attempts(self, words: Sequence[Word]) -> Iterator[list[StandIn]]:
        """Yield the sets of stand-ins to try, the most promising first."""
        uses = list(self._lexicon.uses(words))
        names = [DomainPhrase(*span, [("name", "")]) for span in find_capitalised_runs(words)]
        replaced = uses + names if self._masks_names else uses
        choices = [[_stand_in(words, use, *sense) for sense in use.senses] for use in replaced]
        if self._masks_names:  # Link Grammar knows the pronoun only as a capital
            choices += [[StandIn(at, at, "I")] for at, word in enumerate(words) if word.form == "i"]

        # Every word is taken in its first word class.
        usual = [alternatives[0] for alternatives in choices]
        yield usual
        if self._masks_names:
            yield [*_names_with_nouns(words, names, uses), *usual]

        # Teams and collective nouns are taken as plurals.
        if BRITISH_AGREEMENT in self._lexicon.relaxations:
            teams = self._teams(words, uses, names)
            for plurals in [teams, *(noun + teams for noun in _plural_groups(words, uses))]:
                yield plurals
                yield plurals + usual
            yield [verb for team in teams for verb in _singular_verb(words, team)]
            yield from ([team] for team in teams)

        # One word is taken in another of its classes.
        for index, alternatives in enumerate(choices):
            for alternative in alternatives[1:]:
                yield [*usual[:index], alternative, *usual[index + 1 :]]

        # One everyday word is left as it is, since it may have its everyday sense.
        for left_out in usual:
            if all(is_common_word(word.form) for word in words[left_out.first : left_out.last + 1]):
                yield [other for other in usual if other != left_out]

    def _teams(
        self, words: Sequence[Word], uses: list[DomainPhrase], names: list[DomainPhrase]
    ) -> list[StandIn]:
        """Give each team a plural stand-in. If the domain lists no teams, any name may be one."""
        teams = [use for use in uses if ("team", "") in use.senses]
        return [
            StandIn(team.first, team.last, _PLURAL)
            for team in (teams if "team" in self._lexicon.words else names)
            if _may_be_subject(words, team)
        ]


def _fault_counts(sentence: ParsedSentence) -> tuple[int, int]:
    """Count the findings, and then the agreement errors among them, which break a tie."""
    return len(sentence.findings), sum("agreement" in f.kind for f in sentence.findings)


def _may_be_subject(words: Sequence[Word], team: DomainPhrase) -> bool:
    """Say whether a team may be the subject of a plural verb. In "Leeds fans" it is not."""
    before = words[team.first - 1].form.lower() if team.first else ""
    after = words[team.last + 1].form.lower() if team.last + 1 < len(words) else ""
    if before in ("a", "an") or (before == "the" and words[team.last].form[-1] != "s"):
        return False
    classes = word_classes(after)
    is_verb = "verb" in classes and lemma(after, "verb") == after
    return is_verb or "adverb" in classes or after in _AFTER_PLURAL_SUBJECTS


def _singular_verb(words: Sequence[Word], team: StandIn) -> Iterator[StandIn]:
    """Make the verb after a team singular, if the team starts its clause.

    In "the captain of Leeds are" it does not, and the verb belongs to another noun.
    """
    if not team.first or words[team.first - 1].form.lower() in _BEFORE_CLAUSES:
        verb = words[team.last + 1].form.lower()
        if singular := _SINGULAR_VERBS.get(verb):
            yield StandIn(team.last + 1, team.last + 1, singular)


def _stand_in(words: Sequence[Word], use: DomainPhrase, word_class: str, tag: str) -> StandIn:
    after_a, after_an = _STAND_INS[word_class]
    plain = after_an if takes_an(words[use.first].form) else after_a
    return StandIn(use.first, use.last, inflections(plain, tag)[0])


def _names_with_nouns(
    words: Sequence[Word], names: Sequence[DomainPhrase], uses: Sequence[DomainPhrase]
) -> Iterator[StandIn]:
    """Replace a name and the noun after it, such as "Phoenix pub", with one name."""
    nouns = {use.first: use.last for use in uses if ("noun", "NN") in use.senses}
    for name in (name for name in names if name.last + 1 in nouns):
        yield _stand_in(words, replace(name, last=nouns[name.last + 1]), "name", "")


def _plural_groups(words: Sequence[Word], uses: Sequence[DomainPhrase]) -> Iterator[list[StandIn]]:
    """Make each singular collective noun plural in turn, so that "a side" is "the players"."""
    added = {use.last for use in uses if ("collective", "NN") in use.senses}
    forms = [word.form.lower() for word in words]
    for index in (i for i, form in enumerate(forms) if i in added or form in COLLECTIVE_NOUNS):
        plural = [StandIn(index, index, "players")]
        for before in reversed(range(max(0, index - 5), index)):
            if forms[before] in _SINGULAR_DETERMINERS:
                wrong_article = "a" if takes_an(words[before + 1].form) else "an"
                if forms[before] != wrong_article:  # "the" would hide that error
                    yield [*plural, StandIn(before, before, "the")]
            elif forms[before] in _OTHER_DETERMINERS:
                yield plural
            if forms[before] in _NOUN_PHRASE_STARTS or forms[before].isdecimal():
                break
