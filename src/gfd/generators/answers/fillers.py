"""The phrase that takes the wh-phrase's place: the answer, with a preposition or a noun."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gfd.generators.answers.question import Question
from gfd.syntax.lexicon import lemma, word_classes

PREPOSITIONS = frozenset(
    """
    about above across after against along among around as at because before behind below between
    beyond by due during for from in inside into near of off on outside over since through
    throughout to under until upon via when while with within without
    """.split()
)
_NEEDS_NONE = re.compile(
    r"(?i)\b(ago|later|earlier|today|yesterday|tomorrow|here|there|abroad)$"
    r"|^(last|next|every|each|once|twice)\b"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = re.compile(
    rf"(?i)\b{_MONTH} \d\d?(?!\d)|\b\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b| (?:day|eve)$"
)
_HOUR = re.compile(
    r"(?i)\d(?::\d\d| ?[ap]\.?m\b)|o'clock"
    r"|^(?:noon|midnight|night|dawn|dusk|age|the (?:end|start|beginning|age|turn))\b"
)
_TIMES = ("year", "date", "day", "month", "century", "decade", "time", "era", "period", "season")
_SHARES = ("percentage", "percent", "proportion", "fraction", "portion", "share")
_KINDS = ("kind", "type", "sort", "form", "style")
_MEASURES = ("long", "tall", "high", "wide", "deep", "old", "thick")


class Filler(NamedTuple):
    before: Sequence[str]
    after: Sequence[int | str]
    """A number is the place of one of the question's tokens."""
    is_adjunct: bool


def filler_of(question: Question, answer: str) -> Filler:
    form, wh = question.form, question.wh
    word, rest = form(wh.start), list(wh[1:])
    said = answer.lower().split()
    given = (
        [form(place) for place in range(question.start, wh.start)] if question.is_fronted else []
    )
    has_preposition = form(wh.start - 1) in PREPOSITIONS
    noun = lemma(form(rest[0]), "noun") if rest else ""
    before, is_adjunct = given, has_preposition
    is_time = word == "when" or (noun in _TIMES and len(rest) == 1 and word != "how")
    if is_time or word in ("where", "why") or (word == "how" and noun in ("", "often")):
        is_adjunct = True
        if not has_preposition:
            before = _preposition("when" if is_time else word if not noun else "", answer)
    elif word == "how" and noun == "long" and not has_preposition:
        before = (
            ["for"]
            if form(wh.stop) in ("did", "does", "has", "have", "had")
            and form(len(question.tokens) - 1) not in ("last", "take", "for")
            else []
        )
    if (
        before
        and said[0] in PREPOSITIONS
        and (
            said[0] == before[-1]
            or is_time
            or (word in ("where", "why", "how") and noun in ("", "long"))
        )
    ):
        before = before[:-1]
    if (
        re.match(r"(?i)(?:(?:early|late|mid)\W*)?(?:\d+(?:st|nd|rd|th)\W+centur|\d{3}0s)", answer)
        and before
    ):
        before = [*before, "the"]
    return Filler(before, _kept(question, rest, said), is_adjunct)


def _preposition(word: str, answer: str) -> list[str]:
    first = answer.lower().split()[0]
    if not word or first in PREPOSITIONS or _NEEDS_NONE.search(answer):
        return []
    if word == "when":
        if re.search(r"\d ?(?:-|–|to|until) ?\d{4}", answer) and " to " in answer:
            return ["from"]
        return ["on" if _DAY.search(answer) else "at" if _HOUR.search(answer) else "in"]
    if word == "why":
        is_clause = any(
            w in ("is", "are", "was", "were", "had", "he", "she", "it", "they")
            for w in answer.lower().split()
        )
        return ["because"] if is_clause else ["because", "of"]
    if word == "how":
        return (
            []
            if first.endswith("ly")
            or (word_classes(first) == {"adjective"} and first == answer.lower())
            else ["by"]
        )
    return ["in"]


def _kept(question: Question, rest: list[int], said: Sequence[str]) -> list[int | str]:
    """What is kept of the wh-phrase: "how many ships" keeps its noun; "which ship" does not."""
    form, word = question.form, question.form(question.wh.start)
    lemmas = {lemma(own, "noun") for own in said}

    def unsaid(places: list[int]) -> list[int | str]:
        """Without the words up to the last that the answer has too."""
        head = next(
            (n for n, place in enumerate(places) if form(place) in PREPOSITIONS), len(places)
        )
        repeats = [n for n in range(head) if lemma(form(places[n]), "noun") in lemmas]
        return list(places[repeats[-1] + 1 :] if repeats else places)

    if word == "whose":
        return ["'s"] * (
            not said[-1].endswith(("'s", "'"))
            and said[-1] not in ("his", "her", "their", "its", "my", "our")
        ) + unsaid(rest)
    if not rest:
        return []
    first = form(rest[0])
    if word == "how":
        if first in ("many", "much"):
            return unsaid(rest[1:])
        return (
            unsaid(rest)
            if first in _MEASURES and form(question.wh.stop) in ("is", "are", "was", "were")
            else list(rest[1:])
        )
    if first in _SHARES:
        return ["percent"] * (said[-1][-1].isdigit() and first.startswith("percent")) + list(
            rest[1:]
        )
    if lemma(first, "noun") in _KINDS and len(said) == 1 and "adjective" in word_classes(said[0]):
        return unsaid(rest[2:])
    return []
