"""Read any source as facts, or as a document."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gfd.readers.meanings import read_meaning
from gfd.syntax.lexicon import is_common_word

# A text is not expected to say all of a source that has more facts than this.
MOST_FACTS_TO_COVER = 25

_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_OPEN_VALUES = ("", "none", "null", "dont care", "dontcare", "?", "yes or no")
_TRIPLE_FIELDS = (
    {"subject", "s", "head"},
    {"predicate", "property", "relation", "p"},
    {"object", "o", "tail"},
)
_NAMING_ATTRIBUTES = ("name", "title")


@dataclass(frozen=True)
class Fact:
    """All three parts are in plain words: "birth place", not "birthPlace"."""

    subject: str | None
    attribute: str
    value: str

    @property
    def truth(self) -> bool | None:
        """For a yes/no attribute, which it is."""
        return _TRUTHS.get(self.value.lower())

    @property
    def is_open(self) -> bool:
        """Asked about or left unsaid, as in `request(area)` and `area=dont_care`."""
        return self.value.lower() in _OPEN_VALUES

    @property
    def is_name(self) -> bool:
        return self.attribute in _NAMING_ATTRIBUTES

    def __str__(self) -> str:
        statement = f"{self.attribute} = {self.value}" if self.value else self.attribute
        return f"{self.subject}: {statement}" if self.subject else statement


@dataclass(frozen=True, eq=False)
class Source:
    facts: tuple[Fact, ...] = ()
    document: str | None = None

    @property
    def is_small(self) -> bool:
        return 0 < len(self.facts) <= MOST_FACTS_TO_COVER

    def strings(self) -> list[str]:
        """Everything that it names or counts."""
        parts = [part for fact in self.facts for part in (fact.subject, fact.value) if part]
        return list(dict.fromkeys([self.document] if self.document else parts))


def read_source(source: Any) -> Source:
    """Raises InputError for a meaning representation that does not parse."""
    return _read(json.dumps(source))


@lru_cache(maxsize=4096)  # systems share their sources
def _read(serialised: str) -> Source:
    source = json.loads(serialised)
    if isinstance(source, list) and source and all(isinstance(part, str) for part in source):
        source = [source] if _is_lone_triple(source) else "\n".join(source)
    if not isinstance(source, str):
        facts = list(_facts(source, ()))
    elif (statements := read_meaning(source)) is not None:
        facts = [_fact(*statement) for statement in statements]
    else:
        return Source(document=source)
    return Source(tuple(dict.fromkeys(facts)))


def _is_lone_triple(parts: list[str]) -> bool:
    is_prose = any(part.endswith((".", "]", ")")) or " | " in part for part in parts[:2])
    return len(parts) == 3 and not is_prose and len(parts[1].split()) <= 5


def _facts(value: Any, path: tuple[str, ...]) -> Iterator[Fact]:
    if triple := _triple(value, path):
        yield _fact(*triple)
    elif isinstance(value, Mapping):
        if len(value) == 2 and "value" in value and isinstance(value.get("name"), str):
            yield from _facts(value["value"], (*path, value["name"]))
        else:
            for name, member in value.items():
                yield from _facts(member, (*path, name))
    elif isinstance(value, list):
        for member in value:
            yield from _facts(member, path)
    elif value is not None and value != "":
        yield _fact(None, " ".join(path) or "value", value)


def _triple(value: Any, path: tuple[str, ...]) -> list[Any] | None:
    if isinstance(value, Mapping) and len(value) == 3:
        parts = [value[name] for names in _TRIPLE_FIELDS for name in value if name.lower() in names]
    elif not path or "triple" in path[-1].lower():
        parts = value.split(" | ") if isinstance(value, str) else value
    else:
        return None
    is_flat = isinstance(parts, list) and not any(isinstance(p, list | dict | None) for p in parts)
    return parts if is_flat and len(parts) == 3 and isinstance(parts[1], str) else None


def _fact(subject: Any, attribute: str, value: Any) -> Fact:
    return Fact(None if subject is None else _plain(subject), _words(attribute), _plain(value))


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(value).strip()
    if "://" in text:
        return text
    text = re.sub(r"""^"(.*)"(?:@\w+|\^\^\S+)?""", r"\1", text)  # RDF's literals
    return " ".join(text.replace("_", " ").replace("''", "").split())


@lru_cache(maxsize=10_000)
def _words(attribute: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])|[_-]", " ", attribute).lower()
    return " ".join(part for word in spaced.split() for part in _unrun(word) or [word])


def _unrun(word: str, most: int = 3) -> list[str] | None:
    """The dictionary words that were run together, as in "kidsallowed"."""
    if is_common_word(word):
        return [word]
    for cut in range(min(len(word) - 3, 20), 2, -1) if most > 1 else ():
        if is_common_word(word[:cut]) and (rest := _unrun(word[cut:], most - 1)):
            return [word[:cut], *rest]
    return None
