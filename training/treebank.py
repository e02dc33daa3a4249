"""Read Redwoods derivations as trees over gfd's own words."""

import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gfd.grammar.builtin.decoder import MULTIWORD
from gfd.text.words import Word, split_words
from training.word_classes import tag_of

_BRACKET = re.compile(r'\("(?:[^"\\]|\\.)*"((?: <\d+:\d+>)*)\)|\(([^\s()]+)|\)')
_CONSTRUCTION = re.compile(r"_c(_rbst)?$")


@dataclass(eq=False)
class Leaf:
    """A word. `entry` is its lexical entry in the ERG, and `error` the kind of error put in it."""

    form: str
    tag: str = ""
    spaced: bool = True
    entry: str = ""
    error: str | None = None

    @property
    def is_plain(self) -> bool:
        """Whether it is read as it is spelled, unlike an abbreviation, a number or a symbol."""
        is_word = self.form.isalpha() and self.form[1:].islower()
        return is_word and any(letter in "aeiouy" for letter in self.form.lower())


@dataclass(eq=False)
class Tree:
    """A rule applied to its daughters."""

    label: str
    daughters: list["Tree | Leaf"]


@dataclass
class Bracket:
    """A node of the derivation as the treebank wrote it; a lexical entry has no daughters."""

    label: str
    daughters: list["Bracket"] = field(default_factory=list)
    start: int = 0
    end: int = 0


class _MisalignedError(Exception):
    """One of our words crosses a boundary of the treebank's tokens."""


def read_rows(path: Path) -> list[dict[str, Any]]:
    """Read a gzipped file of JSON lines."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_heads(path: Path) -> dict[str, int]:
    """Read the index of each rule's head daughter. If the table has none, go by the name."""
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    return {
        rule: int(head or (arity == "2" and bool(re.match(r"\w+-hd|.*_(crd|j-cpd)", rule))))
        for rule, arity, head in rows
    }


def read_derivation(derivation: str) -> Bracket:
    """Parse a derivation in the treebank's bracket notation."""
    stack = [Bracket("")]
    for match in _BRACKET.finditer(derivation):
        if match[1] is not None:
            offsets = [int(offset) for offset in re.findall(r"\d+", match[1])]
            stack[-1].start, stack[-1].end = offsets[0], offsets[-1]
        elif match[2]:
            stack.append(Bracket(match[2]))
        else:
            node = stack.pop()
            if node.daughters:
                node.start, node.end = node.daughters[0].start, node.daughters[-1].end
            stack[-1].daughters.append(node)
    return stack[0].daughters[0]


def constructions(node: Bracket) -> Iterator[tuple[str, int, int]]:
    """Yield the name and span of each syntactic rule in a derivation."""
    if _CONSTRUCTION.search(node.label):
        yield node.label, node.start, node.end
    for daughter in node.daughters:
        yield from constructions(daughter)


def leaves(node: Tree | Leaf) -> list[Leaf]:
    """List the words under a node, in order."""
    if isinstance(node, Leaf):
        return [node]
    return [leaf for daughter in node.daughters for leaf in leaves(daughter)]


def subtrees(node: Tree | Leaf) -> Iterator[Tree]:
    """Yield a node and all phrases below it."""
    if isinstance(node, Tree):
        yield node
        for daughter in node.daughters:
            yield from subtrees(daughter)


def bare_leaves(text: str) -> list[Leaf]:
    """Split a text into words that have no tags."""
    return [_leaf(word) for word in split_words(text)]


def aligned_tree(row: dict[str, Any]) -> Tree | Leaf | None:
    """Convert a row's derivation to a tree over gfd's words, or None if they do not align.

    The tree has neither the root condition nor the lexical rules.
    """
    text = row["text"]
    pending = split_words(text)[::-1]

    def convert(node: Bracket, lexical_rules: tuple[str, ...]) -> Tree | Leaf:
        if _CONSTRUCTION.search(node.label):
            return Tree(node.label, [convert(daughter, ()) for daughter in node.daughters])
        if len(node.daughters) > 1:
            raise _MisalignedError
        if node.daughters:
            return convert(node.daughters[0], (*lexical_rules, node.label))
        words = []
        while pending and pending[-1].start < node.end:
            words.append(pending.pop())
        if not words:
            raise _MisalignedError
        predicates = [
            name
            for name, start, end, *_ in row["predicates"]
            if node.start <= start and end <= node.end
        ]
        tag = tag_of(text[node.start : node.end], node.label, lexical_rules, predicates)
        joined: Tree | Leaf = _leaf(words[0], tag, node.label)
        for word in words[1:]:
            joined = Tree(MULTIWORD, [joined, _leaf(word, tag, node.label)])
        return joined

    try:
        tree = convert(read_derivation(row["derivation"]).daughters[0], ())
    except _MisalignedError:
        return None
    return None if pending else tree


def _leaf(word: Word, tag: str = "", entry: str = "") -> Leaf:
    return Leaf(word.form, tag, word.spaced, entry)
