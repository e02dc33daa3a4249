"""What is evaluated: one output of one system, with whatever came with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

DEFAULT_SYSTEM = "outputs"


@dataclass(frozen=True, kw_only=True)
class Item:
    id: str
    system: str
    text: str
    source: Any = None
    """The system's input: a string, or anything that JSON can hold."""
    references: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    """Earlier turns of a dialogue."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """The row's other fields."""
    _origin: str = field(default="", compare=False, repr=False)
    """The file and row, for error messages."""


def origin(item: Item) -> str:
    return item._origin or f"system '{item.system}', id '{item.id}'"
