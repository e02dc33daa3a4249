"""The samples that lm-evaluation-harness writes with `--log_samples`."""

from collections.abc import Iterator, Sequence

from gfd.core.errors import InputError
from gfd.io.columns import Row
from gfd.io.logs.contract import Fields, LogFormat, Roles, find, has, in_order_of


def _recognises(fields: Fields) -> bool:
    return has(fields, "doc_id") and has(fields, "filtered_resps")


def _split(rows: Sequence[Row]) -> Iterator[Row]:
    """A task with several filters has a row for each, and each filter is then a system."""
    has_filters = len({str(row.fields.get("filter")) for row in rows}) > 1
    for row in in_order_of(rows, "doc_id"):
        system = {"system": row.fields.get("filter")} if has_filters else {}
        yield Row({**row.fields, **system}, row.origin)


def _roles(fields: Fields) -> Roles:
    text = find(fields, "filtered_resps[0]")
    if isinstance(text.value, list):
        if len(text.value) == 2 and str(text.value[1]) in ("True", "False"):
            raise InputError(
                "this sample of lm-evaluation-harness has log-likelihoods and no generated text. "
                "Give the samples of a task whose output_type is generate_until."
            )
        text = find(fields, "filtered_resps[0][0]")  # The filter kept several repeats.
    return {
        "text": text,
        "id": find(fields, "doc_id"),
        "references": find(fields, "target"),
        "question": find(fields, "doc.question"),
        "system": find(fields, "system"),
    }


FORMAT = LogFormat(
    "lm-evaluation-harness samples",
    _recognises,
    _roles,
    _split,
    own_columns=("system",),
    candidate_lists=("filtered_resps[0]",),
)
