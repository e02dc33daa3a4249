"""Choose between "a" and "an" by the sound with which a word starts."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gfd.text.lexicon import is_common_word
from gfd.text.words import Word


class _Reading(NamedTuple):
    sound: str
    """The usual first sound: "vowel" or "consonant"."""
    is_sure: bool = True
    """False if speakers differ, or if the spelling does not tell."""


_DATA = tomllib.loads((Path(__file__).parent / "data/sounds.toml").read_text("utf-8"))
_ABBREVIATIONS = {name: frozenset(words.split()) for name, words in _DATA["abbreviations"].items()}
_WORD_STARTS = [
    (re.compile("|".join(entry["starts"])), _Reading(entry["sound"], entry.get("sure", True)))
    for entry in _DATA["words"]
]
_VOWEL, _CONSONANT = _Reading("vowel"), _Reading("consonant")
_USUALLY_VOWEL, _USUALLY_CONSONANT = _Reading("vowel", False), _Reading("consonant", False)

_LETTERS_WITH_VOWEL_NAMES = "aefhilmnorsx"
_SILENT = "\"'“‘„«([*_`"
_NUMBER = re.compile(r"(?:[$£€¥₹₩] ?)?(?P<digits>\d+)(?P<rest>.*)", re.DOTALL)
_SIGNED_NUMBER = re.compile(r"[#+±−-][$£€]?\d")
_CURRENCY_CODE = re.compile(r"[A-Z]{1,3}[$£]|(?:R|RM|Rs\.?|RMB|SEK|NOK|MXN|NZD|HKD|SGD) ?\d{3}")
# The part of a word that is read first: "m" in "mRNA", "H" in "HBase" and "MP" in "MPs" or "MP3".
_FIRST_PART = re.compile(r"[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]{2,}|[A-Z]?[a-z]+|[A-Z]")
_ONSET = r"(?:[fhlmnrs]|f[lr]|rh|s[chklmnptw]|s[chpt]r|sch|spl|sph|sq)"
_PRONOUNCEABLE = re.compile(rf"(?:{_ONSET}|x)[aeiouy]")
_TWO_SYLLABLES = re.compile(rf"{_ONSET}[aeiou]+[^aeiou]{{1,2}}[aeiou]")
_LONGEST_INITIALS = 3
_WORDS_READ = 5


def first_sound(phrase: str) -> str | None:
    """Classify the first sound of a word or phrase as "vowel", "consonant" or "either".

    Opening quotes and brackets are passed over. What has no known reading gives None.
    """
    reading = _read(phrase)
    return reading and (reading.sound if reading.is_sure else "either")


def sound_after(words: Sequence[Word], index: int) -> str | None:
    """Classify the sound that follows `words[index]`, which may be several words away: "a ($8)".

    It is None where the word is a letter and no article, as in "vitamin A intake" and "a(n)".
    """
    word, following = words[index], words[index + 1 : index + 1 + _WORDS_READ]
    is_within_sentence = index > 0 and not words[index - 1].is_punctuation
    if not following or not following[0].spaced or (word.form == "A" and is_within_sentence):
        return None
    return first_sound("".join(" " * each.spaced + each.form for each in following))


def takes_an(phrase: str) -> bool:
    """Tell whether a word or phrase takes "an" and not "a". Where both do, the usual one wins."""
    reading = _read(phrase)
    return reading is not None and reading.sound == "vowel"


def indefinite_article(phrase: str) -> str:
    """Choose "a" or "an" for a word or phrase."""
    return "an" if takes_an(phrase) else "a"


def with_article(phrase: str) -> str:
    """Put "a" or "an" before a word or phrase."""
    return f"{indefinite_article(phrase)} {phrase}"


def _read(phrase: str) -> _Reading | None:
    phrase = phrase.lstrip()
    is_bracketed = phrase.startswith(("(", "["))
    decomposed = unicodedata.normalize("NFD", phrase.lstrip(_SILENT + " ")[:40])
    phrase = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    if number := _NUMBER.match(phrase):
        return _read_number(number["digits"], number["rest"])
    if _SIGNED_NUMBER.match(phrase):  # "number", "plus" or "minus"
        return _CONSONANT
    if is_bracketed and re.match(r"[a-z]{1,3}[)\]]\w", phrase):
        return None  # "a (un)lucky day"
    if re.match("[A-Za-z]", phrase):
        reading = _read_letters(phrase)
        return reading._replace(is_sure=False) if _CURRENCY_CODE.match(phrase) else reading
    name = unicodedata.name(phrase[0], "") if phrase else ""
    if name.startswith("GREEK") and not phrase[1:2].isalpha():  # "an α-helix"
        return _read_word(name.split()[-1].lower())
    return _USUALLY_VOWEL if name.endswith((" AE", " OE", " O WITH STROKE")) else None


def _read_number(digits: str, rest: str) -> _Reading:
    if digits.startswith("8"):
        return _VOWEL
    if digits.startswith("0"):  # "zero" or "oh"
        return _USUALLY_CONSONANT
    if digits == "1" and re.match(r",[18]\d0(?![\d,])", rest):  # "eighteen hundred"
        return _USUALLY_CONSONANT
    if not digits.startswith(("11", "18")):
        return _CONSONANT
    if len(digits) == 4:
        # A year is read in pairs of digits, and an amount may be.
        is_year = digits.startswith("18") and not digits.endswith("0") and rest[:1] in ("", " ")
        return _VOWEL if is_year or re.match(r"s\b", rest) else _USUALLY_VOWEL
    return _VOWEL if len(digits) % 3 == 2 else _CONSONANT  # "eleven", "eleven thousand"


def _read_letters(phrase: str) -> _Reading:
    if re.match(r"[A-Za-z]['’](?!s\b)[A-Za-z]", phrase):  # "L'Oreal", "s'more"
        return _VOWEL if phrase[0].lower() in "aeio" else _CONSONANT
    part = _FIRST_PART.match(phrase)
    assert part is not None  # the phrase starts with a letter
    first, rest = part[0], phrase[part.end() :]
    if len(first) == 1:
        is_shortened = first in "NS" and bool(re.match(r"\.(?: [A-Z][a-z]|$)", rest))  # "N. Korean"
        return _spelled_out(first)._replace(is_sure=not is_shortened)
    if first.isupper():
        return _read_capitals(first)
    reading = _read_spelling(first)
    if len(first) == 2 and first != "Mc" and re.match(r"[A-Z](?![a-z]{2})", rest):  # "MoU", "siRNA"
        return reading._replace(is_sure=reading == _spelled_out(first))
    return reading


def _spelled_out(letters: str) -> _Reading:
    return _VOWEL if letters[0].lower() in _LETTERS_WITH_VOWEL_NAMES else _CONSONANT


def _read_word(word: str) -> _Reading:
    """Read a word in lower case as a word, and not letter by letter."""
    listed = next((reading for start, reading in _WORD_STARTS if start.match(word)), None)
    return listed or (_VOWEL if word[0] in "aeiou" else _CONSONANT)


def _read_capitals(capitals: str) -> _Reading:
    """Read an abbreviation, or a word that is written in capitals."""
    word = capitals.lower()
    spelled, as_word = _spelled_out(word), _read_word(word)
    if capitals in _ABBREVIATIONS["either"] or re.fullmatch("X[XVI]+", capitals):
        return spelled._replace(is_sure=False)
    if capitals in _ABBREVIATIONS["spelled_out"]:
        return spelled
    is_long = len(word) > _LONGEST_INITIALS
    if capitals in _ABBREVIATIONS["read_as_words"] or (is_long and is_common_word(word)):
        return as_word
    if word[0] in "fhlmnrsx" and _PRONOUNCEABLE.match(word):
        if _TWO_SYLLABLES.match(word):
            return as_word
        return _USUALLY_CONSONANT if is_long or is_common_word(word) else _USUALLY_VOWEL
    if word[0] in "aeio" and (is_long or word == "one"):  # "EURO"
        return as_word._replace(is_sure=as_word == spelled or word == "one")
    if word[0] == "u" and len(word) > _LONGEST_INITIALS + 1 and as_word.sound == "vowel":
        return _USUALLY_CONSONANT
    return spelled


def _read_spelling(spelling: str) -> _Reading:
    """Read a word with small letters. It may be an abbreviation that has lost its capitals."""
    word = spelling.lower()
    as_word, spelled = _read_word(word), _spelled_out(word)
    if is_common_word(word) or any(start.match(word) for start, _ in _WORD_STARTS):
        return as_word
    if word.upper() in _ABBREVIATIONS["read_as_words"] or as_word == spelled:
        return as_word
    if word[0] == "u":
        if spelling.islower() and word.upper() in _ABBREVIATIONS["spelled_out"]:
            return spelled
        is_unclear = len(word) <= _LONGEST_INITIALS + 1 or re.match("(?:U.|u[^n])[aeiou]", spelling)
        return _USUALLY_VOWEL if is_unclear else as_word
    if not re.search("[aeiouy]", word):
        # Short ones stand for words ("Mr", "sq"), and so do those with a capital ("Sgt").
        is_spelled = spelling.islower() and word.upper() not in _ABBREVIATIONS["either"]
        is_sure = word == "mp" or (len(word) > 2 and not re.match("hmm|mmm|shh|lbs", word))
        return _Reading("vowel", is_sure) if is_spelled else _USUALLY_CONSONANT
    if (
        spelling.islower() and word.upper() in _ABBREVIATIONS["spelled_out"]
    ) or not _PRONOUNCEABLE.match(word):
        is_short = spelling.islower() and len(word) <= _LONGEST_INITIALS + 1
        return _USUALLY_VOWEL if is_short else _USUALLY_CONSONANT  # "fbi", but "Nguyen"
    return as_word
