"""Time the main jobs beside another installation of gfd, with no cache. Use a quiet machine.

python -m benchmarks.speed DATA --beside OTHER/bin/python [--only parsing,e2e,ragtruth]

Each job is the `gfd` command in a process of its own, so loading counts, except in `parsing`.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import gfd
from benchmarks.arguments import add_only, data_parser
from benchmarks.link_grammar import LinkGrammar
from benchmarks.measures import heading, row
from benchmarks.scale import cost, empty_cache, write_rows
from training.treebank import read_rows

NEWSPAPER_SENTENCES = 1000
_TIME_PARSING = """
import json, sys, time, gfd
texts = json.load(sys.stdin)
gfd.evaluate(["This has loaded the model."], metrics=["grammaticality"], cache=False)
began = time.perf_counter()
gfd.evaluate(texts, metrics=["grammaticality"], cache=False)
print(len(texts) / (time.perf_counter() - began))
"""


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


@dataclass(frozen=True)
class Benchmark:
    data: Path
    beside: str
    every: int

    def parsing(self) -> None:
        rows = read_rows(self.data / "redwoods/dev.jsonl.gz")
        texts = list(dict.fromkeys(r["text"] for r in rows if r["corpus"] == "wsj20"))
        texts = texts[:NEWSPAPER_SENTENCES]
        ours, theirs = (
            float(
                subprocess.check_output(
                    [python, "-c", _TIME_PARSING], input=json.dumps(texts), text=True
                )
            )
            for python in (sys.executable, self.beside)
        )
        heading(f"{len(texts)} newspaper sentences", "sentences a second", "gfd's speed over it")
        row("gfd", f"{ours:.0f}", "")
        row("the other gfd", f"{theirs:.0f}", f"{ours / theirs:.2f}")
        peer = LinkGrammar.find()
        jobs = (("marking unlinked words", True), ("the verdict alone", False)) if peer else ()
        for job, locate in jobs:
            began = time.perf_counter()
            for text in texts:
                peer.accepts(text, locate)
            rate = len(texts) / (time.perf_counter() - began)
            row(f"Link Grammar on 1 core, {job}", f"{rate:.0f}", f"{ours / rate:.2f}")

    def e2e(self) -> None:
        self._default_metrics("the 630 outputs of `tgen`", self.data / "e2e/outputs/tgen.tsv")

    def ragtruth(self) -> None:
        rows = self._ragtruth_rows()
        with TemporaryDirectory() as folder:
            path = write_rows(Path(folder, "ragtruth.jsonl"), rows)
            self._default_metrics(f"{len(rows)} outputs of RAGTruth", path)

    def answer(self) -> None:
        rows = read_rows(self.data / "grounded/ragtruth/test_sample.jsonl.gz")
        short = [r for r in rows if isinstance(r["source"], list) and len(r["text"].split()) <= 50]
        gfd.evaluate(short[-20:], cache=False)  # This loads all the models.
        times = [median_seconds(lambda r=r: gfd.evaluate([r], cache=False), 1) for r in short[:-20]]
        heading(f"{len(times)} answers of up to 50 words", "seconds")
        row("the median", f"{statistics.median(times):.2f}")
        row("the slowest", f"{max(times):.2f}")

    def start(self) -> None:
        example = ("examples/campsites.csv",)
        heading("the median of five runs", "seconds")
        row("`gfd --help`", f"{median_seconds(lambda: cost(command=['--help']), 5):.2f}")
        with empty_cache():
            cost(*example)
            row("the example, cached", f"{median_seconds(lambda: cost(*example), 5):.2f}")

    def encoder(self) -> None:
        """Compare the encoders with a large product of 8-bit integers, and list their operators."""
        from benchmarks.operators import encoder_times, int8_peak

        peak = int8_peak()
        heading("on one core", "GOP/s", "share of the peak", "where the time goes")
        row("the fastest product of two square matrices", f"{peak:.0f}", "", "")
        for name, rate, times in encoder_times():
            total = sum(times.values())
            shares = (f"{kind} {part / total:.0%}" for kind, part in Counter(times).most_common())
            row(name, f"{rate:.0f}", f"{rate / peak:.0%}", ", ".join(shares))

    def _ragtruth_rows(self) -> list[dict]:
        """Return the outputs for every Nth source. The outputs of a source stay together."""
        rows = read_rows(self.data / "grounded/ragtruth/test_sample.jsonl.gz")
        sources = set(list(dict.fromkeys(own["source_id"] for own in rows))[:: self.every])
        return [own for own in rows if own["source_id"] in sources]

    def _default_metrics(self, name: str, path: Path) -> None:
        heading(name, "seconds", "speed", "peak GB")
        theirs = cost(path, "--no-cache", python=self.beside)
        row("the other gfd", f"{theirs.seconds:.1f}", "", f"{theirs.gigabytes:.2f}")
        for model in ("default", "fast"):
            ours = cost(path, "--no-cache", "--set", f"faithfulness.model={model}")
            speed = theirs.seconds / ours.seconds
            row(model, f"{ours.seconds:.1f}", f"{speed:.2f}", f"{ours.gigabytes:.2f}")


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--beside", required=True, help="the Python of another installation")
    parser.add_argument("--every", type=int, default=1, help="use every Nth of RAGTruth's sources")
    # The parts that load models here come last, since a child inherits their peak memory.
    add_only(parser, ("parsing", "e2e", "ragtruth", "start", "answer", "encoder"))
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    for part in arguments.only:
        getattr(Benchmark(arguments.data, arguments.beside, arguments.every), part)()
