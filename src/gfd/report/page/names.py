"""Shorten the names of systems, so that they fit and can still be told apart."""

import re
from collections.abc import Iterable
from itertools import takewhile

from gfd.report.marking import printable

_MAX_LENGTH = 28
_KEPT_AT_START = 10
_LEAST_KEPT_AT_END = 14
# The last whole word of a shared start stays, since it often says what the rest means: "step-100".
_LAST_WORDS = re.compile(r"[^\W_]+[\W_]+[^\W_]*$")


def short_names(systems: Iterable[str]) -> dict[str, str]:
    """Shorten the long names. As much of their ends stays as keeps all the names apart."""
    names = list(systems)
    long_names = [name for name in names if len(name) > _MAX_LENGTH]
    shared = _shared_start(long_names) if len(long_names) > 1 else ""
    rests = [
        f"…{name.removeprefix(shared)}" if shared and name in long_names else name for name in names
    ]
    attempts = (
        [_without_middle(rest, kept) for rest in rests]
        for kept in range(_LEAST_KEPT_AT_END, max(map(len, names)))
    )
    distinct = next((attempt for attempt in attempts if len(set(attempt)) == len(names)), names)
    return dict(zip(names, map(printable, distinct), strict=True))


def _shared_start(names: list[str]) -> str:
    agreeing = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return _LAST_WORDS.sub("", "".join(letters[0] for letters in agreeing))


def _without_middle(name: str, kept_at_end: int) -> str:
    shortened = f"{name[:_KEPT_AT_START]}…{name[-kept_at_end:]}"
    return shortened if len(name) > max(_MAX_LENGTH, len(shortened)) else name
