"""Gather the findings by kind, to show why one system scores better than another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gfd.core.results import Result
from gfd.report.page.accuracy import Accuracy, accuracy_of
from gfd.report.summary import Example, FindingGroup, commonest_findings


@dataclass(frozen=True)
class Fault:
    """One kind of finding, with the number of each system's outputs that have it."""

    kind: str
    counts: dict[str, int]
    example_system: str
    example: Example
    accuracy: Accuracy


def faults(result: Result, signatures: Sequence[str]) -> list[Fault]:
    """List the kinds of finding. The gravest come first, and among equals the commonest."""
    by_kind: dict[str, dict[str, FindingGroup]] = defaultdict(dict)
    for system, groups in commonest_findings(result).items():
        for group in groups:
            by_kind[group.kind][system] = group
    found = []
    for kind, own in by_kind.items():
        counts = {name: own[name].output_count if name in own else 0 for name in result.systems}
        worst = max(counts, key=counts.__getitem__)
        example = own[worst].example
        found.append(Fault(kind, counts, worst, example, accuracy_of(example.finding, signatures)))
    return sorted(found, key=_rank)


def _rank(fault: Fault) -> tuple[bool, bool, int]:
    is_hallucination = fault.kind in ("contradiction", "unsupported")
    is_faithfulness = fault.example.finding.quality == "faithfulness"
    return not is_hallucination, not is_faithfulness, -sum(fault.counts.values())
