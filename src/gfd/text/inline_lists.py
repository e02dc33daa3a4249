"""Find the items of a list that is written on one line, as in "1. Fill it. 2. Boil it."."""

import re
from collections.abc import Sequence

from gfd.text.abbreviations import abbreviation_groups
from gfd.text.inline import inline_spans, span_around
from gfd.text.lexicon import FUNCTION_WORDS

_MARKER = re.compile(
    r"""(?<!\S) (?: \(?(?P<letter>[A-Za-z])\) | \(?(?P<number>\d{1,3})\) | (?P<dotted>\d{1,3})\.
                  | \*\*(?P<bold>\d{1,3})\.\*\* | [•*-] ) [ \t]+ (?=\S)""",
    re.VERBOSE,
)
_END_OF_SENTENCE = re.compile(r"""(\w*)([.!?:])["”'’)*_]*(?:\ ?\[[^\[\]]*\])*\s+\Z""")
_MIN_UNPUNCTUATED_ITEMS = 3  # "1. Set it to mark 2. Bake it." has two numbers and is one item

_Marker = re.Match[str]


def item_markers(line: str) -> list[tuple[int, int]]:
    """Return the offsets of the markers, with the space after each, of the lists within a line.

    Markers that count the parts of one sentence, as in "(1) fill it and (2) boil it", are left out.
    """
    markers = list(_MARKER.finditer(line))
    if len(markers) < 2:
        return []
    code = inline_spans(line)
    markers = [marker for marker in markers if span_around(code, marker.start()) is None]
    after_stops = [marker for marker in markers if _follows_sentence(marker)]
    before_capitals = [m for m in markers if _follows_sentence(m) or _follows_phrase(m)]
    strict = [marker for run in _runs(after_stops) for marker in run]
    loose = [
        marker
        for run in _runs(before_capitals)
        if len(run) >= _MIN_UNPUNCTUATED_ITEMS or "." not in run[0][0]
        for marker in run
    ]
    return sorted(marker.span() for marker in max(strict, loose, key=len))


def _runs(markers: Sequence[_Marker]) -> list[list[_Marker]]:
    """Return each run of two or more markers that are of one style and count up."""
    runs: dict[str, list[list[_Marker]]] = {}
    for marker in markers:
        of_style = runs.setdefault(marker.lastgroup or marker[0][0], [])
        value = _value(marker)
        if of_style and (value is None or value - 1 == _value(of_style[-1][-1])):
            of_style[-1].append(marker)
        elif _starts_line(marker) or (value in (1, None) and _follows_sentence(marker)):
            of_style.append([marker])
    return [run for of_style in runs.values() for run in of_style if len(run) > 1]


def _value(marker: _Marker) -> int | None:
    """Return the place that a marker gives its item, or None for a bullet."""
    if marker["letter"]:
        return ord(marker["letter"].lower()) - ord("a") + 1
    return int(marker[marker.lastgroup]) if marker.lastgroup else None


def _before(marker: _Marker) -> str:
    return marker.string[max(0, marker.start() - 40) : marker.start()]


def _starts_line(marker: _Marker) -> bool:
    return not _before(marker).strip(" \t>")


def _follows_sentence(marker: _Marker) -> bool:
    end = _END_OF_SENTENCE.search(_before(marker))
    if end is None:
        return _starts_line(marker)
    if end[2] == ":":  # "Food: 1. Service: 2." gives values
        return _value(marker) in (1, None)
    return end[2] != "." or abbreviation_groups(end[1]) - {"others"} != {"before_numbers"}


def _follows_phrase(marker: _Marker) -> bool:
    """Tell whether a marker may begin an item although the one before has no full stop."""
    if marker[0][0] in "*-" and not marker.lastgroup:  # a dash, or a sign of multiplication
        return False
    last_word = _before(marker).split()[-1]
    goes_on = last_word.endswith((",", ".")) or last_word in FUNCTION_WORDS - {"it", "them"}
    following = marker.string[marker.end() : marker.end() + 4].lstrip('*_"“')
    return not goes_on and (following[:1].isupper() or marker[0][0] == "•")
