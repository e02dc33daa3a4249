"""Narrow a result to the metrics and systems that a report is to show, in their order."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from gfd.core.errors import InputError, unknown_name
from gfd.core.results import ItemResult, Result, SystemResult
from gfd.pipeline.registry import FAMILIES

_T = TypeVar("_T")


def select(result: Result, metrics: Iterable[str] | None, systems: Iterable[str] | None) -> Result:
    """Return the result with only these metrics and systems. None keeps them all."""
    if systems is not None:
        names = _names("system", systems, result.systems)
        places = {name: place for place, name in enumerate(names)}
        items = [item for item in result.items if item.system in places]
        items.sort(key=lambda item: places[item.system])
        chosen = _only(result.systems, names)
        accepted = sum(system.accepted for system in chosen.values())
        result = replace(result, systems=chosen, items=items, accepted=accepted)
    if metrics is not None:
        groups = _metric_groups(next(iter(result.systems.values())).scores)
        names = [metric for name in _names("metric", metrics, groups) for metric in groups[name]]
        result = replace(
            result,
            systems={name: _narrow_system(s, names) for name, s in result.systems.items()},
            items=[_narrow_item(item, names) for item in result.items],
            failures=_only(result.failures, names),
        )
    return result


def _metric_groups(metrics: Collection[str]) -> dict[str, list[str]]:
    """Map each name that a user may give to its metrics. A metric's name wins over a family's."""
    families: dict[str, list[str]] = {}
    for metric in metrics:
        listed_in = (family for family, members in FAMILIES.items() if metric in members)
        families.setdefault(next(listed_in, metric.partition(".")[0]), []).append(metric)
    return families | {metric: [metric] for metric in metrics}


def _names(what: str, given: Iterable[str], known: Collection[str]) -> list[str]:
    """Return the distinct names in one string or several. Raise InputError for an unknown one."""
    lists = [given] if isinstance(given, str) else given
    names = [name for listed in lists for name in _split(what, listed, known)]
    if not names:
        raise InputError(f"No {what} is named. Choose from: {', '.join(known)}.")
    return list(dict.fromkeys(names))


def _split(what: str, listed: str, known: Collection[str]) -> Iterator[str]:
    """Split a list at its commas, except for those within a known name."""
    parts = listed.split(",")
    while parts:
        for length in range(len(parts), 0, -1):
            written = ",".join(parts[:length])
            if (name := written if written in known else written.strip()) in known:
                yield name
                break
        else:
            if name:
                raise unknown_name(what, name, known)
        del parts[:length]


def _narrow_system(system: SystemResult, metrics: Sequence[str]) -> SystemResult:
    slices = {
        field: {label: replace(s, scores=_only(s.scores, metrics)) for label, s in parts.items()}
        for field, parts in system.slices.items()
    }
    return replace(system, scores=_only(system.scores, metrics), slices=slices)


def _narrow_item(item: ItemResult, metrics: Sequence[str]) -> ItemResult:
    return replace(item, scores=_only(item.scores, metrics), reasons=_only(item.reasons, metrics))


def _only(values: Mapping[str, _T], names: Sequence[str]) -> dict[str, _T]:
    return {name: values[name] for name in names if name in values}
