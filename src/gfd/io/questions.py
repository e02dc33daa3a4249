"""Find the question and the retrieved passages in the rows that RAG tools write.

These names apply only where no other column fills their role, and the fields stay in `extra`.
"""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gfd.core.items import Item, input_and_passages
from gfd.io.columns import plain_name

QUESTION_NAMES = ("question", "query", "user_input")
PASSAGES_NAMES = ("retrieved_contexts", "retrieval_context", "passages")
_NOT_IN_A_SENTENCE = ("[", "{", "=", " | ")
_log = logging.getLogger("gfd")


def first_named(fields: Iterable[str], names: Sequence[str]) -> str | None:
    """Return the field that has the earliest of the names, if any has one."""
    by_name = {plain_name(field): field for field in fields}
    return next((by_name[name] for name in names if name in by_name), None)


def is_plain_sentence(value: Any) -> bool:
    """Tell a question from a meaning representation, a record or a list."""
    return isinstance(value, str) and not any(mark in value for mark in _NOT_IN_A_SENTENCE)


def as_answers(items: Sequence[Item]) -> Iterable[Item] | None:
    """Read items as answers to questions, where they can be. Return None if none would change.

    This is for items that are evaluated with no task. A task gives `input` and `context` meanings
    of its own.
    """
    first = next((item for item in items if _as_answer(item) is not item), None)
    if first is None:
        return None
    if first.source is None:
        _log.info("The rows have a question and no source, so their context is the source.")
    else:
        _log.info("The rows have passages, so those are the source and 'input' is the question.")
    return map(_as_answer, items)


def _as_answer(item: Item) -> Item:
    if (found := input_and_passages(item)) and item.source == found[0]:
        return replace(item, question=item.question or found[0], source=found[1])
    # A context that ends with the question is the dialogue so far, and is no evidence.
    is_dialogue = item.context[-1:] == (item.question,)
    if item.question and item.source is None and item.context and not is_dialogue:
        return replace(item, source=list(item.context))
    return item
