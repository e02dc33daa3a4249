"""Cut text into words as the ERG does, whether or not it was tokenised before."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from gfd.text.abbreviations import Stop, is_abbreviation
from gfd.text.inline import footnote_spans, span_around

_HTML_TAGS = "a|b|i|u|p|br|em|strong|code|span|div|li|ul|ol|h[1-6]|title|sub|sup|blockquote"
_MARKUP = re.compile(
    rf"""
      </?(?:{_HTML_TAGS})(?:\s+[\w-]+=[^<>]{{0,500}})?\s?/?>
    | \[(?=[^\[\]\n]{{1,200}}\]\([^\s()]+\)) | \]\([^\s()]+\)   # around a Markdown link's text
    | \*{{2,}} | (?<!\w)\*(?=\S) | (?<=\S)\*(?!\w)              # Markdown emphasis
    | (?<!\w)_+(?=[^\W_]) | (?<=[^\W_])_+(?!\w) | (?<!`)`(?!`)
    | ⌊. | (?:¦\d)?.⌋                                           # the ERG's own markup, GML
    | [\0\u00ad\u200b-\u200d\u2060\ufeff\ufe0f] | \x1b\[[\d;]*m # invisible characters, colours
    | [\u2600-\u27bf\u2b50\U0001f000-\U0001faff]                # emoji
    """,
    re.VERBOSE,
)

_LETTER = r"[\w\u0300-\u036f]"
_CLITIC = r"'(?i:s|re|ve|ll|d|m)\b"
_WORD = re.compile(
    rf"""
      (?:https?://|www\.)[^\s<>"]*[\w/] | [\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
    | -[LR][RS]B- | -[lr][rs]b-
    | (?:[A-Za-z]\.){{1,6}}[A-Za-z](?=\.)(?!\.\w\b)
    | (?:Ph|Ed|LL|[BMDW])\.(?:Sc|Phil|Ed|Eng|Va|[BDM])\b(?!\.\w)
    | [A-Za-z]{{1,10}}\s(?i:n\s?'t)\b | [A-Za-z]{{1,10}}[nN]\s'\s?[tT]\b
    | {_CLITIC} | (?<=\w\s)'\s(?:s|re|ve|ll)\b
    | \d+(?:[.,:/]\d+)+{_LETTER}*
    | (?:[A-Z]\.)+[A-Z]\b
    | {_LETTER}+(?:(?:&(?=[A-Z])|\.(?=[a-z])|(?!{_CLITIC})'){_LETTER}+)*
    | -{{2,}} | \.{{3,}} | `` | '' | \S
    """,
    re.VERBOSE,
)
_STRAIGHT_QUOTES = str.maketrans("‘’“”„", '\'\'"""')
_SPELLED_OUT = {"``": '"', "''": '"', "-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]"}
_MAX_WORDS_SKIPPED = 60


@dataclass(frozen=True, slots=True)
class Word:
    """A word or punctuation mark. `form` is normalised; the offsets are into the given text."""

    form: str
    start: int
    end: int
    spaced: bool
    """Whether white space stands before it."""

    @property
    def is_punctuation(self) -> bool:
        return not any(map(str.isalnum, self.form))


def split_words(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    """Split `text[start:end]` into words, without markup. "is n't" and "isn't" are one word."""
    visible, offsets = _without_markup(text[start:end])
    visible = visible.translate(_STRAIGHT_QUOTES)
    marks = footnote_spans(text, start, end, linked=True)
    # No word runs into a footnote mark, as it would in "1931.<sup>4</sup>".
    cuts = [0, *(bisect_left(offsets, at - start) for mark in marks for at in mark), len(visible)]
    words = [
        Word(
            form=_normalise(match[0]),
            start=start + offsets[match.start()],
            end=start + offsets[match.end() - 1] + 1,
            spaced=match.start() == 0 or visible[match.start() - 1].isspace(),
        )
        for first, last in pairwise(cuts)
        for match in _WORD.finditer(visible, first, last)
    ]
    return _with_abbreviations(words, text, marks) if "." in visible else words


def _with_abbreviations(
    words: Sequence[Word], text: str, marks: Sequence[tuple[int, int]]
) -> list[Word]:
    """Join each abbreviation to its stop. A stop that ends the sentence stays a word of its own."""
    first = next((word.form for word in words if word.form[0].isalpha()), "")
    joined: list[Word] = []
    for index, word in enumerate(words):
        if word.form == "." and not word.spaced and joined and _may_be_shortened(joined[-1].form):
            *before, last = ["", "", *(earlier.form for earlier in joined[-3:])][-3:]
            after = _words_after(words, index, text, marks)
            if is_abbreviation(Stop(last, (before[0], before[1]), after, not first.islower())):
                joined[-1] = replace(joined[-1], form=f"{last}.", end=word.end)
                continue
        joined.append(word)
    return joined


def _may_be_shortened(form: str) -> bool:
    return form[0].isalpha() and form[-1].isalpha()


def _words_after(
    words: Sequence[Word], index: int, text: str, marks: Sequence[tuple[int, int]]
) -> tuple[str, str]:
    """Return the two words after a stop, past any quotes, closing brackets and footnote marks."""
    for at in range(index + 1, min(index + _MAX_WORDS_SKIPPED, len(words))):
        word = words[at]
        if word.form not in "\"')]" and span_around(marks, word.start) is None:
            if text[word.start - 1] == "`":  # code has no capital, even if it begins a sentence
                return "`", ""
            return word.form, words[at + 1].form if at + 1 < len(words) else ""
    return "", ""


def _without_markup(text: str) -> tuple[str, Sequence[int]]:
    """Return the characters that a reader sees, and the offset of each in `text`."""
    hidden = {offset for match in _MARKUP.finditer(text) for offset in range(*match.span())}
    if not hidden:
        return text, range(len(text))
    offsets = [offset for offset in range(len(text)) if offset not in hidden]
    return "".join(text[offset] for offset in offsets), offsets


@lru_cache(maxsize=50_000)
def _normalise(form: str) -> str:
    form = unicodedata.normalize("NFC", "".join(form.split()))
    return _SPELLED_OUT.get(form.lower(), form)
