"""DeepEval's test runs and saved data sets. It spells its fields in camelCase or in snake_case."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from gfd.io.columns import Row
from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has, members_at
from gfd.io.logs.messages import transcript_roles, turns_of
from gfd.io.rows import parse_cell

_CASE_LISTS = (
    *("testCases", "conversationalTestCases", "test_cases", "conversational_test_cases"),
    *("testRunData.testCases", "testRunData.conversationalTestCases", "test_results", "goldens"),
)
_OUTPUT = ("actual_output", "actualOutput")
_EXPECTED = ("expected_output", "expectedOutput")
_SOURCE_MARK = re.compile(r"\Adeepeval_source=.*?,deepeval_context=")


def _is_case(fields: Fields) -> bool:
    if has(fields, "turns") and has(fields, "scenario", "metricsdata", "metrics_data"):
        return True
    # Without `actual_output`, `input` and `context` may be a source and a dialogue.
    is_test_input = has(fields, *map(str.lower, _EXPECTED)) and not has(fields, "context")
    return has(fields, "input") and (is_test_input or has(fields, *map(str.lower, _OUTPUT)))


def _recognises(fields: Fields) -> bool:
    cases = members_at(fields, *_CASE_LISTS)
    return _is_case(cases[0] if cases else fields)


def _split(rows: Sequence[Row]) -> Iterator[Row]:
    for row in rows:
        if _is_case(row.fields):
            yield row
            continue
        cases = [case for path in _CASE_LISTS for case in members_at(row.fields, path)]
        listed = [Row(case, f"{row.origin}, case {n}") for n, case in enumerate(cases, 1)]
        yield from listed or [row]


def _roles(fields: Fields) -> Roles:
    # `context` is what the answer should rest on, so it serves where nothing was retrieved.
    passages = find(fields, "retrieval_context", "retrievalContext", "context")
    source = passages._replace(value=_passages(passages.value))
    roles = {"id": find(fields, "name"), "source": source}
    if turns := turns_of(members_at(fields, "turns")):
        said = transcript_roles(turns)
        return roles | said | {"source": said["source"] if said["source"].value else source}
    return roles | {
        "text": find(fields, *_OUTPUT)._replace(problem="the case has no actual output"),
        "question": find(fields, "input"),
        "references": find(fields, *_EXPECTED),
    }


def _passages(value: Any) -> Any:
    """Return the passages as a list. In CSV and JSON Lines, DeepEval joins them with bars."""
    listed = parse_cell(value)
    if isinstance(listed, str):
        listed = listed.split("|") if listed else None
    if not isinstance(listed, list):
        return listed
    return [
        _SOURCE_MARK.sub("", member) if isinstance(member, str) else member for member in listed
    ]


FORMAT = LogFormat(
    "DeepEval test cases",
    _recognises,
    _roles,
    _split,
    own_columns=("input", "context"),
    repeats_ids=True,
)
