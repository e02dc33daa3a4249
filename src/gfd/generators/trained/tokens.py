"""Cut texts into the tokens that a model reads and writes, and join tokens into text again.

A token is a word or one punctuation mark. A mark keeps the spaces around it, as in ", " or " (",
so a model learns its corpus's own spacing and no rules of typography are needed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import regex

from gfd.generators.wording import capitalised
from gfd.text.normalise import fold

Tokens = list[str]

_TOKEN = regex.compile(r"(?P<word>\w+(?:[.,:]\d+)*)|\S")
_SENTENCE_ENDS = (". ", "! ", "? ")


def placeholder(name: object) -> str:
    """Return the token that stands for a value. No text can be cut into such a token."""
    return f"<{name}>"


def is_placeholder(token: str) -> bool:
    """Tell whether `placeholder` made this token."""
    return token.startswith("<") and token.endswith(">")


def is_mark(token: str) -> bool:
    """Tell whether a token is a punctuation mark or another symbol."""
    return len(token.strip()) == 1 and not regex.search(r"\w", token)


def ends_sentence(token: str) -> bool:
    """Tell whether a token is a full stop, or a like mark, with a space after it."""
    return token.endswith(_SENTENCE_ENDS)


def split_tokens(text: str) -> Tokens:
    """Cut a text into tokens. The end of the text counts as a space."""
    text = " ".join(text.split()) + " "
    tokens = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        if not match["word"]:
            start, end = start - (start > 0 and text[start - 1] == " "), end + (text[end] == " ")
        tokens.append(text[start:end])
    return tokens


def join_tokens(tokens: Iterable[str]) -> str:
    """Join tokens into a text. Two words get a space between them, and a mark brings its own."""
    pieces, follows_word = [], False
    for token in tokens:
        is_word = not is_mark(token)
        pieces.append(f" {token}" if is_word and follows_word else token)
        follows_word = is_word
    return " ".join("".join(pieces).split())


def plain_words(tokens: Iterable[str]) -> Tokens:
    """Return the tokens in a form for matching: without spaces, letter case or accents."""
    return [fold(token.strip()) for token in tokens]


@dataclass(frozen=True)
class Casing:
    """Takes the capital off a sentence's first word for the model, and puts it back afterwards.

    So "The" and "the" are one word to learn, and a word can be copied to or from the start.
    """

    common_words: frozenset[str]
    """The words that have a capital only because they begin a sentence, in lower case."""
    capitalises: bool
    """Whether the training texts begin with a capital."""

    @classmethod
    def fit(cls, texts: Sequence[str], inputs: Sequence[str] = ()) -> "Casing":
        """Learn from the training texts, and from their inputs if those are prose too."""
        first, inside = Counter[str](), Counter[str]()
        for tokens in map(split_tokens, {*texts, *inputs}):
            for at, token in enumerate(tokens):
                (first if _begins_sentence(tokens, at) else inside)[token] += 1
        common = {
            word.lower()
            for word in first.keys() | inside.keys()
            if capitalised(word.lower()) in (word, capitalised(word))
            and inside[word.lower()] > inside[capitalised(word)]
        }
        capitals = sum(text.lstrip()[:1].isupper() for text in texts)
        small = sum(text.lstrip()[:1].islower() for text in texts)
        return cls(frozenset(common), capitals > small)

    def split(self, text: str) -> Tokens:
        """Cut a text into tokens, with a common word in lower case where it begins a sentence."""
        tokens = split_tokens(text)
        return [
            token.lower()
            if _begins_sentence(tokens, at)
            and token.istitle()
            and token.lower() in self.common_words
            else token
            for at, token in enumerate(tokens)
        ]

    def join(self, tokens: Sequence[str]) -> str:
        """Join tokens into a text whose sentences begin as the training texts do."""
        return join_tokens(
            capitalised(token)
            if self.capitalises and _begins_sentence(tokens, at) and token.split()[0].islower()
            else token
            for at, token in enumerate(tokens)
        )


def _begins_sentence(tokens: Sequence[str], at: int) -> bool:
    return at == 0 or ends_sentence(tokens[at - 1])
