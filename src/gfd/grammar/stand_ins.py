"""Put ordinary words in the place of unusual ones, so that a sentence can be parsed again.

`DomainRetryEngine` does this for a domain's words, and for the names that Link Grammar lacks.
A stand-in has the offsets of the words that it replaces, so findings still point into the text.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gfd.core.results import Finding
from gfd.grammar.analysis import Node, ParsedSentence, Token
from gfd.grammar.line import Line
from gfd.text.words import Word

_QUOTATION = re.compile(r"(?<!\w)'.+?'(?!\w)")


class StandIn(NamedTuple):
    """One word that replaces a sentence's words from index `first` to `last`, inclusive."""

    first: int
    last: int
    form: str


def without_overlaps(stand_ins: Sequence[StandIn]) -> tuple[StandIn, ...]:
    """Sort stand-ins by position. Of two that overlap, keep the longer, or else the first."""
    kept: list[StandIn] = []
    for new in sorted(stand_ins, key=lambda stand_in: stand_in.first - stand_in.last):
        if all(new.last < other.first or other.last < new.first for other in kept):
            kept.append(new)
    return tuple(sorted(kept))


def substitute(words: Sequence[Word], stand_ins: Sequence[StandIn]) -> list[Word]:
    """Return the words with the stand-ins in place. These must be in order, and not overlap."""
    result = list(words)
    for first, last, form in reversed(stand_ins):
        if first == 0 and words[0].form[0].isupper():
            form = form.capitalize()
        result[first : last + 1] = [replace(words[first], form=form, end=words[last].end)]
    return result


def restore(
    sentence: ParsedSentence, words: Sequence[Word], stand_ins: Sequence[StandIn]
) -> ParsedSentence:
    """Put the original words back into the tokens, derivation and messages of an analysis."""
    originals = {
        words[first].start: Line(words[first : last + 1]).text for first, last, _ in stand_ins
    }

    def restore_token(token: Token) -> Token:
        original = originals.get(token.start)
        return replace(token, form=original, lemma=original) if original else token

    def restore_node(node: Node) -> Node:
        if isinstance(node, Token):
            return restore_token(node)
        return replace(node, daughters=tuple(map(restore_node, node.daughters)))

    def restore_message(finding: Finding) -> Finding:
        # If two words have the same stand-in, the message means the one nearer to the finding.
        places = [(words[first].start, form.lower()) for first, _, form in stand_ins]
        places.sort(key=lambda place: -abs(place[0] - (finding.start or 0)))
        by_form = {form: originals[start] for start, form in places}

        def restore_quotation(quotation: re.Match[str]) -> str:
            return re.sub(r"\w+", lambda word: by_form.get(word[0].lower(), word[0]), quotation[0])

        return replace(finding, message=_QUOTATION.sub(restore_quotation, finding.message))

    return replace(
        sentence,
        tokens=tuple(map(restore_token, sentence.tokens)),
        derivation=sentence.derivation and restore_node(sentence.derivation),
        findings=tuple(map(restore_message, sentence.findings)),
    )
