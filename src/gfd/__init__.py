"""gfd scores generated text for grammaticality, faithfulness and diversity, and shows why.

The public interface is the names here, in `gfd.extend` and in `gfd.generators`.
"""

from importlib import import_module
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
    Slice,
    SystemResult,
    load,
)

if TYPE_CHECKING:
    from gfd.evaluation import evaluate
    from gfd.report.files import write_report
    from gfd.stats.comparison import compare
    from gfd.stats.correlation import correlate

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
    "Slice",
    "SystemResult",
    "compare",
    "correlate",
    "evaluate",
    "load",
    "read",
    "write_report",
]
# These import NumPy and ONNX Runtime, for which `gfd --help` should not wait.
_HOMES = {
    "compare": "gfd.stats.comparison",
    "correlate": "gfd.stats.correlation",
    "evaluate": "gfd.evaluation",
    "write_report": "gfd.report.files",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'gfd' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
