"""Find the names in a text.

The finders differ because a mistake costs their callers different things. A name that is checked
against a source must really be one, so `find_names` is strict. The grammar only swaps a name for a
common one, so `find_capitalised_runs` can be generous.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gfd.text.english import NAME_LINKS, NOT_NAMES
from gfd.text.lexicon import FUNCTION_WORDS, is_common_word, word_classes
from gfd.text.normalise import fold
from gfd.text.terms import Term
from gfd.text.words import Word

_REPEATED_LETTER = re.compile(r"([a-hj-vy-z])\1\1")  # as in "Goooal", but not in "XXX" or "III"
_MARKS_BEFORE_CAPITALS = frozenset(':"(-–—|')


def find_names(sentence: Sequence[Term], is_cased: bool) -> Iterator[list[Term]]:
    """Yield the terms of each name in a sentence.

    A name is a run of capitalised words. Where capitals say nothing, as in a heading or in a
    lower-cased text, it is a run of words that the dictionary lacks.
    """
    words = [term for term in sentence if term.key and fold(term.form) not in FUNCTION_WORDS]
    is_heading = (
        len(words) > 1
        and all(word.form[0].isupper() for word in words)
        and (sentence[-1].form not in ".!?" or all(word.form.isupper() for word in words))
    )
    run: list[Term] = []
    for index, term in enumerate(sentence):
        before = sentence[index - 1] if index else None
        after = sentence[index + 1] if index + 1 < len(sentence) else None
        is_first = before is None or (before.form in _MARKS_BEFORE_CAPITALS and not run)
        capital_is_forced = is_heading or (is_first and not _starts_name(after))
        is_unit = (
            before and before.quantity and (before.end == term.start or not term.form.istitle())
        )
        if not is_unit and _is_name_word(term, is_cased, capital_is_forced):
            run.append(term)
        elif run and not (term.form in NAME_LINKS | {"-"} and _starts_name(after)):
            yield run
            run = []
    if run:
        yield run


def _starts_name(term: Term | None) -> bool:
    return term is not None and bool(term.key) and term.is_content and term.form[0].isupper()


def _is_name_word(term: Term, is_cased: bool, capital_is_forced: bool) -> bool:
    if not term.key or not term.is_content or fold(term.form) in NOT_NAMES:
        return False
    if _REPEATED_LETTER.search(term.form.lower()):
        return False
    if is_cased and not term.form[0].isupper() and not term.form[1:2].isupper():
        return False
    if is_cased and not capital_is_forced:
        return True
    return len(term.form) > 2 and not is_common_word(term.form)


def find_adjacent_capitals(terms: Sequence[Term]) -> list[tuple[Term, ...]]:
    """Find every run of capitalised terms that have at most one character between them."""
    runs: list[list[Term]] = []
    for index, term in enumerate(terms):
        if not term.form[0].isupper():
            continue
        if runs and runs[-1][-1] is terms[index - 1] and 0 <= term.start - runs[-1][-1].end <= 1:
            runs[-1].append(term)
        else:
            runs.append([term])
    return [tuple(run) for run in runs]


def find_capitalised_runs(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """Yield the indices of the first and the last word of each capitalised run in a sentence.

    A common first word counts only if it starts a longer name. A run that repeats a word is left
    out, because the repetition is an error that the grammar should see.
    """

    def is_capitalised(index: int) -> bool:
        form = words[index].form
        if form in ("-", "&") and 0 < index < len(words) - 1:
            return words[index - 1].form.istitle() and words[index + 1].form.istitle()
        if index == 0 and is_common_word(form):
            cannot_start_name = form != "The" and (
                form.lower() in FUNCTION_WORDS or word_classes(form) == {"adverb"}
            )
            return len(words) > 1 and not cannot_start_name and is_capitalised(1)
        return form[0].isupper() and form != "I"

    for is_name, group in groupby(range(len(words)), is_capitalised):
        run = list(group)
        if is_name and len({words[index].form for index in run}) == len(run):
            yield run[0], run[-1]
