"""Look through all of a run's items before any is scored.

A survey needs the dictionary and many patterns, which take longer to load than the whole rest of a
cached run. So its answers are cached too.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from gfd.core.items import Item
from gfd.faithfulness.claims import only_declines
from gfd.models.cache import Cache, key_of
from gfd.pipeline.planned_task import PlannedTask
from gfd.pipeline.signatures import installation_key
from gfd.tasks.contract import Task


def any_declines(items: Sequence[Item], cache: Cache) -> bool:
    """Tell whether some output only declines to answer."""

    def search() -> bool:
        return any(only_declines(item.text) for item in items)

    return _remembered(cache, "declines", (item.text for item in items), search)


def check_sources(items: Sequence[Item], task: PlannedTask, cache: Cache) -> None:
    """Raise InputError for the first item whose source cannot be read."""

    def read_all() -> bool:
        for item in items:
            task.read(item)
        return True

    if type(task.task) is Task:
        settings = ("sources", task.source_format, task.needs_source)
        _remembered(cache, settings, (item.source for item in items), read_all)
    else:  # A task may look at any part of an item, and a user's code can change unnoticed.
        read_all()


def _remembered(
    cache: Cache, question: object, values: Iterable[object], answer: Callable[[], bool]
) -> bool:
    """Return the answer to a question about some JSON values, from the cache if it is there."""
    if not cache.is_persistent:
        return answer()
    content = hashlib.sha256()
    for value in values:
        content.update(key_of(value))
    return bool(cache.remember(key_of(question, installation_key(), content.hexdigest()), answer))
