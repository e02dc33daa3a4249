"""What the metrics that need references share."""

from abc import abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from gfd.metrics.contract import ItemMetric, Measurement, UndefinedError
from gfd.metrics.corpus import Corpus, References
from gfd.metrics.document import Document

_Method = TypeVar("_Method", bound=Callable[..., Any])
_INPUTS_KEPT = 2048


class ReferenceMetric(ItemMetric):
    needs_references = True

    def measure(self, document: Document) -> Measurement:
        if not document.item.references:
            raise UndefinedError("the output has no reference")
        return self.compare(document.item.text, document.item.references, document)

    @abstractmethod
    def compare(self, text: str, references: References, document: Document) -> Measurement: ...


def once_for_all_systems(prepare: _Method) -> _Method:
    """For a method that prepares an input's references. Metrics are equal if their options are."""
    return cast(_Method, lru_cache(maxsize=_INPUTS_KEPT)(prepare))


def check_spread(corpus: Corpus) -> None:
    """Inverse document frequencies are all 0 unless the documents differ."""
    if not corpus.is_varied:
        raise UndefinedError("IDF weights need the references of two inputs or more")


def f_measure(precision: float, recall: float, beta: float = 1) -> float:
    below = beta**2 * precision + recall
    return float((1 + beta**2) * precision * recall / below) if below else 0.0
