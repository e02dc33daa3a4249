"""Find an input's values in a text, and put values back in the place of placeholders."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.fuzz import ratio

from gfd.generators.trained.tokens import Tokens, is_mark, is_placeholder, split_tokens
from gfd.text.normalise import fold
from gfd.text.sounds import indefinite_article

Span = tuple[int, int]

_SHORTEST_NEAR_MATCH = 6
_LEAST_SIMILARITY = 82


def letters(text: str) -> str:
    """Reduce a text to the letters and digits by which it is matched. "A.C." becomes "ac"."""
    return "".join(map(_token_letters, split_tokens(text)))


def _token_letters(token: str) -> str:
    return "" if is_mark(token) else fold(token).replace(",", "")


def find_value(tokens: Sequence[str], value: str, nearly: bool = False) -> Span | None:
    """Return the first tokens that spell a value, whatever their case, accents and punctuation.

    With `nearly`, return the tokens that come closest to it, if any come close.
    """
    wanted = letters(value)
    if not wanted or (nearly and (len(wanted) < _SHORTEST_NEAR_MATCH or wanted.isdigit())):
        return None
    if nearly:
        stretches = _stretches(tokens, len(wanted) * 3 // 2)
        scored = [(ratio(text, wanted), span) for span, text in stretches]
        score, span = max(scored, key=lambda pair: pair[0], default=(0, (0, 0)))
        return _with_marks(tokens, span, value) if score >= _LEAST_SIMILARITY else None
    for span, text in _stretches(tokens, len(wanted), wanted[0]):
        if text == wanted:
            return _with_marks(tokens, span, value)
    return None


def _stretches(tokens: Sequence[str], longest: int, first: str = "") -> Iterator[tuple[Span, str]]:
    """Yield the letters of each run of tokens that begins and ends with a word."""
    parts = list(map(_token_letters, tokens))
    for start, part in enumerate(parts):
        if not (part and part.startswith(first)):
            continue
        text = ""
        for end in range(start, len(tokens)):
            text += parts[end]
            if len(text) > longest or is_placeholder(tokens[end]):
                break
            if parts[end]:
                yield (start, end + 1), text


def _with_marks(tokens: Sequence[str], span: Span, value: str) -> Span:
    """Widen a span over the marks at the ends of its value, as in "£20" or "Inc."."""
    start, end = span
    value = value.strip()
    if start and tokens[start - 1].strip() == value[0] and is_mark(value[0]):
        start -= 1
    if end < len(tokens) and tokens[end].strip() == value[-1] and is_mark(value[-1]):
        is_last = end + 1 == len(tokens) or tokens[end + 1][0].isupper()
        end += not (value[-1] == "." and is_last)
    return start, end


def replace_values(
    tokens: Sequence[str], spellings: Mapping[str, Sequence[str]]
) -> tuple[Tokens, set[str]]:
    """Put each placeholder in the place of its value. Also return the placeholders not found.

    `spellings` gives the ways to write each placeholder's value, with the full form first.
    """
    result = list(tokens)
    missing = set(spellings)

    def replace(token: str, spelling: str, nearly: bool = False) -> bool:
        if span := find_value(result, spelling, nearly):
            result[slice(*span)] = [token]
            missing.discard(token)
        return span is not None

    # Long values go first, so that "Aarhus" is not found inside "Aarhus Airport".
    in_order = sorted(spellings, key=lambda token: -len(spellings[token][0]))
    for token in in_order:
        replace(token, spellings[token][0])
    for token in in_order:
        while replace(token, spellings[token][0]):
            pass
    for token in in_order:
        for spelling in spellings[token][1:]:
            while replace(token, spelling):
                pass
    for token in in_order:
        if token in missing:
            replace(token, spellings[token][0], nearly=True)
    return result, missing


def restore_values(tokens: Sequence[str], values: Mapping[str, str]) -> Tokens:
    """Put each value in the place of its placeholder, and make the article before it fit."""
    result: Tokens = []
    for token in tokens:
        value = values.get(token, token)
        previous = result[-1].lower() if result and token in values else None
        if previous in ("a", "an", "the") and value.lower().startswith("the "):
            result.pop()
        elif previous in ("a", "an"):
            article = indefinite_article(value)
            result[-1] = article if result[-1].islower() else article.capitalize()
        is_full_stop = token.startswith(".") and is_mark(token)
        if is_full_stop and result and result[-1].endswith(".") and not is_mark(result[-1]):
            result[-1] = result[-1][:-1]
        result.append(value)
    return result
