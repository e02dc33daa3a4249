"""Find the periods of time that label the rows of tables: years, quarters, days and hours."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from gfd.text.number_words import CARDINALS
from gfd.text.quantities import MONTHS, WEEKDAYS, Date, Time, find_quantities

_PARTS = ("year", "half", "quarter", "month", "week", "day", "weekday", "minutes")
_MAX_LABEL_LENGTH = 48
_LAST_SHORT_YEAR = 68  # as in POSIX, '68 is 2068 and '69 is 1969


@dataclass(frozen=True, slots=True)
class Period:
    """A period in a text. The parts that follow from others are filled in."""

    start: int
    end: int
    year: int | None = None
    half: int | None = None
    quarter: int | None = None
    month: int | None = None
    week: int | None = None
    day: int | None = None
    weekday: int | None = None
    """0 for Monday."""
    minutes: int | None = None
    """The time of day, in minutes after midnight."""
    is_ambiguous: bool = False
    """True if the day and the month may be the other way round, as in 03/05/2024."""

    @property
    def parts(self) -> dict[str, int]:
        """Return the parts that it has, from the coarsest to the finest."""
        return {part: value for part in _PARTS if (value := getattr(self, part)) is not None}

    @property
    def sort_key(self) -> tuple[int, ...]:
        """Return a key that orders the periods of one column."""
        parts = self.year, self.half, self.quarter, self.month, self.week, self.day, self.weekday
        return tuple(-1 if part is None else part for part in (*parts, self.minutes))

    def includes(self, cell: "Period") -> bool:
        """Tell whether a cell's period lies in this one. A part that the cell lacks may be any."""
        if self.is_ambiguous == cell.is_ambiguous:
            return self._includes(cell)
        if self.is_ambiguous:
            return self._includes(cell) or self.swapped()._includes(cell)
        return self._includes(cell) or self._includes(cell.swapped())

    def swapped(self) -> "Period":
        """Return the other reading of an ambiguous date."""
        return _period(self.start, self.end, self.year, self.day, self.month, self.minutes)

    def _includes(self, cell: "Period") -> bool:
        has_finest_part = False
        for part in _PARTS:
            if (ours := getattr(self, part)) is None:
                continue
            theirs = getattr(cell, part)
            if theirs is not None and theirs != ours:
                return False
            # A day of the month is as fine as a weekday, so either will do.
            has_day = part == "weekday" and self.day is not None and has_finest_part
            has_finest_part = has_day or theirs is not None
        return has_finest_part


_YEAR = r"(?:1[5-9]|2[01])\d\d"
_MONTH = rf"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)}|sept)"
_WEEKDAY = rf"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in WEEKDAYS)}|tues|weds|thurs?)"
_NTH = "first|second|third|fourth|1st|2nd|3rd|4th"
_NTH_VALUES = {word: at % 4 + 1 for at, word in enumerate(_NTH.split("|"))}
_CLOCK = r"(?:(?:T|,?[ ])(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::\d\d(?:\.\d+)?)?"
_CLOCK += r"(?![\d:]|[ ]?[ap]\.?m\b)(?:Z|[ ]UTC|[+-]\d\d:?\d\d(?!:))?)?"
_SHORT_YEAR = r"(?:(?:[ ]?['’]|[-/])(?P<year>\d\d))?"


def _pattern(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that may not begin or end inside a word or a number."""
    return re.compile(rf"(?<![^\W_])(?<!\d[.,])(?ai:{pattern})(?![^\W_]|(?<=\d)[.,]\d|%)")


_ISO_DATE = _pattern(
    rf"(?P<year>\d{{4}})(?P<mark> ?[-/.] ?)(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?){_CLOCK}"
)
_NUMERIC_DATE = _pattern(
    r"(?P<first>\d\d?)(?P<mark> ?[-/] ?|\.)(?P<second>\d\d?)(?P=mark)"
    rf"(?P<year>\d{{4}}|(?<=/)\d\d){_CLOCK}"
)
_WORDED_DATES = (
    _pattern(
        rf"(?P<day>\d\d?)[ -](?P<month>{_MONTH})\.?(?:[ -](?=\d{{4}})|-)(?P<year>\d\d|\d{{4}})"
    ),
    _pattern(rf"(?P<month>{_MONTH})\.? (?P<day>\d\d?) ?, (?P<year>\d{{4}})"),
)
_DATES = (_ISO_DATE, _NUMERIC_DATE, *_WORDED_DATES)
_TWO_YEARS = _pattern(
    rf"(?:fy ?)?(?P<first>{_YEAR})(?P<mark> ?[-–/] ?)(?P<second>\d\d|\d{{4}})(?P<season> season)?"
)
# Where two of these overlap, the earlier one counts.
_FORMS = (
    _pattern(rf"(?P<month>{_MONTH})(?: ?['’]|-)(?P<year>\d\d)"),
    _pattern(rf"(?P<month>{_MONTH})[-_/]?(?P<year>{_YEAR})"),
    _pattern(rf"(?P<month>0[1-9]|1[0-2])/(?P<year>{_YEAR})"),
    _pattern(
        rf"(?P<year>{_YEAR})(?:q(?P<quarter>[1-4])|h(?P<half>[12])|m(?P<month>0[1-9]|1[0-2]))"
    ),
    _pattern(rf"(?P<year>{_YEAR})-?w(?P<week>[0-5]?\d)"),
    _pattern(r"(?:(?P<quarter>[1-4])q|(?P<half>[12])h)['’]?(?P<year>\d\d|\d{4})"),
    _pattern(rf"(?:q|(?:quarter|qtr)[ _]?)(?P<quarter>[1-4]){_SHORT_YEAR}"),
    _pattern(rf"(?P<year>{_YEAR})(?-i:[AEF])"),  # actual, estimate and forecast
    _pattern(rf"h(?P<half>[12]){_SHORT_YEAR}"),
    _pattern(rf"(?P<quarter>{_NTH})(?=(?:,? (?:and|to|or) |, )(?:the )?(?:{_NTH})[ -]quarter)"),
    _pattern(rf"(?P<quarter>{_NTH})[ -](?:fiscal )?quarters?"),
    _pattern(rf"(?P<quarter>last|final) quarter(?= of {_YEAR})"),
    _pattern(r"(?P<half>first|second|1st|2nd)[ -]half"),
    _pattern(rf"(?:(?:week|wk)[ _]?|w)(?P<week>[0-5]?\d|(?<=week )(?:{'|'.join(CARDINALS)}))"),
    _pattern(r"(?:[fc]y[ _]?['’]?|(?:fiscal|financial)(?: year)? (?=\d{4}))(?P<year>\d\d|\d{4})"),
)
_BARE_YEAR = _pattern(rf"(?P<year>{_YEAR})")
_NAME = _pattern(rf"(?P<month>{_MONTH})|(?P<weekday>{_WEEKDAY})(?:(?<=day)s)?")
# These are ordinary words or names too, so in prose they need a word of time beside them.
_ALSO_WORDS = ("may", "march", "mar", "sat", "sun", "wed", "weds")
_TIME_WORD_BEFORE = re.compile(
    r"\b(?:in|of|on|by|for|from|since|until|till|through|during|between|than|before|after"
    rf"|early|late|mid|last|next|(?:{_MONTH}|{_WEEKDAY})(?:,| ?[-–]|,? (?:and|to|or)))[ -]?$",
    re.IGNORECASE,
)
_TIME_WORD_AFTER = re.compile(rf"(?:,| ?[-–]|,? (?:and|to|or))? ?(?:{_MONTH}|{_WEEKDAY})\b", re.I)
_BEFORE_YEAR = re.compile(r"\.?(?: ?[-,/] ?|[ _]| (?:of|in) )", re.IGNORECASE)
_AFTER_YEAR = re.compile(r" ?[-/] ?|[ _]|['’]s ")
_BESIDE_DAY = re.compile(r"\.?(?: ?,)? (?:(?:at|on|the|around) )?|T", re.IGNORECASE)
_LABEL_EDGE = re.compile(r"[\s.*†()]*(?:(?:the|year|week of|season|e|a|f|est)\b[\s.()]*)?", re.I)


def find_periods(text: str) -> list[Period]:
    """Find the periods in prose or in a label, in order. They never overlap."""
    is_taken = bytearray(len(text))
    periods = []
    for period in _candidates(text):
        if not any(is_taken[period.start : period.end]):
            is_taken[period.start : period.end] = b"\1" * (period.end - period.start)
            periods.append(period)
    periods.sort(key=lambda period: period.start)
    # "Q1 2024" is joined first, so that its quarter cannot go to a year before it.
    for years_follow in (True, False):
        joined: list[Period] = []
        for period in periods:
            if joined and _belong_together(joined[-1], period, text, years_follow):
                joined[-1] = _join(joined[-1], period) or joined[-1]
                if joined[-1].end == period.end:
                    continue
            joined.append(period)
        periods = joined
    return periods


def read_period(label: str) -> Period | None:
    """Read a whole cell or header as a period, or return None if it is anything else."""
    if len(label) > _MAX_LABEL_LENGTH:
        return None
    for form in (*_DATES, _BARE_YEAR, _NAME):  # the commonest labels, which need no search
        if (match := form.fullmatch(label)) and (period := _read(match)):
            return period
    if (years := _TWO_YEARS.fullmatch(label)) and len(years["second"]) == 4 and _is_season(years):
        return Period(0, len(label), int(years["first"]))
    periods = find_periods(label)
    if len(periods) != 1:
        return None
    edges = label[: periods[0].start], label[periods[0].end :]
    return periods[0] if all(map(_LABEL_EDGE.fullmatch, edges)) else None


def read_periods(labels: Iterable[str]) -> dict[str, Period | None]:
    """Read the labels of one column, in which the clear ones settle the ambiguous ones.

    03/05/2024 is in March beside 03/25/2024, and 2011-12 is a season beside 2012-13.
    """
    periods = {label: read_period(label) for label in set(labels)}
    pairs = [match for label in periods if (match := _TWO_YEARS.fullmatch(label))]
    if len(pairs) > 1 and all(map(_is_season, pairs)):
        periods |= {pair[0]: Period(*pair.span(), int(pair["first"])) for pair in pairs}
    dates = [match for label in periods if (match := _NUMERIC_DATE.match(label))]
    is_day_first = any(int(match["first"]) > 12 for match in dates)
    if is_day_first != any(int(match["second"]) > 12 for match in dates):
        for label, period in periods.items():
            if period and period.is_ambiguous:
                settled = period.swapped() if is_day_first else replace(period, is_ambiguous=False)
                periods[label] = settled
    return periods


def _candidates(text: str) -> Iterator[Period]:
    """Yield everything that may be a period, with the likelier readings first."""
    yield from filter(None, (_read(match) for form in _DATES for match in form.finditer(text)))
    for match in _TWO_YEARS.finditer(text):
        yield from _two_years(match)
    yield from filter(None, (_read(match) for form in _FORMS for match in form.finditer(text)))
    amounts: set[int] = set()
    for quantity in find_quantities(text):
        if isinstance(quantity, Date):
            yield _period(quantity.start, quantity.end, *quantity.readings[0])
        elif isinstance(quantity, Time):
            yield Period(quantity.start, quantity.end, minutes=quantity.minutes)
        elif quantity.units or quantity.step != 1:
            amounts.update(range(quantity.start, quantity.end))
    for match in _BARE_YEAR.finditer(text):
        if match.start() not in amounts:
            yield Period(*match.span(), int(match[0]))
    yield from filter(None, map(_read, filter(_names_a_period, _NAME.finditer(text))))


def _names_a_period(match: re.Match[str]) -> bool:
    """Tell the month from the verb in "may", and the weekday from the star in "Sun"."""
    if match[0].lower() not in _ALSO_WORDS:
        return True
    before = match.string[max(0, match.start() - 24) : match.start()]
    after = match.string[match.end() : match.end() + 24]
    if before.lower().endswith("the ") and match[0] not in ("May", "March"):
        return False
    if _TIME_WORD_BEFORE.search(before) or _TIME_WORD_AFTER.match(after):
        return not re.match(r" [A-Z][a-z]", after) or bool(_NAME.match(after, 1))
    if match[0].istitle():
        return not re.match(r" (?:I|we|you|(?:not )?be|[A-Z][a-z]+)\b", after)
    return bool(re.match(r"['’]s\b|_", after)) or before.endswith("_") or not (before or after)


def _is_season(years: re.Match[str]) -> bool:
    return str(int(years["first"]) + 1).endswith(years["second"])


def _two_years(match: re.Match[str]) -> Iterator[Period]:
    """Read 2021/22 as a season, 2023-05 as a month and 2019–23 as two years."""
    first, second = int(match["first"]), int(match["second"])
    is_month = 1 <= second <= 12 and match["mark"] == "-" and match[0][0].isdigit()
    is_season = _is_season(match) and (second < 100 or "/" in match["mark"])
    if (match["season"] and _is_season(match)) or (is_season and not is_month):
        yield Period(match.start(), match.end("second"), first)
    elif 1 <= second <= 12 and (is_month or second <= first % 100):
        yield _period(match.start(), match.end("second"), first, second)
    elif first % 100 < second < 100:
        yield Period(match.start(), match.end("first"), first)
        yield Period(*match.span("second"), first - first % 100 + second)


def _read(match: re.Match[str]) -> Period | None:
    """Make a period from the named groups of a match. Return None if there is no such date."""
    parts = {name: text.lower() for name, text in match.groupdict().items() if text}
    mark = parts.pop("mark", "")
    values = {name: _value(name, text) for name, text in parts.items()}
    if "hour" in values:
        values["minutes"] = 60 * values.pop("hour") + values.pop("minute")
    is_ambiguous = False
    if "first" in values:
        first, second = values.pop("first"), values.pop("second")
        is_day_first = first > 12 or mark == "."
        values["day"], values["month"] = (first, second) if is_day_first else (second, first)
        is_ambiguous = not is_day_first and first != second <= 12
    try:
        return _period(*match.span(), **values, is_ambiguous=is_ambiguous)
    except ValueError:
        return None


def _value(part: str, text: str) -> int:
    if text.isdigit():
        if part == "year" and len(text) == 2:
            return int(text) + (2000 if int(text) <= _LAST_SHORT_YEAR else 1900)
        return int(text)
    if part == "month":
        return [name[:3] for name in MONTHS].index(text[:3]) + 1
    if part == "weekday":
        return [name[:3] for name in WEEKDAYS].index(text[:3])
    return int(CARDINALS[text]) if part == "week" else _NTH_VALUES.get(text, 4)


def _period(
    start: int,
    end: int,
    year: int | None = None,
    month: int | None = None,
    day: int | None = None,
    minutes: int | None = None,
    *,
    half: int | None = None,
    quarter: int | None = None,
    week: int | None = None,
    weekday: int | None = None,
    is_ambiguous: bool = False,
) -> Period:
    """Fill in the parts that follow from others. Raise ValueError if there is no such date."""
    if year is not None and month is not None and day is not None:
        weekday = date(year, month, day).weekday()
    quarter = (month + 2) // 3 if month else quarter
    half = (quarter + 1) // 2 if quarter else half
    return Period(start, end, year, half, quarter, month, week, day, weekday, minutes, is_ambiguous)


def _belong_together(left: Period, right: Period, text: str, years_follow: bool) -> bool:
    """Tell whether two neighbours are parts of one period, as in "Monday at 6 pm"."""
    between = text[left.end : right.start]
    ours, theirs = left.parts.keys(), right.parts.keys()
    if years_follow:
        lacks_year = "year" not in ours and bool(ours & {"half", "week"})
        return lacks_year and theirs == {"year"} and bool(_BEFORE_YEAR.fullmatch(between))
    if ours == {"year"}:
        lacks_year = "year" not in theirs and bool(theirs & {"half", "week"})
        return lacks_year and bool(_AFTER_YEAR.fullmatch(between))
    is_dated = (ours == {"weekday"} or ours == {"weekday", "minutes"}) and "day" in theirs
    is_timed = (left.minutes is None) != (right.minutes is None) and any(
        one == {"minutes"} and other & {"day", "weekday"}
        for one, other in ((ours, theirs), (theirs, ours))
    )
    is_dated = is_dated or ("minutes" in ours and "weekday" in ours and "day" in theirs)
    return (is_dated or is_timed) and bool(_BESIDE_DAY.fullmatch(between))


def _join(left: Period, right: Period) -> Period | None:
    """Return the period with the parts of both, or None if they disagree."""
    if any(right.parts.get(part, value) != value for part, value in left.parts.items()):
        return None
    is_ambiguous = left.is_ambiguous or right.is_ambiguous
    try:
        return _period(left.start, right.end, **left.parts | right.parts, is_ambiguous=is_ambiguous)
    except ValueError:
        return None
