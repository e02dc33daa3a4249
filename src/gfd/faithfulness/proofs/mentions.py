"""Find the words with which a text names a table's rows and columns."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from gfd.faithfulness.proofs.table_index import Member, Rows, TableIndex
from gfd.faithfulness.proofs.words import alike_roots, token_of
from gfd.text.english import LIGHT_WORDS
from gfd.text.normalise import root
from gfd.text.periods import find_periods
from gfd.text.terms import Term, all_terms, content_terms

Axis = Literal["entity", "time"]

_RANGE_LINKS = ("to", "through", "and", "until", "till", "-", "–", "—")
_YES_AND_NO = {"yes", "no", "true", "false", "y", "n"}
_PARTS_OF_THE_WEEK = {"weekday": range(5), "weekend": range(5, 7)}
_NEAR = 3  # terms between two words of one column's name


@dataclass(frozen=True)
class RowMention:
    """Words that pick out some rows."""

    axis: Axis
    column: int
    rows: Rows
    label: str
    stretch: range
    how: str
    """Whether they give a whole label, a part of one, a period or a range of periods."""
    share: float = 1.0
    """For a label, the share of the table's rows that have it."""


@dataclass(frozen=True)
class ColumnMention:
    """A word that may name a column."""

    column: int
    place: int
    how: str
    """Whether it is a word of the column's name, or only like one."""
    matched: int
    """How many words of the name stand near it."""
    missing: int


@dataclass(frozen=True)
class Mentions:
    """All that one stretch of text names of one table."""

    rows: list[RowMention]
    columns: list[ColumnMention]


def find_mentions(index: TableIndex, text: str, terms: Sequence[Term]) -> Mentions:
    """Find the mentions among some terms, whose offsets count the characters of `text`."""
    labels = _longest(list(_labels(index, terms)))
    in_labels = {at for mention in labels if mention.how == "whole" for at in mention.stretch}
    periods = [m for m in _periods(index, text, terms) if not in_labels.issuperset(m.stretch)]
    periods += _parts_of_the_week(index, terms)
    columns = [
        mention
        for column in range(len(index.table.columns))
        for mention in _column_mentions(index, column, terms)
    ]
    rows = [*labels, *periods, *_ranges(index, periods, terms), *_ticked(index, columns)]
    rows = [replace(mention, share=len(mention.rows) / len(index.body)) for mention in rows]
    return Mentions(sorted(rows, key=lambda mention: mention.stretch.start), columns)


def _labels(index: TableIndex, terms: Sequence[Term]) -> Iterator[RowMention]:
    """Yield each run of words that occurs in a label, with the labels that it fits best."""
    words = [(at, token) for at, term in enumerate(terms) if (token := token_of(term))]
    for first in range(len(words)):
        members, runs = index.by_token.get(words[first][1], []), {}
        for last in range(first, len(words)):
            tokens = [token for _, token in words[first : last + 1]]
            members = [m for m in members if m.tokens.count(tokens[-1]) >= tokens.count(tokens[-1])]
            if not members:
                break
            stretch = range(words[first][0], words[last][0] + 1)
            by_column = defaultdict(list)
            for member in members:
                by_column[member.column].append(member)
            for column, own in by_column.items():
                if mention := _label_mention(own, tokens, stretch, terms):
                    runs[column, mention.how] = mention
        # A word that every label has, such as "store", picks out nothing.
        yield from (m for m in runs.values() if m.how == "whole" or m.rows != index.body)


def _label_mention(
    members: list[Member], tokens: list[str], stretch: range, terms: Sequence[Term]
) -> RowMention | None:
    said = terms[stretch.start : stretch.stop]
    whole = [member for member in members if member.tokens == tuple(tokens)]
    words = " ".join(term.form for term in said)
    if words.lower() in _YES_AND_NO:
        return None
    if whole and (any(term.is_content for term in said) or words == whole[0].label):
        chosen, label, how = whole, whole[0].label, "whole"
    elif said[0].is_content and said[-1].is_content and _can_name(said):
        chosen, label = members, members[0].label if len(members) == 1 else words
        how = "name" if said[-1].form[0].isupper() or len(said) > 1 else "word"
    else:
        return None
    rows = frozenset().union(*(member.rows for member in chosen))
    return RowMention("entity", members[0].column, rows, label, stretch, how)


def _can_name(said: Sequence[Term]) -> bool:
    """One number or one light word of a label is too little to go by."""
    return len(said) > 1 or (len(said[0].key) > 1 and said[0].key not in LIGHT_WORDS)


def _longest(mentions: list[RowMention]) -> list[RowMention]:
    """Drop each mention that lies within a longer one, or within a whole label."""

    def is_within(inner: RowMention, outer: RowMention) -> bool:
        if inner.stretch == outer.stretch:
            return outer.how == "whole" and inner.how != "whole"
        return inner.stretch.start in outer.stretch and inner.stretch[-1] in outer.stretch

    return [one for one in mentions if not any(is_within(one, other) for other in mentions)]


def _periods(index: TableIndex, text: str, terms: Sequence[Term]) -> Iterator[RowMention]:
    if index.time_column is None or not terms:
        return
    offset = terms[0].start
    for period in find_periods(text[offset : terms[-1].end]):
        start, end = offset + period.start, offset + period.end
        places = [at for at, term in enumerate(terms) if term.start < end and start < term.end]
        for column in sorted(index.members, key=lambda at: at != index.time_column):
            members = [m for m in index.members[column] if m.period and period.includes(m.period)]
            if members and places:
                rows = frozenset().union(*(member.rows for member in members))
                stretch = range(places[0], places[-1] + 1)
                yield RowMention("time", column, rows, text[start:end], stretch, "period")
                break


def _parts_of_the_week(index: TableIndex, terms: Sequence[Term]) -> Iterator[RowMention]:
    for at, term in enumerate(terms):
        if (days := _PARTS_OF_THE_WEEK.get(term.key)) and index.time_column is not None:
            members = index.members[index.time_column]
            chosen = [m.rows for m in members if m.period and m.period.weekday in days]
            if rows := frozenset().union(*chosen):
                yield RowMention(
                    "time", index.time_column, rows, term.form, range(at, at + 1), "period"
                )


def _ranges(
    index: TableIndex, periods: Sequence[RowMention], terms: Sequence[Term]
) -> Iterator[RowMention]:
    """Yield the stretches of time in "from May to July", "since 2020" and "before Friday"."""
    if index.time_column is None:
        return
    members = index.members[index.time_column]

    def places(mention: RowMention) -> list[int]:
        return [at for at, member in enumerate(members) if member.rows & mention.rows] or [0]

    def rows(first: int, stop: int) -> Rows:
        return frozenset().union(*(member.rows for member in members[first:stop]))

    for one, other in pairwise(periods):
        between = [term.form.lower() for term in terms[one.stretch.stop : other.stretch.start]]
        if between and between[0] in _RANGE_LINKS and between[1:] in ([], ["the"]):
            first, last = min(places(one) + places(other)), max(places(one) + places(other))
            stretch = range(one.stretch.start, other.stretch.stop)
            label = f"{one.label} to {other.label}"
            yield RowMention("time", one.column, rows(first, last + 1), label, stretch, "range")
    for mention in periods:
        before = terms[mention.stretch.start - 1].form.lower() if mention.stretch.start else ""
        after = "".join(term.key for term in terms[mention.stretch.stop : mention.stretch.stop + 1])
        first, last = places(mention)[0], places(mention)[-1]
        if before == "since" or after.startswith("onward"):
            chosen = rows(first, len(members))
        elif before in ("after", "before", "until"):
            chosen = rows(last + 1, len(members)) if before == "after" else rows(0, first)
        else:
            continue
        if chosen:
            yield replace(mention, rows=chosen, label=f"{before} {mention.label}", how=before)


def _ticked(index: TableIndex, columns: Sequence[ColumnMention]) -> Iterator[RowMention]:
    """The name of a yes/no column picks out the rows that have a yes."""
    for mention in {mention.column: mention for mention in reversed(columns)}.values():
        members = index.members.get(mention.column, [])
        ticked = [member for member in members if member.label.lower() in ("yes", "true", "y")]
        if ticked and len(members) <= 3:
            stretch, name = range(mention.place, mention.place + 1), index.name(mention.column)
            yield RowMention("entity", mention.column, ticked[0].rows, name, stretch, "ticked")


def _column_mentions(
    index: TableIndex, column: int, terms: Sequence[Term]
) -> Iterator[ColumnMention]:
    name = index.table.columns[column].name
    words = content_terms(name) or all_terms(name)
    found = {
        (at, number): how
        for number, word in enumerate(words)
        for at, term in enumerate(terms)
        if (how := _likeness(term, word))
    }
    for (place, number), how in found.items():
        near = {other for at, other in found if abs(at - place) <= _NEAR}
        # The 2 of "period 2" names the column only beside its other word.
        if not words[number].quantity or len(near) > 1:
            yield ColumnMention(column, place, how, len(near), len(words) - len(near))


def _likeness(term: Term, word: Term) -> str:
    """Tell how a term of a claim resembles a word of a column's name, if it does."""
    if word.quantity or not term.key:
        units = getattr(term.quantity, "units", ())
        if any(unit.name == word.key for unit in units):  # "30 minutes" for a column "min"
            return "unit"
        return "same" if word.quantity and token_of(term) == token_of(word) else ""
    if root(term.key) == root(word.key):
        return "same"
    if root(term.key) in alike_roots(word.key):
        return "alike"
    short, long = sorted((term.key, word.key), key=len)
    is_in_word = len(short) > 2 and term.is_content and long.startswith(short)
    return "part" if is_in_word or (len(short) > 4 and short in long) else ""
