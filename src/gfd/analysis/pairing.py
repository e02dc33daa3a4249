"""Match the outputs that two systems gave for the same input."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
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
    has changed. A question that a system was asked more than once identifies nothing on its own.
    """
    questions = _unique_questions(ours) & _unique_questions(theirs)
    partners = _pair_by_id(ours, theirs)
    with_ids = [(item, partners[item.id]) for item in ours if item.id in partners]
    # Many logs are numbered by position, so their ids shift when a question is added or moved.
    if any(a.question != b.question and {a.question, b.question} & questions for a, b in with_ids):
        partners = {}
    else:
        _check_sources(pair for pair in with_ids if pair[0].question not in questions)
    _pair_the_rest(
        ours, theirs, partners, lambda i: i.question if i.question in questions else None
    )
    _pair_the_rest(ours, theirs, partners, lambda i: i.question and (i.question, _source_key(i)))
    _pair_the_rest(ours, theirs, partners, _source_key)
    taken = {partner.id for partner in partners.values()}
    return Pairing(
        [(item, partners[item.id]) for item in ours if item.id in partners],
        ([i.id for i in ours if i.id not in partners], [i.id for i in theirs if i.id not in taken]),
    )


def _pair_by_id(ours: Sequence[ItemResult], theirs: Sequence[ItemResult]) -> dict[str, ItemResult]:
    """Return the partner of each of our ids that they have too."""
    by_id = {item.id: item for item in theirs}
    partners = {item.id: by_id.pop(item.id) for item in ours if item.id in by_id}
    # An id as it is written comes first. Otherwise a table's 2.0 is the id 2.
    respelled = {id_key(written): item for written, item in by_id.items()}
    for item in ours:
        if item.id not in partners and id_key(item.id) in respelled:
            partners[item.id] = respelled.pop(id_key(item.id))
    return partners


def _check_sources(pairs: Iterable[tuple[ItemResult, ItemResult]]) -> None:
    """Raise InputError if two outputs with the same id have different sources."""
    for item, partner in pairs:
        sources = {_source_key(item), _source_key(partner)} - {None}
        if len(sources) > 1:
            raise InputError(
                f"The id '{item.id}' has one source in '{item.system}' and another in "
                f"'{partner.system}'. Give the same input the same id in both, or put their rows "
                "in the same order."
            )


def _pair_the_rest(
    ours: Sequence[ItemResult],
    theirs: Sequence[ItemResult],
    partners: dict[str, ItemResult],
    key_of: Callable[[ItemResult], Hashable],
) -> None:
    """Add to `partners` the unpaired outputs that have equal keys. A key of None matches none."""
    taken = {partner.id for partner in partners.values()}
    waiting: dict[Hashable, deque[ItemResult]] = defaultdict(deque)
    for partner in theirs:
        if partner.id not in taken and (key := key_of(partner)):
            waiting[key].append(partner)
    for item in ours:
        if item.id not in partners and (queue := waiting.get(key_of(item))):
            partners[item.id] = queue.popleft()


def some_ids(ids: Sequence[str]) -> str:
    """List the first few ids, for a message."""
    return ", ".join(ids[:_MAX_IDS_NAMED]) + (", …" if len(ids) > _MAX_IDS_NAMED else "")


def _unique_questions(items: Sequence[ItemResult]) -> set[str]:
    counts = Counter(item.question for item in items if item.question)
    return {question for question, count in counts.items() if count == 1}


def _source_key(item: ItemResult) -> str | None:
    return None if item.source is None else source_key(item.source)
