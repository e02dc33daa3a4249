"""Work out the unit and the scale of a cell from its header, its row and its caption."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gfd.sources.json_facts import attribute_words
from gfd.sources.tables.figures import Figure
from gfd.sources.tables.grid import Surroundings
from gfd.text.scales import Measure, names_money, read_header, scale_word, stated_scale
from gfd.text.units import Unit, is_money, units_named

NO_MEASURE: Measure = (), 1.0
UNIT_COLUMNS = ("unit", "units", "currency", "currency code", "ccy", "uom", "unit of measure")

_RELATIVE = re.compile(
    r"%|\b(?:percent\w*|pct|growth|margin|ratio|yoy|rank\w*|rating|score|index|id|age|"
    r"(?<!per )share(?! price))\b|^(?:fiscal )?(?:year|month|week|day|quarter|no|#)\W*$"
)
_PER_ITEM = re.compile(r"\b(?:per|eps|price|arpu|rate)\b")
_COUNT = re.compile(
    r"\b(?:employees|staff|headcount|head count|fte|stores|shops|branches|locations|offices|count"
    r"|number|num|units|quantity|qty|customers|users|subscribers|members|orders|visitors|visits"
    r"|shares|deals|transactions|clicks|items|nights|days|hours|years|population)\b"
)
_HAS_MEASURE = re.compile(r"[(\[_%,$€£¥]| in ")
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}


def combined(measures: Iterable[Measure]) -> Measure:
    """Take the first unit and the first scale. What is said of another unit does not count."""
    units, scale = NO_MEASURE
    for other_units, other_scale in measures:
        if units and other_units and not set(units) & set(other_units):
            continue
        units = units or other_units
        if scale == 1 and not (units and units[0].dimension in ("share", "points")):
            scale = other_scale
    return units, scale


@lru_cache(maxsize=10_000)
def stated_measure(text: str) -> Measure:
    """Read a field that holds a unit, a scale or both, such as "USD millions"."""
    if text.lower() == "percentage":
        return units_named("%"), 1.0
    return read_header(f"x ({text})")[1:] if text else NO_MEASURE


@lru_cache(maxsize=10_000)
def label_measure(label: str) -> Measure:
    """Read the label of a row, such as "Revenue ($M)". A name such as "Jordan M" has no unit."""
    return read_header(label)[1:] if _HAS_MEASURE.search(label) else NO_MEASURE


@lru_cache(maxsize=10_000)
def applied_to(name: str, measure: Measure) -> Measure:
    """Return what holds for the figures called `name`, of a measure given for many figures."""
    units, scale = measure
    if units and units[0].dimension == "share":
        return NO_MEASURE if _is_count(name) or names_money(name) else measure
    if _RELATIVE.search(name) and not names_money(name):
        return NO_MEASURE
    if is_money(units) and _is_count(name):
        return NO_MEASURE
    if units and not is_money(units) and names_money(name):
        return NO_MEASURE
    return units, 1.0 if _PER_ITEM.search(name) else scale


class TableMeasures:
    """The units and scales that the surroundings of a table give to its figures."""

    def __init__(self, around: Surroundings, names: Sequence[str]) -> None:
        """`names` are those of everything that the table measures."""
        self._around = around
        self._shared = combined(
            [
                stated_measure(around.units.get("", "")),
                read_header(around.key)[1:],
                *map(stated_scale, reversed(around.caption.split("\n"))),
            ]
        )
        self._is_one_measure = len(set(names)) == 1
        self._has_money = any(map(names_money, names))

    def of(self, name: str) -> list[Measure]:
        """Return the measures for the figures called `name`, the most particular first."""
        units = self._around.units
        named = [key for key in units if key and f" {key} " in f" {name} "]
        own = [stated_measure(units[key]) for key in sorted(named, key=len, reverse=True)]
        if own or self._shared == NO_MEASURE:
            return own
        shared_units, scale = self._shared
        if self._is_one_measure and scale == 1 and not is_money(shared_units):
            return [self._shared]
        if _is_count(name):
            # "Visitors and revenue, in thousands" scales both, but "In thousands" only money.
            is_named = name in self._around.caption.lower()
            if shared_units or (self._has_money and not is_named):
                return []
        return [applied_to(name, self._shared)]


def label_words(label: str) -> str:
    return attribute_words(label) if "_" in label else label.lower()


def written_amount(text: str, figure: Figure, units: tuple[Unit, ...], scale: float) -> str:
    """Write a cell with the unit and the scale that it leaves out. Return "" if it has all."""
    is_bracketed = text.endswith(")") and figure.value < 0 and not re.match(r"\D*[-−–]", text)
    if units == figure.units and scale == figure.scale and not is_bracketed:
        return ""
    decimals = max(0, -round(math.log10(figure.step)))
    digits = f"{abs(figure.value):,.{decimals}f} {scale_word(scale)}".strip()
    sign = "-" if figure.value < 0 else ""
    unit = units[0].name if units else figure.noun
    if unit in _SIGNS:
        return f"{sign}{_SIGNS[unit]}{digits}"
    return f"{sign}{digits}{'' if unit == '%' else ' '}{unit}".strip()


def _is_count(name: str) -> bool:
    return bool(_COUNT.search(name)) and not names_money(name)
