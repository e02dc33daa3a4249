"""Find the citation markers and links in a text, and the passages that the markers name."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from gfd.faithfulness.phrases import pattern
from gfd.sources.fact import Source
from gfd.sources.passages import Passage

_MAX_RANGE = 30  # "[10-200]" is a range of values
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_Positions = Mapping[str, Sequence[int]]


@dataclass(frozen=True)
class Citation:
    """A marker such as "[2]" or "(Passage 2)"."""

    start: int
    end: int
    passages: tuple[int, ...]
    """The positions of the passages that it names. It may name none, or some that do not exist."""
    noun_length: int = 0
    """The length of "Passage" in "Passage 3 shows", which stays in the sentence as its subject.

    The marker is then only the number, but a finding marks both.
    """


def find_citations(text: str, passages: Sequence[Passage]) -> list[Citation]:
    """Find the markers that cite a passage by its number, its id or its title, in order."""
    by_name: dict[str, list[int]] = {}
    for position, passage in enumerate(passages):
        for name in dict.fromkeys(name.casefold() for name in passage.names):
            by_name.setdefault(name, []).append(position)
    prose = pattern("code").sub(lambda code: "\0" * len(code[0]), text)
    found = [*_named_citations(prose, by_name), *_numbered_citations(prose, by_name)]
    citations: list[Citation] = []
    for citation in sorted(found, key=lambda citation: citation.start):
        if not citations or citations[-1].end <= citation.start:
            citations.append(citation)
    return citations


def _named_citations(text: str, by_name: _Positions) -> Iterator[Citation]:
    for marker in pattern("named_marker").finditer(text) if by_name else ():
        name, label = marker["name"].casefold(), marker["label"] or ""
        if marker[0].startswith("(") and not label:
            # "(2)" numbers something, and "(Paris)" in the middle of a sentence explains something.
            is_plain_word = name.replace(" ", "").isalpha()
            ends_clause = pattern("end_of_clause").match(text, marker.end())
            if name.isdecimal() or (is_plain_word and not ends_clause):
                continue
        for written in ([name], re.split(r"[,;] ?| and ", name), [label.casefold() + name]):
            names = [each.strip(" \"'“”*") for each in written]
            if all(each in by_name for each in names):
                yield Citation(*marker.span(), tuple(at for each in names for at in by_name[each]))
                break


def _numbered_citations(text: str, by_name: _Positions) -> Iterator[Citation]:
    markers: list[tuple[re.Match[str], list[int]]] = []
    for marker in pattern("numbered_marker").finditer(text):
        before = text[max(0, marker.start() - 20) : marker.start()]
        if marker[0].startswith("[") and pattern("before_index").search(before):
            continue
        numbers = _numbers(marker[0])
        if numbers is not None:
            markers.append((marker, numbers))
    first = 0 if any(0 in numbers for _, numbers in markers) else 1
    for marker, numbers in markers:
        start, end = marker.span("number" if marker["number"] else 0)
        cited = (at for number in numbers for at in by_name.get(str(number), [number - first]))
        yield Citation(start, end, tuple(dict.fromkeys(cited)), start - marker.start())


def _numbers(marker: str) -> list[int] | None:
    """Return the numbers that a marker cites, or None if they cannot be those of passages."""
    plain = pattern("not_a_passage_number").sub("", marker).translate(_PLAIN_DIGITS)
    numbers: list[int] = []
    for first, last in re.findall(r"(\d+)(?:\]? ?(?:[–-]|to|through) ?\[?(\d+))?", plain):
        if last and not 0 < int(last) - int(first) <= _MAX_RANGE:
            return None
        numbers += range(int(first), int(last or first) + 1)
    return numbers


def invented_links(text: str, source: Source, question: str) -> list[tuple[int, int]]:
    """Return the spans of the links whose targets are in neither the source nor the question."""
    links = list(pattern("link").finditer(text))
    if not links:
        return []
    # Escapes such as \n would run into the addresses beside them.
    given = re.sub(r"\\.", " ", json.dumps(source.given, ensure_ascii=False))
    known: set[str] = set()
    for kind in ("link", "address"):
        for address in pattern(kind).finditer(f"{given} {question}"):
            # A site's own address is backed by any of its pages, but a page is not by a longer one.
            target = _target(address[0])
            known |= {target, target.partition("?")[0].rstrip("/"), target.partition("/")[0]}
    return [link.span() for link in links if _target(link[0]) not in known]


def _target(link: str) -> str:
    address = re.sub(r"^(https?://)?(www\.)?", "", link.lower())
    return address.partition("#")[0].rstrip("/")
