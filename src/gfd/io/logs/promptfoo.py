"""promptfoo's output as JSON, JSON Lines or CSV. Each provider with each prompt is a system."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from gfd.core.errors import InputError
from gfd.io.columns import ROLES, Row, number_repeats, plain_name
from gfd.io.logs.contract import (
    Fields,
    Found,
    LogFormat,
    Roles,
    find,
    in_order_of,
    members_at,
    value_at,
)
from gfd.io.logs.variables import application_roles

_RESULT_LISTS = ("results.results", "results")
_COMPARING_ASSERTIONS = ("equals", "similar", "factuality", "bleu", "gleu", "meteor", "rouge-n")
_LONGEST_LABEL = 40  # A prompt that has no label of its own is labelled with its whole text.
_OUTPUT_HEADING = re.compile(r"\[(?P<provider>.*?)\] (?P<label>.*?)( #\d+)?", re.DOTALL)
_STATUS_HEADING = re.compile(r"status( #\d+)?", re.IGNORECASE)
_ESCAPED_FORMULA = re.compile(r"\A'(?=\s*[=@+-])")


def is_header(names: Collection[str]) -> bool:
    """Tell whether these are the columns of promptfoo's CSV, which repeats some for each system."""
    return {"status", "score", "grader_reason"} <= set(map(plain_name, names))


def _is_result(fields: Fields) -> bool:
    is_graded = any(name in fields for name in ("testIdx", "gradingResult", "success"))
    return is_graded and all(isinstance(value_at(fields, n), dict) for n in ("provider", "prompt"))


def _recognises(fields: Fields) -> bool:
    results = members_at(fields, *_RESULT_LISTS)
    return is_header(fields) or _is_result(results[0] if results else fields)


def _split(rows: Sequence[Row]) -> Iterator[Row]:
    results = [result for number, row in enumerate(rows) for result in _results_in(row, number)]
    results = in_order_of(results, "promptIdx")
    systems = list(dict.fromkeys(_system(row.fields) for row in results))
    names = dict(zip(systems, number_repeats(_system_names(systems)), strict=True))
    for row in in_order_of(results, "testIdx"):
        yield Row({**row.fields, "system": names[_system(row.fields)]}, row.origin)


def _results_in(row: Row, number: int) -> list[Row]:
    if is_header(row.fields):
        return [Row(result, row.origin) for result in _results_in_table(row, number)]
    listed = enumerate(members_at(row.fields, *_RESULT_LISTS), 1)
    return [Row(result, f"{row.origin}, result {n}") for n, result in listed] or [row]


def _results_in_table(row: Row, number: int) -> Iterator[Fields]:
    """Make results of a CSV row. It has the variables, then each system's output and grades."""
    cells = {name: _ESCAPED_FORMULA.sub("", str(cell)) for name, cell in row.fields.items()}
    variables = dict(takewhile(lambda cell: not _OUTPUT_HEADING.fullmatch(cell[0]), cells.items()))
    systems = [pair for pair in pairwise(["", *cells]) if _STATUS_HEADING.fullmatch(pair[1])]
    for index, (output, status) in enumerate(systems):
        if not (heading := _OUTPUT_HEADING.fullmatch(output)):
            raise InputError(
                f"{row.origin}: the column before '{status}' is not an output of promptfoo. Put "
                "the columns in the order in which promptfoo wrote them."
            )
        has_failed = cells[status] == "ERROR"
        if cells[status]:  # A test may be run for only some of the systems.
            yield {
                "testIdx": number,
                "promptIdx": index,
                "provider": {"id": heading["provider"]},
                "prompt": {"label": heading["label"]},
                "vars": variables,
                "success": cells[status] == "PASS",
                "response": {"error" if has_failed else "output": cells[output]},
            }


def _system(result: Fields) -> tuple[str, str, str]:
    """Return a result's provider, its prompt's label and its column in promptfoo's table."""
    provider = find(result, "provider.label", "provider.id").value
    label = find(result, "prompt.label", "prompt.display").value
    return str(provider or ""), str(label or ""), str(result.get("promptIdx"))


def _system_names(systems: Sequence[tuple[str, str, str]]) -> Iterator[str]:
    """Name each system by its provider, and by its prompt too if there are several prompts."""
    labels = list(dict.fromkeys(label for _, label, _ in systems))
    for provider, label, _ in systems:
        is_short = 0 < len(label) <= _LONGEST_LABEL and label.isprintable()
        prompt = label if is_short else f"prompt {labels.index(label) + 1}"
        yield f"{provider} / {prompt}" if len(labels) > 1 else provider


def _roles(fields: Fields) -> Roles:
    variables = find(fields, "vars", "testCase.vars").place
    roles = application_roles(fields, variables, "response.output")
    error = find(fields, "error", "response.error").value
    expected = [
        check["value"]
        for check in members_at(fields, "testCase.assert")
        if check.get("type") in _COMPARING_ASSERTIONS and _is_literal(check.get("value"))
    ]
    named = find(
        fields, *(f"{variables}.{name}" for name in ("reference", "expected", "ground_truth"))
    )
    return roles | {
        "text": roles["text"]._replace(problem=str(error or "no text in 'response.output'")),
        "id": find(fields, "testIdx"),
        "system": Found("the provider with its prompt", fields["system"]),
        "references": named if named.value else Found("the asserted text", expected),
    }


def _is_literal(value: object) -> bool:
    return isinstance(value, str) and "{{" not in value and not value.startswith("file://")


FORMAT = LogFormat(
    "promptfoo results",
    _recognises,
    _roles,
    _split,
    own_columns=("id", "system", *ROLES["text"]),  # In the CSV, a variable may have any name.
)
