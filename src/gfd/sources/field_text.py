"""Write a field or a cell in the words that the checker reads."""

import re
from typing import Any

from gfd.sources.domain import Domain
from gfd.sources.fact import Fact
from gfd.text.quantities import MONTHS

UNKNOWN = "unknown"
"""How a null value is written."""
ISO_DATE = re.compile(
    r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:[T ](\d\d:\d\d)[\d:.]*(?:Z|[+-][\d:]+)?)?"
)
_CLOCK = r"([01]?\d|2[0-4]):([0-5]?\d)"
_CLOCK_RANGE = re.compile(rf"{_CLOCK} ?[-–] ?{_CLOCK}")
_AFTERNOON = re.compile(r"(?<![\d:])(1[3-9]|2[0-3]):([0-5]\d)(?::00)?(?![\d:])")


def written(value: Any) -> str:
    """Write a value in words. Null means that it is unknown, and false means no."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(written, value)) or "none"
    return UNKNOWN if value in (None, "", {}) else str(value)


def field_text(fact: Fact, domain: Domain) -> str:
    """Write a field as "attribute: value", with the domain's other words for both."""
    attribute = " or ".join([fact.attribute, *domain.aliases_of(fact.attribute)])
    text = ": ".join(filter(None, (attribute, readable(fact.value))))
    if not fact.value:
        text += ": asked about"
    if others := domain.value_aliases(fact):
        text += f" ({', '.join(others)})"
    if wording := domain.wording(fact):
        text += f". {wording.format(subject=fact.subject or 'It', value=fact.value).rstrip('.')}"
    return text


def readable(value: str) -> str:
    """Write dates and times as prose does, since a small model cannot convert them."""
    if hours := _CLOCK_RANGE.fullmatch(value):
        return f"{_twelve_hour(*hours.group(1, 2))} to {_twelve_hour(*hours.group(3, 4))}"
    value = ISO_DATE.sub(_date_in_words, value)
    return _AFTERNOON.sub(
        lambda time: f"{time[1]}:{time[2]} ({_twelve_hour(*time.groups())})", value
    )


def _date_in_words(date: re.Match[str]) -> str:
    year, month, day, time = date.groups()
    words = f"{MONTHS[int(month) - 1].title()} {int(day)}, {year}"
    return words if time in (None, "00:00") else f"{words} {time}"


def _twelve_hour(hour: str, minute: str) -> str:
    minutes = f":{int(minute):02}" if int(minute) else ""
    return f"{int(hour) % 12 or 12}{minutes} {'pm' if 12 <= int(hour) < 24 else 'am'}"
