"""Flatten JSON into facts. An inner object with a name or a date is the subject of its fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from gfd.core.truth import yes_or_no
from gfd.sources.fact import NAMING_ATTRIBUTES, Fact
from gfd.text.currencies import currency_named, currency_spelling
from gfd.text.lexicon import is_common_word
from gfd.text.number_words import SCALES
from gfd.text.quantities import WEEKDAYS
from gfd.text.scales import (
    is_never_scaled,
    names_count,
    names_money,
    read_header,
    scale_word,
    stated_scale,
)
from gfd.text.terms import is_date
from gfd.text.units import Unit, currency_units, is_money, split_unit, units_named

_TRIPLE_FIELDS = (
    {"subject", "s", "head"},
    {"predicate", "property", "relation", "p"},
    {"object", "o", "tail"},
)
_HEADINGS = ("category", "section", "group")
# Keys that say nothing about what they hold.
_WRAPPERS = ("list", "items", "data", "details", "main", "info", "values", "records", "results")
# These are words too, but at the end of a longer word they are suffixes.
_SUFFIXES = ("able", "ability", "less", "ship", "hood", "like", "wise", "ant", "age", "ate", "ion")
_CURRENCY_KEYS = ("currency", "currency code", "currency symbol", "ccy")
_SCALE_KEYS = ("unit", "units", "scale", "figures", "figures in", "amounts", "amounts in", "note")
_SHARED_SPELLINGS = (
    "dollars",
    "$",
    "pounds",
    "£",
    "kr",
    "¥",
    "francs",
    "pesos",
    "rupees",
    "degrees",
)
_NUMBER = re.compile(r"-?\d[\d.,]*")
_MAX_LABEL_LENGTH = 60


@dataclass(frozen=True)
class _Context:
    """Where a value lies in a record: what it is about, and the keys that lead to it."""

    subject: str | None = None
    path: tuple[str, ...] = ()
    units: Mapping[str, str] = field(default_factory=dict)
    """The units given by a field such as `"units": {"wind": "m/s"}`."""
    currency: str = ""
    """The currency that a field beside or around it gives to sums of money."""
    scale: str = ""
    """The scale that such a field gives to them, as a word: "thousand"."""

    def about(self, subject: str, path: tuple[str, ...] = ()) -> "_Context":
        return replace(self, subject=subject, path=path)

    def under(self, key: str) -> "_Context":
        return replace(self, path=(*self.path, key))

    def fact(self, value: Any) -> Fact:
        *heading, own = [key for key in self.path if key and key not in _WRAPPERS] or ["value"]
        fact = make_fact(self.subject, own, value)
        named = (unit for key, unit in self.units.items() if key in " ".join(self.path).split())
        if _NUMBER.fullmatch(fact.value) and not split_unit(f"x {own}")[1]:
            fact = replace(fact, value=f"{fact.value} {next(named, '')}".strip())
        is_sum = names_money(own) or (names_money(" ".join(self.path)) and not is_never_scaled(own))
        if is_sum and not names_count(own):
            fact = replace(fact, value=self._as_money(fact.value, own))
        attribute = " ".join([*heading, fact.attribute])
        return replace(fact, attribute=attribute, heading=" ".join(heading))

    def _as_money(self, value: str, key: str) -> str:
        """Add the currency and the scale to a number, as far as it lacks them."""
        number, _, measure = value.partition(" ")
        if not _NUMBER.fullmatch(number):
            return value
        if not measure:
            scale = "" if {"per", "eps"} & set(key.split()) else self.scale
            return " ".join(filter(None, (number, scale, self.currency)))
        return f"{value} {self.currency}".strip() if measure in SCALES else value


def record_facts(value: Any) -> list[Fact]:
    """Flatten a JSON value into facts."""
    return list(_facts(value, _Context()))


def make_fact(subject: Any, attribute: str, value: Any) -> Fact:
    """Make a fact in plain words. A unit in the attribute, as in `height_cm`, joins the value."""
    key, attribute, value = attribute, attribute_words(attribute), _plain_value(value)
    if _NUMBER.fullmatch(value):
        attribute, unit = _split_measure(key)
        value = f"{value} {unit}".strip()
    return Fact(None if subject is None else _plain_value(subject), attribute, value)


@lru_cache(maxsize=10_000)
def _split_measure(key: str) -> tuple[str, str]:
    """Split a key into its name in plain words, and its scale and unit: "million USD"."""
    attribute = attribute_words(key)
    name, units, scale = read_header(attribute)
    if name and units and (scale > 1 or is_money(units) or attribute.endswith((")", "%"))):
        return name, f"{scale_word(scale)} {_spelling(units)}".strip()
    if name and scale > 1:
        return name, scale_word(scale)
    return (
        (attribute, "")
        if attribute.split()[-2:-1] == ["per"] and not units
        else split_unit(attribute)
    )


def _spelling(units: tuple[Unit, ...]) -> str:
    """Return a spelling that is read back as the same units."""
    if len(units) > 1:
        shared = (word for word in _SHARED_SPELLINGS if units_named(word) == units)
        return next(shared, units[0].name)
    return currency_spelling(units[0].name) if units else ""


def _with_money(context: _Context, fields: Mapping[str, Any]) -> _Context:
    """Note the currency and the scale that an object's fields state for its sums of money."""
    for key, value in fields.items():
        if key in (*_CURRENCY_KEYS, *_SCALE_KEYS) and _is_label(value):
            units, scale = stated_scale(value)
            if key in _CURRENCY_KEYS:
                units = currency_units(currency_named(value.strip())) or units
            currency = _spelling(units) if is_money(units) else context.currency
            context = replace(context, currency=currency, scale=scale_word(scale) or context.scale)
    return context


def _facts(value: Any, context: _Context, label: str | None = None) -> Iterator[Fact]:
    if triple := as_triple(value, context.path):
        yield make_fact(*triple)
    elif isinstance(value, Mapping):
        yield from _object_facts(
            {attribute_words(k): v for k, v in value.items()}, value, context, label
        )
    elif isinstance(value, list):
        label = None if context.subject and is_date(context.subject) else _label_field(value)
        for member in value:
            yield from _facts(member, context, label)
    elif value is not None and value != "":
        yield context.fact(value)


def _object_facts(
    fields: dict[str, Any], given: Mapping[str, Any], context: _Context, label: str | None
) -> Iterator[Fact]:
    """Yield the facts of a JSON object.

    `fields` is `given` with its keys in plain words. `label` is the field that tells the object
    apart from the others in its list.
    """
    if fields.keys() == {"name", "value"} and isinstance(fields["name"], str):
        path = (*context.path[:-1], attribute_words(fields["name"]))
        yield from _facts(fields["value"], replace(context, path=path))
        return
    if fields.keys() in ({"value", "unit"}, {"amount", "unit"}, {"amount", "currency"}):
        unit = fields.get("unit") or fields.get("currency") or ""
        if isinstance(amount := fields.get("value", fields.get("amount")), int | float | str):
            yield context.fact(f"{amount} {unit}")
            return
    if context.path and _is_table(given):
        for name, record in given.items():
            yield context.fact(name)
            yield from _facts(record, context.about(_plain_value(name)))
        return

    context = _with_money(context, fields)
    pairs = [(attribute_words(key), value) for key, value in given.items()]
    if isinstance(units := fields.get("units"), Mapping):
        context = replace(context, units={attribute_words(k): str(v) for k, v in units.items()})
        pairs = [pair for pair in pairs if pair[0] != "units"]
    label = label or (_naming_field(fields) if context.path else None)
    if label in _HEADINGS:
        context = replace(context, path=(attribute_words(str(fields[label])),))
    elif label:
        is_wrapped = all(key in _WRAPPERS for key in context.path)
        yield (context.under(label) if is_wrapped else context).fact(fields[label])
        context = context.about(_plain_value(fields[label]))
    # `home_score` is the score of whatever `home_team` names.
    owners = {
        key.split()[0]: owner
        for key, value in pairs
        if " " in key and (owner := _name_of(key, value))
    }
    for key, value in (pair for pair in pairs if pair[0] != label):
        first, _, rest = key.partition(" ")
        if len(owners) > 1 and first in owners and rest and not _name_of(key, value):
            yield from _facts(value, context.about(owners[first], (rest,)))
        else:
            yield from _facts(value, context.under(key))


def _is_table(value: Mapping[str, Any]) -> bool:
    """Tell whether the keys name records, as in `{"Ada": {"age": 36}, "Bo": {"age": 9}}`."""
    records = list(value.values())
    return (
        len(records) > 1
        and all(isinstance(r, Mapping) and r.keys() == records[0].keys() for r in records)
        and not any(key[:1].islower() for key in value)
    )


def _naming_field(fields: Mapping[str, Any]) -> str | None:
    return next((key for key in NAMING_ATTRIBUTES if _is_label(fields.get(key))), None)


def _name_of(key: str, value: Any) -> str | None:
    if isinstance(value, Mapping):
        value = value.get("name")
    elif not key.endswith((" team", " name", " player", " side")):
        return None
    return _plain_value(value) if _is_label(value) else None


def _is_label(value: Any) -> bool:
    return isinstance(value, str) and 0 < len(value.strip()) <= _MAX_LABEL_LENGTH


def _label_field(members: Sequence[Any]) -> str | None:
    """Find the field that tells a list's objects apart: a name, a date or the first string."""
    if not members or not all(isinstance(member, Mapping) for member in members):
        return None
    rows = [{attribute_words(k): v for k, v in member.items()} for member in members]
    if len(named := {_naming_field(row) for row in rows}) == 1 and None not in named:
        return named.pop()
    columns = {key: [row.get(key) for row in rows] for key in rows[0] if key.split()[-1:] != ["id"]}
    labels = [
        key
        for key, column in columns.items()
        if all(_is_label(value) or (key == "year" and isinstance(value, int)) for value in column)
        and (len(set(column)) == len(column) > 1 or key in _HEADINGS)
    ]
    dates = [key for key in labels if is_date(str(columns[key][0]))]
    leading = [key for key in labels[:1] if key == next(iter(columns))]
    return next(iter(leading or dates or labels), None)


def as_triple(value: Any, path: tuple[str, ...]) -> list[Any] | None:
    """Return the subject, predicate and object of a value that is a triple, or else None."""
    if isinstance(value, Mapping) and len(value) == 3:
        parts = [value[name] for names in _TRIPLE_FIELDS for name in value if name.lower() in names]
    elif not path or "triple" in path[-1]:
        parts = value.split(" | ") if isinstance(value, str) else value
    else:
        return None
    is_flat = isinstance(parts, list) and not any(isinstance(p, list | dict | None) for p in parts)
    return parts if is_flat and len(parts) == 3 and isinstance(parts[1], str) else None


def _plain_value(value: Any) -> str:
    if isinstance(value, bool):
        return yes_or_no(value)
    text = str(value).strip()
    if "://" in text:
        return text
    text = re.sub(r"""^"(.*)"(?:@\w+|\^\^\S+)?""", r"\1", text)  # RDF's literals
    return " ".join(text.replace("_", " ").replace("''", "").split())


@lru_cache(maxsize=10_000)
def attribute_words(attribute: str) -> str:
    """Put an attribute into plain words, so that "birthPlace" becomes "birth place"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])|[_-]", " ", attribute).lower()
    return " ".join(part for word in spaced.split() for part in _split_joined_words(word) or [word])


def _split_joined_words(word: str, max_words: int = 3) -> list[str] | None:
    """Split a word such as "kidsallowed" into dictionary words, or return None."""
    if is_common_word(word) or word in WEEKDAYS:
        return [word]
    cuts = range(min(len(word) - 3, 20), 2, -1) if max_words > 1 else ()
    # A cut after "s" is tried last, to get "time stamp" and not "times tamp".
    for cut in sorted(cuts, key=lambda cut: word[cut - 1] == "s"):
        if (
            word[cut:] not in _SUFFIXES
            and is_common_word(word[:cut])
            and (rest := _split_joined_words(word[cut:], max_words - 1))
        ):
            return [word[:cut], *rest]
    return None
