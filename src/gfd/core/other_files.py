"""Recognise the JSON files of gfd's that are not results, so that an error can name them."""

from typing import Any

_MAKE_A_RESULT = "Give the file that `gfd evaluate --json` wrote."
_EVALUATE_IT = "Score it first, with `gfd evaluate FILE --json RESULT`."
# Each kind of file: the fields that it is known by, what it holds, and what to do.
_KINDS = (
    ({"pairs", "seed", "warnings"}, "a comparison from `gfd compare`", _MAKE_A_RESULT),
    ({"rating", "williams"}, "correlations from `gfd correlate`", _MAKE_A_RESULT),
    ({"rating", "wanted_precision"}, "a calibration from `gfd calibrate`", _MAKE_A_RESULT),
    (
        {"design", "all_raters"},
        "the results of a study, from `gfd study results`",
        "To correlate its ratings, save them with `gfd study results -o RATINGS.csv`, and give "
        "that file to `gfd correlate RESULT --ratings`.",
    ),
    ({"format", "kind", "settings"}, "the card of a trained model", _MAKE_A_RESULT),
    ({"format", "model", "epochs"}, "the card of a trained LS-Score model", _MAKE_A_RESULT),
    ({"format", "checksums", "calibration"}, "the card of a tuned checker", _MAKE_A_RESULT),
    ({"text"}, "texts that have not been scored", _EVALUATE_IT),
    ({"source"}, "inputs with no scored texts", _MAKE_A_RESULT),
)


def describe_other_file(record: Any) -> str | None:
    """Say what a file holds and what to do, given the JSON of the file or of its first line.

    Return None if it is a result, even a damaged one.
    """
    names = _field_names(record)
    if {"format", "systems"} <= names or {"text", "scores", "statistics"} <= names:
        return None
    return describe_known_kind(record) or f"It holds JSON of another kind. {_MAKE_A_RESULT}"


def describe_known_kind(record: Any) -> str | None:
    """Say what a file holds and what to do, if it has the fields of one of the kinds above."""
    for fields, content, remedy in _KINDS:
        if fields <= _field_names(record):
            return f"It holds {content}. {remedy}"
    return None


def _field_names(record: Any) -> set[str]:
    first = record[0] if isinstance(record, list) and record else record
    return set(first) if isinstance(first, dict) else set()
