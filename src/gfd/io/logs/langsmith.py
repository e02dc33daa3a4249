"""LangSmith's runs, dataset examples and experiment results, which have `inputs` and `outputs`."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from gfd.core.items import source_key
from gfd.io.columns import Row
from gfd.io.logs.contract import Fields, Found, LogFormat, Roles, find, has, members_at, value_at
from gfd.io.logs.messages import as_one_source
from gfd.io.logs.variables import application_roles, text_in

_MARKS = ("run_type", "reference_outputs", "reference_example_id", "dataset_id")
# The client's data frames have a column for each field, such as `inputs.question`.
_FLATTENED = {"inputs": "inputs", "input": "inputs", "outputs": "outputs", "reference": "reference"}


def _recognises(fields: Fields) -> bool:
    prefixes = {_FLATTENED.get(str(name).partition(".")[0]) for name in fields if "." in str(name)}
    if {"inputs", "outputs"} <= prefixes:
        return True
    if has(fields, *_MARKS):  # A failed run has no outputs.
        inputs, outputs = value_at(fields, "inputs"), value_at(fields, "outputs") or {}
    else:  # Cells are not parsed here, because JSON in a plain table's cell may be the text itself.
        inputs, outputs = fields.get("inputs"), fields.get("outputs")
    return isinstance(inputs, Mapping) and isinstance(outputs, Mapping)


def _split(rows: Sequence[Row]) -> Iterator[Row]:
    """Keep the top run of each trace, and give it what its retrievers and tools returned."""
    parents = {_run_id(row): str(row.fields.get("parent_run_id")) for row in rows}
    retrieved: dict[str, list[Any]] = defaultdict(list)
    for row in rows:
        retrieved[_top_run(_run_id(row), parents)] += _retrieved_by(row.fields)
    for row in rows:
        if not has(row.fields, "run_type"):
            yield row
        elif _top_run(own := _run_id(row), parents) == own:
            yield Row({**row.fields, "retrieved": as_one_source(retrieved[own])}, row.origin)


def _run_id(row: Row) -> str:
    return str(row.fields.get("id") or row.fields.get("run_id") or row.origin)


def _top_run(run_id: str, parents: Mapping[str, str]) -> str:
    seen = set()
    while parents[run_id] in parents and run_id not in seen:
        seen.add(run_id)
        run_id = parents[run_id]
    return run_id


def _retrieved_by(run: Fields) -> list[Any]:
    if run.get("run_type") not in ("retriever", "tool"):
        return [value for child in members_at(run, "child_runs") for value in _retrieved_by(child)]
    paths = ("outputs.documents", "outputs.output.content", "outputs.output", "outputs")
    return [value] if (value := value_at(run, *paths)) else []


def _roles(fields: Fields) -> Roles:
    run = _nested(fields)
    roles = application_roles(run, "inputs", "outputs")
    if run.get("retrieved") and not roles["source"].value:
        roles["source"] = Found("the output of its retrievers and tools", run["retrieved"])
    error = find(run, "error").value
    problem = f"the run failed: {error}" if error else "there is no text in 'outputs'"
    return roles | {
        "text": roles["text"]._replace(problem=problem),
        "id": _stable_id(run),
        "system": find(run, "session_name"),
        "references": text_in(run, "reference" if "reference" in run else "reference_outputs"),
    }


def _nested(fields: Fields) -> dict[str, Any]:
    """Parse the cells of the inputs and outputs, and gather those that a data frame has spread."""
    run = {**fields, **{name: value_at(fields, name) for name in ("inputs", "outputs")}}
    for column in fields:
        prefix, _, name = column.partition(".")
        value = find(fields, column).value
        if name and prefix in _FLATTENED and value not in (None, ""):
            outer = run.get(_FLATTENED[prefix])
            run[_FLATTENED[prefix]] = {**(outer if isinstance(outer, dict) else {}), name: value}
            del run[column]
    return run


def _stable_id(run: Fields) -> Found:
    """Return an id that the same input has in another experiment. A run's own id is random."""
    example = find(run, "reference_example_id", "example_id")
    if example.value:
        return example
    if not has(run, "run_type", "execution_time"):
        return find(run, "id")
    digest = hashlib.sha256(ascii(source_key(run["inputs"])).encode()).hexdigest()
    return Found("the hash of the inputs", digest[:12])


FORMAT = LogFormat(
    "a LangSmith export",
    _recognises,
    _roles,
    _split,
    own_columns=("id", "inputs", "outputs"),
    repeats_ids=True,
    is_shuffled=True,
    candidate_lists=("outputs.choices", "outputs.generations[0]"),
)
