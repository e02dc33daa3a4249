"""Flatten a result into rows, for a spreadsheet or a data frame."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, get_args

from gfd.core.errors import unknown_name
from gfd.core.evidence import describe_evidence
from gfd.core.finding_identity import FINDING_COLUMNS, marked_words
from gfd.core.results import Finding, ItemResult, Result, Rows, Slice, SystemResult
from gfd.core.slices import in_label_order
from gfd.metrics.identify import identify

Row = dict[str, Any]


def table_of(result: Result, rows: Rows) -> tuple[list[str], list[Row]]:
    """Return the column names and the rows of the "outputs", "systems" or "findings"."""
    if rows not in get_args(Rows):
        raise unknown_name("kind of rows", rows, get_args(Rows))
    found = list({"outputs": _outputs, "systems": _systems, "findings": _findings}[rows](result))
    if not found:  # Only the findings can be empty.
        return list(FINDING_COLUMNS), found
    return list(dict.fromkeys(column for row in found for column in row)), found


def slices_of(result: Result) -> dict[str, list[tuple[str, str, Slice]]]:
    """Return the slices by field. Each is given as its label, its system's name and its scores."""
    by_field = {}
    for field in next(iter(result.systems.values())).slices:
        by_system = {name: system.slices[field] for name, system in result.systems.items()}
        labels = in_label_order(label for slices in by_system.values() for label in slices)
        by_field[field] = [
            (label, name, slices[label])
            for label in labels
            for name, slices in by_system.items()
            if label in slices
        ]
    return by_field


def _outputs(result: Result) -> Iterator[Row]:
    for item in result.items:
        row: Row = {"system": item.system, "id": item.id, "text": item.text, "source": item.source}
        row |= item.scores
        row["findings"] = "; ".join(f"{f.kind}: {f.message}" for f in item.findings)
        for name, value in _flattened(item.extra):
            row[f"extra.{name}" if name in row else name] = value
        yield row


def _flattened(values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, Mapping):
            yield from ((f"{name}.{inner}", member) for inner, member in _flattened(value))
        else:
            yield name, value


def _systems(result: Result) -> Iterator[Row]:
    """Yield a row for each system, and then a row for each slice."""
    slices = slices_of(result)
    no_slice = {"by": None, "value": None} if slices else {}
    for name, system in result.systems.items():
        yield {"system": name} | no_slice | _score_columns(system)
    for field, parts in slices.items():
        for label, name, part in parts:
            yield {"system": name, "by": field, "value": label} | _score_columns(part)


def _score_columns(part: SystemResult | Slice) -> Row:
    row: Row = {"count": part.count}
    for name, score in part.scores.items():
        row |= {name: score.value, f"{name} low": score.low, f"{name} high": score.high}
    return row


def _findings(result: Result) -> Iterator[Row]:
    for item in result.items:
        yield from finding_rows(item)


def finding_rows(item: ItemResult) -> list[dict[str, Any]]:
    """Return a row for each of an item's `findings`, and then for each of its `accepted` ones."""
    findings = (*item.findings, *item.accepted)
    marks = [None] * len(item.findings) + ["yes"] * len(item.accepted)
    return [
        {"system": item.system, "id": item.id, "span": marked_words(item, finding)}
        | asdict(finding)
        | {"evidence": _quoted_evidence(item, finding)}
        | identity._asdict()
        | {"accepted": mark}
        for finding, identity, mark in zip(findings, identify(item, findings), marks, strict=True)
    ]


def _quoted_evidence(item: ItemResult, finding: Finding) -> str | None:
    return "\n".join(describe_evidence(place, item.source) for place in finding.evidence) or None
