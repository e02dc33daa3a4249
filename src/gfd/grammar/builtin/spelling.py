"""Tell the error detector what a dictionary knows about each word.

From its subwords alone, the network cannot tell a rare term or a name from a typing error.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from string import ascii_lowercase

from gfd.models.adapters import load_tokenizer
from gfd.text.lexicon import is_common_word

_LONGEST_WORD = 25
_WORD_START = "▁"


class Spelling(IntEnum):
    """What is known about a word's spelling. The shipped weights depend on these numbers."""

    USUAL = 0
    """It is in the dictionary, or it is not made of plain letters."""
    FREQUENT = 1
    """It is only in the encoder's vocabulary, which has names, terms and common misspellings."""
    NEAR_A_WORD = 2
    """It is unknown, and one edit turns it into a usual word."""
    UNKNOWN = 3
    CAPITALISED_NEAR_A_WORD = 4
    CAPITALISED_UNKNOWN = 5


@lru_cache(maxsize=100_000)
def spelling_of(form: str) -> Spelling:
    """Look a word up."""
    is_plain = form.isascii() and form.isalpha() and form[1:].islower()
    if not is_plain or len(form) > _LONGEST_WORD or is_common_word(form):
        return Spelling.USUAL
    if any(map(_is_frequent, (form, form.lower(), form.capitalize()))):
        return Spelling.FREQUENT
    is_near = any(_is_frequent(other) and is_common_word(other) for other in _edits(form.lower()))
    if form[0].isupper():
        return Spelling.CAPITALISED_NEAR_A_WORD if is_near else Spelling.CAPITALISED_UNKNOWN
    return Spelling.NEAR_A_WORD if is_near else Spelling.UNKNOWN


def _is_frequent(form: str) -> bool:
    return load_tokenizer().token_to_id(_WORD_START + form) is not None


def _edits(word: str) -> Iterator[str]:
    """Yield the word with one letter dropped, changed or added, or with two swapped."""
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after[1:]
            yield before + letter + after
