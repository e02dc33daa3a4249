"""Read fractions: amounts such as "half a million", and shares such as "two thirds"."""

import re
import unicodedata
from dataclasses import replace

from gfd.text.number_words import CARDINALS, ORDINALS, SCALES, value_of_words
from gfd.text.quantities.kinds import Number, Reader
from gfd.text.quantities.numbers import BELOW_100, hedged, with_units
from gfd.text.units import units_at, units_named

_PARTS = {"half": 2, "quarter": 4} | {word: n for word, n in ORDINALS.items() if 3 <= n <= 10}
_DIGIT_WORD = "|".join(word for word, value in CARDINALS.items() if 1 <= value <= 9)
_SIGNS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_IN_WORDS = rf"(?:(?P<count>an?|{_DIGIT_WORD})[ -])?(?P<part>{'|'.join(_PARTS)})(?P<plural>s)?\b"
_FRACTION = (
    rf"(?:\b{_IN_WORDS}|(?P<sign>[{_SIGNS}])"
    r"|(?<![\d/.])(?P<top>[1-7])[/⁄](?P<bottom>[2348])(?![\w/]|\.\d))"
)
_SCALE = rf"(?P<scale>{'|'.join(SCALES)})\b"
_MAX_STEP = 5  # percentage points: "a third" is anything from 31% to 36%


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_WHOLE = rf"(?<![\w.,])(?P<whole>\d{{1,3}}|{BELOW_100}"
_MIXED = _pattern(rf"{_WHOLE})(?P<link>[ -]and[ -]|\s?){_FRACTION}(?:[ -]{_SCALE})?")
_AND_A_HALF = _pattern(
    rf"{_WHOLE}|an?)\s(?P<measure>[a-z]+)\sand\sa\s(?P<part>half|quarter)\b(?!-)"
)
_PLAIN = _pattern(_FRACTION)
_OF_ONE = _pattern(rf"(?P<article>(?:\sof)?[ -]an?\b)?(?:[ -]{_SCALE})?")
_ONE_IN = _pattern(
    rf"(?<![\w.,-])(?P<top>[1-9]|{_DIGIT_WORD})[ -]in[ -](?P<every>every\s)?"
    rf"(?P<bottom>(?:a|one)\s(?:hundred|thousand|million)|10{{1,2}}(?:,?000)?|1,?000|\d\d?|{BELOW_100})"
    r"(?![\w%]|[.,:]\d)"
)
_MAY_HAVE_FRACTION = re.compile(rf"{'|'.join(_PARTS)}|[{_SIGNS}]|\d[/⁄]\d")
_MAY_HAVE_ONE_IN = re.compile(rf"(?:\d|{_DIGIT_WORD})[ -]in[ -]")
# After these words, a half or a quarter is a period or a place.
_WHICH_ONE = _pattern(
    r"\b(?:the|this|that|each|every|either|first|second|third|fourth|last|latter|final|next|past"
    r"|previous|opening|other|better|top|bottom|upper|lower|front|back|left|right|own|fiscal"
    r"|(?:north|south|east|west)ern|\d(?:st|nd|rd|th)|their|his|her|its|consecutive)[ -]\Z"
)
_OF_A_WHOLE = _pattern(r"\s(?:of|as\s(?:much|many))\b")
_HALF_THE = _pattern(r"\s(?:the|its|their|his|her|our|all|that|what)\b")
_OF_A_PERIOD = _pattern(
    r"\sof\s(?:(?:the|this|last|that)\s)?(?:\d{4}|fiscal|financial|fy|year|game|match|play|action"
    r"|football|basketball|(?:\w+\s)?(?:growth|decline|losses|contraction))\b"
)
_AFTER_BY = _pattern(r"(?:\b(?:by|up|down|just|only|exactly)\s|\A|[.!?]\s)\Z")
_END_OR_VERB = _pattern(
    r"\s*(?:[.,;:!?()]|\Z)|\s(?:to|in|from|since|over|and|but|are|were|is|was|have|had|said|say"
    r"|full|more|less|fewer|higher|lower|\w+ed)\b"
)
_OCCASIONS = _pattern(
    r"\s(?:\w+\s)?(?:games|matches|appearances|starts|innings|overs|attempts|seasons|races)\b"
)


def fraction_readers(lower: str) -> list[Reader]:
    """Return the readers that may find something in a text, which is given in lower case."""
    readers: list[Reader] = [(_ONE_IN, _one_in)] if _MAY_HAVE_ONE_IN.search(lower) else []
    if _MAY_HAVE_FRACTION.search(lower):
        readers += [(_MIXED, _mixed), (_AND_A_HALF, _and_a_half), (_PLAIN, _plain)]
    return readers


def _mixed(match: re.Match[str]) -> list[Number]:
    """Read "two and a half million", "2½ hours" and "1 3/4 miles"."""
    value, parts = _value(match)
    if match["part"]:
        is_fraction = "and" in match["link"].lower() and match["count"] and parts <= 4
        # "Two and a third goal" and "in 2 and a quarter of them" have two numbers.
        if not is_fraction or _OF_A_WHOLE.match(match.string, match.end()):
            return []
        if parts == 3 and not (match["scale"] or units_at(match.string, match.end())[0]):
            return []
    if not 0 < value < 1:
        return []
    return [_amount(match, match.end(), _whole(match["whole"]) + value, match["scale"])]


def _and_a_half(match: re.Match[str]) -> list[Number]:
    """Read "an hour and a half" and "a million and a half"."""
    measure, part = match["measure"].lower(), match["part"].casefold()
    if part not in _PARTS or _OF_A_WHOLE.match(match.string, match.end()):
        return []
    value = _whole(match["whole"]) + 1 / _PARTS[part]
    if measure in SCALES:
        return [_amount(match, match.end(), value, measure)]
    if units := units_named(measure):
        return [hedged(Number(*match.span(), value, 0.1, units=units), match.string)]
    return []


def _plain(match: re.Match[str]) -> list[Number]:
    """Read a part of one unit or scale, such as "half an hour", or else a share."""
    text, (value, parts) = match.string, _value(match)
    if not 0 < value < 1:
        return []
    of_one = _OF_ONE.match(text, match.end())
    assert of_one is not None  # every part of the pattern is optional
    is_named = _precedes(_WHICH_ONE, match) and not (match["sign"] or match["top"])
    is_measured = of_one["scale"] or units_at(text, of_one.end())[0]
    # "A third year" and "the first half hour" count, but "a half-hour" and "half a mile" measure.
    if is_measured and not is_named:
        is_part = of_one["article"] or not match["part"] or parts in (2, 4)
        if is_part and (match["count"] or not match["part"] or parts in (2, 4)):
            return [_amount(match, of_one.end(), value, of_one["scale"])]
    if _is_share(match, parts, is_named):
        return [_share(match, value)]
    return [_amount(match, match.end(), value, None)] if match["sign"] else []


def _is_share(match: re.Match[str], parts: int, is_named: bool) -> bool:
    text, end, count = match.string, match.end(), (match["count"] or "").lower()
    is_of_whole = bool(_OF_A_WHOLE.match(text, end))
    if not match["part"]:
        return is_of_whole
    is_plural = count not in ("", "a", "an", "one")
    is_hyphenated = "-" in match[0]
    if text[end : end + 1] == "-" or (not count and parts != 2):
        return False
    if is_plural and parts != 4:
        return bool(match["plural"])
    if is_named or (is_plural != bool(match["plural"]) and not is_hyphenated):
        return False
    if parts == 4 and (count == "two" or _OF_A_PERIOD.match(text, end)) and not is_hyphenated:
        return False
    if is_of_whole or is_hyphenated or (parts == 2 and _HALF_THE.match(text, end)):
        return True
    hedge = hedged(Number(*match.span(), 0, 1), text).hedge
    is_hedged = hedge and not (hedge == "over" and parts == 4)  # "grew over three quarters"
    return bool((is_hedged or _precedes(_AFTER_BY, match)) and _END_OR_VERB.match(text, end))


def _one_in(match: re.Match[str]) -> list[Number]:
    """Read "one in five" and "9 in 10", but not "two in three games" or "3 in 20 minutes"."""
    top, bottom, text = _whole(match["top"]), _whole(match["bottom"]), match.string
    is_usual = top == 1 or bottom in (3, 4, 5, 10, 20, 100) or match["every"]
    is_ordinal = re.split("[ -]", match["bottom"].lower())[-1] in ORDINALS
    if not (is_usual and 0 < top < bottom) or is_ordinal:
        return []
    if units_at(text, match.end())[0] or _OCCASIONS.match(text, match.end()):
        return []
    return [_share(match, top / bottom)]


def _share(match: re.Match[str], value: float) -> Number:
    step = min(_MAX_STEP, 20 * value)
    number = Number(*match.span(), 100 * value, step, units=units_named("%"), is_fraction=True)
    return hedged(number, match.string)


def _amount(match: re.Match[str], end: int, value: float, scale_word: str | None) -> Number:
    scale = SCALES.get((scale_word or "").casefold(), 1)
    step = scale * (0.1 if value >= 0.5 else 0.05)
    number = with_units(Number(match.start(), end, value * scale, step), match.string)
    return hedged(replace(number, scale=scale), match.string)


def _value(match: re.Match[str]) -> tuple[float, int]:
    """Return the value of a match of `_FRACTION`, and its denominator if it is in words."""
    if match["sign"]:
        return unicodedata.numeric(match["sign"]), 0
    if match["top"]:
        return int(match["top"]) / int(match["bottom"]), 0
    parts = _PARTS.get(match["part"].casefold(), 1)
    return _whole(match["count"] or "a") / parts, parts


def _whole(written: str) -> float:
    digits = written.replace(",", "")
    return int(digits) if digits.isdecimal() else value_of_words(written) or 1


def _precedes(pattern: re.Pattern[str], match: re.Match[str]) -> bool:
    return bool(pattern.search(match.string, max(0, match.start() - 16), match.start()))
