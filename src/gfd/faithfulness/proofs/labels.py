"""Read a label, such as a team's region, as a claim that it stands in the rows that are meant."""

from collections.abc import Iterator
from functools import partial

from gfd.faithfulness.proofs.amounts import Amount, Measure
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.mentions import RowMention
from gfd.faithfulness.proofs.readings import Clues, Reading, Wording

_MAX_SHOWN = 4


def read_labels(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield a reading for each of the other rows that the claim is about."""
    assertion, index = linking.assertion, linking.index
    mention = assertion.mention
    mentions = linking.context.own.rows
    # Two columns, such as "name" and "value", make a list of fields and not of things.
    if mention is None or mention not in mentions or len(index.table.columns) < 3:
        return
    is_main = mention.column == index.entity_column
    if mention.how == "word" and not is_main:
        return
    # A list of labels may be about any rows. A name that two columns have may be either.
    if any(_is_rival(mention, other) for other in mentions):
        return
    clear = {m.rows for m in mentions if not any(_is_rival(m, other) for other in mentions)}
    for entity, time, rows in linking.selections:
        named = [link for link in (entity, time) if link.is_named]
        if rows == index.body or not all(link.rows in clear for link in named):
            continue
        if mention.rows in (entity.rows, time.rows):
            continue
        if not (named or (len(rows) == 1 and not is_main)):
            continue
        # In a series, a label is checked against a period alone.
        if index.entity_column is None and named != [time]:
            continue
        if not index.members_in(rows, mention.column):
            continue
        share = len(rows & mention.rows) / len(rows)
        choices = (
            entity.clues.as_role("labelled"),
            time.clues.as_role("labelled"),
            operations.plain(f"label of the main column {is_main}, {assertion.sense}"),
        )
        amount = Amount(0, (), index, entity, time, Measure((mention.column,)))
        fit = 1 - share if assertion.sense == "denied" else share
        yield Reading("label", fit, choices, [amount], partial(_write, mention.column))


def _is_rival(mention: RowMention, other: RowMention) -> bool:
    shares_words = not set(mention.stretch).isdisjoint(other.stretch)
    return other.rows != mention.rows and (other.column == mention.column or shares_words)


def _write(column: int, reading: Reading) -> Wording:
    amount = reading.amounts[0]
    assert amount.index is not None
    labels = [member.label for member in amount.index.members_in(amount.rows, column)]
    return Wording(amount.title, ", ".join(labels[:_MAX_SHOWN]))
