"""Match the outputs that two systems gave for the same input."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gfd.core.errors import InputError
from gfd.core.items import source_key
from gfd.core.results import ItemResult
from gfd.io.pairing import id_key

_MAX_IDS_NAMED = 10


@dataclass(frozen=True)
class Pairing:
    """Two systems' outputs, in pairs that have the same input."""

    pairs: list[tuple[ItemResult, ItemResult]]
    unpaired: tuple[list[str], list[str]]
    """The ids of each system that have no partner."""


def pair_items(ours: Sequence[ItemResult], theirs: Sequence[ItemResult]) -> Pairing:
    """Pair outputs by id. Those that are left are paired by question, or else by source.

    Two outputs that answer the same question may have different sources, as when the retrieval
    has changed. A question that a system was asked more than once identifies nothing.
    """
    questions = _unique_questions(ours) & _unique_questions(theirs)

    def input_key(item: ItemResult) -> tuple[str | None, str | None]:
        if item.question in questions:
            return item.question, None
        return None, None if item.source is None else source_key(item.source)

    by_id = {item.id: item for item in theirs}
    partners: dict[str, ItemResult] = {}
    # An id as it is written comes first. Otherwise a table's 2.0 is the id 2.
    own_ids = {item.id for item in ours}
    respelled = {id_key(written): written for written in by_id if written not in own_ids}
    for item in ours:
        written = item.id if item.id in by_id else respelled.pop(id_key(item.id), None)
        if written is None:
            continue
        partner = partners[item.id] = by_id.pop(written)
        both_have_sources = item.source is not None and partner.source is not None
        is_same_input = input_key(item) == input_key(partner)
        if both_have_sources and not is_same_input and not _same_source(item, partner):
            raise InputError(
                f"The id '{item.id}' has one source in '{item.system}' and another in "
                f"'{partner.system}'. Give the same input the same id in both, or put their rows "
                "in the same order."
            )
    by_input = defaultdict(list)
    for partner in by_id.values():
        if any(key := input_key(partner)):
            by_input[key].append(partner)
    for item in (item for item in ours if item.id not in partners):
        if waiting := by_input.get(input_key(item)):
            partners[item.id] = by_id.pop(waiting.pop(0).id)
    pairs = [(item, partners[item.id]) for item in ours if item.id in partners]
    return Pairing(pairs, ([item.id for item in ours if item.id not in partners], list(by_id)))


def some_ids(ids: Sequence[str]) -> str:
    """List the first few ids, for a message."""
    return ", ".join(ids[:_MAX_IDS_NAMED]) + (", …" if len(ids) > _MAX_IDS_NAMED else "")


def _unique_questions(items: Sequence[ItemResult]) -> set[str]:
    counts = Counter(item.question for item in items if item.question)
    return {question for question, count in counts.items() if count == 1}


def _same_source(item: ItemResult, partner: ItemResult) -> bool:
    return source_key(item.source) == source_key(partner.source)
