"""Read dates and ranges of years, and work out the weekdays that follow from them."""

import re
from datetime import date

from gfd.text.number_words import ORDINALS, value_of_words
from gfd.text.quantities.kinds import Date, Day, Number, Quantity, Reader

_MONTHS = "january february march april may june july august september october november december"
MONTHS = _MONTHS.split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()

_SHORT_MONTHS = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
_MONTH = rf"(?P<month>(?:{_MONTHS.replace(' ', '|')})\b|(?:{_SHORT_MONTHS})\b\.?)"
_DAY_WORD = rf"(?:(?:twenty|thirty)[ -])?(?:{'|'.join(ORDINALS)})\b"
_DAY = rf"(?P<day>\d\d?(?:st|nd|rd|th)?\b(?![:.,]\d{{1,3}}\b)|{_DAY_WORD})"
_YEAR = r"(?:(?:\s?,\s?|\s(?:of\s)?)(?P<year>\d{4})\b)"
_DATES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<!\d)(?P<year>\d{4})(?P<mark>[-/.]|\s[-/]\s|\s(?=\d\d\s\d\d))(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d)",
        r"(?<![\d.])(?P<day>\d\d?)(?P<either>[-/.]|\s[-/]\s)(?P<month>\d\d?)(?P=either)(?P<year>\d{4})\b",
        rf"(?<![\w.:-]){_DAY}[\s-](?:of\s)?{_MONTH}(?!\s\d\d?\b){_YEAR}?",
        rf"\b(?P<year>\d{{4}}),\s{_MONTH}(?:\s{_DAY}|(?![\s,]*\d))",
        rf"\b{_MONTH}\s(?:the\s)?{_DAY}{_YEAR}?",
        rf"\b{_MONTH}{_YEAR}",
        rf"(?:(?<=\bin )|(?<=\bof )|(?<=\bsince )|(?<=\blast )|^(?=\w+$)){_MONTH}(?!\s(?-i:[A-Z]))",
    )
]
_MAY_BE_DATED = re.compile(rf"\d{{4}}|\b(?:may|{_SHORT_MONTHS})")
_YEAR_AND_TWO_DIGITS = re.compile(
    r"(?<![\d.,/$£€–-])(?P<year>1[5-9]\d\d|20\d\d)(?P<mark>[-/]|\s?–\s?)(?P<digits>\d\d)"
    r"(?![\w%]|[-–/.,:]\d)"
)
_MAX_YEARS_OVER_CENTURY = 30  # "1995–05" is a range, but "1924-03" is a month
_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:days?|s|sdays?|nesdays?|rs?|rsdays?|urdays?)?\b\.?"
_WEEKDAY_RANGE = re.compile(
    rf"\b{_WEEKDAY}(?:\s?[-–—]\s?|\s(?:to|through|thru|until)\s){_WEEKDAY}",
    re.IGNORECASE | re.ASCII,
)


def date_readers(lower: str) -> list[Reader]:
    """Return the readers that may find something in a text, which is given in lower case."""
    if not _MAY_BE_DATED.search(lower):
        return []
    readers: list[Reader] = [(pattern, _date) for pattern in _DATES]
    # Complete dates go first. They look like a range of years at their start.
    return [*readers[:2], (_YEAR_AND_TWO_DIGITS, _years_or_month), *readers[2:]]


def weekdays(given: Date) -> set[str]:
    """Return the days of the week on which a complete date can fall."""
    return {WEEKDAYS[date(y, m, d).weekday()] for y, m, d in given.readings if y and m and d}


def months(given: Date) -> set[str]:
    """Return the names of the months in which a date can fall."""
    return {MONTHS[month - 1] for _, month, _ in given.readings if month}


def weekday_ranges(text: str) -> list[tuple[int, list[str]]]:
    """Find ranges such as "Mon–Fri", and return where each ends and the days that it covers."""
    initials = [day[:3] for day in WEEKDAYS]
    ranges = []
    for match in _WEEKDAY_RANGE.finditer(text):
        first, last = (initials.index(day.casefold()) for day in match.groups())
        days = [WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1)]
        ranges.append((match.end() - match[0].endswith("."), days))
    return ranges


def _years_or_month(match: re.Match[str]) -> list[Quantity]:
    """Read "2019–23" and "2021/22" as two years, and "2024-03" as a month."""
    year, digits = int(match["year"]), int(match["digits"])
    length = (digits - year) % 100
    is_range = length > 0 and (digits > year % 100 or length <= _MAX_YEARS_OVER_CENTURY)
    if match["mark"] in "-/" and 1 <= digits <= 12 and length != 1:
        # "2003-11" is a range after a word of a sentence, and a month as the value of a field.
        is_in_prose = match.string[max(0, match.start() - 2) : match.start()].strip().isalpha()
        if not (is_range and is_in_prose):
            return [Date(*match.span(), ((year, digits, None),))]
    if not is_range:
        return []
    return [Number(*match.span("year"), year, 1), Number(*match.span("digits"), year + length, 1)]


def _date(match: re.Match[str]) -> list[Date]:
    def to_integer(part: str | None) -> int | None:
        if part is None:
            return None
        return int(digits[0]) if (digits := re.match(r"\d+", part)) else int(value_of_words(part))

    parts = match.groupdict()
    name = parts["month"].casefold()
    is_verb = parts["month"] in ("may", "march", "mar") and match[0][0].isalpha()
    if is_verb and not parts.get("year") and not (parts.get("day") or "")[:1].isdigit():
        return []
    initials = [month[:3] for month in MONTHS]
    month = int(name) if name.isdigit() else initials.index(name[:3]) + 1
    year, day = to_integer(parts.get("year")), to_integer(parts.get("day"))
    readings: list[Day] = [(year, month, day)]
    if parts.get("either"):
        readings.append((year, day, month))
    real = tuple(reading for reading in readings if _exists(*reading))
    return [Date(*match.span(), real)] if real else []


def _exists(year: int | None, month: int | None, day: int | None) -> bool:
    try:
        date(2000 if year is None else year, month or 0, 1 if day is None else day)
    except ValueError:
        return False
    return True
