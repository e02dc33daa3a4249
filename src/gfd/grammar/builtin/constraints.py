"""Check a derivation against the constraints in grammar.toml. That file explains their fields."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from gfd.core.results import Finding
from gfd.grammar.analysis import Node, Phrase, Token, grammar_finding, head_path, phrases
from gfd.text.sounds import sound_after


@dataclass(frozen=True)
class DetectorVerdict:
    """What the error detector says about a sentence."""

    error_probability: float
    """The probability that the sentence has an error."""
    blamed: Sequence[tuple[str, int, int]]
    """The kind and span of each error. There are none unless the detector rejects the sentence."""


@dataclass(frozen=True)
class _Pattern:
    words: tuple[str, ...] = ()
    not_words: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    through: tuple[str, ...] = ()
    not_through: tuple[str, ...] = ()
    capitalised: bool | None = None
    repeats: bool = False


@dataclass(frozen=True)
class _Constraint:
    kind: str
    place: str | list[str]
    left: list[_Pattern]
    right: list[_Pattern]
    message: str
    blame: str = "right"
    doubt: float = 0.0
    detected: str = ""
    option: str | None = None
    sound: str | None = None


def _any_match(names: Sequence[str], wildcards: tuple[str, ...]) -> bool:
    return any(_matches_any(name, wildcards) for name in names)


@cache
def _matches_any(name: str, wildcards: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, wildcard) for wildcard in wildcards)


class Constraints:
    """The constraints in a file. `options` names the optional ones that are switched on."""

    def __init__(self, path: Path, options: Sequence[str]) -> None:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        constraints = [_read_constraint(entry, table["patterns"]) for entry in table["constraints"]]
        self._constraints = [c for c in constraints if c.option is None or c.option in options]
        self.detector_messages: Mapping[str, str] = table["detector"]

    def check(
        self, tokens: Sequence[Token], derivation: Node | None, detector: DetectorVerdict
    ) -> list[Finding]:
        """Return a finding for each span that breaks a constraint.

        If a span breaks several, the first in the file gives the message.
        """
        findings: dict[tuple[int, int], Finding] = {}
        all_phrases = list(phrases(derivation))
        sounds = {
            tokens[index + 1].start: sound_after(tokens, index)
            for index, token in enumerate(tokens[:-1])
            if token.form.lower() in ("a", "an")
        }
        for constraint in self._constraints:
            if detector.error_probability < constraint.doubt:
                continue
            if constraint.detected and not detector.blamed:
                continue
            for left, right in _pairs_to_check(constraint.place, tokens, derivation, all_phrases):
                if constraint.sound and constraint.sound != sounds.get(right.start):
                    continue
                if span := self._violation(constraint, left, right, detector):
                    words = {"left": head_path(left)[1].form, "right": head_path(right)[1].form}
                    message = constraint.message.format(**words)
                    findings.setdefault(span, grammar_finding(constraint.kind, *span, message))
        return list(findings.values())

    def _violation(
        self, constraint: _Constraint, left: Node, right: Node, detector: DetectorVerdict
    ) -> tuple[int, int] | None:
        """Return the span to blame if the two nodes break the constraint, and None otherwise."""
        # The left side goes first, because it is the one that rules out most neighbours quickly.
        if not (
            self._matches_one(constraint.left, left, right)
            and self._matches_one(constraint.right, right, left)
        ):
            return None
        if constraint.detected and not any(
            kind in constraint.detected.split() and right.start <= start < right.end
            for kind, start, _ in detector.blamed
        ):
            return None
        blamed = left if constraint.blame == "left" else right
        blamed = blamed if constraint.blame == "all" else head_path(blamed)[1]
        return blamed.start, blamed.end

    def _matches_one(self, patterns: list[_Pattern], node: Node, sister: Node) -> bool:
        path, head = head_path(node)
        word = head.form.lower()
        for pattern in patterns:
            if (
                (not pattern.words or word in pattern.words)
                and word not in pattern.not_words
                and (not pattern.repeats or word == head_path(sister)[1].form.lower())
                and (not pattern.tags or _matches_any(head.tag, pattern.tags))
                and (not pattern.through or _any_match(path, pattern.through))
                and not (pattern.not_through and _any_match(path, pattern.not_through))
                and pattern.capitalised in (None, head.form[0].isupper())
            ):
                return True
        return False


def _pairs_to_check(
    place: str | list[str],
    tokens: Sequence[Token],
    derivation: Node | None,
    all_phrases: list[Phrase],
) -> Iterator[tuple[Node, Node]]:
    """Yield the pairs of nodes to which a constraint applies."""
    if place == "neighbours":
        yield from pairwise(tokens)
    elif place == "last-word":
        words = [token for token in tokens if token.form not in ".,;!?\"')"]
        yield from pairwise(words[-2:])
    elif place == "sentence":
        yield from [(derivation, derivation)] if derivation else []
    else:
        wildcards = tuple(place)
        for phrase in all_phrases:
            if _matches_any(phrase.construction, wildcards):
                yield phrase.daughters[0], phrase.daughters[-1]


def _read_constraint(entry: dict[str, Any], named: Mapping[str, Any]) -> _Constraint:
    """Read one constraint. A pattern can be given in full, by its name, or as a list of these."""

    def patterns(given: Any) -> list[_Pattern]:
        if isinstance(given, list):
            return [pattern for member in given for pattern in patterns(member)]
        keys = dict(named[given] if isinstance(given, str) else given)
        for key in {"words", "not_words", "tags", "through", "not_through"} & keys.keys():
            keys[key] = tuple(keys[key].split())
        return [_Pattern(**keys)]

    sides: dict[str, Any] = {side: patterns(entry.pop(side, {})) for side in ("left", "right")}
    return _Constraint(place=entry.pop("in"), **sides, **entry)
