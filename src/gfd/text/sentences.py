"""Split a text into sentences: prose in any case, and the Markdown that LLMs write."""

import re
from collections.abc import Iterator, Sequence

from gfd.text.blocks import Block, split_blocks
from gfd.text.inline import footnote_spans, inline_spans, span_around
from gfd.text.words import Word, split_words

_OPENING_MARKUP = "*_`["
_CLOSING_MARKUP = re.compile(r"[*_`]{1,3}|\]\([^\s()]+\)|</sup>")
_OPENED_BY = {"]": "[", "<": "<sup>"}
_STOPS = re.compile(r"[.!?…]|\.{3,}")
_END_OF_TEX = re.compile(r" ?(?:\$\$?|\\[)\]])")
_LOWER_CASE_WORD = re.compile(r" [a-z]+\b")


def split_sentences(text: str) -> list[list[Word]]:
    """Return the words of each sentence. Bullets, fenced code and formulas belong to none."""
    blocks = split_blocks(text, find_depths=False)
    return [sentence for block in blocks for sentence in block_sentences(text, block)]


def block_sentences(text: str, block: Block) -> list[list[Word]]:
    """Return the words of each sentence in one of a text's blocks."""
    sentences = _sentences(text, block)
    return [words for words in sentences if not all(word.is_punctuation for word in words)]


def sentence_texts(text: str) -> list[str]:
    """Return each sentence as the text writes it."""
    return [text[slice(*sentence_span(text, words))] for words in split_sentences(text)]


def sentence_span(text: str, words: Sequence[Word]) -> tuple[int, int]:
    """Return the offsets of a sentence, given its words.

    Emphasis or a link around its first or last words is included whole, as in "**Monday** is wet".
    """
    start, end = words[0].start, words[-1].end
    inside = text[start:end]
    before = text[max(0, start - 3) : start]
    opening = before[len(before.rstrip(_OPENING_MARKUP)) :]
    if opening and opening[::-1].replace("[", "](") in inside:
        start -= len(opening)
    closing = _CLOSING_MARKUP.match(text, end)
    if closing and _OPENED_BY.get(closing[0][0], closing[0][::-1]) in inside:
        end = closing.end()
    return start, end


def _sentences(text: str, block: Block) -> Iterator[list[Word]]:
    code = inline_spans(text, block.start, block.end)
    marks = footnote_spans(text, block.start, block.end, linked=True)
    sentence: list[Word] = []
    stop: Word | None = None
    open_quote = False
    for word in split_words(text, block.start, block.end):
        in_code, in_mark = span_around(code, word.start), span_around(marks, word.start)
        if in_mark and stop and _is_subject(text, in_mark, word, sentence):
            yield sentence
            sentence, stop = [], None
        elif stop and in_code and in_code[0] > stop.start:
            if word.spaced and stop.form not in ("...", "…"):
                yield sentence
                sentence = []
            stop = None
        elif stop and not (in_code or in_mark or _closes(word, open_quote)):
            if _begins_sentence(word, stop, sentence):
                yield sentence
                sentence = []
            stop = None
        sentence.append(word)
        open_quote ^= word.form == '"' and not in_code
        # A formula may hold the stop of its sentence: "$$x = 1.$$".
        may_end = not in_code or (
            word.form == "." and _END_OF_TEX.fullmatch(text, word.end, in_code[1])
        )
        if may_end and not in_mark and _STOPS.fullmatch(word.form):
            stop = word
    if sentence:
        yield sentence


def _is_subject(text: str, mark: tuple[int, int], word: Word, sentence: Sequence[Word]) -> bool:
    """Tell whether a mark after a stop begins the next sentence, as in "It is. [2] says so."."""
    if word.start != mark[0] or not word.spaced or sentence[-1].form != ".":
        return False
    return not sentence[0].form.islower() and bool(_LOWER_CASE_WORD.match(text, mark[1]))


def _closes(word: Word, open_quote: bool) -> bool:
    """Tell whether a word after a stop still belongs to the stop's sentence."""
    is_closing_quote = (word.form == '"' and open_quote) or (word.form in "'\"" and not word.spaced)
    return is_closing_quote or word.form in (")", "]", ".", "!", "?")


def _begins_sentence(word: Word, stop: Word, sentence: Sequence[Word]) -> bool:
    """Tell whether the word after a stop begins a new sentence."""
    if word.is_punctuation and word.form not in "\"'([$£€":
        return False
    is_capitalised = word.form[0].isupper()
    previous = sentence[-1]
    if stop.form in ("...", "…") or [last.form for last in sentence[-3:]] == [".", ".", "."]:
        return is_capitalised and word.form != "I"
    if previous is not stop and previous.form in "\"')]" and stop.form != ".":
        return not word.form[0].islower()  # "Is it cheap?" she asked.
    return word.spaced or (is_capitalised and not (stop.spaced and previous is stop))  # ".NET"
