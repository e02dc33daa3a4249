"""Prepare the data from which the page's script draws the outputs.

The `index` has what filtering and sorting need, and is unpacked when the page opens. The `inputs`,
the `texts` and the `details` are most of the data. They are unpacked when an output is shown, and
the first two also for a search.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from gfd.core.results import Finding, ItemResult, Result
from gfd.core.serialise import fields_of
from gfd.core.slices import label_of
from gfd.core.source_formats import AUTO, SOURCE_FORMATS
from gfd.metrics.faithfulness import Risk
from gfd.metrics.identify import identify
from gfd.report.constructions import describe_construction
from gfd.report.marking import printable
from gfd.report.page.accuracy import accuracy_of
from gfd.report.page.glossary import kind_term, metric_term
from gfd.report.page.inputs import input_numbers
from gfd.report.page.names import short_names
from gfd.report.page.packing import CHUNK_SIZE, pack, pack_in_chunks
from gfd.report.page.sources import source_layout
from gfd.report.rows import slices_of
from gfd.report.scenes import BACKGROUND, OUTLINE_POINTS

Json = dict[str, Any]


def payload(result: Result, signatures: Sequence[str]) -> Json:
    """Return the packed outputs of a result, whose scores have these signatures."""
    items = list(result.items)
    systems = {name: index for index, name in enumerate(result.systems)}
    metrics = list(dict.fromkeys(metric for item in items for metric in item.scores))
    fields = _fields(result)
    inputs, input_indices = _inputs(items, _source_format(signatures))
    outputs = [
        {
            "system": systems[item.system],
            "id": item.id,
            "inputIndex": input_index,
            "row": row,
            "scores": [item.scores.get(metric) for metric in metrics],
            "risk": _risk(item),
            "labels": [printable(label_of(item, field)) for field in fields],
            "findings": [{"kind": f.kind, "accepted": f in item.accepted} for f in _findings(item)],
        }
        for item, input_index, row in zip(items, input_indices, input_numbers(items), strict=True)
    ]
    index = {
        "outputs": outputs,
        "systems": [
            {"name": name, "shown": printable(name), "short": short}
            for name, short in short_names(systems).items()
        ],
        "metrics": [_metric(name, result) for name in metrics],
        "kinds": _kinds(items, signatures),
        "fields": [{"name": printable(name), "labels": labels} for name, labels in fields.items()],
        "constructions": _constructions(items),
        "hasLinks": any("engine:link" in signature.split("|") for signature in signatures),
        "hasOutputRisk": Risk.name in metrics,
        "scene": {"background": BACKGROUND, "outlines": OUTLINE_POINTS},
        "chunkSize": CHUNK_SIZE,
    }
    return {
        "index": pack(index),
        "inputs": pack_in_chunks(inputs),
        "texts": pack_in_chunks([{"text": i.text, "findings": _findings(i)} for i in items]),
        "details": pack_in_chunks([_details(item) for item in items]),
    }


def _source_format(signatures: Sequence[str]) -> str:
    """Return the format in which the run read its sources, which its signatures record."""
    found = re.search(r"\|source_format:(\w+)", " ".join(signatures))
    return found[1] if found and found[1] in SOURCE_FORMATS else AUTO


def _fields(result: Result) -> dict[str, list[str]]:
    """Return the values of each `--by` field, in order."""
    return {
        field: list(dict.fromkeys(printable(label) for label, _, _ in slices))
        for field, slices in slices_of(result).items()
    }


def _inputs(items: Sequence[ItemResult], source_format: str) -> tuple[list[Json], list[int]]:
    """Return what the systems were given, each once, and every output's index in that list."""
    inputs: list[Json] = []
    known: dict[str, int] = {}
    indices = []
    for item in items:
        given = {"question": item.question, "turns": item.context, "references": item.references}
        # Evidence counts characters, so even a difference in white space makes another source.
        key = json.dumps([item.source, given])
        if key not in known:
            known[key] = len(inputs)
            inputs.append(given | {"source": source_layout(item.source, source_format)})
        indices.append(known[key])
    return inputs, indices


def _findings(item: ItemResult) -> list[Finding]:
    """List an output's findings, accepted or not, in the order in which they are reviewed."""
    return sorted(
        (*item.findings, *item.accepted),
        key=lambda f: (f.quality != "faithfulness", f.start is None, f.start or 0),
    )


def _risk(item: ItemResult) -> float | None:
    """Return an output's risk, or that of its riskiest claim if the run did not score it."""
    if Risk.name in item.scores:
        return item.scores[Risk.name]
    return max((claim.risk for claim in item.claims if claim.risk is not None), default=None)


def _metric(name: str, result: Result) -> Json:
    score = next(iter(result.systems.values())).scores[name]
    return {"name": name, "higher_is_better": score.higher_is_better} | fields_of(metric_term(name))


def _kinds(items: Sequence[ItemResult], signatures: Sequence[str]) -> list[Json]:
    examples = {f.kind: f for item in items for f in _findings(item)}
    return [
        {"name": kind, "accuracy": accuracy_of(finding, signatures).short}
        | fields_of(kind_term(kind))
        for kind, finding in sorted(examples.items())
    ]


def _constructions(items: Sequence[ItemResult]) -> dict[str, str]:
    sentences = (sentence for item in items for sentence in item.sentences)
    names = {name for sentence in sentences for name, _, _ in sentence.constructions}
    return {name: describe_construction(name) for name in sorted(names)}


def _details(item: ItemResult) -> Json:
    return {
        "claims": item.claims,
        "sentences": item.sentences,
        "reasons": dict(item.reasons),
        "identities": [one._asdict() for one in identify(item, _findings(item))],
    }
