"""Link an assertion to the rows that it may be about.

Rows are linked by name, by a value that the claim quotes, by what earlier sentences were about,
and by their place in time. Each link carries its clues, and the linker weighs those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from gfd.faithfulness.proofs.amounts import Selection
from gfd.faithfulness.proofs.clues import place_clues
from gfd.faithfulness.proofs.context import Context
from gfd.faithfulness.proofs.mentions import Axis, RowMention
from gfd.faithfulness.proofs.readings import Clues
from gfd.faithfulness.proofs.table_index import Member, Rows
from gfd.faithfulness.proofs.words import SUPERLATIVES, cues_of
from gfd.text.quantities import Number

_MAX_NAMED = 5  # mentions on one axis, nearest first
_MAX_LINKS = 10
_PLACE_CUES = {"previous", "next", "start", "end", "period", "others", "total", "pronoun", "mean"}


@dataclass(frozen=True, eq=False)
class RowLink(Selection):
    """Rows that an assertion may be about, with the clues that it is."""

    clues: Clues
    is_named: bool = False
    column: int | None = None
    """The column whose label names it."""


@dataclass
class _Draft:
    label: str
    clues: list[str] = field(default_factory=list)
    is_named: bool = False
    column: int | None = None


class RowLinker:
    """Finds the links of one assertion. `column` is the column that it is likeliest to be about."""

    def __init__(self, context: Context, column: int | None) -> None:
        self.context, self.assertion, self.index = context, context.assertion, context.index
        self._column = column

    def links(self, axis: Axis) -> list[RowLink]:
        """Return the rows that may be meant along one axis. The first link has all rows."""
        column = self.index.entity_column if axis == "entity" else self.index.time_column
        whole = self.index.body if axis == "entity" else self.index.every_row
        mentions = [
            mention
            for mention in self.context.own.rows
            if mention.axis == axis and mention is not self.assertion.mention
        ]
        if paired := self._paired(mentions):
            clues = Clues(axis, self._named_clues(paired, [paired], column))
            unnamed = ["all", *(f"all, {clue}" for clue in self._state(mentions, column))]
            return [
                RowLink(whole, "", Clues(axis, unnamed)),
                RowLink(paired.rows, paired.label, clues, True, paired.column),
            ]
        mentions.sort(key=lambda m: abs(m.stretch.start - self.assertion.stretch.start))
        drafts: dict[Rows, _Draft] = {whole: _Draft("")}
        state = self._state(mentions, column)

        def add(rows: Rows, label: str, clues: Iterable[str]) -> _Draft:
            draft = drafts.setdefault(whole if rows == self.index.body else rows, _Draft(label))
            draft.clues += clues
            return draft

        def add_unnamed(rows: Rows, label: str, how: str) -> None:
            if rows:
                add(rows, label, [how, *(f"{how}, {clue}" for clue in state)])

        add_unnamed(whole, "", "all")
        for mention in mentions[:_MAX_NAMED]:
            draft = add(mention.rows, mention.label, self._named_clues(mention, mentions, column))
            draft.is_named, draft.column = True, mention.column
        for how, place, amount in self.context.quotes:
            selection = amount.entity if axis == "entity" else amount.time
            if place is None:
                add_unnamed(selection.rows, selection.label, f"earlier {how}")
            else:
                add_unnamed(selection.rows, selection.label, how)
                add(selection.rows, selection.label, self.context.quote_clues(how, place))
        for rows, label, how in self._from_earlier(axis):
            add_unnamed(rows, label, how)
        if axis == "entity":
            derived = [*self._groups(mentions, drafts), *self._leaders()]
        else:
            derived = list(self._neighbours(drafts, column))
        for rows, label, how in derived:
            add_unnamed(rows, label, how)
        return [
            RowLink(rows, draft.label, Clues(axis, draft.clues), draft.is_named, draft.column)
            for rows, draft in list(drafts.items())[:_MAX_LINKS]
        ]

    def _paired(self, mentions: Sequence[RowMention]) -> RowMention | None:
        """Return the one mention that "respectively" pairs a figure with, if that is plain."""
        sentence, start = self.assertion.sentence, self.assertion.stretch.start
        if self.assertion.family != "figure" or "respectively" not in sentence.words[start:]:
            return None
        end = sentence.words.index("respectively", start)
        figures = sorted(at for at in (start, *self.context.figure_places) if at < end)
        listed = [m for m in mentions if m.how != "range" and m.stretch.start < figures[0]]
        if len(listed) != len(figures) or len({m.column for m in listed}) > 1:
            return None
        return listed[figures.index(start)]

    def _state(self, mentions: Sequence[RowMention], column: int | None) -> list[str]:
        """Say what the claim names on an axis, which makes all unnamed rows less likely."""
        sentence, start = self.assertion.sentence, self.assertion.stretch.start
        if column is None:
            return ["no such axis"]
        starts = [
            m.stretch.start for m in mentions if m.how != "word" and m.rows != self.index.body
        ]
        clause = sentence.clause(start)
        named = "nothing"
        if starts:
            is_before, is_close = min(starts) < start, any(at in clause for at in starts)
            named = f"before {is_before}, in clause {is_close}"
        cues = {cue for at in clause for cue in cues_of(sentence.words[at])} & _PLACE_CUES
        earlier = any(m.column == column for _, own in self.context.earlier for m in own.rows)
        return [
            f"names {named}",
            f"names {min(2, len(starts))}, earlier {earlier}",
            *(f"cue {cue}" for cue in sorted(cues)),
            *(f"far cue {cue}" for cue in sorted(sentence.cues & _PLACE_CUES - cues)),
        ]

    def _named_clues(
        self, mention: RowMention, mentions: Sequence[RowMention], main: int | None
    ) -> Iterator[str]:
        rivals = [
            other.stretch
            for other in mentions
            if other.rows != mention.rows and other.how not in ("word", "range", "ticked")
        ]
        yield f"named by {mention.how}, main column {mention.column == main}"
        if any(o.how == "range" and mention.stretch.start in o.stretch for o in mentions):
            yield f"{mention.how} of a range"
        yield from place_clues(self.assertion, mention.stretch, rivals, self.context.figure_places)
        yield f"named among {min(3, len({other.rows for other in mentions}))}"

    def _from_earlier(self, axis: Axis) -> Iterator[tuple[Rows, str, str]]:
        """Yield what "it", "the former" or no word at all may refer to."""
        words = self.assertion.sentence.words[: self.assertion.stretch.stop + 4]
        pointer = next((word for word in reversed(words) if word in ("former", "latter")), "")
        for where, own in self.context.earlier:
            mentions = [m for m in own.rows if m.axis == axis and m.how != "word"]
            for number, mention in list(enumerate(mentions))[:3]:
                place = "only" if len(mentions) == 1 else min(number, 2)
                yield mention.rows, mention.label, f"{where} {place} {pointer}".strip()
            if len(mentions) > 1 and axis == "entity":
                yield _union(mentions), " and ".join(m.label for m in mentions), f"{where} together"

    def _groups(
        self, mentions: Sequence[RowMention], drafts: dict[Rows, _Draft]
    ) -> Iterator[tuple[Rows, str, str]]:
        """Yield the named rows together, the rest of them, and those that fit two labels."""
        by_column = defaultdict(list)
        for mention in sorted(mentions, key=lambda mention: mention.stretch.start):
            by_column[mention.column].append(mention)
        for own in by_column.values():
            labels = " and ".join(dict.fromkeys(mention.label for mention in own))
            if len(own) > 1:
                yield _union(own), labels, "together"
            if "others" in self.assertion.sentence.cues:
                yield self.index.body - _union(own), f"all but {labels}", "the rest"
        for one, other in combinations(mentions[:_MAX_NAMED], 2):
            if one.column != other.column and not (
                one.rows <= other.rows or other.rows <= one.rows
            ):
                yield one.rows & other.rows, f"{one.label}, {other.label}", "both labels"
        for row in sorted(self.index.table.totals)[:1]:
            yield frozenset([row]), self.index.label(row), "row of totals"
        if self.index.time_column is None and self.assertion.sentence.cues & {"next", "previous"}:
            yield from self._neighbours(dict(drafts), self.index.entity_column)

    def _leaders(self) -> Iterator[tuple[Rows, str, str]]:
        """Yield the rows that "the top three" or "the cheapest" picks out."""
        sentence = self.assertion.sentence
        for at, word in enumerate(sentence.words):
            if word not in SUPERLATIVES or self._column is None or self.assertion.family == "rank":
                continue
            near = (term.quantity for term in sentence.terms[max(0, at - 1) : at + 2])
            count = next((int(n.value) for n in near if isinstance(n, Number) and not n.units), 1)
            if (found := self.index.summary(self.index.body, self._column)) and count > 0:
                order = [found[0][place] for place in found[1].argsort(kind="stable")]
                for end, rows in (("lowest", order[:count]), ("highest", order[-count:])):
                    label = " and ".join(map(self.index.label, rows[:3]))
                    yield frozenset(rows), label, f"{end} for {SUPERLATIVES[word]}, {count > 1}"

    def _neighbours(
        self, drafts: dict[Rows, _Draft], column: int | None
    ) -> Iterator[tuple[Rows, str, str]]:
        """Yield the first and the last period, and those just before and after the linked ones."""
        if column is None:
            return
        members, sentence = self.index.members[column], self.assertion.sentence

        def run(first: int, stop: int, how: str) -> Iterator[tuple[Rows, str, str]]:
            if 0 <= first < stop <= len(members):
                labels = dict.fromkeys((members[first].label, members[stop - 1].label))
                yield _union(members[first:stop]), " to ".join(labels), how

        yield from run(0, 1, "first")
        yield from run(len(members) - 1, len(members), "last")
        for at, term in enumerate(sentence.terms):  # "the last three years"
            if isinstance(term.quantity, Number) and term.quantity.step == 1:
                count = int(term.quantity.value)
                if "start" in cues_of(sentence.word(at - 1)):
                    yield from run(0, count, "first few")
                elif "end" in cues_of(sentence.word(at - 1)):
                    yield from run(len(members) - count, len(members), "last few")
        for rows, draft in list(drafts.items())[1:5]:
            places = [at for at, member in enumerate(members) if not member.rows.isdisjoint(rows)]
            if places:
                first, stop, named = places[0], places[-1] + 1, draft.is_named
                yield from run(2 * first - stop, first, f"before a named {named}")
                if {"year", "yoy"} & set(sentence.words) and len(members) > 4:
                    yield from run(first - 4, stop - 4, "four periods before")
                if "next" in sentence.cues or not named:
                    yield from run(stop, 2 * stop - first, f"after a named {named}")
        if self.assertion.family == "direction" or sentence.cues & {"previous", "change"}:
            yield from run(len(members) - 2, len(members) - 1, "last but one")


def _union(parts: Iterable[RowMention | Member]) -> Rows:
    return frozenset().union(*(part.rows for part in parts))
