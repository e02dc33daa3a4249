"""Tell the full stop of an abbreviation from the one that ends a sentence."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from gfd.text.lexicon import FUNCTION_WORDS, is_common_word, word_classes

_LISTS = tomllib.loads((Path(__file__).parent / "data/abbreviations.toml").read_text("utf-8"))
_ENTRIES = {group: frozenset(words.split()) for group, words in _LISTS["abbreviations"].items()}
_NEIGHBOURS = {name: frozenset(words.split()) for name, words in _LISTS["neighbours"].items()}
_OPENERS = (FUNCTION_WORDS - {"of", "and", "may", "will", "us"}) | _NEIGHBOURS["openers"]
_LOWER_CASE_OPENERS = _NEIGHBOURS["sure_openers"] | {"he", "i", "you", "but"}
_DOTTED_LETTERS = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]")
_QUANTITY = re.compile(r"[\d½¼¾⅓⅔]|(?:sq|cu|fl)\.?$")
_CURRENCY_SIGNS = frozenset("$£€¥")
_BEFORE_A_SENTENCE = ("", ".", "?", "!", ":")
_LONGEST_UNLISTED = 8
_LONGEST_BEFORE_NUMBER = 5


@dataclass(frozen=True, slots=True)
class Stop:
    """A full stop that touches the word before it. Words that are missing are empty strings."""

    word: str
    before: tuple[str, str]
    """The two words before `word`, in the order of the text."""
    after: tuple[str, str]
    """The two words after the stop, not counting quotes, closing brackets and footnote marks."""
    is_cased: bool
    """Whether the text begins its sentences with capitals."""


@lru_cache(maxsize=20_000)
def abbreviation_groups(word: str) -> frozenset[str]:
    """Return the groups of data/abbreviations.toml that list a word."""
    spellings = {word, word.lower()}
    if word.isupper() or not is_common_word(word):
        spellings |= {word.capitalize(), word.title()}
    return frozenset(group for group, entries in _ENTRIES.items() if spellings & entries)


def is_abbreviation(stop: Stop) -> bool:
    """Tell whether a stop belongs to its word. One that also ends the sentence does not."""
    following = stop.after[0]
    if not following:
        return False
    groups = _groups_in_context(stop)
    if "links" in groups:
        return True
    if following[0].isupper():
        return _goes_on_with_capital(stop, groups)
    if following[0].isdigit() or following in _CURRENCY_SIGNS:
        return bool(groups) or _is_unlisted_before_number(stop)
    if following in "([#§" and stop.after[1][:1].isdigit() and groups:  # "Eq. (4)"
        return True
    if not following[0].isalpha():
        return bool(groups - {"before_numbers"}) or (following in ",;:" and _may_be_unlisted(stop))
    if groups & {"initials", "titles", "times"} or (stop.is_cased and groups - {"before_numbers"}):
        return following.islower() or _goes_on_with_capital(stop, groups)  # as with "iPhone"
    is_listed = bool(groups - {"before_numbers"}) or (bool(groups) and stop.word.istitle())
    is_possible = is_listed or _may_be_unlisted(stop)
    return is_possible and following.islower() and following not in _LOWER_CASE_OPENERS


def _groups_in_context(stop: Stop) -> frozenset[str]:
    """Return the groups that fit a word where it stands: "ft" is a unit only after a number."""
    word, previous = stop.word, stop.before[1]
    groups = abbreviation_groups(word)
    if word.lower() in ("a.m", "p.m"):
        return frozenset({"times"})
    if len(word) == 1 and word.isupper():
        is_label = previous.lower() in _NEIGHBOURS["before_letters"] or previous in ("°", "º")
        return frozenset() if is_label else frozenset({"initials"})
    if _DOTTED_LETTERS.fullmatch(word):
        return groups | {"initials"}
    if "units" in groups and _QUANTITY.match(previous):
        return frozenset({"units"})
    if word.isupper():  # "the GA. Next" and "MS. Patients" end with an acronym
        return groups if len(word) > 3 or word in ("INC", "LTD", "MR", "MRS", "DR") else frozenset()
    return groups if word.lower() != "in" and not is_common_word(word) else groups - {"units"}


def _goes_on_with_capital(stop: Stop, groups: frozenset[str]) -> bool:
    following, second = stop.after
    if len(following) == 1 and second == ".":  # an initial
        return bool(groups - {"before_numbers", "others", "units"})
    word = following.lower()
    if "titles" in groups:
        return word not in _NEIGHBOURS["sure_openers"]
    if "initials" in groups and len(stop.word) == 1 and stop.before[1] in _BEFORE_A_SENTENCE:
        return True  # "Q. What is it?"
    if word in _OPENERS and following.istitle():
        return False
    if groups & {"initials", "in_names"}:
        return True
    if "times" in groups:
        return following.isupper() or word in _NEIGHBOURS["times"] or second == "time"
    if "after_names" in groups:
        return word in _NEIGHBOURS["times"] or not (is_common_word(word) and second.islower())
    if "units" in groups:
        return stop.before[0].lower() in ("a", "an")  # "a 12 oz. Coke"
    if stop.word == "No" and stop.before[1] in _BEFORE_A_SENTENCE:
        return False  # It answers a question: "No. X-rays are safe."
    # "Vol. II", "App. B", "Sat. Jan. 5"
    is_numeral = bool(re.fullmatch(r"[IVX]+|[A-Z]\d*", following))
    is_date = stop.word.lower() in _NEIGHBOURS["times"] and word in _NEIGHBOURS["times"] - {"new"}
    return bool(groups) and (is_date or (is_numeral and "before_numbers" in groups))


def _may_be_unlisted(stop: Stop) -> bool:
    """Tell whether a word that no list has could be an abbreviation."""
    word = stop.word
    is_short = word.isascii() and word.isalpha() and len(word) <= _LONGEST_UNLISTED
    return stop.is_cased and is_short and word[1:] == word[1:].lower() and not is_common_word(word)


def _is_unlisted_before_number(stop: Stop) -> bool:
    if not _may_be_unlisted(stop) or stop.word.isupper() or len(stop.word) > _LONGEST_BEFORE_NUMBER:
        return False
    if stop.word.islower() or not re.search("[aeiouy]", stop.word[1:]):
        return True
    # It may be a name. A number that begins a sentence counts something: "in Oslo. 20 people came".
    counted = stop.after[1].lower()
    if counted in FUNCTION_WORDS:
        return counted not in ("of", "more", "other", "out", "to", "was", "is")
    is_year = len(stop.after[0]) == 4  # as after an author's name
    return counted in (",;)]" if is_year else ",.;)]") or (
        not stop.before[1] and "verb" in word_classes(counted)
    )
