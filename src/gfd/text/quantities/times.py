"""Read times of day in any style: "19:30", "14h30", "9–5pm", "noon", "a quarter to nine"."""

import re
from dataclasses import replace

from gfd.text.number_words import CARDINALS, value_of_words
from gfd.text.quantities.kinds import HALF_DAY, Reader, Time

_DAY = 2 * HALF_DAY
_HOUR_WORD = "|".join(word for word, value in CARDINALS.items() if 1 <= value <= 12)
_MINUTE_WORD = (
    r"(?:twenty|thirty|forty|fifty)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?|"
    + "|".join(word for word, value in CARDINALS.items() if 10 <= value < 20)
)
_HOUR = rf"(?P<hour>[01]?\d|2[0-4]|{_HOUR_WORD})"
_NAMED = r"noon|mid-?day|midnight"
_AM_PM = r"\s?(?P<half>[ap])(?:\.\s?m\b(?:\.(?=\s?(?-i:[^\sA-Z])))?|m\b)"
_PART_OF_DAY = (
    r"\s(?:(?:in\sthe|this|that)\s(?P<part>morning|afternoon|evening)"
    r"|(?P<night>at\snight|tonight))\b"
)
_HALF = rf"(?:{_AM_PM}|{_PART_OF_DAY})"
_START = r"(?<![\d:.$£€])(?<![a-su-z])"  # the T of an ISO timestamp may stand before it
_TO = r"\s?[-–—]\s?|\s(?:to|until|till|and|or)\s"


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)


# Opening hours as some databases store them: "9:0-17:0".
_STORED_HOURS = _pattern(
    r"(?<![\d:.])(([01]?\d|2[0-4]):([0-5]\d|0))\s?[-–]\s?(([01]?\d|2[0-4]):([0-5]\d|0))(?![\d:])"
    r"(?!\s?[ap]\.?m\b)"
)
_RELATIVE = _pattern(
    rf"""\b(?P<amount>half|(?:a\s)?quarter|(?:{_MINUTE_WORD}|five|\d\d?)(?P<counted>\sminutes)?)
    [ -](?P<side>past|after|to|before)[ -](?:{_HOUR}|(?P<named>{_NAMED}))
    (?:\so['’]clock)?(?:{_HALF}|\b(?![:.,]\d))"""
)
_CLOCK = _pattern(
    rf"""{_START}(?:(?P<first>(?P<first_hour>1[0-2]|0?[1-9])(?:[:.](?P<first_minute>[0-5]\d))?)
                    (?P<link>{_TO}))?
    (?P<own>{_HOUR}(?:[:.](?P<minute>[0-5]\d)(?::[0-5]\d)?|[ -](?P<words>{_MINUTE_WORD}))?
       (?P<oclock>\so['’]?\s?clock)?{_HALF})"""
)
_WITHOUT_HALF = _pattern(
    rf"""{_START}(?:
        (?P<hour>[01]?\d|2[0-4])(?::|(?P<letter>(?<=\d\d|.[7-9])h))(?P<minute>[0-5]\d)
        (?::[0-5]\d)?(?!\d)(?(letter)(?!\s?m))
      | (?P<whole>[01]?\d|{_HOUR_WORD})\so['’]?\s?clock\b
      | (?<=\bat\s)half\s(?P<half_past>{_HOUR_WORD})\b
      | (?<=\bat\s)(?P<spoken>{_HOUR_WORD})[ -](?P<words>{_MINUTE_WORD})\b
      | (?:(?<=\bat\s)|(?=0))(?P<military>[01]\d|2[0-3])(?P<last>[0-5]\d)\s?(?:hours|hrs|h)\b )"""
)
_NAMED_TIME = _pattern(
    rf"\b(?:(?:12(?::00)?|twelve)\s(?:o['’]clock\s)?)?(?P<named>{_NAMED})\b(?!\s(?-i:[A-Z][a-z]+\b(?<!day)))"
)
_MAY_HAVE_TIME = re.compile(
    r"\d[:h]\d|(?<![a-z])[ap]\.?\s?m\b|clock|noon|mid-?day|night|morning|evening|\bpast\b|quarter"
    rf"|\bat (?:half|\d\d? (?:minutes|to)|\d{{4}}|twenty|{_HOUR_WORD})"
    r"|minutes (?:after|before)|\b0\d{3}"
)
_AFTER_PREPOSITION = _pattern(
    r"\b(?:at|by|until|till|from|to|around|about|before|after|since|between)\s\Z"
)
_AFTER_AT = _pattern(r"\b(?:at|until|till)\s(?:about\s|around\s)?\Z")
_END_OF_PHRASE = _pattern(r"\s*(?:[.,;!?)]|\Z)|\s(?:on|every|each|and|sharp)\b")
_AFTER_MONTH_OR_NAME = re.compile(r"\w\s[A-Z][a-z]+(?<!day)\s\Z")


def time_readers(lower: str) -> list[Reader]:
    """Return the readers that may find something in a text, which is given in lower case."""
    if not _MAY_HAVE_TIME.search(lower):
        return []
    return [
        (_STORED_HOURS, _stored_hours),
        (_RELATIVE, _relative),
        (_NAMED_TIME, _named),
        (_CLOCK, _with_half),
        (_WITHOUT_HALF, _without_half),
    ]


def _stored_hours(match: re.Match[str]) -> list[Time]:
    """Read a range, if anything in it shows that both ends are on the 24-hour clock."""
    hours, minutes = match.group(2, 5), match.group(3, 6)
    if not ("0" in minutes or any(hour[0] == "0" or int(hour) > 12 for hour in hours)):
        return []
    return [
        Time(*match.span(group), (60 * int(hour) + int(minute)) % _DAY)
        for group, hour, minute in zip((1, 4), hours, minutes, strict=True)
    ]


def _relative(match: re.Match[str]) -> list[Time]:
    """Read "half past two" and "ten to six", but not the range in "five to ten people"."""
    amount, side = match["amount"].lower(), match["side"].lower()
    is_part = amount.endswith(("half", "quarter"))
    minutes = (30 if amount == "half" else 15) if is_part else _integer(amount.split(" min")[0])
    has_half = bool(match["half"] or match["part"] or match["night"] or match["named"])
    is_introduced = _follows(_AFTER_AT, match)
    if side != "past":
        is_whole_phrase = has_half or _END_OF_PHRASE.match(match.string, match.end())
        is_spoken = match["counted"] or not amount[0].isdigit()
        is_quarter = minutes == 15 and is_part and (is_whole_phrase or is_introduced)
        if amount == "half" or not (
            is_quarter or (is_introduced and is_whole_phrase and is_spoken)
        ):
            return []
    if minutes >= 60:
        return []
    offset = minutes if side in ("past", "after") else -minutes
    if match["named"]:
        return [Time(*match.span(), (_named_minutes(match["named"]) + offset) % _DAY)]
    hour = _integer(match["hour"])
    start = _on_the_day(hour, match) if has_half else 60 * hour
    return [Time(*match.span(), (start + offset) % _DAY, not has_half and 0 < hour <= 12)]


def _named(match: re.Match[str]) -> list[Time]:
    is_in_name = match["named"].istitle() and _follows(_AFTER_MONTH_OR_NAME, match)  # "High Noon"
    return [] if is_in_name else [Time(*match.span(), _named_minutes(match["named"]))]


def _with_half(match: re.Match[str]) -> list[Time]:
    """Read a time with its half of the day, and the start of a range that shares it."""
    is_bare = not (match["half"] or match["minute"] or match["words"] or match["oclock"])
    if is_bare and not _follows(_AFTER_PREPOSITION, match):  # "scored 3 in the afternoon"
        return []
    minute = _integer(match["minute"] or match["words"] or "0")
    time = Time(*match.span("own"), _on_the_day(_integer(match["hour"]), match) + minute)
    if not match["first"]:
        return [time]
    first = 60 * int(match["first_hour"]) + int(match["first_minute"] or 0)
    # A range is the shortest that fits: "9–5pm" starts in the morning, and "7–9pm" in the evening.
    length = (time.minutes - first) % HALF_DAY or HALF_DAY
    start = Time(*match.span("first"), (time.minutes - length) % _DAY)
    return [replace(start, is_either_half=match["link"].strip() in ("and", "or")), time]


def _without_half(match: re.Match[str]) -> list[Time]:
    written = match["hour"] or match["whole"] or match["half_past"] or match["spoken"]
    hour = _integer(written or match["military"])
    minute = 30 if match["half_past"] else _integer(match["minute"] or match["words"] or "0")
    minute += int(match["last"] or 0)
    is_24_hour = not written or written[0] == "0" or hour > 12 or bool(match["letter"])
    return [Time(*match.span(), (60 * hour + minute) % _DAY, not is_24_hour)]


def _on_the_day(hour: int, match: re.Match[str]) -> int:
    """Return the minutes after midnight of an hour, in the half of the day that a match names."""
    if hour > 12:
        return 60 * hour % _DAY
    if match["night"]:
        is_after_noon = 5 <= hour < 12
    else:
        is_after_noon = (match["half"] or match["part"]).lower() not in ("a", "morning")
    return 60 * (hour % 12) + HALF_DAY * is_after_noon


def _named_minutes(name: str) -> int:
    return 0 if name.lower().endswith("ght") else HALF_DAY


def _integer(written: str) -> int:
    return int(written) if written.isdecimal() else int(value_of_words(written))


def _follows(pattern: re.Pattern[str], match: re.Match[str]) -> bool:
    return bool(pattern.search(match.string, max(0, match.start() - 24), match.start()))
