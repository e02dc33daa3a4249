"""An attribute that is computed when it is first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_T = TypeVar("_T")


class lazy(Generic[_T]):
    """Python 3.11's `cached_property` has one lock for all instances: threads would take turns."""

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, _: type | None = None) -> _T:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value
