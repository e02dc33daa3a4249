"""Read the figure in a cell, as spreadsheets and accountants write it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gfd.text.quantities import Number, find_quantities
from gfd.text.units import Unit

_PLAIN = re.compile(r"-?[0-9]{1,30}(?:\.([0-9]{1,30}))?")
_PARTS = re.compile(
    r"(?P<before>\D{0,16}?)"
    r"(?P<digits>[0-9]{1,3}(?:[ '’\u00a0\u202f\u2009][0-9]{3})+(?:[.,][0-9]{1,30})?"
    r"|\.?[0-9](?:[0-9.,]{0,40}[0-9])?)(?:[eE](?P<exponent>[-+]?[0-9]{1,2}))?"
    r"(?P<after>\D{0,30}?(?:(?<=m)[23])?)"
    r"(?: ?[*†‡]+| \([^()]{1,40}\)| ?\[\w{1,3}\])?"  # a footnote, or the same in other units
)
_GROUPED = re.compile(r"(?:[0-9]*|[0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3})(?:\.[0-9]+)?")
_DECIMAL_COMMA = re.compile(
    r"\D*(?:0,\d+|\d[\d. \u00a0\u202f]*,(?:\d\d?|\d{4,})|\d+\.\d{3},\d+)\D*"
)
_DECIMAL_POINT = re.compile(r"\.(?:\d\d?|\d{4,})(?![\d.,])|,\d{3}[.,]\d")
_SIGN = re.compile(r"[-−–+] ?")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SCALE_LETTERS = {"k": 1e3, "m": 1e6, "mm": 1e6, "b": 1e9}
_SWAP_MARKS = str.maketrans(".,", ",.")


class Figure(NamedTuple):
    """A number as one cell writes it."""

    value: float
    step: float
    units: tuple[Unit, ...] = ()
    scale: float = 1
    bound: str | None = None
    is_ordinal: bool = False
    noun: str = ""
    """Words after it that are no known unit, such as "points"."""


def has_decimal_commas(texts: Iterable[str]) -> bool:
    """Tell whether some cells can only be read with a decimal comma, and none only with a point."""
    marked = [text for text in texts if "," in text or "." in text]
    figures = [text for text in marked if _PARTS.fullmatch(text) and text.count(".") < 2]
    return any(map(_DECIMAL_COMMA.fullmatch, marked)) and not any(
        map(_DECIMAL_POINT.search, figures)
    )


def read_figure(text: str, decimal_comma: bool = False) -> Figure | None:
    """Read a cell that holds one number. Return None for any other cell."""
    if not decimal_comma and (plain := _PLAIN.fullmatch(text)):
        return Figure(float(text), 10.0 ** -len(plain[1] or ""))
    parts = _PARTS.fullmatch(text if text.isascii() else text.translate(_FULL_WIDTH))
    if not parts or not (one := _around_digits(parts["before"], parts["after"])):
        return None
    digits = parts["digits"].translate(_SWAP_MARKS) if decimal_comma else parts["digits"]
    if not _GROUPED.fullmatch(digits := re.sub(r"[^\d.,]", "", digits)):
        return None
    exponent = int(parts["exponent"] or 0)
    value = float(f"{digits.replace(',', '')}e{exponent}")
    step = 10.0 ** (exponent - len(digits.partition(".")[2]))
    return Figure(value * one.value, step, *one[2:])


def as_money(text: str, figure: Figure) -> Figure:
    """Read the letter in "8.4m" as a scale and not as a unit, since the figure is money."""
    scale = _SCALE_LETTERS.get(text.rstrip(")").lstrip("(+-−0123456789., ").lower())
    return Figure(figure.value, figure.step, (), scale) if scale else figure


@lru_cache(maxsize=10_000)
def _around_digits(before: str, after: str) -> Figure | None:
    """Read what stands around the digits, which is the same for most cells of a column."""
    is_negative = "(" in before and ")" in after  # as accountants write a loss
    if is_negative:
        before, after = before.replace("(", ""), after.replace(")", "")
    elif after == "-" and not before:  # as some ledgers do; after a currency it means no cents
        before, after = "-", ""
    if sign := _SIGN.search(before):
        if before[: sign.start()].strip()[-1:].isalpha() and sign.end() == len(before):
            return None  # a code, such as "A-1"
        is_negative = is_negative or sign[0][0] != "+"
        before = before.replace(sign[0], "", 1)
    after = {"M": " million", "B": " billion"}.get(after, after)
    text = f"{before}7{after}".strip()
    found = find_quantities(text)
    if len(found) != 1 or not isinstance(number := found[0], Number):
        return None
    lead, rest = text[: number.start].strip(), text[number.end :]
    if (lead and not number.bound) or not re.fullmatch(r"\+|(?:(?: | ?/ ?)[^\W\d]+){0,3}\.?", rest):
        return None
    bound = "above" if rest == "+" else number.bound
    scale = round(number.value / 7) or 1
    one = -1 if is_negative else 1
    return Figure(one, 1, number.units, scale, bound, number.is_ordinal, rest.strip(" +."))
