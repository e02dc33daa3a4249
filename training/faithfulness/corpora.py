"""Read the corpora of grounded text, and split their development files in two."""

import gzip
import json
import re
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

from gfd.faithfulness.checker import FaithfulnessAnalysis, FaithfulnessConfig
from gfd.learning.checker_examples import OTHER_QUALITIES
from gfd.sources.alignment import Alignment
from gfd.sources.capitals import restore_capitals
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.indexed_text import IndexedText, Span
from gfd.sources.read import read_source
from gfd.text.sentences import split_sentences

Row = dict[str, Any]


def read_corpus(data: Path, name: str, split: str) -> list[Row]:
    """Return the rows of one file under `grounded/`."""
    with gzip.open(data / "grounded" / name / f"{split}.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    for labels in (row["labels"] for row in rows if row["labels"].get("errors")):
        labels["errors"] = [e for e in labels["errors"] if e["type"] not in OTHER_QUALITIES]
    return rows


def development_half(data: Path, name: str, *, tuning: bool) -> list[Row]:
    """Return the half of a `dev` file that is for tuning, or the half that is for reporting.

    A checksum of the source decides, so no source is in both halves.
    """
    rows = read_corpus(data, name, "dev")
    return [
        row for row in rows if (zlib.crc32(json.dumps(row["source"]).encode()) % 2 == 0) == tuning
    ]


def all_marks(row: Row) -> list[list[Span]]:
    """Return the spans that each labeller of a row marked: first the people, then the models."""
    labels = row["labels"]
    labellers = [
        labels["errors"],
        *(other["errors"] for other in labels.get("other_annotators", ())),
    ]
    labellers += row.get("model_errors", {}).values()
    labellers += [row["gpt4_errors"]] if "gpt4_errors" in row else []
    return [
        [(e["start"], e["end"]) for e in errors if e["type"] not in OTHER_QUALITIES]
        for errors in labellers
    ]


def with_agreed_labels(row: Row) -> Row:
    """Label as errors only the characters that at least two labellers marked."""
    votes = Counter(
        at for own in all_marks(row) for at in {at for span in own for at in range(*span)}
    )
    agreed = "".join("x" if votes[at] > 1 else " " for at in range(len(row["text"])))
    errors = [
        {"type": "agreed", "start": m.start(), "end": m.end()} for m in re.finditer("x+", agreed)
    ]
    return row | {"labels": {"faithful": int(not errors), "errors": errors}}


def analyse(row: Row) -> FaithfulnessAnalysis:
    """Read a row as an evaluation does, up to the point where the model is asked."""
    source, text = read_source(row["source"]), row["text"]
    words = [restore_capitals(sentence, source) for sentence in split_sentences(text)]
    indexed = IndexedText(text, words, source, NO_DOMAIN)
    alignment = Alignment(indexed, source.facts if source.is_small else ())
    return FaithfulnessAnalysis(indexed, alignment, FaithfulnessConfig(), row.get("question", ""))
