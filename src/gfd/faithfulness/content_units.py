"""Read the content units that the Pyramid method looks for in a text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gfd.core.errors import InputError
from gfd.core.items import field_value
from gfd.core.slices import as_number
from gfd.text.words import split_words

MAX_UNIT_WORDS = 70


@dataclass(frozen=True)
class ContentUnit:
    """One short statement that a good text should make."""

    text: str
    weight: float = 1


def read_units(given: Any) -> tuple[ContentUnit, ...]:
    """Read a row's `units`: strings, objects with a text and a weight, or a unit on each line."""
    members = given.splitlines() if isinstance(given, str) else given
    if not isinstance(members, list | tuple):
        members = [] if given is None else [given]
    return tuple(_read_unit(m) for m in members if not (isinstance(m, str) and not m.strip()))


def _read_unit(member: Any) -> ContentUnit:
    text, weight = member, None
    if isinstance(member, Mapping):
        text, weight = field_value(member, "text"), field_value(member, "weight")
    if not isinstance(text, str) or not (words := split_words(text)):
        raise InputError(
            f"{str(member)[:60]} is not a content unit. Give a sentence, or an object such as "
            '{"text": "The shop opened.", "weight": 2}.'
        )
    if len(words) > MAX_UNIT_WORDS:
        raise InputError(f"the unit '{text[:40]}…' has over {MAX_UNIT_WORDS} words. Split it.")
    number = 1 if weight is None else as_number(str(weight))
    if number is None or number <= 0:
        raise InputError(f"the unit '{text}' has the weight '{weight}'. Give a number above 0.")
    return ContentUnit(text.strip(), number)
