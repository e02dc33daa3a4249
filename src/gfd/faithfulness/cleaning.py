"""Blank out what a reader of a chat model's text does not read. Offsets stay as they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gfd.faithfulness.citations import Citation
from gfd.faithfulness.phrases import TEX_SYMBOLS, pattern

# The splitter of words passes over both of these characters.
_INVISIBLE = "\u200b"
BLANKED_MARKER = "\u2060"

_SIGN_OF_TEX = re.compile(r"[\\^_{=]|^[\d.,]+$|^[A-Za-z]$")
_TEX_PART = re.compile(
    r"""\\[dt]?frac\{(?P<above>[\w.]+)\}\{(?P<below>[\w.]+)\}
      | \^\{?(?:\\circ|[23](?![\d.]))\}? | \\[A-Za-z]+ | \\. | [{}~]""",
    re.VERBOSE,
)


def visible_text(text: str) -> str:
    """Blank out a model's reasoning and its special tokens, and write its TeX as plain text."""
    return pattern("formula").sub(_plain_formula, without_reasoning(text))


def without_reasoning(text: str) -> str:
    """Blank out a model's reasoning and its special tokens."""
    # The line break lets a heading or a list begin straight after the reasoning.
    text = pattern("reasoning").sub(lambda match: "\n".rjust(len(match[0]), _INVISIBLE), text)
    return pattern("special_token").sub(lambda match: " " * len(match[0]), text)


def _plain_formula(formula: re.Match[str]) -> str:
    width = 2 if formula[0].startswith(("$$", "\\")) else 1
    body = formula[0][width:-width]
    if formula[0].startswith("$") and not _SIGN_OF_TEX.search(body):
        return formula[0]  # two currency signs
    return _INVISIBLE * width + _TEX_PART.sub(_plain_tex, body) + _INVISIBLE * width


def _plain_tex(part: re.Match[str]) -> str:
    if part["above"]:
        plain = f"{part['above']}/{part['below']}"
    else:
        name = part[0].replace("{", "").replace("}", "")
        plain = TEX_SYMBOLS.get(name, name.removeprefix("\\"))
    return plain.ljust(len(part[0]), _INVISIBLE)


def without_markers(text: str, citations: Sequence[Citation]) -> str:
    """Blank out citation markers and the numbers of a list within a line."""
    characters = list(text)
    for start, end in _list_numbers(text):
        characters[start:end] = _INVISIBLE * (end - start)
    for citation in citations:
        characters[citation.start : citation.end] = BLANKED_MARKER * (citation.end - citation.start)
    for before, after in pairwise(citations):
        if pattern("between_markers").fullmatch(text, before.end, after.start):
            characters[before.end : after.start] = BLANKED_MARKER * (after.start - before.end)
    return "".join(characters)


def _list_numbers(text: str) -> Iterator[tuple[int, int]]:
    """Find numbers that count up from one. A lone one, as in "Rating: 4. Good", is a value."""
    runs: list[list[re.Match[str]]] = []
    for number in pattern("list_number").finditer(text):
        value = int(number[0].strip("(.)"))
        before = text[max(0, number.start() - 20) : number.start()]
        may_follow = number[0].startswith("(") or pattern("before_next_number").search(before)
        if value == 1 and pattern("before_first_number").search(before):
            runs.append([number])
        elif runs and value == len(runs[-1]) + 1 and may_follow:
            runs[-1].append(number)
    for run in runs:
        for number in run if len(run) > 1 else ():
            before = text[max(0, number.start() - 20) : number.start()]
            is_markdown = number[0][0] != "(" and not before.rpartition("\n")[2].strip()
            if not is_markdown:
                yield number.span()
