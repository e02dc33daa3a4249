"""gfd scores generated text for grammaticality, faithfulness and diversity, and shows why.

The names here and in `gfd.extend` are the public interface; every other module is private.
"""

from typing import TYPE_CHECKING, Any

from gfd.errors import GfdError, InputError
from gfd.items import Item
from gfd.readers import read
from gfd.results import (
    Finding,
    ItemResult,
    Repeat,
    Result,
    Score,
    SentenceResult,
    SystemResult,
    load,
)

if TYPE_CHECKING:
    from gfd.evaluation import evaluate

__version__ = "0.1.0"
__all__ = [
    "Finding",
    "GfdError",
    "InputError",
    "Item",
    "ItemResult",
    "Repeat",
    "Result",
    "Score",
    "SentenceResult",
    "SystemResult",
    "evaluate",
    "load",
    "read",
]


def __getattr__(name: str) -> Any:
    # The pipeline imports NumPy and ONNX Runtime, for which `gfd --help` should not wait.
    if name == "evaluate":
        from gfd.evaluation import evaluate

        return evaluate
    raise AttributeError(f"module 'gfd' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
