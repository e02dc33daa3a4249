"""Read and check a domain file."""

import hashlib
import json
import os
import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from gfd.errors import InputError, unknown_name
from gfd.facts.domain import Attribute, Domain, domain_key, value_key
from gfd.facts.fact import Fact
from gfd.facts.records import attribute_words
from gfd.limits import LONGEST_SOURCE, check_length
from gfd.readers.text import Text, opened
from gfd.syntax.adaptation import RELAXATIONS, WORD_CLASSES, Adaptation
from gfd.syntax.words import split_words

_SHIPPED = Path(__file__).parent / "data/domains"
_ENDINGS = (".yaml", ".yml", ".toml")
_SLOTS = ("subject", "value")
_SWITCH = {"true": True, "yes": True, "false": False, "no": False}
_DEEPEST = 8
_MOST_ENTRIES = 500_000


@dataclass(frozen=True)
class _Entry:
    """A string, a list of entries or a dict of them, with its place in the file."""

    content: "str | list[_Entry] | dict[str, _Entry]"
    place: str

    def error(self, problem: object) -> InputError:
        return InputError(f"{self.place}: {problem}")

    def table(self, known: Collection[str] = ()) -> dict[str, "_Entry"]:
        if not isinstance(self.content, dict):
            raise self.error("expected keys with values here. See docs/domains.md.")
        if not known:
            return self.content
        table = {}
        for key, entry in self.content.items():
            if (name := key.strip().lower()) not in known:
                raise entry.error(unknown_name("key", key, known))
            if name in table:
                raise entry.error(f"'{name}' is given twice. Join the two.")
            table[name] = entry
        return table

    def text(self) -> str:
        if not isinstance(self.content, str) or not self.content.strip():
            raise self.error("expected some words here. Put quotes around any that hold { or [.")
        return self.content.strip()

    def texts(self) -> tuple[str, ...]:
        if self.content == "":
            return ()
        return tuple(e.text() for e in (self.content if isinstance(self.content, list) else [self]))


def load_domain(name: str | os.PathLike[str]) -> Domain:
    """`name` is a file, or one of the domains that come with gfd."""
    path = Path(name)
    if path.suffix.lower() not in _ENDINGS:
        shipped = {file.stem: file for file in sorted(_SHIPPED.iterdir())}
        if str(name) not in shipped:
            problem = unknown_name("domain", str(name), shipped)
            raise InputError(f"{problem} Or name a file that ends in .yaml or .toml.")
        path = shipped[str(name)]
    with opened(str(path)) as file:
        text = "\n".join(Text(file, str(path)).lines(is_table=True)) + "\n"
    check_length(len(text), LONGEST_SOURCE, "domain", str(path))
    read = _read_toml if path.suffix.lower() == ".toml" else _read_yaml
    top = read(text, str(path)).table(("aliases", "attributes", "words", "relaxations"))

    def section(key: str) -> dict[str, _Entry]:
        return top[key].table() if key in top else {}

    aliases: dict[str, tuple[str, ...]] = {}
    for word, entry in section("aliases").items():
        for key in {domain_key(word), attribute_words(word)}:
            aliases[key] = aliases.get(key, ()) + entry.texts()
    attributes = {attribute_words(key): _attribute(e) for key, e in section("attributes").items()}
    content = json.dumps([sorted(aliases.items()), repr(sorted(attributes.items()))]).encode()
    signature = f"{path.stem}@{hashlib.sha256(content).hexdigest()[:8]}"
    return Domain(signature, aliases, attributes, _adaptation(top, aliases))


def _adaptation(top: dict[str, _Entry], aliases: dict[str, tuple[str, ...]]) -> Adaptation:
    words = {}
    for word_class, entry in (top["words"].table(WORD_CLASSES) if "words" in top else {}).items():
        phrases = list(entry.texts())
        if marks := [p for p in phrases if all(word.is_punctuation for word in split_words(p))]:
            raise entry.error(f"'{marks[0]}' is no word. Remove it.")
        if word_class in ("name", "team"):
            phrases += [alias for name in phrases for alias in aliases.get(domain_key(name), ())]
        words[word_class] = tuple(dict.fromkeys(phrases))
    relaxations = top["relaxations"].texts() if "relaxations" in top else ()
    if unknown := [name for name in relaxations if name not in RELAXATIONS]:
        raise top["relaxations"].error(unknown_name("relaxation", unknown[0], RELAXATIONS))
    return Adaptation({key: listed for key, listed in words.items() if listed}, relaxations)


def _attribute(entry: _Entry) -> Attribute:
    def key(value: str) -> str:
        return value_key(Fact(None, "", value))

    given = entry.table(("wording", "values", "optional"))
    wording: dict[str | None, str] = {}
    if worded := given.get("wording"):
        if isinstance(worded.content, dict):
            wording = {key(value): _wording(e) for value, e in worded.content.items()}
        else:
            wording = {None: _wording(worded)}
    values: dict[str, tuple[str, ...]] = {}
    if listed := given.get("values"):
        if isinstance(listed.content, dict):
            values = {key(value): e.texts() for value, e in listed.content.items()}
        else:
            values = dict.fromkeys(map(key, listed.texts()), ())
    optional = given["optional"].text().lower() if "optional" in given else "false"
    if optional not in _SWITCH:
        raise given["optional"].error(f"optional must be true or false, not '{optional}'.")
    return Attribute(wording, values, _SWITCH[optional])


def _wording(entry: _Entry) -> str:
    text = entry.text()
    try:
        slots = [parts[1:] for parts in Formatter().parse(text) if parts[1] is not None]
    except ValueError as error:
        raise entry.error(f"{error}. Write a slot as {{subject}} or {{value}}.") from error
    for slot, layout, conversion in slots:
        if slot not in _SLOTS or layout or conversion:
            raise entry.error(unknown_name("slot", str(slot), _SLOTS))
    return text


def _read_yaml(text: str, name: str) -> _Entry:
    """Every scalar stays a string, so that `no` and `1.10` mean what they say."""
    entries = count()

    def convert(node: yaml.Node, line: int, depth: int) -> _Entry:
        place = f"{name}, line {line + 1}"
        if next(entries) > _MOST_ENTRIES:  # a few aliases of aliases can stand for billions
            raise InputError(f"{place}: the file has over {_MOST_ENTRIES:,} entries. Shorten it.")
        if depth > _DEEPEST:
            raise InputError(f"{place}: this is nested too deeply. See docs/domains.md.")
        if isinstance(node, yaml.SequenceNode):
            return _Entry([convert(n, n.start_mark.line, depth + 1) for n in node.value], place)
        if not isinstance(node, yaml.MappingNode):
            return _Entry(node.value, place)
        table = {}
        for key, value in node.value:
            label = convert(key, key.start_mark.line, depth + 1)
            if label.text() in table:
                raise label.error(f"'{label.text()}' is given twice. Join the two.")
            table[label.text()] = convert(value, key.start_mark.line, depth + 1)
        return _Entry(table, place)

    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        raise InputError(
            f"{name}, line {mark.line + 1 if mark else 1}: not valid YAML ({problem}). Mend it; "
            "a wording that starts with { needs quotes."
        ) from error
    if root is None:
        raise InputError(f"{name} is empty. See docs/domains.md for what it can hold.")
    return convert(root, 0, 0)


def _read_toml(text: str, name: str) -> _Entry:
    """The parser keeps no lines, so each key is looked for below the line of the key above it."""
    lines = text.split("\n")

    def lines_with(key: str, start: int) -> Iterator[int]:
        pattern = re.compile(rf"""[^#]*(?<![\w-])["']?{re.escape(key)}["']?\s*[=.\]]""")
        return (n for n in range(start, len(lines)) if pattern.match(lines[n]))

    def convert(value: Any, line: int) -> _Entry:
        place = f"{name}, line {line + 1}"
        if isinstance(value, list):
            return _Entry([convert(member, line) for member in value], place)
        if isinstance(value, dict):
            table = {k: convert(v, next(lines_with(k, line), line)) for k, v in value.items()}
            return _Entry(table, place)
        return _Entry(str(value), place)

    try:
        return convert(tomllib.loads(text), 0)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{name}: not valid TOML: {error}. Mend it.") from error
