"""Compute values when they are first needed."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache
from threading import Lock
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class lazy(Generic[_T]):
    """A property that is computed once for each instance.

    Python 3.11's `cached_property` has one lock for all instances, so threads would take turns.
    """

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: Any, _: type | None = None) -> _T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


class LazySet(Set[_T]):
    """A set whose members are computed when it is first used. Its operators give frozen sets."""

    def __init__(self, compute: Callable[[], Iterable[_T]]) -> None:
        self._compute = compute

    @lazy
    def _members(self) -> frozenset[_T]:
        return frozenset(self._compute())

    def __contains__(self, member: object) -> bool:
        return member in self._members

    def __iter__(self) -> Iterator[_T]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    @classmethod
    def _from_iterable(cls, members: Iterable[Any]) -> frozenset[Any]:
        return frozenset(members)


def once(make: Callable[[], _T]) -> Callable[[], _T]:
    """Return a function that calls `make` on its first call, and then repeats the answer.

    Only one thread calls `make`, so this suits the loading of a model.
    """
    lock, remembered = Lock(), cache(make)

    def get() -> _T:
        with lock:
            return remembered()

    return get
