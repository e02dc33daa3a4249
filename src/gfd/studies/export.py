"""Write a study's ratings as files that gfd's other commands read."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean
from typing import Any

from gfd.core.serialise import as_line
from gfd.report.spreadsheet import as_csv
from gfd.studies.kinds import COMPARING
from gfd.studies.measures import measures_of, output_key
from gfd.studies.ratings import Collection, Rating

_log = logging.getLogger("gfd")
_UNFAITHFUL_KINDS = {"contradiction", "unsupported"}
_RESCALED = ("slider", "magnitude", "labels")

_ByOutput = dict[tuple[str, str], dict[str, dict[str, float]]]


def ratings_table(collection: Collection) -> bytes:
    """Return a CSV file with a row for each output and rater, for `gfd correlate --ratings`."""
    values = _values(collection)
    rows: dict[tuple[str, str, str], dict[str, Any]] = {}
    for rating in collection.ratings:
        output, name = rating.output, rating.criterion
        row = rows.setdefault(
            (output.system, output.id, rating.rater),
            {"id": output.id, "system": output.system, "rater": rating.rater},
        )
        row |= {m: by_rater.get(rating.rater) for m, by_rater in values[output_key(rating)].items()}
        if collection.design in COMPARING:
            screens = [*row.get("screen", "").split(), rating.screen.replace(" ", "-")]
            row["screen"] = " ".join(dict.fromkeys(screens))
        if collection.design in _RESCALED:
            row[f"{name}_raw"] = rating.value
        if rating.standard is not None:
            row[f"{name}_standard"] = rating.standard
        if rating.rater in collection.checks_failed:
            row["passed_checks"] = int(not collection.checks_failed[rating.rater])
        row |= {"seconds": rating.seconds, "comment": rating.comment or row.get("comment")}
    last = ["seconds", "comment"]
    columns = dict.fromkeys(name for row in rows.values() for name in row if name not in last)
    return as_csv([*columns, *last], rows.values())


def labelled_rows(collection: Collection) -> bytes:
    """Return JSON Lines with a row for each rated output, which `gfd evaluate` reads."""
    values, by_output = _values(collection), defaultdict(list)
    for rating in collection.ratings:
        by_output[output_key(rating)].append(rating)
    kinds = collection.study.settings.kinds if collection.study else _UNFAITHFUL_KINDS
    is_about_faithfulness = not _UNFAITHFUL_KINDS.isdisjoint(kinds)
    if collection.design == "spans" and not is_about_faithfulness:
        _log.info("No kind is named contradiction or unsupported, so no row has labels.faithful.")
    lines = []
    for key, ratings in sorted(by_output.items(), key=lambda pair: pair[1][0].output.input):
        output, labels = ratings[0].output, dict[str, Any](values[key])
        if collection.design == "spans":
            labels |= _span_labels(ratings, is_about_faithfulness)
        given = {
            "source": output.source,
            "question": output.question,
            "references": output.references,
            "context": output.turns_before,
        }
        row = {"id": output.id, "system": output.system, "text": output.text}
        lines.append(as_line(row | {k: v for k, v in given.items() if v} | {"labels": labels}))
    return b"".join(lines)


def _values(collection: Collection) -> _ByOutput:
    """Return the numbers of each output, by measure and by rater. Repeats are averaged."""
    values: _ByOutput = defaultdict(lambda: defaultdict(dict))
    for measure in measures_of(collection):
        repeats = defaultdict(list)
        for rating, value in measure.values:
            repeats[output_key(rating), rating.rater].append(value)
        for (key, rater), own in repeats.items():
            values[key][measure.name][rater] = round(fmean(own), 6)
    return values


def _span_labels(ratings: Sequence[Rating], is_about_faithfulness: bool) -> dict[str, Any]:
    """Return every rater's spans, and as `errors` what at least half of the raters marked."""
    text, half = ratings[0].output.text, len({rating.rater for rating in ratings}) / 2
    marks = [(rating.rater, span) for rating in ratings for span in rating.spans]
    counted = [m for m in marks if m[1][2] in _UNFAITHFUL_KINDS or not is_about_faithfulness]
    votes: dict[int, dict[str, str]] = defaultdict(dict)
    for rater, (start, end, kind) in counted:
        for character in range(start, end):
            votes[character][rater] = kind
    agreed = {at: kinds for at, kinds in votes.items() if len(kinds) >= half}
    labels: dict[str, Any] = {
        "errors": [_as_object(*span, text) for span in _runs(agreed)],
        "spans": [_as_object(*span, text) | {"rater": rater} for rater, span in marks],
    }
    if is_about_faithfulness:
        labels["faithful"] = int(len({rater for rater, _ in counted}) < half)
    return labels


def _runs(votes: dict[int, dict[str, str]]) -> Iterator[tuple[int, int, str]]:
    """Yield each run of neighbouring characters for which most raters chose the same kind."""
    kinds = {at: Counter(sorted(own.values())).most_common(1)[0][0] for at, own in votes.items()}
    # Within a run of neighbours, a character's offset less its index stays the same.
    for (_, kind), run in groupby(enumerate(sorted(kinds)), lambda p: (p[1] - p[0], kinds[p[1]])):
        characters = [character for _, character in run]
        yield characters[0], characters[-1] + 1, kind


def _as_object(start: int, end: int, kind: str, text: str) -> dict[str, Any]:
    return {"type": kind, "start": start, "end": end, "text": text[start:end]}
