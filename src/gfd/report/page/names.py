"""Shorten the names of systems, so that they fit and can still be told apart."""

from collections.abc import Iterable
from itertools import count

from gfd.report.marking import printable

_KEPT_AT_START = 9
_LEAST_KEPT_AT_END = 14
_LEAST_CUT = 6


def short_names(systems: Iterable[str]) -> dict[str, str]:
    """Cut the middle out of each long name. As much of the end stays as keeps the names apart."""
    names = list(systems)
    attempts = ([_shortened(name, kept) for name in names] for kept in count(_LEAST_KEPT_AT_END))
    distinct = next(attempt for attempt in attempts if len(set(attempt)) == len(names))
    return dict(zip(names, map(printable, distinct), strict=True))


def _shortened(name: str, kept_at_end: int) -> str:
    if len(name) < _KEPT_AT_START + _LEAST_CUT + kept_at_end:
        return name
    return f"{name[:_KEPT_AT_START]}…{name[-kept_at_end:]}"
