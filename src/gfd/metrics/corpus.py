"""All the references of one system's outputs, from which some metrics take their weights."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from threading import Lock
from typing import Any, TypeVar

from gfd.items import Item

_T = TypeVar("_T")
References = tuple[str, ...]


class Corpus:
    def __init__(self, references: Sequence[References]) -> None:
        """`references` has an entry for each output that has any."""
        self.references = references
        # A sum, so that the order of the outputs makes no difference.
        hashes = (hashlib.sha256(ascii(own).encode()).digest()[:16] for own in references)
        self.digest = f"{sum(map(int.from_bytes, hashes)):x}"
        self._derived: dict[Hashable, Any] = {}
        self._lock = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return Corpus, (self.references,)

    @property
    def signature(self) -> str:
        counts = set(map(len, self.references))
        return f"references:{'varying' if len(counts) > 1 else max(counts, default=0)}"

    def derived(self, key: Hashable, derive: Callable[[Sequence[References]], _T]) -> _T:
        """Computed once, for all the systems that share these references."""
        with self._lock:
            if key not in self._derived:
                self._derived[key] = derive(self.references)
            value: _T = self._derived[key]
            return value


def corpora_of(items: Iterable[Item]) -> dict[str, Corpus]:
    """By system. Systems with the same references share one."""
    references: dict[str, list[References]] = {}
    for item in items:
        references.setdefault(item.system, []).extend([item.references] * bool(item.references))
    shared: dict[str, Corpus] = {}
    corpora = {system: Corpus(own) for system, own in references.items()}
    return {system: shared.setdefault(corpus.digest, corpus) for system, corpus in corpora.items()}
