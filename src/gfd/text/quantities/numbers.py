"""Read numbers in digits or words, with their scales, units, currencies and hedges."""

import re
from dataclasses import replace

from gfd.text.currencies import SIGNS, currency_before
from gfd.text.english import BOUNDS
from gfd.text.number_words import CARDINALS, ORDINALS, SCALES, TENS, value_of_words
from gfd.text.quantities.kinds import Number
from gfd.text.units import currency_units, is_money, units_at, units_named

_WORD_VALUES = CARDINALS | ORDINALS
_BELOW_10 = "|".join(word for word, value in _WORD_VALUES.items() if 0 < value < 10)
BELOW_100 = rf"(?:(?:{'|'.join(TENS)})[ -](?:{_BELOW_10})|{'|'.join(_WORD_VALUES)})\b"
"""A pattern for the cardinals and ordinals under 100, in words."""
_SCALE = rf"(?:{'|'.join(SCALES)})\b"
_NUMBER = re.compile(
    rf"""
      (?P<sign>(?:(?<![\w)%°.\0-])(?<![\d°\0][ ])[-−]|\bminus\s)(?:[{SIGNS}]\s?)?)?
      (?P<digits>
          (?<![\d.])(?:\d{{1,3}}(?:(?:,|[\u202f\u2009\u00a0])\d{{3}}){{1,9}}(?!\d)|\d{{1,30}})
          (?:\.\d{{1,30}})?(?:e[+-]?\d\d?\b)?
        | (?<![\w.])\.\d{{1,30}}
        | (?:(?<=\bRs\.)|(?<=\bkr\.))\d{{1,30}} )
      (?:(?P<ordinal>st|nd|rd|th)\b | [\s-]?(?P<scale>{_SCALE}))?
    | \b(?P<words>(?:a\s(?={_SCALE})|{BELOW_100})
                 (?:\s?{_SCALE}(?:(?:\sand)?\s{BELOW_100})?){{0,6}})
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SHORT_SCALES = {"k": 1e3, "mn": 1e6, "mln": 1e6, "bn": 1e9, "bln": 1e9, "tn": 1e12, "trn": 1e12}
# These letters are also units, or parts of names such as "Room 3B".
_SCALE_LETTERS = {"m": 1e6, "mm": 1e6, "mil": 1e6, "b": 1e9, "t": 1e12}
_SHORT_SCALE = re.compile(
    rf"(?P<space> ?)(?P<short>{'|'.join(_SHORT_SCALES | _SCALE_LETTERS)})\b(?![-&'’]\w)",
    re.IGNORECASE | re.ASCII,
)
_PLURAL = re.compile(r" (?:people|[a-z]{3,}s)\b(?<!ss)")
_PEOPLE = re.compile(
    r" (?:people|users|viewers|visitors|customers|residents|subscribers|passengers|tourists|voters"
    r"|inhabitants|copies|units|homes|households|jobs|tonnes|tons|barrels|shares|views|votes)\b"
)
_HEDGE = re.compile(rf"(?<!\w)({'|'.join(BOUNDS)})\s?\Z", re.IGNORECASE)
_MAX_HEDGE_LENGTH = max(map(len, BOUNDS)) + 1
_HEDGE_AFTER = re.compile(r"\+(?![\s\d]*\d)|\sor\s(?P<way>more|less|fewer)\b(?!\s(?:than|less))")
_OUT_OF = re.compile(r"(?:\s|-)(?:stars? )?out(?:\s|-)of(?:\s|-)|\s?/\s?", re.IGNORECASE)
_RANGE = re.compile(r"\s?(?:to|and|or|x|×|[-–/])\s?")
_SPACED = re.compile(r"(?<![\d.,:/+–-])[1-9]\d{0,2}(?: \d{3}){1,5}(?![\d:/]|,\d{3}| \d)")
# A number after one of these is a label or a member of a list, and starts no larger number.
_BEFORE_LABEL = re.compile(
    r"(?:(?<!\d)\d{1,3}|\b(?:route|room|page|chapter|section|line|figure|table|number|no\.|top|aged?"
    r"|day|week|round|grade|level|class|phase|version|tel\.?|phone|call|dial):?) \Z",
    re.IGNORECASE,
)
# A null character stands where a date or a time has already been read.
_BEFORE_HOUR = re.compile(
    r"\b(?:(?:at|until|till)(?: about| around)?|(?:opens?|hours)\b[^.;\n]{0,32})"
    r" ?\Z|\0 ?(?:[-–]|to) ?\Z",
    re.IGNORECASE,
)
_BEFORE_NAMED_HOUR = re.compile(r" ?(?:[-–]|to|until) ?\0")
_ENDS_IN_AMOUNT = re.compile(r"(?:(?<![\d.,])(?!(?:19|20)\d\d )[\d.,]*\d|illion|thousand) ?\Z")
_HOURS_THEN_MINUTES = re.compile(r",? ?(?:and )?")


def find_numbers(text: str) -> list[Number]:
    """Find the numbers from right to left, because each can take its unit from the next."""
    text = _SPACED.sub(_joined_thousands, text)
    numbers: list[Number] = []
    for match in reversed(list(_NUMBER.finditer(text))):
        number = _number(match)
        if numbers and numbers[-1].start < number.end and is_money(numbers[-1].units):
            # The currency between two numbers belongs to the second.
            number = _number(match, has_unit=False)
        while numbers and numbers[-1].start < number.end:  # the 2 of "km2"
            numbers.pop()
        if numbers and (joined := _as_one(number, numbers[-1], text)):
            numbers[-1] = joined
            continue
        if numbers and (link := _RANGE.fullmatch(text, number.end, numbers[-1].start)):
            number, numbers[-1] = _as_range(number, numbers[-1], link[0].strip(), text)
        numbers.append(number)
    return numbers


def with_units(number: Number, text: str, has_unit: bool = True) -> Number:
    """Give a number the currency before it or the unit after it, and widen it to cover them.

    `has_unit` is false if the word after it is known to belong to another number.
    """
    units, end = units_at(text, number.end) if has_unit else ((), number.end)
    is_sum = number.value >= 100 and not number.may_be_year
    codes, start = currency_before(text, number.start, is_sum)
    is_attached = text[number.start - 1 : number.start] in SIGNS
    # In "45 EUR 3 nights" the currency belongs to the number before it.
    if not codes or (not is_attached and _ENDS_IN_AMOUNT.search(text, max(0, start - 24), start)):
        return replace(number, units=units, end=end) if units else number
    before = currency_units(codes)
    if both := tuple(unit for unit in before if unit in units):  # "$45 AUD"
        return replace(number, start=start, end=end, units=both)
    return replace(number, start=start, units=before)


def hedged(number: Number, text: str) -> Number:
    """Give a number the bound that the words around it set, as in "at least 5" and "5 or more"."""
    if before := _HEDGE.search(text, max(0, number.start - _MAX_HEDGE_LENGTH), number.start):
        hedge = before[1].casefold()
        return replace(number, bound=BOUNDS.get(hedge), hedge=hedge)
    if after := _HEDGE_AFTER.match(text, number.end):
        hedge = "at most" if after["way"] in ("less", "fewer") else "at least"
        return replace(number, bound=BOUNDS[hedge], hedge=hedge)
    return number


def _joined_thousands(match: re.Match[str]) -> str:
    """Join "640 000" with a space that does not break, unless it is several numbers."""
    groups, text = match[0].split(), match.string
    if not any(group[0] == "0" for group in groups[1:]):
        is_list = len(groups) > 2 and len(groups[0]) == 3
        is_compound = re.match(r"-[a-z]", text[match.end() : match.end() + 2])  # "4 100-metre laps"
        is_label = _BEFORE_LABEL.search(text, max(0, match.start() - 12), match.start())
        if is_list or is_compound or is_label:
            return match[0]
    return "\u202f".join(groups)


def _number(match: re.Match[str], has_unit: bool = True) -> Number:
    text = match.string
    if words := match["words"]:
        last = re.split(r"[ -]", words.lower())[-1]
        is_loose = words.lower() == "one" or words.lower() in ORDINALS
        number = Number(*match.span(), value_of_words(words), 1, is_loose=is_loose)
        is_ordinal = last in ORDINALS
        if SCALES.get(last, 0) >= 1000:
            number = replace(number, scale=SCALES[last])
    else:
        number, is_ordinal = _in_digits(match, text), bool(match["ordinal"])
    if is_ordinal:
        return hedged(replace(number, is_ordinal=True), text)
    if sign := (match["sign"] or "").strip()[-1:].strip("-−sS"):  # "-$5"
        return hedged(replace(number, units=units_named(sign)), text)
    return _with_clock(hedged(with_units(number, text, has_unit), text), text)


def _in_digits(match: re.Match[str], text: str) -> Number:
    digits = re.sub(r"[,\s]", "", match["digits"].lower())
    mantissa, _, exponent = digits.partition("e")
    scale, end = SCALES.get((match["scale"] or "").casefold(), 1), match.end()
    short = None if match["scale"] or match["ordinal"] else _SHORT_SCALE.match(text, end)
    if short and (factor := _short_scale(short, match)):
        scale, end = factor, short.end()
    step = scale * 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
    value = float(digits) * scale * (-1 if match["sign"] else 1)
    return Number(match.start(), end, value, step, scale=scale)


def _short_scale(short: re.Match[str], number: re.Match[str]) -> float | None:
    """Return the scale of "$5m", "3.4B" or "45K", but not of "5m wide" or "Room 3B"."""
    text, letters = short.string, short["short"]
    lower = letters.lower()
    if lower in _SHORT_SCALES and not (short["space"] and lower in ("k", "tn")):
        return _SHORT_SCALES[lower]
    units_after = units_at(text, short.end())[0]
    is_scale = currency_before(text, number.start("digits"), True)[0] or is_money(units_after)
    if not is_scale and lower == "m":
        is_scale = bool(_PEOPLE.match(text, short.end()))
    if not is_scale and letters in ("M", "B") and not short["space"]:
        is_scale = "." in number["digits"] or bool(units_after or _PLURAL.match(text, short.end()))
    return (_SHORT_SCALES | _SCALE_LETTERS)[lower] if is_scale else None


def _with_clock(number: Number, text: str) -> Number:
    """Note that the 7 of "opens at 7" and the 14.30 of "at 14.30" may be times of day."""
    if number.units or not 0 < number.value <= 24 or number.step not in (1, 0.01):
        return number
    hour, minute = divmod(round(100 * number.value), 100)
    is_hour = _BEFORE_HOUR.search(text, max(0, number.start - 40), number.start)
    if minute < 60 and (is_hour or _BEFORE_NAMED_HOUR.match(text, number.end)):
        return replace(number, clock=60 * (hour % 24) + minute)
    return number


def _as_one(first: Number, second: Number, text: str) -> Number | None:
    """Join "4 out of 5" and "2 hours 15 minutes" into one number each."""
    link = _OUT_OF.fullmatch(text, first.end, second.start)
    if link and ("/" not in link[0] or second.value in (5, 10, 100)):
        return replace(first, end=second.end, out_of=second.value, is_loose=False)
    is_duration = (first.units, second.units) == (units_named("hour"), units_named("minute"))
    is_in_range = first.step == 1 and first.value >= 0 and 0 < second.value < 60
    if is_duration and is_in_range and _HOURS_THEN_MINUTES.fullmatch(text, first.end, second.start):
        minutes = 60 * first.value + second.value
        return replace(first, end=second.end, value=minutes, units=second.units, is_loose=False)
    return None


def _as_range(first: Number, second: Number, link: str, text: str) -> tuple[Number, Number]:
    """Share the unit and the scale between the ends of a range, as in "$3–5 million"."""
    if first.may_be_year and not 1000 < second.value < 10_000:
        return first, second
    is_range = link in ("to", "-", "–") or text.endswith(("between ", "Between "), 0, first.start)
    is_bare = not first.units or is_money(first.units)
    if is_range and is_bare and first.scale == 1 and 0 < first.value * second.scale < second.value:
        scale = second.scale
        first = replace(first, value=first.value * scale, step=first.step * scale, scale=scale)
    if link in ("-", "–") and is_money(first.units) and not second.units:
        second = replace(second, units=first.units)
    return replace(first, units=first.units or second.units), second
