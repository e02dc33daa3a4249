"""Link an assertion to the rows and columns that it may be about.

Rows are linked by name, by a value that the claim quotes, by what earlier sentences were about,
and by their place in time. Each link carries its clues, and the linker weighs those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from gfd.core.lazy import lazy
from gfd.faithfulness.proofs.amounts import Amount, Figure, Measure, Selection
from gfd.faithfulness.proofs.assertions import Assertion, unit_class
from gfd.faithfulness.proofs.clues import place_clues
from gfd.faithfulness.proofs.mentions import Axis, Mentions, RowMention
from gfd.faithfulness.proofs.readings import Choice, Clues
from gfd.faithfulness.proofs.table_index import Rows, TableIndex
from gfd.faithfulness.proofs.words import SUPERLATIVES, cues_of
from gfd.text.quantities import Number
from gfd.text.terms import content_terms

_MAX_NAMED = 5  # mentions on one axis, nearest first
_MAX_LINKS = 10
_MAX_COLUMNS = 12
_MAX_QUOTED_CELLS = 4  # a figure that more cells have points at none of them
_PLACE_CUES = {"previous", "next", "start", "end", "period", "others", "total", "pronoun", "mean"}


@dataclass(frozen=True, eq=False)
class RowLink(Selection):
    clues: Clues
    is_named: bool = False
    column: int | None = None
    """The column whose label names it."""


@dataclass(frozen=True, eq=False)
class ColumnLink:
    column: int
    clues: Clues
    strength: int
    """A rough count of its clues, by which the likeliest columns of a wide table are chosen."""


@dataclass(frozen=True)
class Context:
    """What the words around an assertion say of one table."""

    index: TableIndex
    own: Mentions
    earlier: Sequence[tuple[str, Mentions]]
    """Those of the question, the lead-in and the sentences before, each with which it is."""
    figures: Sequence[Figure]
    """The figures of this claim and the last that have been found right."""


@dataclass
class _Draft:
    label: str
    clues: list[str] = field(default_factory=list)
    is_named: bool = False
    column: int | None = None


@dataclass
class Linking:
    """The rows and columns of one table that one assertion may be about."""

    assertion: Assertion
    context: Context
    others: Sequence[Assertion]
    """The claim's other figures."""
    fields: dict = field(default_factory=dict)

    @property
    def index(self) -> TableIndex:
        return self.context.index

    @lazy
    def entities(self) -> list[RowLink]:
        return self._row_links("entity", self.index.entity_column)

    @lazy
    def times(self) -> list[RowLink]:
        return self._row_links("time", self.index.time_column)

    @lazy
    def columns(self) -> list[ColumnLink]:
        """The columns of numbers, the likeliest first."""
        links = [self._column_link(column) for column in self.index.numbers]
        return sorted(links, key=lambda link: -link.strength)[:_MAX_COLUMNS]

    @lazy
    def selections(self) -> list[tuple[RowLink, RowLink, Rows]]:
        """Each entity at each time at which it has rows."""
        pairs = ((entity, time) for entity in self.entities for time in self.times)
        return [(e, t, rows) for e, t in pairs if (rows := e.rows & t.rows)]

    @lazy
    def all_columns(self) -> Measure | None:
        """The sum of the columns that have the commonest unit, which may be parts of a whole."""
        by_unit = defaultdict(list)
        for column in self.index.numbers:
            found = self.index.summary(self.index.body, column)
            if found and "total" not in self.index.name(column):
                by_unit[found[2]].append(column)
        columns = max(by_unit.values(), key=len, default=[])
        return Measure(tuple(columns), "plus") if len(columns) > 2 else None

    def all_columns_choice(self, operations: Clues) -> Choice:
        count = len(self.all_columns.columns) if self.all_columns else 0
        named = {m.column for m in self.context.own.columns if m.column in self.index.numbers}
        is_all = count == len(self.index.numbers)
        return operations.plain(f"all columns {is_all}", f"all columns, {min(3, len(named))} named")

    @lazy
    def earlier_measures(self) -> list[Measure]:
        """The rates and sums of columns that the last figures were about."""
        amounts = (amount for figure in self.context.figures[-3:] for amount in figure.amounts)
        return list(dict.fromkeys(a.measure for a in amounts if a.index is self.index and a.measure.operation))

    @lazy
    def _figure_places(self) -> list[int]:
        return [other.stretch.start for other in self.others]

    @lazy
    def _quoted(self) -> list[tuple[str, int | None, Amount]]:
        """The amounts behind other figures, each with how it was found and the figure's place."""
        found = [
            (f"figure {figure.kind} {number}", figure.place, amount)
            for figure in self.context.figures
            for number, amount in enumerate(figure.amounts[:2])
            if amount.index is self.index
        ]
        settled = {figure.place for figure in self.context.figures}
        for other in self.others:
            if other.number and other.stretch.start not in settled:
                cells = self.index.cells_with(other.number)
                how = f"quoted {other.form == 'count'} {len(cells) > 1}"
                for row, column in cells if len(cells) <= _MAX_QUOTED_CELLS else ():
                    found.append((how, other.stretch.start, Amount.of_cell(self.index, row, column)))
        return found

    def _row_links(self, axis: Axis, column: int | None) -> list[RowLink]:
        whole = self.index.body if axis == "entity" else self.index.every_row
        mentions = [
            mention
            for mention in self.context.own.rows
            if mention.axis == axis and mention is not self.assertion.mention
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
        for how, place, amount in self._quoted:
            selection = amount.entity if axis == "entity" else amount.time
            if place is None:
                add_unnamed(selection.rows, selection.label, f"earlier {how}")
            else:
                add_unnamed(selection.rows, selection.label, how)
                add(selection.rows, selection.label, self._figure_clues(how, place))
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

    def _state(self, mentions: Sequence[RowMention], column: int | None) -> list[str]:
        """Say what the claim names on an axis, which makes all unnamed rows less likely."""
        sentence, start = self.assertion.sentence, self.assertion.stretch.start
        if column is None:
            return ["no such axis"]
        starts = [m.stretch.start for m in mentions if m.how != "word" and m.rows != self.index.body]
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
        yield from place_clues(self.assertion, mention.stretch, rivals, self._figure_places)
        yield f"named among {min(3, len({other.rows for other in mentions}))}"

    def _figure_clues(self, how: str, place: int) -> Iterator[str]:
        rivals = [range(at, at + 1) for at in self._figure_places if at != place]
        for clue in place_clues(self.assertion, range(place, place + 1), rivals, ()):
            if "figures between" not in clue and "first" not in clue:
                yield f"{'figure' if how.startswith('figure') else 'quoted'} {how[-1:]} {clue}"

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
            if one.column != other.column and not (one.rows <= other.rows or other.rows <= one.rows):
                yield one.rows & other.rows, f"{one.label}, {other.label}", "both labels"
        for row in sorted(self.index.table.totals)[:1]:
            yield frozenset([row]), self.index.label(row), "row of totals"
        if self.index.time_column is None and self.assertion.sentence.cues & {"next", "previous"}:
            yield from self._neighbours(dict(drafts), self.index.entity_column)

    def _leaders(self) -> Iterator[tuple[Rows, str, str]]:
        """Yield the rows that "the top three" or "the cheapest" picks out of the likeliest column."""
        sentence = self.assertion.sentence
        for at, word in enumerate(sentence.words):
            if word not in SUPERLATIVES or not self.columns or self.assertion.family == "rank":
                continue
            near = (term.quantity for term in sentence.terms[max(0, at - 1) : at + 2])
            count = next((int(n.value) for n in near if isinstance(n, Number) and not n.units), 1)
            if (found := self.index.summary(self.index.body, self.columns[0].column)) and count > 0:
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
        yield from run(len(members) - 2, len(members) - 1, "last but one")

    def _column_link(self, column: int) -> ColumnLink:
        assertion, own = self.assertion, self.context.own.columns
        numeric = [mention for mention in own if mention.column in self.index.numbers]

        def quality(mention: "object") -> tuple[int, bool, int]:
            return mention.matched, mention.how == "same", -mention.missing  # type: ignore

        best = [m for m in numeric if all(quality(m) >= quality(o) for o in numeric if o.place == m.place)]
        rivals = [range(m.place, m.place + 1) for m in best if m.column != column]
        start, clues, strength = assertion.stretch.start, [], 0
        mine = sorted((m for m in numeric if m.column == column), key=lambda m: abs(m.place - start))
        sides = {mention.place > start: mention for mention in reversed(mine)}
        for mention in sides.values():
            is_best = mention in best
            clues.append(f"named {mention.how}, best {is_best}, whole {not mention.missing}")
            stretch = range(mention.place, mention.place + 1)
            for clue in place_clues(assertion, stretch, rivals, self._figure_places):
                clues.append(clue if is_best else f"weakly {clue.partition(',')[0]}")
            strength += 2 + 3 * is_best + 2 * (abs(mention.place - start) <= 3)
        is_any_named = bool(best)
        for where, earlier in self.context.earlier:
            if any(m.column == column and m.how != "part" for m in earlier.columns):
                clues.append(f"{where}, others named {is_any_named}")
                strength += 1
        for how, place, amount in self._quoted:
            if column in amount.measure.columns:
                role = f"{amount.measure.operation} {amount.measure.columns.index(column)}"
                clues.append(f"{how} {role}, earlier {place is None}, named {is_any_named}")
                clues += self._figure_clues(how, place) if place is not None else []
                strength += 2
        number = list(self.index.numbers).index(column)
        clues.append(f"column {min(number, 2)}, last {number == len(self.index.numbers) - 1}")
        clues.append(f"named {bool(mine)}, others named {bool(rivals)}")
        sentence = assertion.sentence
        near = [sentence.terms[at] for at in sentence.clause(start) if abs(at - start) <= 3]
        names = [word.key for word in content_terms(self.index.name(column)) if word.key]
        clues += [f"{term.key} for {name}" for term in near if term.key and term.is_content for name in names]
        if assertion.number and (found := self.index.summary(self.index.body, column)):
            said = unit_class(assertion.number.units)
            strength += 3 * bool(said and said == unit_class(found[2]))
        return ColumnLink(column, Clues("column", clues), strength)

    def measures(self) -> Iterator[tuple[Measure, tuple[ColumnLink, ...]]]:
        """Yield each column, and the rates and differences of columns that the claim may rank."""
        for link in self.columns:
            yield Measure((link.column,)), (link,)
        yield from ((measure, ()) for measure in self.earlier_measures)
        likely = [link for link in self.columns[:3] if link.strength]
        for one, other in combinations(likely, 2):
            for pair in ((one, other), (other, one)):
                for operation in ("per", "minus"):
                    yield Measure((pair[0].column, pair[1].column), operation), pair


def _union(parts: Iterable[Selection | RowMention | object]) -> Rows:
    return frozenset().union(*(part.rows for part in parts))  # type: ignore
