"""What every form of report says about a result, whatever it looks like."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from gfd.results import Finding, ItemResult, Result, Slice, SystemResult
from gfd.stats.slices import in_order

MARKS = (
    "Bold: the best. †: significantly behind it (paired randomisation, p < 0.05 after Holm's "
    "correction)."
)
Example = tuple[ItemResult, Finding]
Scored = SystemResult | Slice


def metric_names(result: Result) -> list[str]:
    return list(next(iter(result.systems.values())).scores)


def family_of(name: str) -> str:
    return name.partition(".")[0]


def member_of(name: str) -> str:
    """The heading of a metric's column, under that of its family."""
    return name.partition(".")[2] or ("output" if name == "grammaticality" else "score")


def items_by_system(result: Result) -> dict[str, list[ItemResult]]:
    items: dict[str, list[ItemResult]] = {system: [] for system in result.systems}
    for item in result.items:
        items[item.system].append(item)
    return items


def slices_of(result: Result) -> dict[str, list[tuple[str, str, Slice]]]:
    """For each field, its values in order, each with a system and that system's slice."""
    fields = next(iter(result.systems.values())).slices
    return {
        field: [
            (label, name, system.slices[field][label])
            for label in in_order(x for s in result.systems.values() for x in s.slices[field])
            for name, system in result.systems.items()
            if label in system.slices[field]
        ]
        for field in fields
    }


def commonest_findings(items: Iterable[ItemResult]) -> list[tuple[str, list[Example]]]:
    """Each kind, with one finding from each output that has it."""
    kinds: dict[str, dict[str, Example]] = defaultdict(dict)
    for item in items:
        for finding in item.findings:
            kinds[finding.kind].setdefault(item.id, (item, finding))
    ranked = sorted(kinds.items(), key=lambda pair: (-len(pair[1]), pair[0]))
    return [(kind, list(found.values())) for kind, found in ranked]


def typical(found: Sequence[Example]) -> Example:
    """The shortest output among those with the commonest message."""
    by_message = defaultdict(list)
    for item, finding in found:
        by_message[finding.message].append((item, finding))
    commonest = max(by_message.values(), key=len)
    return min(commonest, key=lambda pair: len(pair[0].text))


def number(value: float | None) -> str:
    if value is None:
        return "n/a"
    return f"{value:.{3 if abs(value) < 1.0005 else 2 if abs(value) < 10 else 1}f}"


def interval(low: float | None, high: float | None) -> str:
    return "" if low is None else f"{number(low)} to {number(high)}"


def notes(result: Result, names: Sequence[str]) -> Iterator[str]:
    """Why a score is missing, or rests on only some of the outputs."""
    if any(
        not score.higher_is_better for s in result.systems.values() for score in s.scores.values()
    ):
        yield "↓: lower is better."
    for name in names:
        systems = defaultdict(list)
        for system, summary in result.systems.items():
            if reason := summary.scores[name].reason:
                systems["it could not run" if name in result.failures else reason].append(system)
        for reason, named in systems.items():
            whose = "" if len(named) == len(result.systems) else f" for {', '.join(named)}"
            yield f"{name} is n/a{whose}: {reason}."
        partial = [
            f"{score.count} of {system}'s"
            for system, summary in result.systems.items()
            if 0 < (score := summary.scores[name]).count < summary.count
        ]
        if partial:
            yield f"{name} rests on {', '.join(partial)} outputs."
