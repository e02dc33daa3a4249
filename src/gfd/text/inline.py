"""Find what stands within a sentence but is not English: code, TeX and footnote marks."""

import re
from bisect import bisect_right
from collections.abc import Sequence

# Each part is bounded in length or stops at the next delimiter, which keeps the time linear.
_CODE_OR_TEX = re.compile(
    r"""
    # A backtick also serves as an opening quote and as an apostrophe, which these limits keep out.
      (?<![`\w]) ` (?!\s) [^`\n]{1,300}+ (?<!\s) ` (?!`)
    | (?<!`) (?P<ticks>``|```) (?![`\s]) (?:(?!''|``).){1,300}+ (?<!\s) (?P=ticks) (?!`)
    | (?<!`) ``\ ?`[^`\n]{1,300}+`\ ?`` (?!`)
    | <code> (?:(?!</?code>).){1,300}+ </code>
    | \\\( (?s:(?!\\[()]).){1,600}+ \\\) | \\\[ (?s:(?!\\[\[\]]).){1,600}+ \\\]
    # "$$" is also a price range, so TeX must have one of its signs or be a single term.
    | (?<![$\\]) \$\$ (?= [^$]{0,600}?[\\^_{=+<>] | \ ?\w+\ ?\$ ) [^$]{1,600}+ \$\$ (?!\$)
    # As in Pandoc, the limits at both ends keep out prices such as "$5 or $6" and "US$5-US$6".
    | (?<![\w$\\]) \$ (?=[\w\\({\[|<>=+−-])
      (?! [\d.,]++ (?=[^$\\^_{]{0,300}+\$) [^$]{0,300}?\b[A-Za-z]{2} )  # "$5 in US$", "$5 or 6$"
      (?:[^$\n\\]|\\.){1,300}+ (?<![\s(\[,/–"“-]) \$ (?!\$|(?!(?:th|s)\b)\w)
    """,
    re.VERBOSE,
)

_NUMBERS = r"[1-9]\d{0,3}[a-z]?(?:\ ?[,;–-]\ ?\d{1,4}){0,30}(?:[,:]\ ?(?:pp?\.\ ?)?[\d–-]{1,9})?"
_KIND = r"(?i:passage|source|doc(?:ument)?|ref(?:erence)?|context|cit(?:e|ation)|(?:foot)?note|nb?)"
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_MARK = rf"""
    (?: \[\[{_NUMBERS}\]\]
      | \[ (?: {_NUMBERS} | \^[\w-]{{1,40}}\^?
             | {_KIND}s? (?: [\ _#.]{{0,2}}\d[^\[\]\n]{{0,60}} | :[^\[\]\n]{{1,200}} )
             | [a-z\ ]{{1,30}}\ (?:needed|verification) | [a-z\ ]{{1,30}}\? | sic | update
             | dead\ link | dubious[^\[\]\n]{{0,12}}
             | [A-Z][\w\ .,&'’-]{{1,60}}\ (?:1[5-9]|20)\d\d[a-z]?(?:[,;][^\[\]\n]{{1,100}})? ) \]
      | (?<=[.,;:!?"”\]]) \[[a-z]{{1,2}}\] (?!\w)
      | (?<=[.!?]) \[ [^\[\]\n]{{1,100}} \] (?!\w)
    ) (?: \([^\s()]{{1,500}}\) | :\s?\d[\d–-]{{0,8}}(?=\s[A-Z]|$) )?
    | \( {_KIND}s?\ \#?\d{{1,3}} (?:(?:,|,?\ and|\ &|[–-])\ ?(?:{_KIND}\ )?\d{{1,3}}){{0,9}} \)
    | 【 (?=[^【】\n]{{0,20}}\d) [^【】\n]{{1,100}} 】
    | (?: (?<=[.,;:!?"”]) | (?<=[A-Za-z]{{4}})(?<!inch|feet|foot|mile|iles|eter|etre|ters|tres) )
      (?: [{_SUPERSCRIPTS}]{{1,3}} (?:[,˒⁻–-][{_SUPERSCRIPTS}]{{1,3}}){{0,9}} | [†‡]{{1,2}}
        | <sup> [^<>\n]{{1,40}} </sup> ) (?![\w⁺⁻])
    | <sup> \[ [^<>\n]{{1,40}} \] </sup>
"""
_MARKS = re.compile(rf"(?:{_MARK})(?:[,;–-]?\ ?(?:{_MARK}))*", re.VERBOSE)
_START_OF_MARK = re.compile(rf"[\[【†‡{_SUPERSCRIPTS}]|<sup>|\({_KIND}s? ")
_INDEXED = re.compile(
    r"(?:(?<![\w'’°/.])(?<!\d )[A-Za-z]|\w_\w+|\b(?:arr|array|args|argv|lst|nums|matrix))"
    r"(?:\[\w+\])*\Z"
)
_LAST_WORD = re.compile(r"(\w+|=) \Z")
# After these, a bracket is a part of the sentence: "as shown in [4]", "the range [1, 5]".
_NEEDS_OBJECT = frozenset(
    """
    in of to by from with see and or as than is are was were be the a an between per = range
    interval vector array list
    """.split()
)


def inline_spans(text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """Return the offsets of each piece of code or TeX in `text[start:end]`, with its delimiters."""
    matches = _CODE_OR_TEX.finditer(text[start:end])
    return [(start + match.start(), start + match.end()) for match in matches]


def footnote_spans(
    text: str, start: int = 0, end: int | None = None, *, linked: bool = False
) -> list[tuple[int, int]]:
    """Return the offsets of the footnote and citation marks in `text[start:end]`.

    A run of marks, such as "[1][2]" or "[1], [2]", is one span. A mark that the sentence needs, as
    in "[4] shows it" and "see [4]", is left out. So is a link such as "[4](a.html)", unless
    `linked` is true.
    """
    part = text[start:end]
    if not _START_OF_MARK.search(part):
        return []
    code = inline_spans(part)
    return [
        (start + marks.start(), start + marks.end())
        for marks in _MARKS.finditer(part)
        if (linked or "](" not in marks[0])
        and span_around(code, marks.start()) is None
        and not _is_part_of_sentence(marks)
    ]


def span_around(spans: Sequence[tuple[int, int]], offset: int) -> tuple[int, int] | None:
    """Return the span that holds an offset, if any. The spans are in order and do not overlap."""
    index = bisect_right(spans, offset, key=lambda span: span[0]) - 1
    return spans[index] if index >= 0 and offset < spans[index][1] else None


def _is_part_of_sentence(marks: re.Match[str]) -> bool:
    before = marks.string[max(0, marks.start() - 30) : marks.start()]
    if not before.strip():
        return True
    if not marks[0].startswith("["):
        return False
    last_word = _LAST_WORD.search(before)
    return bool(_INDEXED.search(before) or (last_word and last_word[1].lower() in _NEEDS_OBJECT))
