"""Link an assertion to the columns of numbers that it may be about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gfd.faithfulness.proofs.assertions import unit_class
from gfd.faithfulness.proofs.clues import place_clues
from gfd.faithfulness.proofs.context import Context
from gfd.faithfulness.proofs.mentions import ColumnMention
from gfd.faithfulness.proofs.readings import Clues
from gfd.text.terms import content_terms

_MAX_COLUMNS = 12
_NEAR = 3  # terms


@dataclass(frozen=True, eq=False)
class ColumnLink:
    """A column that an assertion may be about, with the clues that it is."""

    column: int
    clues: Clues
    strength: int
    """A rough count of its clues, by which the likeliest columns of a wide table are chosen."""


def link_columns(context: Context) -> list[ColumnLink]:
    """Return the columns of numbers, the likeliest first."""
    mentions = [m for m in context.own.columns if m.column in context.index.numbers]
    # "Net income" names that column better than it names "income tax".
    best = [
        mention
        for mention in mentions
        if all(_quality(mention) >= _quality(o) for o in mentions if o.place == mention.place)
    ]
    links = [_link(context, column, mentions, best) for column in context.index.numbers]
    return sorted(links, key=lambda link: -link.strength)[:_MAX_COLUMNS]


def _quality(mention: ColumnMention) -> tuple[int, bool, int]:
    return mention.matched, mention.how == "same", -mention.missing


def _link(
    context: Context, column: int, mentions: Sequence[ColumnMention], best: Sequence[ColumnMention]
) -> ColumnLink:
    assertion, index = context.assertion, context.index
    rivals = [range(m.place, m.place + 1) for m in best if m.column != column]
    start, clues, strength = assertion.stretch.start, [], 0
    own = sorted((m for m in mentions if m.column == column), key=lambda m: abs(m.place - start))
    nearest_on_each_side = {mention.place > start: mention for mention in reversed(own)}
    for mention in nearest_on_each_side.values():
        is_best = mention in best
        clues.append(f"named {mention.how}, best {is_best}, whole {not mention.missing}")
        stretch = range(mention.place, mention.place + 1)
        for clue in place_clues(assertion, stretch, rivals, context.figure_places):
            clues.append(clue if is_best else f"weakly {clue.partition(',')[0]}")
        strength += 2 + 3 * is_best + 2 * (abs(mention.place - start) <= _NEAR)
    for where, earlier in context.earlier:
        if any(m.column == column and m.how != "part" for m in earlier.columns):
            clues.append(f"{where}, others named {bool(best)}")
            strength += 1
    for how, place, amount in context.quotes:
        if column in amount.measure.columns:
            role = f"{amount.measure.operation} {amount.measure.columns.index(column)}"
            clues.append(f"{how} {role}, earlier {place is None}, named {bool(best)}")
            clues += context.quote_clues(how, place) if place is not None else []
            strength += 2
    number = list(index.numbers).index(column)
    clues.append(f"column {min(number, 2)}, last {number == len(index.numbers) - 1}")
    clues.append(f"named {bool(own)}, others named {bool(rivals)}")
    clues += _word_pairs(context, column)
    if assertion.number and (found := index.summary(index.body, column)):
        said = unit_class(assertion.number.units)
        strength += 3 if said and said == unit_class(found[2]) else 0
    return ColumnLink(column, Clues("column", clues), strength)


def _word_pairs(context: Context, column: int) -> Iterator[str]:
    """Pair the nearby words with those of a column's name, so that synonyms can be learned."""
    sentence, start = context.assertion.sentence, context.assertion.stretch.start
    names = [word.key for word in content_terms(context.index.name(column)) if word.key]
    for at in sentence.clause(start):
        term = sentence.terms[at]
        if abs(at - start) <= _NEAR and term.key and term.is_content:
            yield from (f"{term.key} for {name}" for name in names)
