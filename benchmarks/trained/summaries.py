"""The three extractive summarisers, by ROUGE against journalists' highlights."""

from benchmarks.measures import heading, row
from benchmarks.trained.runs import Runs, keep, scores_of
from gfd import generators
from training.treebank import read_rows

METRICS = ["rouge1", "rouge2", "rougeLsum"]


def summaries(runs: Runs) -> None:
    pairs = list(read_rows(runs.data / "summaries/train_pairs.jsonl.gz"))
    heading(f"three sentences of {len(pairs)} articles", *METRICS)
    figures = {}
    for method in ("lead", "textrank", "lexrank"):
        rows = [
            {"text": generators.summarise(pair["document"], method), "reference": pair["reference"]}
            for pair in pairs
        ]
        figures[method] = scores_of(rows, metrics=METRICS)
        row(f"`{method}`", *figures[method].values())
    keep("summarisers", figures)
