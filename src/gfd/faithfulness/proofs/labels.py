"""Read a label, such as a team's region, as a claim that it stands in the rows that are meant."""

from collections.abc import Iterator
from functools import partial

from gfd.faithfulness.proofs.amounts import Amount, Measure
from gfd.faithfulness.proofs.linking import Linking
from gfd.faithfulness.proofs.readings import Clues, Reading, Wording

_MAX_SHOWN = 4


def read_labels(linking: Linking, operations: Clues) -> Iterator[Reading]:
    """Yield a reading for each of the other rows that the claim is about."""
    assertion, index = linking.assertion, linking.index
    mention = assertion.mention
    if mention not in linking.context.own.rows or mention is None:
        return
    is_main = mention.column == index.entity_column
    for entity, time, rows in linking.selections:
        # A label says nothing of the rows that another label of its own column picks out.
        if rows == index.body or entity.column == mention.column or entity.rows == mention.rows:
            continue
        if not (entity.is_named or time.is_named or (len(rows) == 1 and not is_main)):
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


def _write(column: int, reading: Reading) -> Wording:
    amount = reading.amounts[0]
    assert amount.index is not None
    labels = [member.label for member in amount.index.members_in(amount.rows, column)]
    return Wording(amount.title, ", ".join(labels[:_MAX_SHOWN]) or "not given")
