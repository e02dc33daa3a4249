"""Measure `gfd train faithfulness` on corpora that the shipped networks were not trained on.

python -m benchmarks.tuning DATA [--only begin,expertqa-fast]
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import gfd
from benchmarks.arguments import run_parts
from benchmarks.measures import row
from training.faithfulness.corpora import read_corpus

# For each part: its corpus under `grounded/`, and the checker to start from.
RUNS = {
    "begin": ("begin", "default"),
    "begin-fast": ("begin", "fast"),
    "expertqa-fast": ("expertqa", "fast"),
    "summedits-fast": ("summedits", "fast"),
    "dart-fast": ("dart_wiki", "fast"),
}


def measure(corpus: str, model: str, data: Path) -> None:
    """Tune with the default settings, and print the figures on the rows that gfd held out."""
    rows = read_corpus(data, corpus, "dev")
    for own in rows:
        own["labels"].pop("errors", None)  # Most users label whole texts, and mark no spans.
    with TemporaryDirectory() as folder:
        tuning = gfd.train_faithfulness(rows, folder, model=model)
    changes = [
        f"{getattr(tuning.before, name):.3f} to {getattr(tuning.after, name):.3f}"
        for name in ("false_alarms", "recall", "balanced_accuracy", "auc")
    ]
    gain = f"{tuning.gain:+.3f} ({tuning.low:+.3f} to {tuning.high:+.3f})"
    row(corpus, model, f"{tuning.faithful}; {tuning.unfaithful}", *changes, gain)


if __name__ == "__main__":
    run_parts(__doc__, {name: partial(measure, *run) for name, run in RUNS.items()})
