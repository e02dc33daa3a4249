"""Read the unit and the scale that a header, a key or a caption gives to bare numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gfd.text.currencies import SIGNS
from gfd.text.lexicon import is_common_word
from gfd.text.units import Unit, is_money, units_named

Measure = tuple[tuple[Unit, ...], float]
"""Units, which may be none, and the factor by which the written numbers are multiplied."""

_SCALE_WORDS = {
    spelling: scale
    for scale, spellings in {
        1e3: "thousand thousands 000 000s 1000s 1,000s ths tsd",
        1e6: "million millions mn mln mio",
        1e9: "billion billions bn bln",
        1e12: "trillion trillions tn trn",
    }.items()
    for spelling in spellings.split()
}
# These are scales only beside a currency, or for something that is counted in large numbers.
_SCALE_LETTERS = {"k": 1e3, "m": 1e6, "mm": 1e6, "b": 1e9}
_FILLERS = frozenset("in of x current constant nominal".split())
_MONEY_WORDS = frozenset(
    """price cost fee fare rent salary wage pay payment income revenue sales profit loss earnings
    expense expenditure spend spending budget amount balance tax vat discount deposit refund charge
    debt asset liability liabilities equity cash capital turnover ebit ebitda gdp funding valuation
    worth subtotal shipping tip premium loan dividend investment export import gross msrp capex
    opex bonus savings tuition""".split()
)
_NOT_MONEY_WORDS = frozenset(
    """id count number quantity qty units year date day days time month rank rating score percent
    percentage pct ratio growth margin code index level tier weight volume staff""".split()
)
_LARGE_COUNTS = frozenset("population users subscribers visitors viewers passengers units".split())
_COUNTED = _LARGE_COUNTS | frozenset(
    """employees staff headcount stores branches shops offices sites customers members number count
    quantity stock shares countries seats rooms""".split()
)
_UNSCALED = frozenset(
    """id year date day days month quarter founded established rank rating score percent percentage
    ratio growth margin code index page note phone age""".split()
)
# At the end of a name these are usually not units: "temp min", "birth year".
_NOT_SUFFIXES = frozenset("min day week month year second foot h l w f sterling rand".split())
# Other spellings often start a name and are no unit there: "min temp", "ft made", "second half".
_LEADING_UNITS = frozenset(
    """km kilometres kilometers metres meters miles yards feet kg tonnes litres liters seconds
    minutes hours days weeks months years""".split()
)
_TEMPERATURE_WORDS = frozenset("temp temperature high low feels dew".split())
_TOKEN = re.compile(rf"(?:\b[A-Za-z]{{1,3}})?[{SIGNS}]|%|1,000s|[^\s,'’_%{SIGNS}]+")
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_JOINED_SCALE = re.compile(r"([kKMT])([A-Z]{3})|([A-Z]{3})(k|m|mn|bn)")  # "MSEK", "EURm"
_RATE = re.compile(r"\s+per\s.*|/.*", re.IGNORECASE)
_EXCEPTION = re.compile(r"[\s,;]+(?:except|unless|excluding|including|unaudited)\b.*", re.I)
_AFTER_IN = re.compile(r"\bin\s+(?=((?:U\.S\.|1,000|[^.,;:()\[\]\n*|]){1,60}))", re.IGNORECASE)
_TIME_WORDS = ("second", "day", "week", "month", "year")
_MAX_TOKENS = 6


@lru_cache(maxsize=10_000)
def read_header(header: str) -> tuple[str, tuple[Unit, ...], float]:
    """Split a header or a key into its name, its units and its scale.

    "revenue_usd_millions" gives "revenue", US dollars and 1e6. Underscores in the name become
    spaces. With no unit the units are empty, and with no scale the scale is 1.
    """
    name = " ".join(header.replace("_", " ").split())
    units: tuple[Unit, ...] = ()
    scale = 1.0
    for bracket in reversed(list(_BRACKETS.finditer(name))):
        rest = (name[: bracket.start()] + name[bracket.end() :]).strip()
        if measure := _read_phrase(bracket[1], rest):
            name, units, scale = rest, units or measure[0], max(scale, measure[1])
    if not (units and scale > 1) and (split := _split_name(name, is_key=" " not in header)):
        rest, (own_units, own_scale) = split
        if not (units and own_units):
            name, units, scale = rest, units or own_units, max(scale, own_scale)
    return name, units or _leading_units(name), scale


def stated_scale(caption: str) -> Measure:
    """Return the units and the scale that a caption states, as "(in thousands of dollars)" does.

    A caption that states neither gives no units and a scale of 1.
    """
    phrases = [*_BRACKETS.findall(caption), *_AFTER_IN.findall(caption)]
    phrases.append(re.split(r"[:,–—] ", caption.strip(" .*#_\n"))[-1])
    units: tuple[Unit, ...] = ()
    scale = 1.0
    for phrase in phrases:
        phrase = re.sub(r"(?i)^\W*(?:all )?(?:amounts|figures|values) ", "", phrase)
        own_units, own_scale = _read_phrase(phrase, "") or ((), 1.0)
        # "Sales in a year" and "Results (second)" state no unit.
        if own_scale > 1 or is_money(own_units) or not phrase.lower().endswith(_TIME_WORDS):
            units, scale = units or own_units, max(scale, own_scale)
    return units, scale


def names_money(name: str) -> bool:
    """Tell whether a field with this name, in plain words, holds a sum of money."""
    words = re.findall(r"[a-z]+", _RATE.sub("", name).lower())
    if not words or words[-1] in _NOT_MONEY_WORDS or words[0] in ("number", "num", "count"):
        return False
    return any(word in _MONEY_WORDS or word.removesuffix("s") in _MONEY_WORDS for word in words)


def names_count(name: str) -> bool:
    """Tell whether a field with this name counts people or things, as "employees" does."""
    words = re.findall(r"[a-z]+", name.lower())
    return not names_money(name) and not _COUNTED.isdisjoint(words)


def is_never_scaled(name: str) -> bool:
    """Tell whether a field with this name holds a date, a rank or the like, and no amount."""
    return not _UNSCALED.isdisjoint(re.findall(r"[a-z]+", name.lower())[-1:])


def scale_word(scale: float) -> str:
    """Return "thousand", "million", "billion" or "trillion", or "" for any other scale."""
    return next((word for word, value in _SCALE_WORDS.items() if value == scale), "")


def _split_name(name: str, is_key: bool) -> tuple[str, Measure] | None:
    """Find a measure at the end of a name, before its "per", or at its start."""
    if is_key and not _JOINED_SCALE.fullmatch(name.rpartition(" ")[2]):
        name = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name)
    tokens = list(_TOKEN.finditer(name))
    words = [token[0].lower() for token in tokens]
    ends = [len(tokens), *(at for at, word in enumerate(words) if word == "per")]
    for end in ends:
        for start in range(max(0, end - _MAX_TOKENS), end):
            rest = f"{name[: tokens[start].start()].rstrip(' ,:-')}{name[tokens[end - 1].end() :]}"
            own = [token[0] for token in tokens[start:end]]
            is_word = len(own) == 1 and words[start] in _NOT_SUFFIXES
            if words[start] == "f" and not _TEMPERATURE_WORDS.isdisjoint(words):
                is_word = False
            if is_word or {"per", "a"} & set(words[max(0, start - 2) : start]):
                continue
            measure = _read_tokens(own, rest)
            # A header that is only a unit, such as "Minutes", keeps it as its name.
            if measure and (rest.strip() or measure[1] > 1 or not name.isalpha()):
                return rest.strip(), measure
            if measure and is_money(measure[0]) and name.isupper():
                return "", measure
    for end in range(min(len(tokens) - 1, 3), 0, -1):
        rest = name[tokens[end].start() :]
        measure = _read_tokens([token[0] for token in tokens[:end]], rest)
        if measure and (words[0] in ("%", "pct", "percent", "usd", "eur", "gbp", *SIGNS)):
            return rest.removeprefix("of "), measure
        if measure and words[0] in ("thousands", "millions", "billions"):
            return rest.removeprefix("of "), measure
    return None


def _leading_units(name: str) -> tuple[Unit, ...]:
    """Read the unit that starts a name such as "km to centre". The word stays in the name."""
    first, *rest = name.lower().split() or [""]
    return units_named(first) if rest and first in _LEADING_UNITS else ()


def _read_phrase(phrase: str, name: str) -> Measure | None:
    phrase = _EXCEPTION.sub("", phrase)
    if measure := _read_tokens(_TOKEN.findall(phrase), name):
        return measure
    # "USD per kg" is still money, but "mg per litre" is no mass.
    measure = _read_tokens(_TOKEN.findall(_RATE.sub("", phrase)), name)
    return measure if measure and is_money(measure[0]) else None


def _read_tokens(tokens: Sequence[str], name: str) -> Measure | None:
    """Read words that consist of a unit, a scale or both, and of nothing else."""
    if not 0 < len(tokens) <= _MAX_TOKENS + 2 or tokens[-1].lower() in _FILLERS:
        return None
    if units := _units_of(tokens):
        is_letter = " ".join(tokens).lower() in _SCALE_LETTERS
        if not (is_letter and _is_large(name)):
            return units, 1.0
    parts = [part for token in tokens for part in _split_joined(token)]
    parts = [part for part in parts if part.lower() not in _FILLERS]
    for at, part in enumerate(parts):
        others = parts[:at] + parts[at + 1 :]
        units = _units_of(others)
        scale = _SCALE_WORDS.get(part.lower())
        if is_money(units) or (not others and _is_large(name)):
            scale = scale or _SCALE_LETTERS.get(part.lower())
        if scale and (units or not others):
            return units, scale
    units = _units_of(parts)
    return (units, 1.0) if units else None


def _split_joined(written: str) -> list[str]:
    token = written
    if not is_common_word(token) and re.fullmatch(r"[km][a-z]{3}", token):  # "revenue_musd"
        token = token[0] + token[1:].upper() if token[0] == "k" else token.upper()
    match = _JOINED_SCALE.fullmatch(token)
    if not match or not is_money(units_named(match[2] or match[3])):
        return [written]
    return ["k" if part == "T" else part for part in match.groups() if part]  # T is for "tusen"


def _units_of(tokens: Sequence[str]) -> tuple[Unit, ...]:
    spelling = " ".join(tokens)
    spellings = [spelling, spelling.replace(" ", "/")]
    if len(spelling) <= 2 or spelling[-1] in SIGNS:
        spellings += [spelling.upper(), spelling.lower()]
    return next(filter(None, map(units_named, spellings)), ()) if spelling else ()


def _is_large(name: str) -> bool:
    return names_money(name) or not _LARGE_COUNTS.isdisjoint(name.lower().split())
