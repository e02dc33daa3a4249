"""Find the names in a text, with no model, and give a source's names back their capitals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from gfd.facts.english import NAME_LINKS, NOT_NAMES, fold
from gfd.facts.fact import Source
from gfd.facts.terms import Term
from gfd.syntax.lexicon import FUNCTION_WORDS, is_common_word
from gfd.syntax.words import Word, split_words

_DRAWN_OUT = re.compile(r"([a-hj-vy-z])\1\1")  # a shout, but not "XXX" or "III"
_AFTER_WHICH_CAPITALS = frozenset(':"(-–—|')


def restore_capitals(words: Sequence[Word], source: Source) -> list[Word]:
    """ "the wrestlers is a pub" is good English where the source names a pub The Wrestlers."""
    restored = list(words)
    folded = [fold(word.form) for word in words]
    names = _names_by_first_word(source)
    for index, first in enumerate(folded):
        for name in names.get(first, ()):
            if folded[index : index + len(name)] == [fold(form) for form in name]:
                for at, form in enumerate(name, index):
                    if form[0].isupper() and (own := restored[at].form).islower():
                        capitalised = own.upper() if form.isupper() else own.capitalize()
                        restored[at] = replace(restored[at], form=capitalised)
    return restored


@lru_cache(maxsize=4096)
def _names_by_first_word(source: Source) -> dict[str, list[list[str]]]:
    names: dict[str, list[list[str]]] = {}
    for fact in source.facts:
        for value, is_name in (
            (fact.subject, True),
            (fact.value, fact.is_name and not fact.is_open),
        ):
            forms = [word.form for word in split_words((value or "").partition(" (")[0])]
            if is_name and fact.subject is None and fact.value.islower():
                forms = [form.capitalize() for form in forms]
            if forms and (
                is_name
                or (forms[-1][0].isupper() and not (len(forms) == 1 and is_common_word(forms[0])))
            ):
                names.setdefault(fold(forms[0]), []).append(forms)
    return names


def find_names(sentence: Sequence[Term], is_cased: bool) -> Iterator[list[Term]]:
    """Runs of capitalised words; in a text with no capitals, of words that no dictionary has."""
    words = [term for term in sentence if term.key and fold(term.form) not in FUNCTION_WORDS]
    is_heading = (
        len(words) > 1
        and all(word.form[0].isupper() for word in words)
        and (sentence[-1].form not in ".!?" or all(word.form.isupper() for word in words))
    )
    run: list[Term] = []
    for index, term in enumerate(sentence):
        before = sentence[index - 1] if index else None
        opens = before is None or (before.form in _AFTER_WHICH_CAPITALS and not run)
        follower = sentence[index + 1] if index + 1 < len(sentence) else None
        is_unit = bool(
            before and before.figure and (before.end == term.start or not term.form.istitle())
        )
        if not is_unit and _is_name_word(
            term, is_cased, is_heading or (opens and not _starts_name(follower))
        ):
            run.append(term)
        elif run and not (term.form in NAME_LINKS | {"-"} and _starts_name(follower)):
            yield run
            run = []
    if run:
        yield run


def _starts_name(term: Term | None) -> bool:
    return term is not None and bool(term.key) and term.is_content and term.form[0].isupper()


def _is_name_word(term: Term, is_cased: bool, capital_is_forced: bool) -> bool:
    if not term.key or not term.is_content or fold(term.form) in NOT_NAMES:
        return False
    if _DRAWN_OUT.search(term.form.lower()):
        return False
    if is_cased and not term.form[0].isupper() and not term.form[1:2].isupper():
        return False
    if is_cased and not capital_is_forced:
        return True
    return len(term.form) > 2 and not is_common_word(term.form)
